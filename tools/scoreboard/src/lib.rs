//! The high-score site that re-runs every game.
