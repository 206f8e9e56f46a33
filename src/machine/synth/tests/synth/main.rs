//! The synthesizer, judged by what comes out: loudness, pitch and harmonics, slice by slice.

mod ear;
mod hostile;
mod music_player;
mod parts;
mod tones;
mod voice;
