//! The attract pages: title, story, the guests one by one, and how to play.

mod cast;
mod how_to_play;
mod story;
mod title;

use upright_board::{PAGE, Page, Point, Rect, Screen};

pub use self::title::LOGO_AREA;
use crate::cells::TILE;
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
    art::light(screen, 0, false);
    PAGES[page].2(frame, screen);
}

/// A corridor across the page, with its wall at `top`. It is lit up to the column `lit_to`.
fn draw_corridor(top: i32, lit_to: i32, screen: &mut Screen) {
    for (is_lit, area) in [(false, PAGE), (true, Rect { width: lit_to - PAGE.x, ..PAGE })] {
        screen.clipped(area, |screen| {
            for x in (PAGE.x..PAGE.right()).step_by(TILE as usize) {
                screen.sprite(art::CARPETS.sprite(0, is_lit.into()), Point::new(x, top + 4));
                for y in [top, top + TILE + 4] {
                    screen.sprite(art::WALLS.sprite(is_lit.into(), 0), Point::new(x, y));
                }
            }
        });
    }
}
