//! The libretro core, in tools/rig/retro_front_end.c and in libretro.py. tests/devices runs it in RetroArch.

mod front_end;
mod interface;
mod options;
mod play;
#[path = "../../devices/sight.rs"]
#[allow(dead_code, reason = "the tests of devices use the rest")]
mod sight;
mod states;
