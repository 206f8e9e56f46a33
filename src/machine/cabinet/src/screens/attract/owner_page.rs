//! The attract page with the owner's name and message.

use upright_board::{Font, Ink, Pen, Rect, Screen, WIDTH};

use super::marquee;
use crate::ui::widgets::{self, GLOW};

const NAME_COLUMNS: usize = 16;
const MESSAGE_COLUMNS: usize = 31;
const LINE: i32 = 12;
/// The middle of the sky, in which the words stand.
const MIDDLE: i32 = 80;

pub fn draw(owner: &upright_store::Owner, frame: u32, screen: &mut Screen) {
    let lines = |text, columns| {
        Vec::from_iter(textwrap::wrap(text, columns).into_iter().filter(|line| !line.is_empty()))
    };
    let (name, message) = (lines(&owner.name, NAME_COLUMNS), lines(&owner.message, MESSAGE_COLUMNS));
    let name_height = if name.is_empty() { 0 } else { 24 + 20 * name.len() as i32 };
    let mut y = (MIDDLE - (name_height + LINE * message.len() as i32) / 2).max(12);

    marquee::draw_backdrop(frame, screen);
    screen.fill(Rect::new(14, y - 3, WIDTH - 28, name_height + LINE * message.len() as i32 + 3), Ink::BLACK);
    if !name.is_empty() {
        screen.caption(y, Font::Bold, Ink::CYAN, "WELCOME TO");
        y += 14;
        for line in name {
            widgets::shadowed(screen, y, GLOW, line);
            y += 20;
        }
        y += 10;
    }
    let mut letters = frame.saturating_sub(15);
    for line in message {
        let length = line.chars().count();
        screen.typed(
            ((WIDTH - Font::Bold.width(length)) / 2, y),
            Pen::new(Font::Bold, Ink::WHITE),
            &line,
            letters,
        );
        letters = letters.saturating_sub(length as u32);
        y += LINE;
    }
}
