//! The latest games that were played online, whose replays are kept.

use serde::{Deserialize, Serialize};

const KEPT_GAMES: usize = 20;

/// A game that this cabinet had a seat in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OnlineGame {
    /// The name of its replay.
    pub replay: String,
    /// A team's sum, or else the higher.
    pub score: u32,
}

/// Adds a game, and drops the oldest if there are too many.
pub(crate) fn add(games: &mut Vec<OnlineGame>, game: &OnlineGame) {
    // Two cabinets on one folder may both have played it.
    games.retain(|old| old.replay != game.replay);
    games.push(game.clone());
    games.drain(..games.len().saturating_sub(KEPT_GAMES));
}
