//! Dropped-in cartridges, written here in WebAssembly text against docs/reference/wasm-interface.md.

mod builds;
pub(crate) mod cartridge;
mod copied_memory;
mod faults;
mod files;
mod forks;
mod imports;
mod interface;
mod throwing;
mod version_2;
