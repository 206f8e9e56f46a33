//! `mode=keeper`: timed rounds in which surges sweep the floor, and the player herds robots clear of
//! them by carrying lights and stations about.

use upright_board::{Controls, Dice, Events, Point, Rect, SECOND, Setup, Summary, summary};

use crate::claw::Claw;
use crate::options;
use crate::record::Record;
use crate::round::{ROUND_FRAMES, ROUNDS, Round};
use crate::sounds::Sfx;
use crate::world::{Rules, World};

/// Of each kind: at the start and at most, added after each round, and the fewest that will do.
const FLOCK: u32 = 10;
const RECRUITS: u32 = 2;
pub const FEWEST: u32 = 3;
/// A surge takes the most crowded of the zones round this many robots.
const SIGHTINGS: u32 = 3;
/// Times the number of the round.
pub const POINTS_A_SURVIVOR: u32 = 100;
/// For a surge that kills nobody, times the number of those in a row, up to `LONGEST_STREAK`.
const POINTS_A_DODGE: u32 = 250;
const LONGEST_STREAK: u32 = 8;

/// Fuel at which a robot whimpers.
const DESPERATE: u32 = 6;

/// Frames that each pause lasts.
const BRIEFING: u32 = 110;
const TALLY: u32 = 200;
const ENDING: u32 = 130;
/// Frames for which a surge crackles, before the next is marked.
pub const CRACKLE: u32 = 40;
/// Frames between survivors in the tally, and before the first.
pub const COUNTING: u32 = 6;
const COUNT_AFTER: u32 = CRACKLE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The robots stand still, but the claw works.
    Briefing,
    Playing,
    Tally,
    /// Too few are left.
    Failed,
    /// The last round is survived.
    Retired,
}

/// A surge that has struck.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub zone: Rect,
    pub victims: u32,
    pub points: u32,
    /// Frames since.
    pub age: u32,
}

/// What the summary counts, over all rounds.
#[derive(Clone, Copy, Debug, Default)]
struct Log {
    dodges: u32,
    struck: u32,
    starved: u32,
}

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Keeper {
    pub world: World,
    pub record: Record,
    pub claw: Claw,
    /// From 1.
    pub number: u32,
    pub phase: Phase,
    /// Frames into the phase.
    pub age: u32,
    /// Where the next surge will strike.
    pub zone: Option<Rect>,
    pub strike: Option<Strike>,
    pub score: u32,
    /// Steps in the rounds before this one.
    pub earlier_steps: u64,
    streak: u32,
    log: Log,
    owners_rules: Rules,
    dice: Dice,
}

impl Keeper {
    pub fn new(setup: &Setup) -> Self {
        Self::begin(setup.chapter.max(1), [FLOCK; 2], options::rules(setup), Dice::new(options::seed(setup)))
    }

    fn begin(number: u32, flock: [u32; 2], owners_rules: Rules, mut dice: Dice) -> Self {
        let round = ROUNDS[number as usize - 1];
        let world = World::new(round.plan(flock), round.rules(owners_rules), dice.roll());
        Self {
            record: Record::new(&world),
            claw: Claw::new(Point::new(world.bounds().centre().x, world.bounds().bottom() - 3)),
            world,
            number,
            phase: Phase::Briefing,
            age: 0,
            zone: None,
            strike: None,
            score: 0,
            earlier_steps: 0,
            streak: 0,
            log: Log::default(),
            owners_rules,
            dice,
        }
    }

    pub fn round(&self) -> Round {
        ROUNDS[self.number as usize - 1]
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Failed | Phase::Retired) && self.age >= ENDING
    }

    pub fn summary(&self) -> Summary {
        summary![
            "ROUND REACHED" => self.number,
            "SURGES DODGED" => self.log.dodges,
            "LOST TO SURGES" => self.log.struck,
            "OUT OF FUEL" => self.log.starved,
        ]
    }

    /// Frames to the bell.
    pub fn time_left(&self) -> u32 {
        match self.phase {
            Phase::Briefing => ROUND_FRAMES,
            Phase::Playing => ROUND_FRAMES - self.age,
            _ => 0,
        }
    }

    /// Frames to the next surge, while playing.
    pub fn fuse(&self) -> u32 {
        self.round().frames_a_surge() - self.age % self.round().frames_a_surge()
    }

    /// Survivors that the tally has paid for so far.
    pub fn counted(&self) -> u32 {
        (self.age.saturating_sub(COUNT_AFTER) / COUNTING).min(self.record.alive())
    }

    pub fn step(&mut self, controls: Controls, events: &mut Events) {
        self.record.age_wrecks();
        self.strike = self.strike.map(|strike| Strike { age: strike.age + 1, ..strike });
        let counted = self.counted();
        self.age += 1;
        if matches!(self.phase, Phase::Briefing | Phase::Playing) {
            self.claw.work(controls, &mut self.world, events);
        }
        match self.phase {
            Phase::Briefing if self.age == 1 => events.play(Sfx::Round),
            Phase::Briefing if self.age == BRIEFING => self.enter(Phase::Playing),
            Phase::Playing => self.play(events),
            Phase::Tally if self.age == TALLY => self.next_round(events),
            Phase::Tally if self.counted() > counted => {
                self.score += POINTS_A_SURVIVOR * self.number;
                events.play(if self.counted() == self.record.alive() { Sfx::Counted } else { Sfx::Count });
            }
            _ => {}
        }
        self.record.count(&self.world);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age, self.zone) = (phase, 0, None);
    }

    fn play(&mut self, events: &mut Events) {
        let round = self.round();
        if self.age.is_multiple_of(round.frames_a_step) {
            self.move_robots(events);
        }
        match (self.age % round.frames_a_surge(), self.zone) {
            (0, Some(zone)) => self.surge(zone, events),
            (CRACKLE, _) => self.mark_zone(events),
            (_, Some(_)) if self.fuse() <= 2 * SECOND && self.fuse().is_multiple_of(SECOND / 2) => {
                events.play(Sfx::Fuse);
            }
            _ => {}
        }
        if self.record.census.alive.iter().any(|&alive| alive < FEWEST) {
            self.enter(Phase::Failed);
            events.play(Sfx::TooFew);
            events.lose_life();
            events.rumble();
        } else if self.age == ROUND_FRAMES {
            self.enter(Phase::Tally);
        }
    }

    fn move_robots(&mut self, events: &mut Events) {
        let (alive, refuelling, floor) =
            (self.record.alive(), self.record.census.refuelling, self.world.bounds());
        self.record.step(&mut self.world, floor);
        self.record.count(&self.world);
        if self.record.alive() < alive {
            self.log.starved += alive - self.record.alive();
            events.play(Sfx::Starve);
            events.rumble();
        }
        if self.world.robots().iter().any(|robot| robot.fuel == DESPERATE && !self.world.is_berth(robot.at)) {
            events.play(Sfx::Whimper);
        }
        if self.record.census.refuelling > refuelling {
            events.play(Sfx::Sip);
        }
        if self.record.steps.is_multiple_of(3) {
            events.play(if self.record.steps.is_multiple_of(2) { Sfx::Tick } else { Sfx::Tock });
        }
    }

    /// Surges are drawn to crowds, so a flock that is left alone is found.
    fn mark_zone(&mut self, events: &mut Events) {
        let (size, floor, robots) = (self.round().zone, self.world.bounds(), self.world.robots());
        let corners = Rect::new(0, 0, floor.width - size.x + 1, floor.height - size.y + 1);
        let zones = (0..SIGHTINGS).map(|_| {
            let corner = corners.clamp(self.dice.pick(robots).at - Point::new(size.x / 2, size.y / 2));
            Rect::new(corner.x, corner.y, size.x, size.y)
        });
        self.zone = zones.max_by_key(|zone| robots.iter().filter(|robot| zone.contains(robot.at)).count());
        events.play(Sfx::Alarm);
    }

    fn surge(&mut self, zone: Rect, events: &mut Events) {
        let alive = self.record.alive();
        self.world.strike(zone, |robot| self.record.mourn(robot, zone));
        let victims = alive - self.record.alive();
        self.streak = if victims == 0 { (self.streak + 1).min(LONGEST_STREAK) } else { 0 };
        let points = POINTS_A_DODGE * self.streak;
        self.score += points;
        (self.zone, self.strike) = (None, Some(Strike { zone, victims, points, age: 0 }));
        self.log.struck += victims;
        if victims == 0 {
            self.log.dodges += 1;
            events.play(Sfx::Dodged);
        } else {
            events.play(Sfx::Surge);
            events.rumble();
        }
    }

    fn next_round(&mut self, events: &mut Events) {
        if self.number as usize == ROUNDS.len() {
            events.play(Sfx::Retire);
            return self.enter(Phase::Retired);
        }
        let flock = self.record.census.alive.map(|alive| (alive + RECRUITS).min(FLOCK));
        let next = Self::begin(self.number + 1, flock, self.owners_rules, self.dice.clone());
        let earlier_steps = self.earlier_steps + self.record.steps;
        *self = Self { score: self.score, streak: self.streak, log: self.log, earlier_steps, ..next };
        events.hand_over();
    }
}
