//! One sector and all that is in it.

use upright_board::{Angle, Dice, Events, Fixed, Layer, Point, Seats, Vector};

use crate::effect::{Effect, Sight};
use crate::enemy::{self, Enemy};
use crate::fort::{self, Fort};
use crate::loot::{self, Loot, Prize};
use crate::raids::{self, Raids};
use crate::rock::{self, Rock};
use crate::sectors::Sector;
use crate::shot::{self, Shot};
use crate::space::{SIZE, VIEW, ahead, distance, offset, within, wrap};
use crate::tug::{self, State, Tug};

/// The most of each sort of thing. Room for them is made once, so that play never allocates.
const ROOM: usize = 96;
/// Percent of tempo: for each step of the option `difficulty`, for a second tug, and for each tug lost in
/// this sector, up to three.
const DIFFICULTY_STEP: i32 = 6;
const TEAM: i32 = 15;
const MERCY: i32 = 6;
/// Pixels by which the camera leads a lone tug, and the frames that it takes to catch up.
const CAMERA_LEAD: i32 = 26;
const CAMERA_LAG: i32 = 12;
/// Degrees to each side of a tug's course that count as ahead of it.
const AHEAD: i32 = 75;

#[derive(Debug, PartialEq, Eq, educe::Educe)]
#[educe(Clone)]
pub struct World {
    /// The sector's, from 1.
    pub number: u32,
    pub frames: u32,
    /// The place in the middle of the view.
    pub camera: Vector,
    pub tugs: [Tug; 2],
    pub walls: Layer,
    pub forts: Vec<Fort>,
    pub rocks: Vec<Rock>,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub loot: Vec<Loot>,
    pub effects: Vec<Effect>,
    pub raids: Raids,
    pub tugs_lost: i32,
    pub dice: Dice,
    /// In steps from the usual.
    difficulty: i32,
}

/// Adds a thing if there is room for it.
pub fn add<T>(things: &mut Vec<T>, thing: T) {
    if things.len() < ROOM {
        things.push(thing);
    }
}

impl World {
    pub fn new(seed: u64, tugs: [Tug; 2], difficulty: i32) -> Self {
        Self {
            number: 1,
            frames: 0,
            camera: Vector::ZERO,
            tugs,
            walls: Layer::new(SIZE.x / fort::TILE, SIZE.y / fort::TILE, (fort::TILE, fort::TILE)).wrapping(),
            forts: Vec::with_capacity(ROOM),
            rocks: Vec::with_capacity(ROOM),
            enemies: Vec::with_capacity(ROOM),
            shots: Vec::with_capacity(ROOM),
            loot: Vec::with_capacity(ROOM),
            effects: Vec::with_capacity(ROOM),
            raids: Raids::default(),
            tugs_lost: 0,
            dice: Dice::new(seed),
            difficulty,
        }
    }

    /// Leaves nothing but the tugs, at the origin.
    pub fn empty(&mut self) {
        (self.frames, self.tugs_lost, self.camera, self.raids) = (0, 0, Vector::ZERO, Raids::default());
        self.walls.clear();
        self.forts.clear();
        self.rocks.clear();
        self.enemies.clear();
        self.shots.clear();
        self.loot.clear();
        self.effects.clear();
        let apart = if self.is_team() { 14 } else { 0 };
        for (tug, side) in self.tugs.iter_mut().zip([-1, 1]).filter(|(tug, _)| tug.state != State::Absent) {
            tug.lives = tug.lives.max(1);
            tug.heading = Angle::ZERO;
            tug.launch(wrap(Point::new(0, side * apart).into()));
        }
    }

    pub fn lay_out(&mut self, number: u32) {
        self.number = number;
        self.empty();
        for &(plan, x, y) in self.sector().forts {
            fort::build(self, plan, Point::new(x, y));
        }
        rock::scatter(self);
    }

    pub fn step(&mut self, seats: Seats, events: &mut Events) {
        self.frames = self.frames.saturating_add(1);
        self.effects.retain_mut(Effect::lingers);
        tug::step_all(self, seats, events);
        shot::step_all(self, events);
        rock::step_all(self, events);
        enemy::step_all(self, events);
        fort::step_all(self, events);
        loot::step_all(self, events);
        raids::step(self, events);
        self.move_camera();
    }

    fn move_camera(&mut self) {
        let goal = match self.tugs.each_ref().map(|tug| tug.is_flying().then_some(tug)) {
            [Some(one), Some(other)] => one.at + offset(one.at, other.at) / 2,
            [Some(tug), None] | [None, Some(tug)] => ahead(tug.at, tug.heading, CAMERA_LEAD),
            [None, None] => return,
        };
        let [one, other] = self.tugs.map(|tug| tug.is_flying().then_some(tug.velocity));
        let drift =
            one.zip(other).map(|(one, other)| (one + other) / 2).or(one).or(other).unwrap_or_default();
        let carried = self.camera + drift;
        self.camera = wrap(carried + offset(carried, goal) / CAMERA_LAG);
    }

    pub fn sector(&self) -> &'static Sector {
        Sector::numbered(self.number)
    }

    pub fn is_team(&self) -> bool {
        self.tugs[1].state != State::Absent
    }

    pub fn is_cleared(&self) -> bool {
        !self.forts.iter().any(Fort::stands)
    }

    pub fn has_miners_adrift(&self) -> bool {
        self.loot.iter().any(|loot| loot.prize == Prize::Miner)
    }

    /// Whether a place is in the view, or no more than `margin` outside it.
    pub fn shows(&self, at: Vector, margin: i32) -> bool {
        let Point { x, y } = offset(self.camera, at).round();
        x.abs() < VIEW.width / 2 + margin && y.abs() < VIEW.height / 2 + margin
    }

    pub fn nearest_tug(&self, to: Vector) -> Option<Tug> {
        self.tugs.iter().filter(|tug| tug.is_flying()).min_by_key(|tug| distance(to, tug.at)).copied()
    }

    pub fn nearest_fort(&self, to: Vector) -> Option<&Fort> {
        self.forts.iter().filter(|fort| fort.stands()).min_by_key(|fort| distance(to, fort.at))
    }

    /// How quick the enemy is, in percent.
    pub fn tempo(&self) -> i32 {
        let team = if self.is_team() { TEAM } else { 0 };
        Sector::tempo_of(self.number) + self.difficulty * DIFFICULTY_STEP + team
            - MERCY * self.tugs_lost.min(3)
    }

    /// An enemy's speed at this tempo.
    pub fn paced(&self, speed: Fixed) -> Fixed {
        speed * self.tempo() / 100
    }

    /// An enemy's wait at this tempo.
    pub fn delay(&self, frames: u32) -> u32 {
        frames * 100 / self.tempo() as u32
    }

    pub fn any_angle(&mut self) -> Angle {
        Angle::from_raw(self.dice.roll() as u16)
    }

    /// The side of the view on which something should arrive: ahead of a tug that is under way, since
    /// what came from behind would never be met.
    pub fn side_to_arrive(&mut self) -> Angle {
        match self.nearest_tug(self.camera).filter(|tug| tug.velocity.length() > Fixed::ONE) {
            Some(tug) => tug.velocity.angle() + Angle::degrees(self.dice.range(-AHEAD..=AHEAD)),
            None => self.any_angle(),
        }
    }

    pub fn show(&mut self, sight: Sight, at: Vector) {
        add(&mut self.effects, Effect { sight, at, age: 0 });
    }

    /// Scores points, and shows them where they were won, or below any that are shown there already.
    pub fn reward(&mut self, seat: usize, points: u32, at: Vector) {
        self.tugs[seat].earn(points);
        let is_in_the_way =
            |effect: &&Effect| matches!(effect.sight, Sight::Points { .. }) && within(28, effect.at, at);
        let above = self.effects.iter().rfind(is_in_the_way);
        let at = above.map_or(at, |effect| ahead(effect.at, Angle::QUARTER, 9));
        self.show(Sight::Points { points, seat }, at);
    }
}
