//! How a list of rows looks: on the whole screen, or on a small plate over a picture.

use std::ops::Range;

use upright_board::{Font, Ink, Pen, Rect, Screen, WIDTH};
use upright_panel::Legend;

use super::input::Input;
use super::widgets::{self, FOOT, GLOW, LEFT, RIGHT};

const VISIBLE_ROWS: usize = 12;
const ROW_HEIGHT: i32 = 12;
const TOP: i32 = 42;

/// What the player can do with a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Read,
    Change,
    Choose,
}

pub struct Line<'a> {
    pub label: &'a str,
    pub value: &'a str,
    pub help: &'a str,
    pub used_to: Use,
}

pub struct Tapped {
    pub row: usize,
    pub is_in_sight: bool,
}

/// `place` moved by `by` in a ring of `length`.
pub fn around(place: usize, by: i32, length: usize) -> usize {
    (place as i32 + by).rem_euclid(length.max(1) as i32) as usize
}

fn first_visible(cursor: usize, count: usize) -> usize {
    cursor.saturating_sub(VISIBLE_ROWS / 2).min(count.saturating_sub(VISIBLE_ROWS))
}

/// The row that a tap is on. A tap on MORE is on the nearest row that is out of sight.
pub fn tapped(input: &Input, cursor: usize, count: usize) -> Option<Tapped> {
    let first = first_visible(cursor, count);
    let above = Rect::new(0, TOP - 2 - ROW_HEIGHT, WIDTH, ROW_HEIGHT);
    let line = input.tapped_row(above, VISIBLE_ROWS + 2)?;
    let row = (first + line).checked_sub(1).filter(|&row| row < count)?;
    Some(Tapped { row, is_in_sight: (1..=VISIBLE_ROWS).contains(&line) })
}

/// The same, for a list on a plate.
pub fn tapped_on_a_plate(input: &Input, count: usize) -> Option<Tapped> {
    let plate = plate_for(count);
    let row = input.tapped_row(Rect { y: plate.y + 21, height: ROW_HEIGHT, ..plate }, count)?;
    Some(Tapped { row, is_in_sight: true })
}

fn plate_for(count: usize) -> Rect {
    Rect::around(Screen::BOUNDS.centre(), 194, ROW_HEIGHT * count as i32 + 28)
}

pub fn draw(title: &str, lines: &[Line], cursor: usize, legend: &Legend, screen: &mut Screen) {
    widgets::heading(screen, title);
    let first = first_visible(cursor, lines.len());
    for (y, place) in (TOP..).step_by(ROW_HEIGHT as usize).zip(first..lines.len()).take(VISIBLE_ROWS) {
        draw_line(screen, LEFT..RIGHT, y, &lines[place], place == cursor);
    }
    let bottom = TOP + VISIBLE_ROWS as i32 * ROW_HEIGHT;
    if first > 0 {
        screen.caption(TOP - 9, Font::Small, GLOW, "↑ MORE ↑");
    }
    if first + VISIBLE_ROWS < lines.len() {
        screen.caption(bottom - 1, Font::Small, GLOW, "↓ MORE ↓");
    }
    screen.fill(Rect::new(LEFT, bottom + 6, RIGHT - LEFT, 1), Ink::SLATE);
    widgets::paragraph(screen, bottom + 11, 2, Ink::GREEN, lines[cursor].help);
    let hint = match lines[cursor].used_to {
        Use::Read => (None, ""),
        Use::Change => (Some("← →"), "CHANGE"),
        Use::Choose => (widgets::choose_key(legend), "CHOOSE"),
    };
    widgets::hints(screen, FOOT, &[hint, (widgets::back_key(legend), "BACK")]);
}

pub fn draw_on_a_plate(title: &str, lines: &[Line], cursor: usize, screen: &mut Screen) {
    let plate = plate_for(lines.len());
    screen.fill(plate, Ink::BLACK);
    screen.outline(plate, 1, Ink::WHITE);
    screen.palette[GLOW] = screen.palette[Ink::GREEN];
    screen.caption(plate.y + 7, Font::Bold, Ink::YELLOW, title);
    for ((place, line), y) in lines.iter().enumerate().zip((plate.y + 23..).step_by(ROW_HEIGHT as usize)) {
        draw_line(screen, plate.x + 8..plate.right() - 8, y, line, place == cursor);
    }
}

fn draw_line(screen: &mut Screen, across: Range<i32>, y: i32, line: &Line, chosen: bool) {
    if chosen {
        screen.fill(
            Rect::new(across.start - 3, y - 2, across.end - across.start + 6, ROW_HEIGHT - 1),
            Ink::NAVY,
        );
    }
    let label = widgets::fitted(line.label, 32);
    screen.text(
        (across.start + 2, y),
        Pen::new(Font::Normal, if chosen { Ink::WHITE } else { Ink::CYAN }),
        &label,
    );
    let value = widgets::fitted(line.value, widgets::COLUMNS - 5 - label.chars().count());
    let right = |ink| Pen::new(Font::Normal, ink).right();
    screen.text((across.end - 10, y), right(if chosen { Ink::YELLOW } else { Ink::ORANGE }), &value);
    if chosen && line.used_to == Use::Change {
        screen.text((across.end - 14 - Font::Normal.width(value.chars().count()), y), right(GLOW), "←");
        screen.text((across.end - 1, y), right(GLOW), "→");
    }
}
