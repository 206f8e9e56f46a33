//! The real program in a window, with a sound server and pads. Each test starts its own.

#![cfg(target_os = "linux")]

mod lua;
mod pad;
mod retroarch;
mod rig;
mod sight;
mod window;
