//! Lamps. A watchman lights one by touching it, and lamps lit in quick succession pay more and more.

use upright_board::{Events, SECOND};

use crate::cells::{Cell, Cells, PIXEL, apart, on_screen};
use crate::inks::{self, SPARKS};
use crate::sounds::Sfx;
use crate::world::World;

/// A lamp pays this times its place in a run of lamps.
pub const POINTS: u32 = 10;
/// The notes of a run, up to its highest place.
const RUN: [Sfx; 8] =
    [Sfx::Lamp1, Sfx::Lamp2, Sfx::Lamp3, Sfx::Lamp4, Sfx::Lamp5, Sfx::Lamp6, Sfx::Lamp7, Sfx::Lamp8];
/// A run ends after this long without a lamp.
const RUN_FRAMES: u32 = 7 * SECOND / 4;
/// This takes in a watchman who cuts the corner.
const TOUCH: i32 = 10 * PIXEL;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lamp {
    pub cell: Cell,
    pub lights: Cells,
    /// The seat that lit it; none while it is out.
    pub lit_by: Option<usize>,
    /// Frames since it was lit.
    pub age: u32,
}

/// The cells that are lit.
pub fn lit_cells(world: &World) -> Cells {
    world
        .plan
        .lamps
        .iter()
        .filter(|lamp| lamp.lit_by.is_some())
        .fold(Cells::NONE, |all, lamp| all | lamp.lights)
}

pub fn count_out(world: &World) -> usize {
    world.plan.lamps.iter().filter(|lamp| lamp.lit_by.is_none()).count()
}

pub fn count_lit_by(world: &World, seat: usize) -> u32 {
    world.plan.lamps.iter().filter(|lamp| lamp.lit_by == Some(seat)).count() as u32
}

/// Whether a watchman has anything to gain from a lamp. In versus he can take his rival's.
pub fn is_wanted(world: &World, lamp: &Lamp, seat: usize) -> bool {
    lamp.lit_by.is_none_or(|owner| world.is_versus && owner != seat)
}

/// Lights the lamp that a watchman touches.
pub fn touch(world: &mut World, seat: usize, events: &mut Events) {
    let (at, rival) = (world.watchmen[seat].at, world.watchmen[1 - seat]);
    // A rival guards the lamp that he stands at, or the two would take it from each other every frame.
    let is_guarded = |lamp: &Lamp| lamp.lit_by.is_some() && rival.is_walking() && rival.cell() == lamp.cell;
    let is_touched = |lamp: &Lamp| {
        apart(lamp.cell.centre(), at) <= TOUCH && is_wanted(world, lamp, seat) && !is_guarded(lamp)
    };
    let Some(number) = world.plan.lamps.iter().position(is_touched) else { return };
    let (lamp, watchman) = (&mut world.plan.lamps[number], &mut world.watchmen[seat]);
    (lamp.lit_by, lamp.age) = (Some(seat), 0);

    let goes_on = world.frames - watchman.last_lamp <= RUN_FRAMES;
    watchman.run = if goes_on { (watchman.run + 1).min(RUN.len() as u32) } else { 1 };
    watchman.last_lamp = world.frames;
    watchman.deeds.lamps += 1;
    watchman.earn(POINTS * watchman.run);
    events.play(RUN[watchman.run as usize - 1]);
    let flame = on_screen(lamp.cell.centre()) - (0, 5).into();
    world.particles.burst(flame, SPARKS);
    world.particles.score(flame - (0, 6).into(), POINTS * watchman.run, inks::LIGHT);
}

/// Lights every lamp in these cells, for no points.
pub fn light_room(world: &mut World, cells: Cells, seat: usize) {
    for lamp in world.plan.lamps.iter_mut().filter(|lamp| cells.has(lamp.cell)) {
        lamp.age = if lamp.lit_by.is_some() { lamp.age } else { 0 };
        lamp.lit_by = Some(seat);
    }
}
