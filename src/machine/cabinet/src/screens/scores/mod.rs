//! After a game, and the tables: GAME OVER, initials, results, and watching any score.

pub mod game_over;
pub mod initials;
pub mod loading;
pub mod results;
pub mod tables;
pub mod watch;
