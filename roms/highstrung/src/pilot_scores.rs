//! The pilot's scores on a new machine: a whole game, and some cut short for a beginner to beat.

use upright_board::{HouseGame, SECOND};

use crate::MODE;

pub fn games() -> [HouseGame; 5] {
    [
        HouseGame::new(MODE, 1, 40_950),
        HouseGame::new(MODE, 2, 27_300).limit(150 * SECOND),
        HouseGame::new(MODE, 3, 19_050).limit(100 * SECOND),
        HouseGame::new(MODE, 4, 11_100).limit(60 * SECOND),
        HouseGame::new(MODE, 5, 3_700).limit(25 * SECOND),
    ]
}
