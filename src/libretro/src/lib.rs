//! Upright as a libretro core: the host that joins the cabinet to RetroArch and other front ends.
//!
//! `exports` has the functions that a front end calls, and `front_end` makes every call back to it.
//! docs/run/front-ends.md is the manual.

// These panic when the output cannot be written.
#![deny(clippy::print_stderr, clippy::print_stdout)]

pub mod abi;
mod content;
mod descriptors;
mod exports;
mod front_end;
mod guard;
mod machine;
mod options;
mod outputs;
mod pads;
mod retro_core;
mod state;

pub use guard::with_core;
pub use retro_core::Core;
