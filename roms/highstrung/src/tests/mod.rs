//! The rules one at a time, and then whole games.

mod enemies;
mod games;
mod jumping;
mod pictures;
mod ropes;

use upright_board::{Cartridge, Controls, Events, Point, Seats, Setup};

use crate::enemy::{Enemy, Kind};
use crate::game::{Highstrung, Phase};
use crate::rigger::Rigger;
use crate::world::World;

const NONE: Controls = Controls::NONE;
const A: Controls = Controls::A;
const B: Controls = Controls::B;

fn setup(seed: u64) -> Setup {
    Setup::new(&Highstrung::info(), seed)
}

/// A stage with no enemy or prize in it, and the riggers where a test puts them.
struct Site(Highstrung);

impl Site {
    fn new(stage: u32, feet: &[Point]) -> Self {
        let mut game = Highstrung::new(&setup(0).at_chapter(stage).for_players(feet.len() as u8));
        game.phase = Phase::Climbing;
        game.world.enemies.retain(|enemy| enemy.kind == Kind::Gaffer);
        game.world.prizes.clear();
        for (rigger, &feet) in game.world.riggers.iter_mut().zip(feet) {
            rigger.stand_at(feet, 1);
        }
        for _ in 0..100 {
            game.world.step_scenery();
        }
        Self(game)
    }

    /// The riggers stand on the ground of the first stage, this far across.
    fn on_the_ground(across: &[i32]) -> Self {
        let base = Self::new(1, &[Point::default()]).0.world.tower.base;
        Self::new(1, &Vec::from_iter(across.iter().map(|&x| Point::new(x, base))))
    }

    fn world(&mut self) -> &mut World {
        &mut self.0.world
    }

    fn rigger(&self, seat: usize) -> Rigger {
        self.0.world.riggers[seat]
    }

    /// Adds an enemy on the first rigger's floor, this far to his right, facing him.
    fn add(&mut self, kind: Kind, across: i32) {
        let feet = self.rigger(0).feet() + Point::new(across, 0);
        self.0.world.enemies.push(Enemy::new(kind, feet, -across.signum()));
    }

    fn hold(&mut self, controls: Controls, frames: u32) -> Events {
        self.hold_seats([controls, NONE], frames)
    }

    fn hold_seats(&mut self, seats: Seats, frames: u32) -> Events {
        let mut events = Events::default();
        for _ in 0..frames {
            self.0.step_together(seats, &mut events);
        }
        events
    }

    /// Holds the controls for each of `frames`, and gives the highest that a rigger's feet came.
    fn peak(&mut self, seat: usize, seats: Seats, frames: u32) -> i32 {
        let heights = (0..frames).map(|_| {
            self.hold_seats(seats, 1);
            self.rigger(seat).feet().y
        });
        heights.min().expect("there is a frame")
    }
}
