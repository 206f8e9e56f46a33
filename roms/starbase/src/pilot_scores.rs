//! The pilot's scores on a new machine: its weaker games, and some cut short for a beginner to beat.

use upright_board::{HouseGame, SECOND};

pub fn games() -> [HouseGame; 6] {
    [
        HouseGame::new("voyage", 7, 35_700),
        HouseGame::new("voyage", 16, 28_975),
        HouseGame::new("voyage", 45, 23_975).limit(45 * SECOND),
        HouseGame::new("voyage", 30, 17_050).limit(30 * SECOND),
        HouseGame::new("voyage", 20, 10_650).limit(20 * SECOND),
        HouseGame::new("classic", 1, 180),
    ]
}
