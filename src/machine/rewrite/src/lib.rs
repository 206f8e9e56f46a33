//! Rewrites a cartridge file so that it gives the same results, and faults at the same point, on every engine.
//!
//! The rewritten module counts its own fuel, limits its own calls and memory, and has only one kind of NaN.
//! It has one import and one function for its host to call, which [`protocol`] describes.

mod added;
mod admit;
mod body;
mod compile_cost;
mod initial_memory;
pub mod limits;
mod module;
pub mod protocol;
mod survey;
mod throwing;

pub use self::initial_memory::InitialMemory;
use self::limits::{MAX_FILE_BYTES, MIB};
use self::survey::Survey;

/// The module that an engine is to compile for a cartridge file. The error says what is wrong with the file.
pub fn rewrite(file: &[u8]) -> Result<Vec<u8>, String> {
    let survey = survey(file)?;
    admit::check_interface(&survey)?;
    module::rewrite(file, &survey)
}

/// The same of a module that has a memory and no imports, and need not be a cartridge. Tests use it.
pub fn rewrite_any_module(file: &[u8]) -> Result<Vec<u8>, String> {
    module::rewrite(file, &survey(file)?)
}

fn survey(file: &[u8]) -> Result<Survey<'_>, String> {
    if file.len() > MAX_FILE_BYTES {
        return Err(format!("it is over the limit of {} MiB", MAX_FILE_BYTES / MIB));
    }
    if !file.starts_with(b"\0asm") {
        return Err("it is no cartridge: not WebAssembly".into());
    }
    Survey::of(file).map_err(|refusal| refusal.0)
}

/// Why a file is refused.
struct Refusal(String);

impl From<wasmparser::BinaryReaderError> for Refusal {
    fn from(error: wasmparser::BinaryReaderError) -> Self {
        Self(unsupported(error))
    }
}

fn unsupported(cause: impl std::fmt::Display) -> String {
    format!("damaged or unsupported WebAssembly: {cause}")
}
