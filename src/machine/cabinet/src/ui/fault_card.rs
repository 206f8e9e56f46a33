//! The picture that says a cartridge has broken down.

use upright_board::{Font, Ink, Rect, Screen};
use upright_rack::Fault;

use super::widgets;

pub fn draw(screen: &mut Screen, title: &str, fault: &Fault) {
    screen.clear();
    let plate = Rect::new(6, 36, 280, 160);
    screen.outline(plate, 2, Ink::RED);
    for top in [plate.y + 4, plate.bottom() - 12] {
        screen.clipped(Rect::new(plate.x + 4, top, plate.width - 8, 8), |screen| {
            for x in (0..plate.right() + 16).filter(|x| x / 8 % 2 == 0) {
                screen.line((x, top), (x - 7, top + 7), Ink::YELLOW);
            }
        });
    }
    screen.caption(62, Font::Large, Ink::RED, "ROM ERROR");
    screen.caption(88, Font::Bold, Ink::WHITE, title);
    widgets::paragraph(screen, 110, 7, Ink::ORANGE, &fault.0);
}
