//! One play: the controls become operations on the machine, and its reports become sounds and score.
//! An operation takes effect in the frame of its push; the view catches up afterwards.

use upright_board::{Controls, Direction, Events, SECOND, Setup};

use crate::chart::{Chart, Square};
use crate::machine::{Machine, Mission, Operation, Report, WARP_COST};
use crate::sounds::Sfx;
use crate::stick::Stick;
use crate::voyage::Voyage;

/// Frames from docking to the next sector: under 30, so that no steady push is lost.
pub const DOCKING: u32 = 28;
/// Frames from the end of the mission to the end of the game.
pub const ENDING: u32 = 100;
/// Frames left at which the clock starts to sound.
pub const HURRY: u32 = 5 * SECOND;
/// Power under which the ship is in trouble.
pub const LOW_POWER: u32 = WARP_COST;
/// Points for a classic win, besides the power left.
const POINTS_CLASSIC: u32 = 100;

/// The Starbase cartridge: one flight, or one voyage, through asteroids.
#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Starbase {
    pub(crate) machine: Machine,
    /// None in `mode=classic`.
    pub(crate) voyage: Option<Voyage>,
    pub(crate) cursor: Option<Square>,
    pub(crate) last: Option<Deed>,
    pub(crate) heading: Direction,
    pub(crate) frame: u32,
    pub(crate) score: u32,
    /// The score and the power as the instruments show them, running after the true ones.
    pub(crate) dials: [u32; 2],
    /// Frames since the mission was won or lost.
    pub(crate) aftermath: u32,
    pub(crate) log: Log,
    stick: Stick,
    held: Controls,
}

/// What the summary counts, over all sectors.
#[derive(Clone, Copy, Debug, Default)]
pub struct Log {
    pub moves: u32,
    pub warps: u32,
    /// Moves and warps into one.
    pub asteroids: u32,
    pub clean_dockings: u32,
}

impl Log {
    fn note(&mut self, report: Report) {
        match report {
            Report::Moved => self.moves += 1,
            Report::Warped => self.warps += 1,
            Report::AsteroidHit | Report::AsteroidPresent => self.asteroids += 1,
            Report::OutOfBounds | Report::InsufficientPower => {}
        }
    }
}

/// The last operation, and what came of it.
#[derive(Clone, Copy, Debug)]
pub struct Deed {
    pub report: Report,
    pub from: Square,
    pub target: Square,
    /// Frames since.
    pub age: u32,
}

impl Starbase {
    pub(crate) fn start(setup: &Setup) -> Self {
        let power = setup.get("power") as u32;
        let voyage = (setup.mode == "voyage").then(|| Voyage::begin(setup.chapter.max(1), setup.seed, power));
        let chart = voyage.as_ref().map_or_else(Chart::classic, |voyage| voyage.sector.chart);
        Self {
            dials: [0, power],
            machine: Machine::new(chart, power),
            voyage,
            cursor: None,
            last: None,
            heading: Direction::Right,
            frame: 0,
            score: 0,
            aftermath: 0,
            log: Log::default(),
            stick: Stick::default(),
            held: Controls::NONE,
        }
    }

    /// The machine's verdict, or lost if the clock has run out.
    pub(crate) fn mission(&self) -> Mission {
        match self.machine.mission() {
            Mission::NotOver if self.voyage.as_ref().is_some_and(|voyage| voyage.clock == 0) => Mission::Lost,
            mission => mission,
        }
    }

    /// Whether the ship has docked with sectors still to fly.
    pub(crate) fn is_between_sectors(&self) -> bool {
        self.mission() == Mission::Won && self.voyage.as_ref().is_some_and(|voyage| !voyage.is_last_sector())
    }

    pub(crate) fn advance(&mut self, controls: Controls, events: &mut Events) {
        if self.frame == 0 {
            events.play(Sfx::Launch);
        }
        self.animate();
        let (push, pressed) = (self.stick.push(controls), controls.without(self.held));
        self.held = controls;
        if self.mission() != Mission::NotOver {
            return self.wind_down(events);
        }
        self.take_controls(push, pressed, events);
        if let Some(voyage) = &mut self.voyage
            && voyage.tick()
            && voyage.clock <= HURRY
            && voyage.clock.is_multiple_of(SECOND / 2)
        {
            events.play(Sfx::Hurry);
        }
        self.judge(events);
    }

    fn animate(&mut self) {
        self.frame = self.frame.wrapping_add(1);
        if let Some(deed) = &mut self.last {
            deed.age = deed.age.saturating_add(1);
        }
        for (dial, truth) in self.dials.iter_mut().zip([self.score, self.machine.power()]) {
            let catch_up = dial.abs_diff(truth).div_ceil(12);
            *dial = if *dial < truth { *dial + catch_up } else { *dial - catch_up };
        }
    }

    fn take_controls(&mut self, push: Option<Direction>, pressed: Controls, events: &mut Events) {
        match (self.cursor, push) {
            (None, Some(direction)) => {
                self.heading = direction;
                self.operate(Operation::Move(direction), events);
            }
            (Some(cursor), Some(direction)) if cursor.toward(direction).in_space() => {
                self.cursor = Some(cursor.toward(direction));
                events.play(Sfx::Cursor);
            }
            _ => {}
        }
        match self.cursor {
            Some(_) if pressed.has(Controls::B) => {
                self.cursor = None;
                events.play(Sfx::Cancel);
            }
            Some(target) if pressed.has(Controls::A) => {
                self.cursor = None;
                self.operate(Operation::Warp(target), events);
            }
            None if pressed.has(Controls::A) => {
                self.cursor = Some(self.machine.ship());
                events.play(Sfx::Charge);
            }
            _ => {}
        }
    }

    fn operate(&mut self, operation: Operation, events: &mut Events) {
        let (from, starbase) = (self.machine.ship(), self.machine.chart().starbase);
        let target = match operation {
            Operation::Move(direction) => from.toward(direction),
            Operation::Warp(target) => target,
        };
        let Some(report) = self.machine.operate(operation) else { return };
        self.last = Some(Deed { report, from, target, age: 0 });
        self.log.note(report);
        events.play(match report {
            Report::Moved if self.machine.power() < LOW_POWER => Sfx::Sputter,
            Report::Moved if target.range_to(starbase) < from.range_to(starbase) => Sfx::Nearer,
            Report::Moved => Sfx::Farther,
            Report::Warped => Sfx::Warp,
            Report::AsteroidHit => Sfx::Crash,
            Report::AsteroidPresent => Sfx::Rebound,
            Report::OutOfBounds | Report::InsufficientPower => Sfx::Refused,
        });
        if report == Report::AsteroidHit {
            events.rumble();
        }
        match (&mut self.voyage, report) {
            (Some(voyage), Report::Moved | Report::Warped) => {
                voyage.arrived(target, report == Report::Warped)
            }
            (Some(voyage), Report::AsteroidHit | Report::AsteroidPresent) => voyage.struck(target),
            _ => {}
        }
    }

    /// Settles a mission in the frame that it ends.
    fn judge(&mut self, events: &mut Events) {
        match self.mission() {
            Mission::NotOver => return,
            Mission::Won => {
                self.log.clean_dockings += u32::from(self.voyage.as_ref().is_some_and(|voyage| voyage.clean));
                self.score += match &mut self.voyage {
                    Some(voyage) => voyage.dock(&self.machine),
                    None => POINTS_CLASSIC + self.machine.power(),
                };
                events.play(if self.is_between_sectors() { Sfx::Dock } else { Sfx::Victory });
            }
            Mission::Lost => {
                events.play(Sfx::Lost);
                events.lose_life();
                events.rumble();
            }
        }
        self.cursor = None;
    }

    fn wind_down(&mut self, events: &mut Events) {
        self.aftermath += 1;
        if self.aftermath == DOCKING
            && self.is_between_sectors()
            && let Some(voyage) = &mut self.voyage
        {
            self.machine = voyage.press_on(&self.machine);
            self.aftermath = 0;
            self.last = None;
            self.heading = Direction::Right;
            events.play(Sfx::Hyperspace);
            events.hand_over();
        }
    }
}
