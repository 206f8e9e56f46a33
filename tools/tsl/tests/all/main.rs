//! The synthesizer's tests, as one program so that it is linked once.

#[cfg(feature = "cli")]
mod cli;
mod formula;
mod language;
mod random;
mod rust;
mod scale;
