//! The picture that says a cartridge has broken down.

use upright_board::{Font, Ink, Rect, Screen};
use upright_rack::Fault;

use super::widgets;

const PLATE: Rect = Rect::new(6, 36, 280, 160);
const CAUSE_LINES: usize = 7;
/// With calls to list, the plate grows by this much at the top and at the bottom.
const ROOM_FOR_CALLS: i32 = 22;
const CAUSE_LINES_ABOVE_CALLS: usize = 6;
const MOST_CALLS: usize = 5;

fn plate(fault: &Fault) -> Rect {
    let room = if fault.calls().next().is_some() { ROOM_FOR_CALLS } else { 0 };
    Rect { y: PLATE.y - room, height: PLATE.height + 2 * room, ..PLATE }
}

/// The first row under the card.
pub fn bottom(fault: &Fault) -> i32 {
    plate(fault).bottom()
}

pub fn draw(screen: &mut Screen, title: &str, fault: &Fault) {
    screen.clear();
    let plate = plate(fault);
    screen.outline(plate, 2, Ink::RED);
    for top in [plate.y + 4, plate.bottom() - 12] {
        screen.clipped(Rect::new(plate.x + 4, top, plate.width - 8, 8), |screen| {
            for x in (0..plate.right() + 16).filter(|x| x / 8 % 2 == 0) {
                screen.line((x, top), (x - 7, top + 7), Ink::YELLOW);
            }
        });
    }
    screen.caption(plate.y + 26, Font::Large, Ink::RED, "ROM ERROR");
    screen.caption(plate.y + 52, Font::Bold, Ink::WHITE, title);
    let cause_lines = if plate == PLATE { CAUSE_LINES } else { CAUSE_LINES_ABOVE_CALLS };
    widgets::paragraph(screen, plate.y + 74, cause_lines, Ink::ORANGE, fault.cause());
    let top = plate.y + 78 + 10 * cause_lines as i32;
    for (y, call) in (top..).step_by(10).zip(fault.calls().take(MOST_CALLS)) {
        screen.caption(y, Font::Normal, Ink::CYAN, widgets::fitted(call, widgets::COLUMNS));
    }
}
