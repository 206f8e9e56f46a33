//! What all ghosts share: they glide from the middle of one cell to the next, and keep in single file.
//! `hunts` says where each kind goes.

use upright_board::{Direction, Events, Point, SECOND};

use crate::cells::{Cell, PIXEL, SIDE, along, apart, approach, main_way};
use crate::world::World;
use crate::{hunts, manager};

/// Frames for which a ghost that appears is harmless, and a colonel who has hit a wall.
pub const APPEARING: u32 = 2 * SECOND / 3;
const DAZED: u32 = 5 * SECOND / 4;
/// Frames that a colonel blows his bugle before he charges, and the speed of the charge.
const BUGLE: u32 = 36;
const CHARGE: i32 = 290;
/// A ghost slows to half behind another that is nearer than this.
const SPACING: i32 = 12 * PIXEL;
/// One that is this far from every watchman hurries by this percentage, so that stragglers join the line.
const STRAGGLING: i32 = 6 * SIDE;
const HURRY: i32 = 125;
/// After midnight, a ghost gains a hundredth of a pixel a frame in this many frames.
const QUICKENING: u32 = 10;
const FASTEST: i32 = 400;
const TO_BED: i32 = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Sleepwalker,
    Bride,
    Colonel,
    Maid,
    Chef,
    Widow,
    Bellhop,
    Dancer,
    Manager,
}

impl Kind {
    /// In percent of the floor's pace.
    fn speed(self) -> i32 {
        match self {
            Self::Sleepwalker | Self::Dancer | Self::Manager => 100,
            Self::Bride => 104,
            Self::Colonel => 80,
            Self::Maid | Self::Chef => 90,
            Self::Widow => 58,
            Self::Bellhop => 108,
        }
    }

    /// How near it must come to a watchman, which is well inside its picture.
    pub fn touch(self) -> i32 {
        if self == Self::Manager { 11 * PIXEL } else { 9 * PIXEL }
    }

    /// How many guests it counts as in a room.
    pub fn guests(self) -> u32 {
        if self == Self::Manager { 3 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Appearing,
    Hunting,
    /// Standing at its own task: the bugle, a lamp, a knock at a door, or a bellow.
    Busy,
    Charging,
    Dazed,
    Asleep {
        room: usize,
        bed: Point,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub kind: Kind,
    pub state: State,
    /// Frames since it entered that state.
    pub frames: u32,
    pub at: Point,
    /// The cell whose middle it is going to.
    pub goal: Cell,
    pub heading: Direction,
}

impl Default for Ghost {
    fn default() -> Self {
        Self::new(Kind::default(), Cell::default())
    }
}

impl Ghost {
    pub fn new(kind: Kind, cell: Cell) -> Self {
        Self {
            kind,
            state: State::Appearing,
            frames: 0,
            at: cell.centre(),
            goal: cell,
            heading: Direction::Down,
        }
    }

    pub fn cell(&self) -> Cell {
        Cell::containing(self.at)
    }

    pub fn enter(&mut self, state: State) {
        (self.state, self.frames) = (state, 0);
    }

    pub fn is_awake(&self) -> bool {
        !matches!(self.state, State::Asleep { .. })
    }

    pub fn is_dangerous(&self) -> bool {
        matches!(self.state, State::Hunting | State::Busy | State::Charging)
    }

    pub fn drift_to_bed(&mut self) {
        if let State::Asleep { bed, .. } = self.state {
            self.at = approach(self.at, bed, TO_BED);
        }
    }

    /// Sets off for the next cell.
    pub fn head(&mut self, way: Direction) {
        (self.heading, self.goal) = (way, self.cell().next(way).unwrap_or(self.goal));
    }
}

pub fn step_all(world: &mut World, events: &mut Events) {
    for number in 0..world.ghosts.len() {
        let mut ghost = world.ghosts[number];
        ghost.frames += 1;
        match ghost.state {
            State::Appearing if ghost.frames == APPEARING => ghost.enter(State::Hunting),
            State::Dazed if ghost.frames == DAZED => ghost.enter(State::Hunting),
            State::Appearing | State::Dazed => ghost.at = approach(ghost.at, ghost.goal.centre(), PIXEL),
            State::Busy if ghost.kind == Kind::Colonel && ghost.frames == BUGLE => {
                ghost.enter(State::Charging)
            }
            State::Busy => hunts::work(world, &mut ghost, events),
            State::Hunting => glide(speed(world, number), world, &mut ghost, events),
            State::Charging => glide(CHARGE, world, &mut ghost, events),
            State::Asleep { .. } => {}
        }
        world.ghosts[number] = ghost;
    }
    manager::break_out(world, events);
}

fn speed(world: &World, number: usize) -> i32 {
    let ghost = &world.ghosts[number];
    let is_ahead = |(other_number, other): (usize, &Ghost)| {
        let lead = along(other.at - ghost.at, ghost.heading);
        other.state == State::Hunting
            && other.heading == ghost.heading
            && apart(other.at, ghost.at) < SPACING
            && (lead > 0 || lead == 0 && other_number < number)
    };
    let percent = if world.ghosts.iter().enumerate().any(is_ahead) {
        50
    } else if world.walkers().all(|watchman| apart(watchman.at, ghost.at) > STRAGGLING) {
        HURRY
    } else {
        100
    };
    let usual = world.pace * ghost.kind.speed() / 100 + (world.clock.late / QUICKENING) as i32;
    (usual * percent / 100).min(FASTEST)
}

fn glide(speed: i32, world: &mut World, ghost: &mut Ghost, events: &mut Events) {
    let cell = ghost.cell();
    if ghost.goal != cell && !hunts::ways_of(world, ghost.kind).spread(cell.into()).has(ghost.goal) {
        // A door has closed in its face.
        ghost.goal = cell;
        if ghost.state == State::Hunting {
            ghost.heading = main_way(cell.centre() - ghost.at).unwrap_or(ghost.heading);
        }
    }
    let spare = speed - apart(ghost.at, ghost.goal.centre());
    ghost.at = approach(ghost.at, ghost.goal.centre(), speed);
    if spare >= 0 {
        hunts::choose(world, ghost, events);
        ghost.at = approach(ghost.at, ghost.goal.centre(), spare);
    }
}
