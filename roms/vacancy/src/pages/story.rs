//! The story, typed out as a watchman lights a corridor and finds that he is followed.

use upright_board::{Font, Ink, Pen, Point, SECOND, Screen, WIDTH};

use super::draw_corridor;
use crate::ghost::Kind;
use crate::inks::LIGHT;
use crate::view::art::{self, Mood, Seen};

pub const FRAMES: u32 = 15 * SECOND;

const STORY: &str = "THE GRAND HOTEL CLOSED IN 1929.\n\
    NOBODY TOLD THE GUESTS.\n \n\
    EVERY NIGHT THEY COME OUT OF THE CLOCK\n\
    AND LOOK FOR THEIR ROOMS.\n \n\
    YOU HAVE A LANTERN, A GOOD PAIR OF LEGS,\n\
    AND UNTIL MIDNIGHT.\n \n\
    SHOW THEM TO BED.";

/// The corridor's top, and the row on which the actors pass.
const CORRIDOR: i32 = 166;
const STAGE: i32 = CORRIDOR + 13;
/// The frames at which he stops, turns to look, and runs.
const STOP: i32 = 600;
const LOOK: i32 = 690;
const RUN: i32 = 740;
const GUESTS: [Kind; 5] = [Kind::Sleepwalker, Kind::Sleepwalker, Kind::Bride, Kind::Colonel, Kind::Chef];

pub fn draw(frame: u32, screen: &mut Screen) {
    screen.caption(18, Font::Large, LIGHT, "THE NIGHT SHIFT");
    screen.typed((WIDTH / 2, 48), Pen::new(Font::Normal, Ink::CYAN).centred(), STORY, frame * 2 / 5);
    let now = frame as i32;
    let x = now.min(STOP) * 3 / 8 + (now - RUN).max(0) * 2;
    draw_corridor(CORRIDOR, x + 14, screen);
    for lamp in (30..WIDTH).step_by(44) {
        screen.put(art::lamp(lamp < x, true), (lamp, STAGE + 3));
    }
    let leader = now.min(LOOK) * 2 / 5 - 74 + (now - RUN).max(0) * 3 / 2;
    for (place, kind) in (0..).zip(GUESTS) {
        screen.put(art::ghost(kind, frame + place as u32 * 5), (leader - place * 20, STAGE - 1));
    }
    let (sprite, jump) = match now {
        ..STOP => (art::watchman(Seen::Side, frame / 12), 0),
        STOP..LOOK => (art::watchman(Seen::Front, 0), 0),
        LOOK..RUN => (art::watchman_in(Mood::Scared, frame), (now - LOOK) * (RUN - now) / 60),
        _ => (art::watchman(Seen::Side, frame / 3), 0),
    };
    screen.put(sprite, Point::new(x, STAGE - jump));
}
