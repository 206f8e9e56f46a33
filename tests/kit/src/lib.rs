//! Plays cartridges in tests and benchmarks, and keeps their pictures.
//!
//! Start a [`Run`], let it [`Run::play`], and assert on its game or its [`Run::picture`]. A [`Study`]
//! plays many games, to show that skill pays.

mod calm;
pub mod manual;
mod pages;
mod picture;
#[cfg(feature = "program")]
pub mod program;
mod run;
mod slow_link;
mod study;

pub use calm::Limited;
pub use pages::{assert_pages, page};
pub use picture::{assert_picture, is_rerecording, save_enlarged, save_strip};
pub use run::{Player, Run, median};
pub use slow_link::SlowLink;
pub use study::{FrameTime, Hands, Report, Script, Study};
pub use upright_picture::{Breach, FlashChecker};
