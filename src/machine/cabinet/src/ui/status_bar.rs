//! The status bar under a replay or a practice game, in the nearest inks that the game's palette has.

use std::fmt::{self, Display};

use upright_board::{Controls, Direction, Font, HEIGHT, Ink, Pen, Point, Rect, SECOND, Screen, WIDTH};
use upright_rack::Session;

/// What marks a game that reaches no table.
pub const PRACTICE_TAG: &str = "PRACTICE";

const BAND: Rect = Rect::new(0, HEIGHT - 11, WIDTH, 11);
/// The top of its text.
pub const TEXT_Y: i32 = BAND.y + 3;
const HINT_HEIGHT: i32 = 9;

/// Frames as minutes and seconds.
pub struct Clock(pub u32);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0 / SECOND;
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

pub struct StatusBar {
    pub black: Ink,
    pub white: Ink,
    pub grey: Ink,
    pub yellow: Ink,
    pub red: Ink,
}

impl StatusBar {
    /// Only finds the inks.
    pub fn inks_of(screen: &Screen) -> Self {
        let nearest = |rgb| screen.palette.nearest(rgb);
        let (black, white) = (nearest([0; 3]), nearest([255; 3]));
        let visible = |rgb| Some(nearest(rgb)).filter(|&ink| ink != black).unwrap_or(white);
        let is_light = |&ink: &Ink| screen.palette[ink].rgb()[1] > 127;
        Self {
            black,
            white,
            grey: visible([150; 3]),
            // Black words are written on it.
            yellow: Some(visible([255, 255, 0])).filter(is_light).unwrap_or(white),
            red: visible([255, 0, 0]),
        }
    }

    /// Clears the foot of the picture for it.
    pub fn clear(screen: &mut Screen) -> Self {
        let bar = Self::inks_of(screen);
        screen.fill(BAND, bar.black);
        bar
    }

    /// A word on a block of colour, at the left. Gives where the room after it begins.
    pub fn tag(&self, screen: &mut Screen, word: &str) -> i32 {
        let width = Font::Normal.width(word.chars().count()) + 4;
        screen.fill(Rect::new(0, TEXT_Y - 1, width, 9), self.yellow);
        screen.text((2, TEXT_Y), Pen::new(Font::Normal, self.black), word);
        width + 5
    }

    /// A line along the top that is lit for `done` of `all`, with a notch at each of the `marks`.
    pub fn progress(&self, screen: &mut Screen, done: u32, all: u32, marks: impl Iterator<Item = u32>) {
        let x_of = |part: u32| (u64::from(part) * WIDTH as u64 / u64::from(all.max(1))) as i32;
        screen.fill(Rect::new(0, BAND.y, WIDTH, 1), self.grey);
        screen.fill(Rect::new(0, BAND.y - 1, x_of(done), 2), self.yellow);
        for mark in marks {
            screen.fill(Rect::new(x_of(mark), BAND.y - 1, 1, 2), self.black);
        }
    }

    /// A line of keys and what they do. Line 0 lies on the bar, and the others above it.
    pub fn hints(&self, screen: &mut Screen, line: i32, hints: &[(&str, &dyn Display)]) {
        let top = BAND.y - 2 - HINT_HEIGHT * (line + 1);
        screen.fill(Rect::new(0, top - 1, WIDTH, HINT_HEIGHT + 2), self.black);
        let letters: usize = hints.iter().map(|(key, does)| letters_in(key) + letters_in(does) + 4).sum();
        let font = if Font::Normal.width(letters - 2) < WIDTH { Font::Normal } else { Font::Small };
        let mut x = (WIDTH - font.width(letters - 2)) / 2;
        for (key, does) in hints {
            screen.text((x, top + 1), Pen::new(font, self.yellow), format_args!("{key}:"));
            x += (letters_in(key) as i32 + 2) * font.advance();
            screen.text((x, top + 1), Pen::new(font, self.white), does);
            x += (letters_in(does) as i32 + 2) * font.advance();
        }
    }

    /// The controls that the players of a game hold, at the right. Gives where they begin.
    pub fn held_controls(&self, screen: &mut Screen, session: &Session) -> i32 {
        let [first, second] = session.held();
        let is_twin_stick = session.rom().info().panel_in(&session.replay().setup.mode).aim.is_some();
        if session.has_two_at_once() {
            let left_of_second = self.controls(screen, WIDTH, second, is_twin_stick);
            self.controls(screen, left_of_second, first, is_twin_stick)
        } else {
            self.controls(screen, WIDTH, first | second, is_twin_stick)
        }
    }

    /// One seat's controls as they are held, ending at `right`. Gives where they begin.
    fn controls(&self, screen: &mut Screen, right: i32, held: Controls, is_twin_stick: bool) -> i32 {
        let middle = TEXT_Y + 3;
        self.stick(screen, Point::new(right - 17, middle), held.movement());
        if is_twin_stick {
            self.stick(screen, Point::new(right - 6, middle), held.aim());
        } else {
            for (x, button) in [(right - 10, Controls::A), (right - 5, Controls::B)] {
                let cap = Rect::new(x, middle - 2, 4, 5);
                screen.fill(cap, if held.has(button) { self.red } else { self.black });
                screen.outline(cap, 1, if held.has(button) { self.white } else { self.grey });
            }
        }
        right - 25
    }

    fn stick(&self, screen: &mut Screen, centre: Point, lean: Option<Direction>) {
        screen.circle(centre, 4, self.grey);
        let step = lean.map_or(Point::new(0, 0), Direction::step);
        let ball = Rect::new(centre.x + 3 * step.x - 1, centre.y + 3 * step.y - 1, 3, 3);
        screen.line(centre, ball.centre(), self.white);
        screen.fill(ball, if lean.is_some() { self.yellow } else { self.white });
    }

    /// An arrowhead five pixels wide, from its top left corner.
    pub fn arrow(&self, screen: &mut Screen, corner: Point, points_back: bool) {
        for along in 0..4 {
            let x = corner.x + if points_back { 3 - along } else { along };
            screen.fill(Rect::new(x, corner.y + along, 1, 7 - 2 * along), self.white);
        }
    }
}

/// Counts without allocating, since practice draws its hints in play.
fn letters_in(text: &dyn Display) -> usize {
    struct Counter(usize);
    impl fmt::Write for Counter {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            self.0 += part.chars().count();
            Ok(())
        }
    }
    let mut counter = Counter(0);
    // A counter never fails.
    let _ = fmt::write(&mut counter, format_args!("{text}"));
    counter.0
}
