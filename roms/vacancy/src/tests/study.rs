//! The study of play. The example prints it for many seeds, and a test asserts on a few.

use upright_board::{Cartridge, Controls};
use upright_testkit::{Hands, Study};

use super::Vacancy;

/// What to hold, and until which frame, to go from the start into the lobby's lower left room, and on to its
/// far doorstep. Play begins at frame 180.
const WAY: [(Controls, u32); 8] = [
    (Controls::LEFT, 204),
    (Controls::UP, 244),
    (Controls::LEFT, 268),
    (Controls::UP, 300),
    (Controls::LEFT, 324),
    (Controls::DOWN, IN_THE_ROOM),
    (Controls::LEFT, 404),
    (Controls::UP, 437),
];
const IN_THE_ROOM: u32 = 380;

pub fn study(seeds: u64, duels: u64) -> Study<Vacancy> {
    Study::new(seeds)
        .trick("shut yourself in a room", hide_in_a_room)
        .trick("wait at one door", wait_at_a_door)
        .stages(16, |setup| setup.with("lives", 99))
        .versus("versus", duels)
}

fn walk(frame: u32) -> Option<Controls> {
    WAY.iter().find(|&&(_, until)| frame < until).map(|&(held, _)| held)
}

pub fn hide_in_a_room(_: &Vacancy, hands: &mut Hands<Vacancy>) -> Controls {
    match hands.frame {
        ..IN_THE_ROOM => walk(hands.frame).unwrap_or_default(),
        IN_THE_ROOM => Controls::A,
        _ => Controls::NONE,
    }
}

/// It uses the buttons as the pilot does, and never moves again.
pub fn wait_at_a_door(game: &Vacancy, hands: &mut Hands<Vacancy>) -> Controls {
    walk(hands.frame).unwrap_or_else(|| game.pilot(&mut hands.pilot).without(Controls::MOVE))
}
