//! The attract pages: title, story, the cast one by one, and how to play.

mod cast;
mod how_to_play;
mod story;
mod title;

use upright_board::{Direction, Page, Point, Screen};

pub use self::title::LOGO_AREA;
use crate::actor::Actor;
use crate::kind::Kind;
use crate::sounds::Sfx;
use crate::view::colors;

type Draw = fn(u32, &mut Screen);

/// Each page's name, frames and picture.
const PAGES: [(&str, u32, Draw); 6] = [
    ("title", title::FRAMES, title::draw),
    ("story", story::FRAMES, story::draw),
    ("cast", cast::FRAMES, |frame, screen| cast::draw(0, frame, screen)),
    ("how-to-play", how_to_play::FRAMES, how_to_play::draw),
    ("cast-2", cast::FRAMES, |frame, screen| cast::draw(1, frame, screen)),
    ("cast-3", cast::FRAMES, |frame, screen| cast::draw(2, frame, screen)),
];

pub fn all() -> [Page; PAGES.len()] {
    let mut pages = PAGES.map(|(name, frames, _)| Page::new(name, frames));
    pages[0].cue = Some(Sfx::Jingle.into());
    pages
}

pub fn draw(page: usize, frame: u32, screen: &mut Screen) {
    colors::light_actors(screen, 1, frame);
    PAGES[page].2(frame, screen);
}

/// An actor for a page: in good health, and `frame` frames into a walk.
fn extra(kind: Kind, at: impl Into<Point>, facing: Direction, frame: u32) -> Actor {
    let at = at.into().into();
    Actor { at, facing, age: frame, stock: 1, fire_in: u16::MAX, ..Actor::new(kind, at) }
}

/// Draws an actor that may be partly off the page.
fn show(actor: &Actor, screen: &mut Screen) {
    crate::view::art::pose(actor, actor.age).draw_pixels(screen, actor.at.round(), Point::default());
}

fn show_hero(at: impl Into<Point>, facing: Direction, stride: u32, screen: &mut Screen) {
    crate::view::art::hero(0, facing, stride).draw_pixels(screen, at.into(), Point::default());
}
