//! The attract pages: title, story, the cast one by one, and how to play.

mod cast;
mod how_to_play;
mod story;
mod title;

use upright_board::{Angle, Camera, PAGE, Page, Point, Screen, Vector};

pub use self::title::LOGO_AREA;
use crate::effect::{Effect, Sight};
use crate::rock::{Motion, Rock, Size};
use crate::sounds::Sfx;
use crate::view::{self, actors, art, effects, rocks};

type Draw = fn(u32, &mut Screen);

/// Each page's name, frames and picture.
const PAGES: [(&str, u32, Draw); 5] = [
    ("title", title::FRAMES, title::draw),
    ("story", story::FRAMES, story::draw),
    ("cast", cast::FRAMES, |frame, screen| cast::draw(0, frame, screen)),
    ("how-to-play", how_to_play::FRAMES, how_to_play::draw),
    ("cast-2", cast::FRAMES, |frame, screen| cast::draw(1, frame, screen)),
];

pub fn all() -> [Page; PAGES.len()] {
    let mut pages = PAGES.map(|(name, frames, _)| Page::new(name, frames));
    pages[0].cue = Some(Sfx::Jingle.into());
    pages
}

pub fn draw(page: usize, frame: u32, screen: &mut Screen) {
    art::light(screen, 1, frame);
    PAGES[page].2(frame, screen);
}

fn show_sky(scrolled: u32, screen: &mut Screen) {
    view::draw_sky(Camera::new(PAGE).centred_on((scrolled as i32, 0)), screen);
}

fn show_rock(size: Size, motion: Motion, at: Point, shape: u8, frame: u32, screen: &mut Screen) {
    let rock = Rock { motion, ..Rock::new(size, Vector::ZERO, Point::new(4, 0).into(), shape) };
    rocks::draw(&rock, at, frame, screen);
}

fn show_tug(at: Point, heading: Angle, is_thrusting: bool, frame: u32, screen: &mut Screen) {
    if is_thrusting {
        actors::draw_flame(at, heading, 9, frame, screen);
    }
    screen.rotated(art::tug(false), at, heading);
}

/// It shows nothing before it begins or after it ends.
fn show_effect(sight: Sight, at: Point, age: i32, screen: &mut Screen) {
    effects::draw(&Effect { sight, at: at.into(), age }, at, screen);
}

const LOOSE: Motion = Motion::Loose { harmless: 0 };
const HELD: Motion = Motion::Held { seat: 0 };
const THROWN: Motion = Motion::Thrown { seat: 0, left: 0 };
