//! The keeper's cursor, which lifts lights and stations and puts them down.

use upright_board::{Controls, Events, Point, Repeat};

use crate::sounds::Sfx;
use crate::world::{World, distance_squared};

/// Frames that the stick is held before the claw runs on, and then for each square.
const RUN_AFTER: u32 = 8;
pub const FRAMES_A_SQUARE: u32 = 3;
/// The square of the distance from which it can grab.
const REACH_SQUARED: i32 = 5;

#[derive(Clone, Debug)]
pub struct Claw {
    pub at: Point,
    /// The place among the world's items of the one that it holds.
    pub load: Option<usize>,
    repeat: Repeat,
}

impl Claw {
    pub fn new(at: Point) -> Self {
        Self { at, load: None, repeat: Repeat::new(RUN_AFTER, FRAMES_A_SQUARE) }
    }

    /// The item that A would lift.
    pub fn in_reach(&self, world: &World) -> Option<usize> {
        let distances = world.items().iter().map(|item| distance_squared(item.at, self.at));
        distances.zip(0..).min().filter(|&(distance, _)| distance <= REACH_SQUARED).map(|(_, item)| item)
    }

    pub fn work(&mut self, controls: Controls, world: &mut World, events: &mut Events) {
        let pressed = self.repeat.presses(controls);
        if let Some(way) = pressed.movement() {
            self.at = world.bounds().clamp(self.at + way.step());
            if let Some(item) = self.load {
                world.carry(item, self.at);
            }
        }
        if !pressed.has(Controls::A | Controls::B) {
            return;
        }
        let near = self.load.or(self.in_reach(world));
        if let Some(item) = self.load.take() {
            world.put_down(item);
            events.play(Sfx::PutDown);
        } else if pressed.has(Controls::A) {
            self.load = near;
            if let Some(item) = near {
                self.at = world.items()[item].at;
                world.carry(item, self.at);
            }
            return events.play(if near.is_some() { Sfx::Lift } else { Sfx::Miss });
        }
        if pressed.has(Controls::B) {
            self.at = world.items()[near.map_or(0, |item| item + 1) % world.items().len()].at;
            events.play(Sfx::Hop);
        }
    }
}
