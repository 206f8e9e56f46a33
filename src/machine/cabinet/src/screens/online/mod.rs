//! Playing a friend elsewhere: inviting them or entering their code, the room, and its games.

pub mod code;
pub mod game;
mod game_view;
pub mod menu;
pub mod room;
mod room_view;
mod words;
