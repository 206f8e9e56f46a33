//! The title page: the logo, and a snake that eats its way across below it.

use upright_board::{Color, Cycle, Font, Ink, Logo, PAGE, Point, Rect, Screen};

use super::parade::Parade;
use crate::art::{LOGO, LOGO_BANDS, MENU_LOGO};

const EMBERS: Cycle = Cycle::new(
    &[
        Color::new(7, 0, 0),
        Color::new(7, 2, 0),
        Color::new(7, 4, 0),
        Color::new(7, 6, 0),
        Color::new(7, 7, 1),
        Color::new(7, 6, 0),
        Color::new(7, 4, 0),
        Color::new(7, 2, 0),
    ],
    6,
);

/// The logo has the page to itself while it arrives.
const LOGO_ALONE_FRAMES: u32 = 45;

const PARADE: Parade = Parade {
    origin: Point::new(-14, 160),
    path: "rrrrrruurrRrddrrrRuurrrrRddrrruuRrrrrddrrrrrrrrrrrrrrrrr",
    length: 7,
    steps_per_second: 7,
};

/// Where the title page draws the logo alone, for the menu.
pub const LOGO_AREA: Rect = Rect::new(60, 16, 171, 64);

pub fn draw(frame: u32, screen: &mut Screen) {
    screen.chase(&LOGO_BANDS, EMBERS, frame);
    if frame >= Logo::MENU_FRAME {
        return screen.put(&MENU_LOGO, LOGO_AREA.centre());
    }
    screen.materialise(&LOGO, (PAGE.centre().x, 62), frame);
    let Some(frame) = frame.checked_sub(LOGO_ALONE_FRAMES) else { return };
    screen.caption(117, Font::Bold, Ink::WHITE, "EAT. GROW. MIND YOUR TAIL.");
    PARADE.draw(frame, screen);
    screen.caption(190, Font::Bold, Ink::GREY, "© 2026 UPRIGHT");
}
