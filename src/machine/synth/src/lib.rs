//! The sound board: one mono voice that synthesizes a [`Sound`](upright_board::Sound) at any rate, and three
//! more that play music under it. A host uses them through a [`Mixer`].
//!
//! Any value is safe to play. Figures out of range are brought into range, parts after the 64th are
//! ignored, and a sound ends after ten seconds.
//!
//! ```
//! use std::sync::Arc;
//! use upright_board::{Part, Sound, Tone};
//! use upright_synth::{LOUDEST, Mixer};
//!
//! let mut mixer = Mixer::new(48_000, LOUDEST, LOUDEST);
//! mixer.play(Arc::new(Sound::new(100, [Part::new(Tone::Square, 120, 2400, 200)])));
//! let mut frame = [0.0; 800];
//! mixer.render(&mut frame);
//! assert!(frame.iter().any(|&sample| sample > 0.3));
//! ```

mod channel;
mod dac;
mod generator;
mod mixer;
mod music_player;
mod sequencer;
mod voice;
mod volume;

pub use mixer::Mixer;
pub use music_player::MusicPlayer;
pub use voice::{Voice, render};
pub use volume::LOUDEST;
