//! Holds cartridges, and records and re-runs their games. It reads no file: a host brings the bytes.
//!
//! A [`Rack`] holds [`Rom`]s. A [`Session`] plays one game of a ROM from [`Tick`]s and makes its [`Replay`],
//! the same way whether the cartridge is built in or dropped in. A [`Playback`] plays a replay again, and
//! [`Rack::verify`] checks it against its claim.

mod builds;
mod choices;
mod digest;
pub mod engine;
mod game;
mod limits;
mod mistakes;
mod native;
mod options;
mod playback;
mod rack;
mod ranking;
mod replay;
mod rom;
mod seated;
mod session;
mod text;
mod tick;
mod turns;
mod wasm;

pub use builds::{byline, byline_of, release_order};
pub use choices::{Choices, OptionError, Skipped, SkippedBecause};
pub use digest::Digest;
pub use game::{Fault, SLOW_FRAME_FUEL, WORK_PER_SECOND};
pub use options::{adjust, allowed, show_value};
pub use playback::{Playback, VerifyError};
pub use rack::{Rack, RackError, Reject};
pub use replay::{Replay, ReplayError, sha256_hex};
pub use rom::Rom;
pub use session::{Outcome, Session, Snapshot, Terms};
pub use text::{one_line, quoted};
pub use tick::{Step, Tick};
pub use wasm::{CompiledFile, Label};
