//! What floats down the river. A log turns shells back early, and a mine must be batted out of the lane.

use upright_board::{Events, Fixed, Rect, SECOND, Vector};

use crate::boat;
use crate::river::{self, RIVER};
use crate::sounds::Sfx;
use crate::world::World;

pub const CURRENT: Fixed = Fixed::ratio(3, 4);
/// It starts this far upstream of the picture, which gives time for a warning.
const UPSTREAM: i32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Junk {
    #[default]
    Log,
    Mine,
}

impl Junk {
    /// How far in front of the lane it floats, the frame of a stage in which the first comes, and the frames
    /// between two.
    const fn course(self) -> (i32, u32, u32) {
        match self {
            Self::Log => (56, SECOND, 4 * SECOND),
            Self::Mine => (5, 3 * SECOND, 7 * SECOND),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flotsam {
    pub kind: Junk,
    pub at: Vector,
    pub is_gone: bool,
}

impl Flotsam {
    pub fn area(&self) -> Rect {
        match self.kind {
            Junk::Log => Rect::around(self.at.round(), 9, 39),
            Junk::Mine => river::square(self.at, 7),
        }
    }
}

pub fn step_flotsam(world: &mut World, events: &mut Events) {
    if !world.is_cleared() {
        world.stage().junk.iter().for_each(|&kind| release(kind, world, events));
    }
    let mut flotsam = world.flotsam;
    flotsam.retain(|junk| {
        junk.at.y += CURRENT;
        let is_afloat = !junk.is_gone && junk.area().y < RIVER.bottom();
        is_afloat && !(junk.kind == Junk::Mine && boat::sink_any(world, junk.area(), events))
    });
    world.flotsam = flotsam;
}

fn release(kind: Junk, world: &mut World, events: &mut Events) {
    let (distance, first, gap) = kind.course();
    if world.frames % gap != first {
        return;
    }
    for boat in world.boats.into_iter().filter(boat::Boat::is_in_play) {
        let at = river::in_front(boat.side, distance, Fixed::whole(RIVER.y - UPSTREAM));
        world.flotsam.push(Flotsam { kind, at, is_gone: false });
        if kind == Junk::Mine {
            events.play(Sfx::MineWarning);
        }
    }
}
