//! The rounds of `mode=keeper`: what each gives the player, and what it throws at them.

use upright_board::{Point, SECOND};

use crate::world::{Plan, Rules};

/// The floor, in squares.
const FLOOR: Point = Point::new(28, 16);
/// A tank lasts about half a round.
const CAPACITY: u32 = 80;
/// Frames that a round lasts.
pub const ROUND_FRAMES: u32 = 30 * SECOND;

#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub lights: u32,
    pub stations: u32,
    /// Fuel that a station gives in a step.
    pump: u32,
    /// Fuel at which a robot makes for a station, and so the farthest that it can then go.
    threshold: u32,
    pub frames_a_step: u32,
    /// Spread evenly, the last on the bell.
    pub surges: u32,
    /// The size of a surge, in squares.
    pub zone: Point,
}

const fn round(
    [lights, stations, pump, threshold, frames_a_step, surges]: [u32; 6],
    zone: (i32, i32),
) -> Round {
    Round { lights, stations, pump, threshold, frames_a_step, surges, zone: Point::new(zone.0, zone.1) }
}

pub const ROUNDS: [Round; 12] = [
    round([3, 3, 8, 22, 10, 3], (7, 6)),
    round([2, 3, 8, 22, 10, 4], (8, 6)),
    round([2, 3, 7, 20, 9, 4], (8, 7)),
    round([2, 2, 7, 20, 9, 4], (9, 7)),
    round([2, 2, 6, 18, 8, 5], (9, 8)),
    round([1, 2, 6, 18, 8, 5], (10, 8)),
    round([1, 2, 5, 16, 8, 5], (10, 9)),
    round([1, 2, 5, 16, 7, 6], (11, 9)),
    round([1, 1, 5, 16, 7, 6], (11, 10)),
    round([1, 1, 4, 14, 7, 6], (12, 10)),
    round([1, 1, 4, 14, 6, 8], (12, 11)),
    round([1, 1, 3, 12, 6, 8], (13, 12)),
];

impl Round {
    pub fn plan(self, [lovers, haters]: [u32; 2]) -> Plan {
        let Self { lights, stations, .. } = self;
        Plan {
            width: FLOOR.x,
            height: FLOOR.y,
            robots: lovers + haters,
            lovers: Some(lovers),
            stations,
            lights,
        }
    }

    /// The owner's rules, with this round's fuel.
    pub fn rules(self, owners: Rules) -> Rules {
        Rules { capacity: CAPACITY, threshold: self.threshold, pump: self.pump, undead: false, ..owners }
    }

    pub fn frames_a_surge(self) -> u32 {
        ROUND_FRAMES / self.surges
    }
}
