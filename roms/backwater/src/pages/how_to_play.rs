//! The lesson: one rally, from the first miss to a ball of fire, with a caption for each step.

use upright_board::{Font, Ink, PAGE, Rect, SECOND, Screen};

use super::rally::{Leg, Rally};
use crate::bug::Kind::{self, Beetle, Midge, Wasp};
use crate::shell::{Flight, LOB};
use crate::view::scenery;

pub const FRAMES: u32 = 17 * SECOND;

const SCENE: Rect = Rect::new(PAGE.x, 34, PAGE.width, 136);
const SERVE: i32 = 100;

const fn leg(flight: Flight, frames: i32, to_row: i32, returns: u32, bugs: &'static [(Kind, i32)]) -> Leg {
    Leg { frames, to_row, flight, returns, bugs }
}

const RALLY: Rally = Rally {
    first_row: 104,
    has_partner: false,
    legs: &[
        leg(Flight::Shot, 70, 104, 0, &[]),
        leg(Flight::Lob, LOB as i32, 132, 0, &[]),
        leg(Flight::Ball, 110, 132, 1, &[(Midge, 40), (Midge, 50), (Midge, 60), (Midge, 70)]),
        leg(Flight::Ball, 100, 80, 1, &[]),
        leg(Flight::Ball, 90, 80, 2, &[(Wasp, 40), (Wasp, 50), (Wasp, 60), (Wasp, 70)]),
        leg(Flight::Ball, 80, 62, 2, &[]),
        leg(Flight::Ball, 70, 50, 3, &[(Beetle, 45), (Beetle, 65)]),
        leg(Flight::Ball, 70, 152, 3, &[]),
        leg(Flight::Ball, 56, 152, 4, &[(Beetle, 45), (Beetle, 65)]),
        leg(Flight::Ball, 56, 100, 4, &[]),
        leg(Flight::Ball, 50, 70, 4, &[]),
        leg(Flight::Ball, 50, 120, 4, &[]),
        leg(Flight::Ball, 50, 100, 4, &[]),
    ],
};

/// Each with the leg from which it shows.
const CAPTIONS: [(usize, &str, &str); 5] = [
    (0, "FIRE ACROSS THE RIVER.", "A MISS COMES BACK TO YOU."),
    (2, "BAT IT, AND IT FLIES", "RIGHT THROUGH THE SWARM."),
    (4, "EVERY RETURN", "DOUBLES ITS POINTS."),
    (6, "FROM ×8 IT BURNS.", "BAT IT OR GET OUT OF THE WAY!"),
    (9, "A FRIEND CAN JOIN AT ANY TIME,", "AND TAKE THE FAR BANK."),
];

pub fn draw(frame: u32, screen: &mut Screen) {
    let now = frame as i32 - SERVE;
    screen.caption(14, Font::Large, Ink::YELLOW, "HOW TO PLAY");
    screen.clipped(SCENE, |screen| {
        scenery::draw(frame, screen);
        RALLY.draw(now, frame, screen);
    });
    let leg = RALLY.leg_at(now);
    let (_, first, second) = CAPTIONS[CAPTIONS.iter().rposition(|&(from, ..)| from <= leg).unwrap_or(0)];
    screen.caption(SCENE.bottom() + 7, Font::Bold, Ink::WHITE, first);
    screen.caption(SCENE.bottom() + 19, Font::Bold, Ink::CYAN, second);
}
