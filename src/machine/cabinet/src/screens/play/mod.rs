//! From an order to the end of its game: who plays, the game itself, practice and pause.

pub mod catch_up;
pub mod game;
pub mod pause;
pub mod practice;
mod practice_phase;
mod practice_view;
pub mod rom_error;
pub mod still_you;
pub mod wait_for_seed;
pub mod who_plays;
