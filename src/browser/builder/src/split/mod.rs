//! Splits the machine's module in two, so that the first picture need not wait for the games.
//!
//! games.wasm gets each function and constant that is reached only through one of the [`ENTRIES`]. It works on the
//! memory and tables of machine.wasm, at the addresses that the linker chose. So once both have loaded, they are
//! the program that was linked. Until then, a call of an entry traps.

mod calls;
mod halves;
mod linked;
mod module;

use anyhow::{Context, Result};

use self::calls::Functions;
use self::linked::Deferred;
use self::module::Module;

/// The built-in games, the code that runs cartridge files, and the screens that follow the self-test. Each is
/// marked `#[inline(never)]`.
const ENTRIES: [&str; 3] = [
    "upright_rack::rack::built_in",
    "upright_browser::engine::CompiledFile::rom",
    "upright_cabinet::screens::open_after_power_on",
];

pub struct Halves {
    pub machine: Vec<u8>,
    pub games: Vec<u8>,
}

/// `linked` is the linker's module, with its relocations. `bound` is what wasm-bindgen made of it, which has other
/// numbers for its functions, but the same addresses and table slots. Both must have their functions' names.
pub fn split(linked: &[u8], bound: &[u8]) -> Result<Halves> {
    let deferred = Deferred::of(&Module::parse(linked)?)?;
    let module = Module::parse(bound)?;
    let functions = Functions::of(&module, &deferred)?;
    let halves = Halves {
        machine: halves::machine(&module, &functions, &deferred)?,
        games: halves::games(&module, &functions, &deferred)?,
    };
    wasmparser::validate(&halves.machine).context("machine.wasm is not valid")?;
    wasmparser::validate(&halves.games).context("games.wasm is not valid")?;
    Ok(halves)
}
