//! The rack, through its public interface.

mod play;
mod wasm;

use play::tally;
use wasm::cartridge;
