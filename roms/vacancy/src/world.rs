//! One floor and all that is on it.

use upright_board::{Dice, Events, Particles, Pool, SECOND, Seats};

use crate::cells::{COLUMNS, Cell, Cells, ROWS};
use crate::clock::{self, Clock};
use crate::floors::{FLOORS, Floor, Goal};
use crate::ghost::{self, Ghost};
use crate::plan::Plan;
use crate::room::Room;
use crate::soup::{self, Puddle};
use crate::tip::{self, Tip};
use crate::watchman::{self, State, Watchman};
use crate::ways::Ways;
use crate::{door, fright, lamp, manager};

/// The ghosts' pace rises by this much each time round the hotel, and by this for each step of difficulty.
const LAP_PACE: i32 = 32;
const DIFFICULTY_PACE: i32 = 4;
/// A round of versus lasts this long.
const ROUND: u32 = 50 * SECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    /// The floor's number, which goes on past 16. In versus it is the round.
    pub number: u32,
    /// The floor, and its place in [`FLOORS`].
    pub floor: &'static Floor,
    pub place: usize,
    pub plan: Plan,
    /// The steps that are open with the doors as they stand, and with no walls or doors at all.
    pub ways: Ways,
    pub open_floor: Ways,
    pub watchmen: [Watchman; 2],
    pub ghosts: Pool<Ghost, 64>,
    pub puddles: Pool<Puddle, 12>,
    pub tip: Tip,
    pub clock: Clock,
    /// A sleepwalker's speed.
    pub pace: i32,
    pub managers_shut: u32,
    /// The frame at which the last room was taken, and what that paid.
    pub full_house: Option<(u32, u32)>,
    pub is_versus: bool,
    /// Steps above or below the usual difficulty.
    pub difficulty: i32,
    /// Frames played on this floor.
    pub frames: u32,
    pub dice: Dice,
    pub particles: Particles,
}

impl World {
    /// The lobby, with nobody in it.
    pub fn new(dice: Dice, is_versus: bool, difficulty: i32) -> Self {
        Self {
            number: 1,
            floor: &FLOORS[0],
            place: 0,
            plan: Plan::default(),
            ways: Ways::default(),
            open_floor: Ways::default(),
            watchmen: [0, 1].map(Watchman::new),
            ghosts: Pool::default(),
            puddles: Pool::default(),
            tip: Tip::default(),
            clock: Clock::default(),
            pace: 0,
            managers_shut: 0,
            full_house: None,
            is_versus,
            difficulty,
            frames: 0,
            dice,
            particles: Particles::default(),
        }
    }

    /// Moves the watchmen to a new floor.
    pub fn lay_out(&mut self, number: u32, place: usize) {
        let floor = &FLOORS[place];
        let laps = ((number - 1) as usize / FLOORS.len()) as i32;
        *self = Self {
            number,
            floor,
            place,
            watchmen: self.watchmen,
            clock: Clock::new(if self.is_versus { ROUND } else { floor.time() }, number, &mut self.dice),
            pace: floor.pace + laps * LAP_PACE + self.difficulty * DIFFICULTY_PACE,
            ..Self::new(self.dice.clone(), self.is_versus, self.difficulty)
        };
        self.build(floor.plan);
        if floor.goal == Goal::Dance {
            lamp::light_room(self, Cells::ALL, 0);
        }
        self.restart();
    }

    /// Puts up the walls and doors of a drawing.
    pub fn build(&mut self, drawing: &str) {
        self.plan = Plan::read(drawing);
        self.ways = door::ways(self, None);
        self.open_floor = Ways::among(Cells::ALL.without(self.plan.furniture));
    }

    /// Sends the waking ghosts back into the clock, and the watchmen to where they start.
    pub fn restart(&mut self) {
        self.ghosts.retain(|ghost| !ghost.is_awake());
        self.puddles.clear();
        for seat in 0..2 {
            let cell = self.start_of(seat);
            match &mut self.watchmen[seat] {
                watchman if watchman.state == State::Absent => {}
                watchman if watchman.lives == 0 => watchman.state = State::Out,
                watchman => watchman.start_at(cell),
            }
        }
    }

    /// One watchman starts in the middle of the bottom row, and two on either side of it.
    pub fn start_of(&self, seat: usize) -> Cell {
        let aside = if self.has_two() { [-1, 1][seat] } else { 0 };
        Cell::new(COLUMNS / 2 + aside, ROWS - 1)
    }

    pub fn has_two(&self) -> bool {
        self.watchmen[1].state != State::Absent
    }

    /// The watchmen whom ghosts hunt.
    pub fn walkers(&self) -> impl Iterator<Item = &Watchman> {
        self.watchmen.iter().filter(|watchman| watchman.is_walking())
    }

    /// Whether nobody is left standing.
    pub fn is_lost(&self) -> bool {
        !self.is_versus
            && self.watchmen.iter().all(|watchman| !watchman.is_on_floor() || watchman.has_fainted())
    }

    pub fn is_finished(&self) -> bool {
        match self.floor.goal {
            _ if self.is_versus => self.clock.is_midnight(),
            Goal::Lamps => lamp::count_out(self) == 0,
            Goal::Manager(_) => manager::is_beaten(self),
            Goal::Dance => {
                let all_sleep =
                    self.clock.sent == self.floor.cast.len() && !self.ghosts.iter().any(Ghost::is_awake);
                all_sleep
                    || self.plan.rooms.iter().all(Room::is_taken)
                    || self.clock.is_midnight()
                    || self.is_lost()
            }
        }
    }

    pub fn step(&mut self, seats: Seats, events: &mut Events) {
        self.animate();
        // Neither seat always gets to a lamp or a door first.
        let first = self.dice.below(2) as usize;
        for seat in [first, 1 - first] {
            watchman::step(self, seat, seats[seat], events);
        }
        door::run_clockwork(self, events);
        clock::step(self, events);
        ghost::step_all(self, events);
        soup::dry(self);
        tip::step(self, events);
        for seat in 0..2 {
            fright::check(self, seat, events);
        }
    }

    /// What goes on moving while play stands still.
    pub fn animate(&mut self) {
        self.frames += 1;
        self.particles.step();
        self.plan.lamps.iter_mut().for_each(|lamp| lamp.age += 1);
        self.watchmen.iter_mut().for_each(Watchman::animate);
        self.ghosts.iter_mut().for_each(Ghost::drift_to_bed);
        self.plan.doors.iter_mut().for_each(|door| door.spin = door.spin.saturating_sub(1));
    }
}
