//! A keyboard on the screen, for a panel that has only a stick.

use upright_board::{Font, Ink, Pen, Point, Rect, Screen};

use super::input::Input;
use super::widgets::GLOW;
use super::{list, small_letters};

const ROWS: [&str; 5] =
    ["abcdefghijklmn", "opqrstuvwxyz-_", "0123456789.:/@", "!?#$%&*+=~'\",;", "()<>[]{}|\\^`"];
const WIDE_KEYS: [(Key, &str); 4] =
    [(Key::Shift, "CAPS"), (Key::Letter(' '), "SPACE"), (Key::Delete, "DELETE"), (Key::Done, "DONE")];
const AREA: Rect = Rect::new(20, 106, 252, 96);
const KEY_WIDTH: i32 = 18;
const KEY_HEIGHT: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Letter(char),
    Shift,
    Delete,
    Done,
}

#[derive(Default)]
pub struct Keyboard {
    row: usize,
    column: usize,
    capitals: bool,
}

fn keys_in(row: usize) -> usize {
    ROWS.get(row).map_or(WIDE_KEYS.len(), |letters| letters.len())
}

/// The row and column of every key.
fn keys() -> impl Iterator<Item = (usize, usize)> {
    (0..=ROWS.len()).flat_map(|row| (0..keys_in(row)).map(move |column| (row, column)))
}

fn key_area(row: usize, column: usize) -> Rect {
    let width = if row < ROWS.len() { KEY_WIDTH } else { AREA.width / WIDE_KEYS.len() as i32 };
    Rect::new(AREA.x + column as i32 * width, AREA.y + row as i32 * KEY_HEIGHT, width, KEY_HEIGHT)
}

impl Keyboard {
    pub fn steer(&mut self, right: i32, down: i32) {
        let x = key_area(self.row, list::around(self.column, right, keys_in(self.row))).centre().x;
        self.row = list::around(self.row, down, ROWS.len() + 1);
        self.column = (0..keys_in(self.row)).rfind(|&column| key_area(self.row, column).x <= x).unwrap_or(0);
    }

    /// Moves the cursor to a key that is tapped, and says whether one is.
    pub fn take_tap(&mut self, input: &Input) -> bool {
        let tapped = keys().find(|&(row, column)| input.taps(key_area(row, column)));
        (self.row, self.column) = tapped.unwrap_or((self.row, self.column));
        tapped.is_some()
    }

    /// Presses the key under the cursor.
    pub fn press(&mut self) -> Key {
        let key = match ROWS.get(self.row).map(|letters| char::from(letters.as_bytes()[self.column])) {
            Some(letter) if self.capitals => Key::Letter(letter.to_ascii_uppercase()),
            Some(letter) => Key::Letter(letter),
            None => WIDE_KEYS[self.column].0,
        };
        self.capitals ^= key == Key::Shift;
        key
    }

    pub fn draw(&self, screen: &mut Screen) {
        for (row, column) in keys() {
            let area = key_area(row, column).inset(1);
            let chosen = (row, column) == (self.row, self.column);
            screen.fill(area, Ink::NAVY);
            screen.outline(area, 1, if chosen { GLOW } else { Ink::SLATE });
            if chosen {
                screen.outline(area.inset(-1), 1, Ink::WHITE);
            }
            let ink = if chosen { Ink::WHITE } else { Ink::CYAN };
            let at = Point::new(area.centre().x, area.y + 4);
            match ROWS.get(row) {
                Some(letters) => {
                    let letter = &letters[column..=column];
                    let letter = if self.capitals { letter.to_ascii_uppercase() } else { letter.into() };
                    small_letters::write(screen, at - Point::new(2, 1), ink, &letter);
                }
                None if WIDE_KEYS[column].0 == Key::Shift && self.capitals => {
                    screen.text(at, Pen::new(Font::Normal, Ink::YELLOW).centred(), "CAPS ON");
                }
                None => screen.text(at, Pen::new(Font::Normal, ink).centred(), WIDE_KEYS[column].1),
            }
        }
    }
}
