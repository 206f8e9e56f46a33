//! A firefly's blast. It kills the bugs round it and dazes a boat.

use upright_board::{Events, Fixed, Vector};

use crate::effect::Sight;
use crate::sounds::Sfx;
use crate::world::World;
use crate::{boat, bug};

/// Enough for the eight neighbours in a formation.
pub const RADIUS: i32 = 27;
/// Frames before it takes effect, so that a chain of them is seen to spread.
const DELAY: u32 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blast {
    at: Vector,
    age: u32,
    /// The side that set it off, and its multiplier. A firefly that goes off by itself kills no bug.
    credit: Option<(usize, u32)>,
}

pub fn start(world: &mut World, at: Vector, credit: Option<(usize, u32)>, events: &mut Events) {
    world.blasts.push(Blast { at, age: 0, credit });
    world.effects.show(Sight::Blast, at);
    events.play(Sfx::Blast);
}

pub fn step_blasts(world: &mut World, events: &mut Events) {
    for place in 0..world.blasts.len() {
        world.blasts[place].age += 1;
        let blast = world.blasts[place];
        if blast.age == DELAY {
            go_off(blast, world, events);
        }
    }
    world.blasts.retain(|blast| blast.age < DELAY);
}

fn go_off(blast: Blast, world: &mut World, events: &mut Events) {
    let reaches = |at: Vector| (at - blast.at).length() <= Fixed::whole(RADIUS);
    for boat in world.boats {
        if boat.is_afloat() && boat.shield == 0 && reaches(boat.at()) {
            boat::daze(world, boat.side, events);
        }
    }
    let Some((side, multiplier)) = blast.credit else { return };
    for place in 0..world.bugs.len() {
        if world.bugs[place].is_solid() && reaches(world.bugs[place].at) {
            bug::kill(world, place, side, multiplier, events);
        }
    }
}
