//! The limits that a file is held to. docs/reference/wasm-interface.md lists them for authors.

/// A mebibyte.
pub const MIB: usize = 1 << 20;
/// The unit in which a memory grows.
pub const PAGE_BYTES: usize = 1 << 16;
/// No cartridge's file is larger.
pub const MAX_FILE_BYTES: usize = 4 * MIB;
/// No cartridge's memory is larger.
pub const MAX_MEMORY_BYTES: usize = 32 * MIB;
/// The room for all the calls under way, at 8 bytes for each of their locals and operands.
pub const MAX_STACK_BYTES: usize = 1_000_000;

pub(crate) const MAX_PAGES: u64 = (MAX_MEMORY_BYTES / PAGE_BYTES) as u64;
pub(crate) const MAX_CALL_DEPTH: u32 = 1000;
pub(crate) const MAX_TABLE_ENTRIES: u64 = 1 << 16;
pub(crate) const MAX_FUNCTIONS: u32 = 10_000;
pub(crate) const MAX_TABLES: u32 = 100;
/// Of globals, of imports, and of each kind of segment.
pub(crate) const MAX_ITEMS: u32 = 1000;
/// Of a function's parameters, and of its results.
pub(crate) const MAX_VALUES: u32 = 32;
pub(crate) const MAX_LOCALS: u32 = 30_000;
/// Chromium compiles no larger `br_table`.
pub(crate) const MAX_BRANCH_TARGETS: u32 = 65_520;
