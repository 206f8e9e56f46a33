//! Parts of a display: labelled figures, the population graph and a notice.

use std::fmt::Display;

use upright_board::{Font, Ink, Pen, Point, Rect, Screen};

use crate::art;
use crate::record::{Record, SAMPLES};
use crate::world::Kind;

/// The top row of the instruments under the window.
pub const PANEL_Y: i32 = 188;
pub const LABEL: Pen = Pen::new(Font::Small, Ink::GREY);

pub fn figure(screen: &mut Screen, (x, y): (i32, i32), label: &str, ink: Ink, value: impl Display) {
    screen.text((x, y), LABEL, label);
    screen.text((x, y + 7), Pen::new(Font::Bold, ink), value);
}

/// Each kind's numbers from the first step to now, at the right of the panel.
pub fn graph(screen: &mut Screen, record: &Record) {
    const AREA: Rect = Rect::new(288 - SAMPLES as i32, PANEL_Y + 9, SAMPLES as i32, 31);
    let most = record.population[0].into_iter().max().unwrap_or(0).max(1);
    screen.text((AREA.x - 1, PANEL_Y), LABEL, "POPULATION");
    screen.text((AREA.right() + 1, PANEL_Y), LABEL.right(), format_args!("0-{most}"));
    for y in (AREA.y..AREA.bottom()).step_by(10) {
        screen.fill(Rect { y, height: 1, ..AREA }, Ink::NAVY);
    }
    screen.outline(AREA.inset(-1), 1, Ink::BLUE);
    for kind in Kind::BOTH {
        // Haters are drawn a row lower, so that equal numbers show both.
        let point = |x: usize| {
            let height = record.population[x][kind as usize] * (AREA.height as u32 - 2) / most;
            Point::new(AREA.x + x as i32, AREA.bottom() - 2 + kind as i32 - height as i32)
        };
        for x in 0..record.population.len() {
            screen.line(point(x.saturating_sub(1)), point(x), art::ink(kind));
        }
    }
}

/// Clears a framed box in the middle of the screen's width.
pub fn notice(screen: &mut Screen, y: i32, width: i32, height: i32, ink: Ink) {
    let area = Rect::new((upright_board::WIDTH - width) / 2, y, width, height);
    screen.fill(area, Ink::BLACK);
    screen.outline(area.inset(1), 1, ink);
}
