//! Choosing a game, a saved game, or where to practise.

pub mod games;
pub mod practice;
pub mod resume;
mod tabs;
