//! Stings. They fly straight, and the only answer is to get out of the way.

use upright_board::{Angle, Events, Fixed, Vector};

use crate::boat;
use crate::river::{self, RIVER};
use crate::world::World;

const SPEED: Fixed = Fixed::ratio(3, 2);
const SIZE: i32 = 3;
/// Nothing fires from nearer the lane than this, or more steeply, since that could not be dodged.
const NEAREST: Fixed = Fixed::whole(48);
const STEEPEST: Angle = Angle::degrees(42);
/// At the lane, the stings of a fan are this far apart: room for a boat between two.
const FAN_GAP: i32 = 44;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sting {
    pub at: Vector,
    pub velocity: Vector,
}

/// Fires a fan of `count` stings, with a side's boat at its middle.
pub fn fan(world: &mut World, at: Vector, side: usize, count: i32) {
    let boat = world.boats[side];
    if !boat.is_afloat() || river::ahead(side, at) < NEAREST {
        return;
    }
    let across = if side == 0 { Angle::HALF } else { Angle::ZERO };
    for number in 0..count {
        let off_centre = Vector::new(Fixed::ZERO, Fixed::whole((2 * number + 1 - count) * FAN_GAP / 2));
        let way = (boat.at() + off_centre - at).angle();
        if count == 1 || across.is_within(STEEPEST, way) {
            let velocity = across.toward(way, STEEPEST).vector(world.quickened(SPEED));
            world.stings.push(Sting { at, velocity });
        }
    }
}

pub fn step_stings(world: &mut World, events: &mut Events) {
    let mut stings = world.stings;
    stings.retain(|sting| {
        sting.at += sting.velocity;
        RIVER.contains(sting.at.round()) && !boat::sink_any(world, river::square(sting.at, SIZE), events)
    });
    world.stings = stings;
}
