//! Plays cartridges in tests and benchmarks, and keeps their pictures.
//!
//! Start a [`Run`], let it [`Run::play`], and assert on its game or its [`Run::picture`].

mod flash;
mod picture;
mod run;

pub use flash::{Breach, FlashChecker};
pub use picture::{assert_picture, save_pictures};
pub use run::{Player, Run, median, page};
