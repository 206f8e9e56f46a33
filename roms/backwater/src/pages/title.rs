//! The title page: the logo over the river, and two boats that clear a swarm with one ball.

use upright_board::{Font, Ink, Logo, PAGE, Point, Rect, SECOND, Screen, WIDTH};

use super::headline;
use super::rally::{Leg, Rally};
use crate::bug::Kind::{self, Beetle, Darter, Firefly, Midge, Moth, Wasp};
use crate::shell::Flight;
use crate::view::art::LOGO;
use crate::view::scenery;

pub const FRAMES: u32 = 8 * SECOND;

/// Where the title page draws the logo, and where the menu finds it alone.
pub const LOGO_AREA: Rect = Rect::around(Point::new(WIDTH / 2, 44), 258, 63);
/// The river runs below this row.
const HORIZON: i32 = 94;
const SERVE: i32 = 70;

const fn ball(frames: i32, to_row: i32, returns: u32, bugs: &'static [(Kind, i32)]) -> Leg {
    Leg { frames, to_row, flight: Flight::Ball, returns, bugs }
}

const RALLY: Rally = Rally {
    first_row: 143,
    has_partner: true,
    legs: &[
        Leg { flight: Flight::Shot, ..ball(50, 143, 0, &[]) },
        ball(66, 174, 1, &[]),
        ball(60, 174, 2, &[(Midge, 30), (Midge, 40), (Midge, 50), (Midge, 60), (Midge, 70)]),
        ball(54, 112, 3, &[(Firefly, 50)]),
        ball(48, 112, 4, &[(Wasp, 30), (Wasp, 40), (Darter, 50), (Wasp, 60), (Wasp, 70)]),
        ball(44, 143, 4, &[]),
        ball(42, 143, 4, &[(Moth, 20), (Beetle, 32), (Beetle, 68), (Moth, 80)]),
        ball(40, 170, 4, &[]),
        ball(40, 140, 4, &[]),
    ],
};

pub fn draw(frame: u32, screen: &mut Screen) {
    if frame >= Logo::MENU_FRAME {
        return screen.put(&LOGO, LOGO_AREA.centre());
    }
    screen.clipped(Rect { y: HORIZON, ..PAGE }, |screen| {
        scenery::draw(frame, screen);
        RALLY.draw(frame as i32 - SERVE, frame, screen);
    });
    screen.materialise(&LOGO, LOGO_AREA.centre(), frame);
    if frame >= SECOND {
        headline(screen, HORIZON - 14, Font::Bold, Ink::WHITE, "SWING FOR THE SWARM");
        headline(screen, PAGE.bottom() - 9, Font::Normal, Ink::CYAN, "© 2026 UPRIGHT");
    }
}
