//! Three letters that one player picks with the stick, or types.

use upright_board::{Font, Ink, Pen, Point, Rect, Screen};
use upright_panel::Typed;

use super::input::Input;
use super::list;
use super::widgets::GLOW;
use crate::context::{Feedback, Sfx};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";
const LENGTH: usize = 3;

pub struct InitialsPicker {
    /// Places in `LETTERS`.
    places: [usize; LENGTH],
    /// The letter that is being picked; past the last once all are taken.
    cursor: usize,
    /// How many letters have been typed on a keyboard. One press then takes them all.
    typed: usize,
}

impl InitialsPicker {
    pub fn showing(initials: &str) -> Self {
        let padded = format!("{initials:3}").to_ascii_uppercase();
        let place = |column: usize| LETTERS.iter().position(|&letter| letter == padded.as_bytes()[column]);
        Self { places: std::array::from_fn(|column| place(column).unwrap_or(0)), cursor: 0, typed: 0 }
    }

    pub fn text(&self) -> String {
        self.places.iter().map(|&place| char::from(LETTERS[place])).collect()
    }

    pub fn is_done(&self) -> bool {
        self.cursor == LENGTH
    }

    pub fn is_at_the_first(&self) -> bool {
        self.cursor == 0
    }

    /// Takes the letters as they stand.
    pub fn finish(&mut self) {
        self.cursor = LENGTH;
    }

    pub fn steer(&mut self, input: &Input, feedback: &mut Feedback) {
        if !input.typed.is_empty() {
            input.typed.iter().for_each(|&typed| self.type_one(typed));
            feedback.play(Sfx::Move);
        } else if input.chooses() || input.any_start() {
            self.cursor = if self.typed > 0 { LENGTH } else { self.cursor + 1 };
            feedback.play(Sfx::Choose);
        } else if input.backs_out() {
            self.cursor = self.cursor.saturating_sub(1);
        } else if input.down() != 0 {
            self.places[self.cursor] = list::around(self.places[self.cursor], -input.down(), LETTERS.len());
            feedback.play(Sfx::Move);
        } else {
            self.cursor = self.cursor.saturating_add_signed(input.right() as isize).min(LENGTH - 1);
        }
    }

    fn type_one(&mut self, typed: Typed) {
        let place_of =
            |letter: char| LETTERS.iter().position(|&known| char::from(known) == letter.to_ascii_uppercase());
        let blank = LETTERS.len() - 1;
        match typed {
            Typed::Char(letter) if self.typed < LENGTH => {
                let Some(place) = place_of(letter) else { return };
                self.places[self.typed..].fill(blank);
                self.places[self.typed] = place;
                self.typed += 1;
            }
            Typed::Backspace => {
                self.typed = self.typed.saturating_sub(1);
                self.places[self.typed..].fill(blank);
            }
            _ => return,
        }
        self.cursor = self.typed.min(LENGTH - 1);
    }

    /// `middle` is the top of the middle letter. While it waits for its player, it shows no cursor.
    pub fn draw(&self, middle: Point, is_live: bool, screen: &mut Screen) {
        for (column, &place) in self.places.iter().enumerate() {
            let at = middle + Point::new((column as i32 - 1) * 40, 0);
            let letter = |by: i32| char::from(LETTERS[list::around(place, by, LETTERS.len())]);
            let turning = is_live && column == self.cursor;
            let window = Rect::new(at.x - 14, at.y - 6, 28, 26);
            screen.fill(window, Ink::NAVY);
            screen.outline(window, 2, if turning { GLOW } else { Ink::SLATE });
            let ink = match column < self.cursor {
                true => Ink::YELLOW,
                false if turning => Ink::WHITE,
                false => Ink::GREY,
            };
            screen.text(at, Pen::new(Font::Large, ink).centred(), letter(0));
            if turning {
                let neighbours =
                    [(-29, 2, Ink::SLATE), (-17, 1, Ink::GREY), (24, -1, Ink::GREY), (36, -2, Ink::SLATE)];
                for (y, by, ink) in neighbours {
                    screen.text(at + Point::new(0, y), Pen::new(Font::Bold, ink).centred(), letter(by));
                }
            }
        }
    }
}
