//! The tip: once on each floor, something of value lies for a short time in the path of the ghosts.

use upright_board::{Events, SECOND};

use crate::cells::{Cell, PIXEL, apart, on_screen};
use crate::floors::Goal;
use crate::inks::{self, STARS};
use crate::sounds::Sfx;
use crate::world::World;
use crate::{clock, lamp};

/// It lies under the clock, where the ghosts come out.
pub const CELL: Cell = clock::CELL;
/// A coin, a key, a watch and a jewel, each for four floors.
const POINTS: [u32; 4] = [500, 1000, 2000, 3000];
const LASTS: u32 = 9 * SECOND;
const TOUCH: i32 = 10 * PIXEL;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tip {
    /// It comes when half the lamps are lit.
    #[default]
    ToCome,
    Lying {
        left: u32,
    },
    Gone,
}

/// Which of the four it is on this floor.
pub fn rank(world: &World) -> usize {
    ((world.number as usize - 1) / 4).min(POINTS.len() - 1)
}

pub fn step(world: &mut World, events: &mut Events) {
    match world.tip {
        Tip::ToCome
            if world.floor.goal != Goal::Dance && lamp::count_out(world) * 2 <= world.plan.lamps.len() =>
        {
            world.tip = Tip::Lying { left: LASTS };
            events.play(Sfx::TipLeft);
        }
        Tip::Lying { left: 0 } => world.tip = Tip::Gone,
        Tip::Lying { left } => world.tip = Tip::Lying { left: left - 1 },
        Tip::ToCome | Tip::Gone => {}
    }
}

pub fn touch(world: &mut World, seat: usize, events: &mut Events) {
    if matches!(world.tip, Tip::Lying { .. }) && apart(world.watchmen[seat].at, CELL.centre()) <= TOUCH {
        let points = POINTS[rank(world)];
        world.tip = Tip::Gone;
        world.watchmen[seat].earn(points);
        world.particles.burst(on_screen(CELL.centre()), STARS);
        world.particles.score(on_screen(CELL.centre()) + (0, 16).into(), points, inks::of_seat(seat));
        events.play(Sfx::TipTaken);
    }
}
