//! Games in Lua.

mod commands;
mod errors;
#[path = "../../lua/games.rs"]
mod games;
mod kit;
mod reference;
mod replays;
