//! The attract pages: title, story, how to play alone and together, and the cast.

mod cast;
mod how_to_play;
mod story;
mod title;

use upright_board::{Page, Point, Screen};

pub use self::title::LOGO_AREA;
use crate::enemy::Kind;
use crate::sounds::Sfx;
use crate::view::art::{self, Look, Stance};
use crate::view::crew::{facing, stand};
use crate::view::foes;
use crate::world::Tumbler;

type Draw = fn(u32, &mut Screen);

/// Each page's name, frames and picture.
const PAGES: [(&str, u32, Draw); 6] = [
    ("title", title::FRAMES, title::draw),
    ("story", story::FRAMES, story::draw),
    ("how-to-play", how_to_play::FRAMES, |frame, screen| {
        how_to_play::draw(&how_to_play::ALONE, frame, screen)
    }),
    ("cast", cast::GANG.frames(), cast::draw_gang),
    ("co-op", how_to_play::FRAMES, |frame, screen| how_to_play::draw(&how_to_play::TOGETHER, frame, screen)),
    ("cast-2", cast::HAZARDS.frames(), cast::draw_hazards),
];

pub fn all() -> [Page; PAGES.len()] {
    let mut pages = PAGES.map(|(name, frames, _)| Page::new(name, frames));
    pages[0].cue = Some(Sfx::Jingle.into());
    pages
}

pub fn draw(page: usize, frame: u32, screen: &mut Screen) {
    PAGES[page].2(frame, screen);
}

fn show_rigger(seat: usize, stance: Stance, feet: Point, way: i32, screen: &mut Screen) {
    stand(art::rigger(seat, stance), feet, facing(way), screen);
}

/// An enemy that walks on the spot until the frame at which it is `struck`, and then tumbles away.
fn show_victim(kind: Kind, feet: Point, way: i32, frame: i32, struck: i32, screen: &mut Screen) {
    if frame < struck {
        stand(art::enemy(kind, Look::walking((frame + feet.x) as u32)), feet, facing(way), screen);
    } else {
        let tumbler = Tumbler { kind, from: feet - Point::new(0, 5), way: -way, age: frame - struck };
        foes::draw_tumbler(&tumbler, Point::default(), screen);
        screen.burst(tumbler.from, art::STARS, tumbler.age);
    }
}

/// From a rigger's feet to his belt, where the rope is tied.
fn belt(feet: Point) -> Point {
    feet - Point::new(0, 6)
}
