//! What the desktop program and the libretro core share: the data folder, roms folders and the network.
//! It needs no window, sound or pad.

// These panic when the output cannot be written. `terminal` does not.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod effect_runner;
pub mod files;
pub mod game_file;
pub mod network;
pub mod roms;
pub mod site;
pub mod startup;
pub mod store;
pub mod terminal;

pub use effect_runner::{EffectRunner, Outputs};
