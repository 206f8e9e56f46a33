//! The pilot's scores on a new machine. Most are cut short, for a beginner to beat.

use upright_board::{HouseGame, SECOND};

use crate::game::VERSUS;

pub fn games() -> [HouseGame; 9] {
    [
        HouseGame::new("standard", 11, 54_560).limit(420 * SECOND),
        HouseGame::new("standard", 7, 31_960).limit(240 * SECOND),
        HouseGame::new("standard", 1, 17_780).limit(150 * SECOND),
        HouseGame::new("standard", 11, 9_320).limit(90 * SECOND),
        HouseGame::new("standard", 10, 4_200).limit(45 * SECOND),
        HouseGame::new("standard", 5, 2_340).limit(20 * SECOND),
        HouseGame::new(VERSUS, 11, 15_240),
        HouseGame::new(VERSUS, 5, 8_060).limit(90 * SECOND),
        HouseGame::new(VERSUS, 9, 4_130).limit(45 * SECOND),
    ]
}
