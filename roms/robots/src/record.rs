//! What is kept about a world to be shown: its step count, its population over time, and fresh wrecks.

use std::collections::VecDeque;

use upright_board::{Point, Rect};

use crate::world::{Census, Kind, Robot, World};

/// Columns of the population graph.
pub const SAMPLES: usize = 100;
/// Frames that a wreck takes to fly apart.
pub const WRECK_FRAMES: u32 = 36;
const MOST_WRECKS: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Wreck {
    pub kind: Kind,
    pub at: Point,
    /// Frames since it died.
    pub age: u32,
}

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Record {
    pub steps: u64,
    /// As of the last [`Record::count`].
    pub census: Census,
    /// Lovers and haters from the first step on. When it fills, every other sample is dropped.
    pub population: Vec<[u32; 2]>,
    pub wrecks: VecDeque<Wreck>,
    steps_a_sample: u64,
}

impl Record {
    pub fn new(world: &World) -> Self {
        let census = world.census();
        Self { steps: 0, census, population: vec![census.alive], wrecks: VecDeque::new(), steps_a_sample: 1 }
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.population.as_slice()) + self.wrecks.len() * size_of::<Wreck>()
    }

    /// Steps the world. Deaths inside `in_view` leave wrecks.
    pub fn step(&mut self, world: &mut World, in_view: Rect) {
        world.step(|robot| self.mourn(robot, in_view));
        self.steps += 1;
        if self.steps.is_multiple_of(self.steps_a_sample) {
            if self.population.len() == SAMPLES {
                self.population = self.population.iter().copied().step_by(2).collect();
                self.steps_a_sample *= 2;
            }
            self.population.push(self.census.alive);
        }
    }

    pub fn mourn(&mut self, robot: &Robot, in_view: Rect) {
        self.census.alive[robot.kind as usize] -= 1;
        if in_view.contains(robot.at) && self.wrecks.len() < MOST_WRECKS {
            self.wrecks.push_back(Wreck { kind: robot.kind, at: robot.at, age: 0 });
        }
    }

    /// Brings the census up to date.
    pub fn count(&mut self, world: &World) {
        self.census = world.census();
    }

    pub fn age_wrecks(&mut self) {
        self.wrecks.iter_mut().for_each(|wreck| wreck.age += 1);
        self.wrecks.retain(|wreck| wreck.age < WRECK_FRAMES);
    }

    pub fn alive(&self) -> u32 {
        self.census.alive.iter().sum()
    }
}
