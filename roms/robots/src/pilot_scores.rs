//! The pilot's scores on a new machine: its weaker games, and some cut short for a beginner to beat.

use upright_board::{HouseGame, SECOND};

pub fn games() -> [HouseGame; 5] {
    [
        HouseGame::new("keeper", 5, 24_900),
        HouseGame::new("keeper", 60, 19_450),
        HouseGame::new("keeper", 12, 13_600),
        HouseGame::new("keeper", 90, 7_950).limit(90 * SECOND),
        HouseGame::new("keeper", 45, 2_400).limit(45 * SECOND),
    ]
}
