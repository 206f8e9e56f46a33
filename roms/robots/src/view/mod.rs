//! Draws the cartridge: the floor in a window, and each mode's instruments round it.

pub mod effects;
pub mod keeper;
mod panel;
pub mod stage;
pub mod watch;
