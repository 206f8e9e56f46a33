//! Draws the cartridge: the floor in a window, and each mode's instruments round it.

mod advice;
pub mod effects;
pub mod keeper;
mod notices;
mod panel;
pub mod stage;
pub mod watch;
