//! The story, typed out as the flagship and her swarm fly up the river.

use upright_board::{Angle, Fixed, Font, Ink, PAGE, Pen, Point, Rect, SECOND, Screen, WIDTH};

use crate::boat::Boat;
use crate::bug::{Bug, Kind, State, UPSTREAM};
use crate::flagship::Flagship;
use crate::stages::{STAGES_A_REACH, stage};
use crate::view::{boats, enemies, scenery};

pub const FRAMES: u32 = 15 * SECOND;

const STORY: &str = "SOMETHING LEAKED INTO THE BAYOU,\n\
    AND THE BUGS GOT BIG.\n \n\
    THE NAVY SENT TWO OLD GUNBOATS.\n\
    THEIR SHELLS BOUNCED OFF.\n \n\
    THEN THE COOK PICKED UP A BAT.";

const SCENE: Rect = Rect::new(PAGE.x, 112, PAGE.width, PAGE.bottom() - 112);
/// The swarm flies in a V behind the flagship, with a pair of each kind.
const SWARM: [Kind; 7] =
    [Kind::Wasp, Kind::Beetle, Kind::Darter, Kind::Moth, Kind::Firefly, Kind::Spider, Kind::Midge];
/// The frames at which the boats come in, and at which they start to swing.
const BOATS: i32 = 260;
const BATS: u32 = 620;

pub fn draw(frame: u32, screen: &mut Screen) {
    screen.caption(14, Font::Large, Ink::YELLOW, "UP THE CREEK");
    screen.typed((WIDTH / 2, 37), Pen::new(Font::Normal, Ink::CYAN).centred(), STORY, frame / 4);
    screen.clipped(SCENE, |screen| {
        scenery::draw(frame, screen);
        for side in 0..2 {
            let row = (SCENE.bottom() + 20 - (frame as i32 - BOATS) / 2).max(SCENE.centre().y);
            let mut boat = Boat { row: Fixed::whole(row), ..Boat::new(side) };
            boat.bat.swing = frame.checked_sub(BATS + 25 * side as u32).map(|since| since % 50);
            boats::draw_boat(&boat, frame, screen);
        }
        draw_swarm(frame, screen);
    });
}

fn draw_swarm(frame: u32, screen: &mut Screen) {
    let head = Point::new(WIDTH / 2, SCENE.bottom() + 20 - frame as i32 * 2 / 5);
    if let Some(armour) = stage(3 * STAGES_A_REACH).flagship {
        let ship = Flagship { at: head.into(), age: frame, ..Flagship::new(armour, Fixed::ZERO) };
        enemies::draw_flagship(&ship, screen);
    }
    for (rank, kind) in (0..).zip(SWARM.into_iter().cycle().take(2 * SWARM.len())) {
        let spread = 48 + (Angle::turns(frame as i32 + rank * 22, 160).sin() * 22).round();
        let pair = [-1, 1].map(|way| {
            let at = (head + Point::new(way * spread, 44 + rank * 20)).into();
            Bug { kind, at, state: State::Homing, heading: UPSTREAM, ..Bug::default() }
        });
        enemies::draw_bugs(&pair, frame, screen);
    }
}
