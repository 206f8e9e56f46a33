//! The cast, on two pages.

use upright_board::{Cast, Ink, PAGE, Rect, Role, Screen};

use crate::bug::Kind;
use crate::view::art::{self, ART};
use crate::view::scenery;

const INKS: [Ink; 3] = [Ink::ORANGE, Ink::YELLOW, Ink::CYAN];
/// The river shows behind the portrait, and behind the row at the bottom.
const WINDOWS: [Rect; 2] = [Rect::new(PAGE.x, 28, PAGE.width, 66), Rect::new(PAGE.x, 159, PAGE.width, 38)];

const FIRST_KINDS: [Kind; 5] = [Kind::Midge, Kind::Wasp, Kind::Beetle, Kind::Firefly, Kind::Darter];
pub const FIRST: Cast = Cast::new(
    "PESTS OF THE RIVER",
    &[
        Role::new("MIDGE", "50 POINTS", "WEAVES AS IT DIVES. SWAT ANY\nBUG FOR FOUR TIMES THE POINTS."),
        Role::new("WASP", "80 POINTS", "NO BAT STOPS A STING.\nGET OUT OF THE WAY."),
        Role::new("BEETLE", "150 POINTS", "SHOTS BOUNCE OFF.\nHIT IT WITH A BATTED BALL."),
        Role::new("FIREFLY", "100 POINTS", "BLOWS UP ALL AROUND IT.\nSHOOT IT FROM FAR OFF."),
        Role::new("DARTER", "120 POINTS", "TAKES AIM, THEN DASHES.\nGET OFF ITS LINE."),
    ],
    INKS,
);

pub const SECOND: Cast = Cast::new(
    "MORE PESTS",
    &[
        Role::new("SPIDER", "200 POINTS", "CATCHES YOUR BALL.\nSHOOT IT BEFORE YOU RALLY."),
        Role::new("MOTH", "100 POINTS", "TWO MIDGES BURST OUT,\nAND COME STRAIGHT FOR YOU."),
        Role::new("MAYFLY", "100 POINTS", "HARMLESS. HIT ALL 40\nFOR 10000 MORE."),
        Role::new("MINE", "A FREE ×4 BALL", "FLOATS DOWN YOUR LANE.\nBAT IT AWAY."),
        Role::new("FLAGSHIP", "5000 POINTS", "EACH PLATE OF HER TAIL SHOWS\nTHE BALL THAT WILL CUT IT."),
    ],
    INKS,
);

pub fn draw_first(frame: u32, screen: &mut Screen) {
    let beat = draw_backdrop(frame, screen);
    FIRST.draw(frame, screen, |place| ART.bug(FIRST_KINDS[place], beat));
}

pub fn draw_second(frame: u32, screen: &mut Screen) {
    let beat = draw_backdrop(frame, screen);
    let [spider, moth, mayfly] = [Kind::Spider, Kind::Moth, Kind::Mayfly].map(|kind| ART.bug(kind, beat));
    let sprites = [spider, moth, mayfly, ART.mine(beat), ART.flagship.sprite(0, beat as usize / 2)];
    SECOND.draw(frame, screen, |place| sprites[place]);
}

/// Gives the count of wingbeats.
fn draw_backdrop(frame: u32, screen: &mut Screen) -> u32 {
    for window in WINDOWS {
        screen.clipped(window, |screen| scenery::draw(frame, screen));
    }
    art::beat(screen, frame, if screen.calm { 30 } else { 12 })
}
