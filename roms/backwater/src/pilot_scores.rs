//! The pilot's scores on a new machine, all cut short so that players can beat them.

use upright_board::{HouseGame, SECOND};

use crate::game::STANDARD;

pub fn games() -> [HouseGame; 5] {
    [
        HouseGame::new(STANDARD, 8, 123_520).limit(150 * SECOND),
        HouseGame::new(STANDARD, 7, 93_270).limit(110 * SECOND),
        HouseGame::new(STANDARD, 2, 67_640).limit(75 * SECOND),
        HouseGame::new(STANDARD, 4, 32_830).limit(45 * SECOND),
        HouseGame::new(STANDARD, 1, 7_550).limit(20 * SECOND),
    ]
}
