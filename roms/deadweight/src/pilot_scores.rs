//! The pilot's scores on a new machine: a weak game, and some cut short for a beginner to beat.

use upright_board::{HouseGame, SECOND};

pub fn games() -> [HouseGame; 5] {
    [
        HouseGame::new("standard", 23, 99_035),
        HouseGame::new("standard", 120, 73_595).limit(120 * SECOND),
        HouseGame::new("standard", 90, 47_270).limit(90 * SECOND),
        HouseGame::new("standard", 45, 26_305).limit(45 * SECOND),
        HouseGame::new("standard", 20, 16_250).limit(20 * SECOND),
    ]
}
