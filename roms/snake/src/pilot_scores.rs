//! The pilot's scores on a new machine: its weaker games, and some cut short for a beginner to beat.
//! They fill the tables, so that a place there has to be earned.

use upright_board::{HouseGame, SECOND};

pub fn games() -> [HouseGame; 23] {
    [
        HouseGame::new("arcade", 6, 91),
        HouseGame::new("arcade", 1, 75),
        HouseGame::new("arcade", 2, 62).limit(75 * SECOND),
        HouseGame::new("arcade", 16, 61),
        HouseGame::new("arcade", 3, 49).limit(60 * SECOND),
        HouseGame::new("arcade", 45, 33).limit(45 * SECOND),
        HouseGame::new("arcade", 4, 25).limit(36 * SECOND),
        HouseGame::new("arcade", 5, 15).limit(28 * SECOND),
        HouseGame::new("arcade", 20, 13).limit(20 * SECOND),
        HouseGame::new("arcade", 7, 8).limit(12 * SECOND),
        HouseGame::new("classic", 6, 53),
        HouseGame::new("classic", 20, 42),
        HouseGame::new("classic", 2, 36).limit(80 * SECOND),
        HouseGame::new("classic", 59, 28),
        HouseGame::new("classic", 3, 27).limit(55 * SECOND),
        HouseGame::new("classic", 45, 20).limit(45 * SECOND),
        HouseGame::new("classic", 4, 18).limit(35 * SECOND),
        HouseGame::new("classic", 20, 12).limit(20 * SECOND),
        HouseGame::new("classic", 5, 8).limit(18 * SECOND),
        HouseGame::new("classic", 7, 7).limit(13 * SECOND),
        HouseGame::new("duel", 50, 4_176),
        HouseGame::new("duel", 9, 2_450),
        HouseGame::new("duel", 24, 1_432),
    ]
}
