//! The attract pages: title, story, how to play, and the cast.

mod cast;
mod how_to_play;
mod rally;
mod story;
mod title;

use std::fmt::Display;

use upright_board::{Font, Ink, Page, Pen, Screen, WIDTH};

pub use self::title::LOGO_AREA;
use crate::sounds::Sfx;
use crate::view::art;

type Draw = fn(u32, &mut Screen);

/// Each page's name, frames and picture.
const PAGES: [(&str, u32, Draw); 5] = [
    ("title", title::FRAMES, title::draw),
    ("story", story::FRAMES, story::draw),
    ("how-to-play", how_to_play::FRAMES, how_to_play::draw),
    ("cast", cast::FIRST.frames(), cast::draw_first),
    ("cast-2", cast::SECOND.frames(), cast::draw_second),
];

pub fn all() -> [Page; PAGES.len()] {
    let mut pages = PAGES.map(|(name, frames, _)| Page::new(name, frames));
    pages[0].cue = Some(Sfx::Jingle.into());
    pages
}

pub fn draw(page: usize, frame: u32, screen: &mut Screen) {
    art::light(screen, 1);
    PAGES[page].2(frame, screen);
}

/// A line in the middle, that can be read over the river.
fn headline(screen: &mut Screen, y: i32, font: Font, ink: Ink, text: impl Display) {
    screen.edged_text((WIDTH / 2, y), Pen::new(font, ink).centred(), text);
}
