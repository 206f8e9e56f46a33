//! Choosing a game and how to play it, a saved game, or where to practise.

pub mod games;
pub mod how_to_play;
pub mod more_games;
pub mod more_modes;
mod pages;
pub mod practice;
pub mod resume;
mod rows;
mod shown;
mod view;
mod ways;
