//! Packs a folder of Lua and art into a cartridge, and unpacks one.
//!
//! A packed game is the runtime's module with two additions. A data segment has the files converted for the
//! runtime. Custom sections have them as they were, for [`Folder::unpack`].

mod folder;
mod maps;
mod module;
mod payload;
mod pictures;

pub use self::folder::{DEFINITIONS_FILE, Folder, MAIN};
pub use self::module::Runtime;
