//! The real program through its command line, with no display, sound or pad.

mod another_go;
mod attract;
mod authoring;
mod books;
#[path = "../../src/machine/rack/tests/wasm/cartridge.rs"]
#[allow(dead_code, reason = "the rack's own tests use the rest")]
mod cartridge;
mod check;
mod command_line;
mod drop_in;
mod export;
mod flashing;
mod front_end;
#[cfg(target_os = "linux")]
mod libretro;
mod lua;
mod manual;
mod more_games;
mod new_project;
mod online;
mod recorded_games;
mod settings;
mod site;
mod store;
mod two_players;
