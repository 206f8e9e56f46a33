//! All that is on the river, and the order in which it moves.

use upright_board::{Dice, Events, Fixed, Pool, SECOND, Seats, Vector};

use crate::blast::{self, Blast};
use crate::boat::{self, Boat};
use crate::bug::Bug;
use crate::effect::{Effects, Sight};
use crate::flagship::{self, Flagship};
use crate::flotsam::{self, Flotsam};
use crate::shell::{Flight, Shell};
use crate::stages::{self, Motion, Stage};
use crate::sting::{self, Sting};
use crate::swarm::{self, Swarm};
use crate::{bat, flight, hits};

pub const MOST_BUGS: usize = 80;

/// A stage's threat grows by a point every few seconds once it has lasted this long.
const PATIENCE: u32 = 45 * SECOND;
const FRAMES_A_THREAT: u32 = 4 * SECOND;
const MOST_THREAT: i32 = 64;
/// Divers and stings are this many percent faster for each point of threat.
const SPEED_A_THREAT: i32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub seed: u64,
    pub dice: Dice,
    pub are_rivals: bool,
    /// Whether the computer plays the right-hand boat.
    pub has_cpu: bool,
    /// Points of threat above or below the usual.
    difficulty: i32,
    /// The stage, from 1. The three after it count from its start.
    pub number: u32,
    pub frames: u32,
    pub kills: u32,
    pub longest_rally: u32,
    pub flagships_sunk: u32,
    pub boats: [Boat; 2],
    pub shells: Pool<Shell, 16>,
    pub swarm: Swarm,
    pub bugs: Pool<Bug, MOST_BUGS>,
    pub flagship: Option<Flagship>,
    pub stings: Pool<Sting, 40>,
    pub flotsam: Pool<Flotsam, 12>,
    pub blasts: Pool<Blast, 16>,
    pub effects: Effects,
}

impl World {
    /// A river with these boats and no stage as yet.
    pub fn new(seed: u64, boats: [Boat; 2], difficulty: i32) -> Self {
        let mut world = Self {
            seed,
            dice: Dice::new(seed),
            are_rivals: false,
            has_cpu: false,
            difficulty,
            number: 1,
            frames: 0,
            kills: 0,
            longest_rally: 0,
            flagships_sunk: 0,
            boats,
            shells: Pool::default(),
            swarm: Swarm::new(Fixed::ZERO, Motion::Sway),
            bugs: Pool::default(),
            flagship: None,
            stings: Pool::default(),
            flotsam: Pool::default(),
            blasts: Pool::default(),
            effects: Effects::default(),
        };
        world.swarm.column = swarm::wanted_column(&world);
        world
    }

    /// Starts a stage. Shells stay in the air, so a rally can go on from one stage into the next.
    pub fn begin(&mut self, number: u32) {
        (self.number, self.frames, self.kills, self.longest_rally) = (number, 0, 0, 0);
        let stage = self.stage();
        self.swarm = Swarm::new(self.swarm.column, stage.motion);
        self.swarm.reserves = swarm::reserves(self);
        self.bugs = stage.mayflies.map_or_else(|| swarm::formation(stage.picture), swarm::mayflies);
        self.flagship = stage.flagship.map(|armour| Flagship::new(armour, self.swarm.column));
    }

    pub fn step(&mut self, seats: Seats, events: &mut Events) {
        self.frames += 1;
        self.effects.step();
        for (side, controls) in seats.into_iter().enumerate() {
            boat::step(self, side, controls, events);
            bat::strike(self, side, events);
        }
        hits::step_shells(self, events);
        blast::step_blasts(self, events);
        swarm::step(self, events);
        flight::step_bugs(self, events);
        flagship::step(self, events);
        sting::step_stings(self, events);
        flotsam::step_flotsam(self, events);
    }

    pub fn stage(&self) -> &'static Stage {
        stages::stage(self.number)
    }

    pub fn is_cleared(&self) -> bool {
        self.bugs.is_empty() && self.swarm.reserves == 0 && self.flagship.is_none()
    }

    /// How hard the swarm attacks. It grows with the stage, and while a stage drags on.
    pub fn threat(&self) -> i32 {
        let impatience = self.frames.saturating_sub(PATIENCE) / FRAMES_A_THREAT;
        ((self.number + impatience) as i32 + self.difficulty).clamp(0, MOST_THREAT)
    }

    /// An enemy's speed at this threat.
    pub fn quickened(&self, speed: Fixed) -> Fixed {
        speed * (100 + SPEED_A_THREAT * self.threat()) / 100
    }

    pub fn has_two_boats(&self) -> bool {
        self.boats.iter().all(Boat::is_in_play)
    }

    /// Gators take the lane of a side that has no player, and return shells from there.
    pub fn has_gators(&self, side: usize) -> bool {
        !self.are_rivals && !self.boats[side].is_in_play() && self.boats[1 - side].is_in_play()
    }

    pub fn is_human(&self, side: usize) -> bool {
        side == 0 || !self.has_cpu
    }

    /// The hottest ball in the air.
    pub fn best_ball(&self) -> Option<&Shell> {
        self.shells.iter().filter(|shell| shell.flight == Flight::Ball).max_by_key(|shell| shell.returns)
    }

    /// A side whose boat is afloat, for the swarm to attack.
    pub fn pick_target(&mut self) -> Option<usize> {
        let first = self.dice.below(2) as usize;
        [first, 1 - first].into_iter().find(|&side| self.boats[side].is_afloat())
    }

    /// Gives a side points, and shows them.
    pub fn pay(&mut self, side: usize, points: u32, at: Vector) {
        self.boats[side].earn(points);
        self.effects.show(Sight::Points { points, side }, at);
    }
}
