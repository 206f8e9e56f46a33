//! The puddles that a chef spills. A watchman wades through one at half speed, unless he dashes.

use upright_board::{Events, Point, SECOND};

use crate::cells::{Cell, PIXEL, SIDE, apart};
use crate::sounds::Sfx;
use crate::world::World;

/// Frames until a puddle dries.
const LASTS: u32 = 10 * SECOND;
const RADIUS: i32 = 10 * PIXEL;
/// He spills none this near another.
const GAP: i32 = 2 * SIDE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Puddle {
    pub cell: Cell,
    pub left: u32,
}

pub fn spill(world: &mut World, cell: Cell, events: &mut Events) {
    let is_clear = world.puddles.iter().all(|puddle| apart(puddle.cell.centre(), cell.centre()) > GAP);
    if is_clear && world.puddles.push(Puddle { cell, left: LASTS }) {
        events.play(Sfx::Splash);
    }
}

pub fn covers(world: &World, place: Point) -> bool {
    world.puddles.iter().any(|puddle| apart(puddle.cell.centre(), place) <= RADIUS)
}

pub fn dry(world: &mut World) {
    world.puddles.retain(|puddle| {
        puddle.left -= 1;
        puddle.left > 0
    });
}
