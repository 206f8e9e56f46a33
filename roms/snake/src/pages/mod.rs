//! The attract pages.

mod automaton;
mod parade;
mod story;
mod title;

use upright_board::{Page, SECOND, Screen};

pub use self::title::LOGO_AREA;
use crate::art;
use crate::solo::Solo;
use crate::sounds::Sfx;

type Draw = fn(&Solo, u32, &mut Screen);

/// Each page's name, seconds and picture.
const PAGES: [(&str, u32, Draw); 4] = [
    ("title", 8, |_, frame, screen| title::draw(frame, screen)),
    ("story", 12, |_, frame, screen| story::legend(frame, screen)),
    ("how-to-play", 14, |_, frame, screen| story::how_to_play(frame, screen)),
    ("automaton", 18, |snake, _, screen| automaton::draw(snake, screen)),
];

pub fn all() -> [Page; PAGES.len()] {
    let mut pages = PAGES.map(|(name, seconds, _)| Page::new(name, seconds * SECOND));
    pages[0].cue = Some(Sfx::Jingle.into());
    pages
}

pub fn draw(snake: &Solo, page: usize, frame: u32, screen: &mut Screen) {
    screen.palette = art::palette(0);
    PAGES[page].2(snake, frame, screen);
}

#[test]
fn the_attract_pages_move_and_leave_the_cabinet_its_slot() {
    upright_testkit::assert_pages::<crate::Snake>();
}
