//! The rules, in the manner of a B machine: state, named invariants, and operations with
//! preconditions. Both modes play by this module, and `machine/proof.rs` model-checks it.

use upright_board::Direction;

use crate::chart::{Chart, Square};

#[cfg(test)]
mod proof;

/// Power that a move takes.
pub const MOVE_COST: u32 = 5;
/// Power that a move into an asteroid takes instead.
pub const CRASH_COST: u32 = 10;
/// Power that a warp takes.
pub const WARP_COST: u32 = 20;
/// The most power that a ship holds.
pub const MOST_POWER: u32 = 200;

/// What the ship can be told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Move(Direction),
    Warp(Square),
}

/// What came of an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Report {
    Moved,
    Warped,
    OutOfBounds,
    AsteroidHit,
    AsteroidPresent,
    InsufficientPower,
}

impl Report {
    pub fn words(self) -> &'static str {
        match self {
            Self::Moved => "moved",
            Self::Warped => "warped",
            Self::OutOfBounds => "out of bounds",
            Self::AsteroidHit => "asteroid hit",
            Self::AsteroidPresent => "asteroid present",
            Self::InsufficientPower => "insufficient power",
        }
    }
}

/// How the mission stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mission {
    Won,
    Lost,
    NotOver,
}

/// The state. Only [`Machine::operate`] changes it.
#[derive(Debug, PartialEq, Eq, educe::Educe)]
#[educe(Clone)]
pub struct Machine {
    chart: Chart,
    first_power: u32,
    ship: Square,
    power: u32,
    collisions: u32,
    route: Vec<Square>,
}

/// A name, and what must hold of every state.
type Invariant = (&'static str, fn(&Machine) -> bool);

const INVARIANTS: [Invariant; 8] = [
    ("ship_in_space", |m| m.ship.in_space()),
    ("ship_clear_of_asteroids", |m| !m.chart.asteroids.contains(m.ship)),
    ("power_in_range", |m| m.power <= m.first_power && m.first_power <= MOST_POWER),
    ("route_starts_at_home", |m| m.route.first() == Some(&m.chart.home)),
    ("route_ends_at_ship", |m| m.route.last() == Some(&m.ship)),
    ("route_is_clear", |m| m.route.iter().all(|&at| at.in_space() && !m.chart.asteroids.contains(at))),
    ("docking_is_final", |m| m.route.iter().rev().skip(1).all(|&at| at != m.chart.starbase)),
    ("all_is_paid_for", |m| {
        let owed = MOVE_COST * (m.route.len() as u32).saturating_sub(1) + CRASH_COST * m.collisions;
        // Power stops at 0, so a last crash may be paid short.
        let forgiven = if m.power == 0 { CRASH_COST - MOVE_COST } else { 0 };
        m.power + owed <= m.first_power + forgiven
    }),
];

impl Machine {
    /// The initialisation: a ship at home.
    pub fn new(chart: Chart, power: u32) -> Self {
        Self { chart, first_power: power, ship: chart.home, power, collisions: 0, route: vec![chart.home] }
    }

    /// The precondition of `operation`.
    pub fn allows(&self, operation: Operation) -> bool {
        self.mission() == Mission::NotOver
            && match operation {
                Operation::Move(direction) => Direction::STRAIGHT.contains(&direction),
                Operation::Warp(target) => target.in_space(),
            }
    }

    /// Carries out an operation. Outside its precondition nothing changes and there is no report.
    pub fn operate(&mut self, operation: Operation) -> Option<Report> {
        let report = self.allows(operation).then(|| match operation {
            Operation::Move(direction) => self.move_to(self.ship.toward(direction)),
            Operation::Warp(target) => self.warp_to(target),
        });
        debug_assert_eq!(self.broken_invariant(), None);
        report
    }

    fn move_to(&mut self, target: Square) -> Report {
        if !target.in_space() {
            Report::OutOfBounds
        } else if self.chart.asteroids.contains(target) {
            self.power = self.power.saturating_sub(CRASH_COST);
            self.collisions += 1;
            Report::AsteroidHit
        } else {
            self.arrive(target, MOVE_COST);
            Report::Moved
        }
    }

    fn warp_to(&mut self, target: Square) -> Report {
        if self.power < WARP_COST {
            Report::InsufficientPower
        } else if self.chart.asteroids.contains(target) {
            self.power -= WARP_COST;
            Report::AsteroidPresent
        } else {
            self.arrive(target, WARP_COST);
            Report::Warped
        }
    }

    fn arrive(&mut self, target: Square, cost: u32) {
        self.power -= cost;
        self.ship = target;
        self.route.push(target);
    }

    /// The name of the first invariant that does not hold.
    fn broken_invariant(&self) -> Option<&'static str> {
        INVARIANTS.iter().find(|(_, holds)| !holds(self)).map(|&(name, _)| name)
    }

    pub fn mission(&self) -> Mission {
        if self.ship == self.chart.starbase {
            Mission::Won
        } else if self.power < MOVE_COST {
            Mission::Lost
        } else {
            Mission::NotOver
        }
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn ship(&self) -> Square {
        self.ship
    }

    pub fn power(&self) -> u32 {
        self.power
    }

    pub fn collisions(&self) -> u32 {
        self.collisions
    }

    /// Home, then the square of each successful move or warp.
    pub fn route(&self) -> &[Square] {
        &self.route
    }
}
