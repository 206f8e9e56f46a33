//! The pilot's scores on a new machine: its weaker games, and some cut short for a beginner to beat.

use upright_board::{HouseGame, SECOND};

pub fn games() -> [HouseGame; 5] {
    [
        HouseGame::new("standard", 3, 114_125),
        HouseGame::new("standard", 60, 92_450).limit(60 * SECOND),
        HouseGame::new("standard", 45, 67_275).limit(45 * SECOND),
        HouseGame::new("standard", 30, 33_300).limit(30 * SECOND),
        HouseGame::new("standard", 20, 17_900).limit(20 * SECOND),
    ]
}
