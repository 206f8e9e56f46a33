//! One stage and all that is in it, and the order in which they move.

use upright_board::{Controls, Dice, Events, Fixed, HEIGHT, Particles, Point, Pool, Rect, Screen, Seats};

use crate::bag::Bag;
use crate::enemies::gull;
use crate::enemy::{Enemies, Enemy, Kind, Surroundings};
use crate::prizes::{self, Prize};
use crate::rigger::{Rigger, State};
use crate::sounds::Sfx;
use crate::stages::{self, CELL, Goal, Stage, TOWER_WIDTH};
use crate::tower::Tower;
use crate::weather::{Fog, Gust};
use crate::{fight, motion, rope};

/// The rows of the tower that the screen shows.
pub const VIEW_HEIGHT: i32 = HEIGHT - Screen::SCORE_LINE.height;
/// The camera keeps the riggers' floor this far from the top. It follows a jump only beyond `JUMP_ROOM`.
const EYE_LEVEL: i32 = 128;
const JUMP_ROOM: i32 = 46;
/// It closes this part of the distance in each frame.
const CAMERA_LAG: i32 = 12;
/// It shows no more than this above the plan, and below the lowest floor.
const HEADROOM: i32 = 56;
const FOOTROOM: i32 = 20;
/// Enemies wake, and can be hit, this far outside the view.
const WAKING_MARGIN: i32 = 24;

/// Enemies' pace in percent: at first, more for each stage and each step of difficulty, and at the least and most.
const FIRST_PACE: i32 = 76;
const PACE_A_STAGE: i32 = 4;
const PACE_A_DIFFICULTY: i32 = 6;
const PACES: (i32, i32) = (50, 240);
/// After the first tower, gulls come to every climb at least this often.
const LATER_GULLS: u32 = 420;
const TUMBLE_FRAMES: i32 = 100;

/// An enemy that has been knocked off, and is only there to be seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tumbler {
    pub kind: Kind,
    pub from: Point,
    pub way: i32,
    pub age: i32,
}

#[derive(Debug, PartialEq, Eq, educe::Educe)]
#[educe(Clone)]
pub struct World {
    /// The stage, from 1.
    pub number: u32,
    pub tower: Tower,
    pub riggers: [Rigger; 2],
    pub bag: Bag,
    pub is_rope_taut: bool,
    /// The enemies knocked off since the rope was last slack with every rigger on his feet.
    pub sweep: u32,
    pub enemies: Enemies,
    pub prizes: Pool<Prize, 48>,
    /// The foot of the bell, and the feet of the first rigger at the start.
    pub bell: Option<Point>,
    pub start: Point,
    pub fog: Fog,
    /// The row of the tower that is at the top of the view.
    pub camera: Fixed,
    pub particles: Particles,
    pub tumblers: Pool<Tumbler, 12>,
    /// Steps above or below the usual.
    pub difficulty: i32,
    pub dice: Dice,
}

impl World {
    pub fn new(seed: u64, difficulty: i32) -> Self {
        Self {
            number: 1,
            tower: Tower::new(),
            riggers: [Rigger::new(0), Rigger::new(1)],
            bag: Bag::default(),
            is_rope_taut: false,
            sweep: 0,
            enemies: Pool::default(),
            prizes: Pool::default(),
            bell: None,
            start: Point::default(),
            fog: Fog::default(),
            camera: Fixed::ZERO,
            particles: Particles::default(),
            tumblers: Pool::default(),
            difficulty,
            dice: Dice::new(seed),
        }
    }

    /// Builds a stage, and stands the riggers who are working at its start.
    pub fn lay_out(&mut self, number: u32) {
        self.number = number;
        self.tower.build(number);
        (self.enemies, self.prizes, self.particles, self.tumblers, self.bell) = Default::default();
        (self.bag, self.is_rope_taut, self.sweep) = Default::default();
        self.fog = Fog::new(number, self.tower.base);
        let facings = self.dice.roll();
        for (cell, letter) in stages::letters(number) {
            let feet = stages::top(cell) + Point::new(0, CELL);
            match (Kind::of_letter(letter), letter) {
                (Some(kind), _) => {
                    // Those on one floor set off the same way, so that they stay in a row.
                    let mut enemy = Enemy::new(kind, feet, if facings >> cell.y & 1 == 0 { -1 } else { 1 });
                    enemy.timer = if kind == Kind::Gaffer { 0 } else { self.dice.range(0..=60) };
                    self.enemies.push(enemy);
                }
                (_, b'*' | b'L') => {
                    _ = self.prizes.push(Prize { at: stages::middle(cell), is_lunch: letter == b'L' })
                }
                (_, b'F') => self.bell = Some(feet),
                (_, b'S') => self.start = feet,
                _ => {}
            }
        }
        let inward = if self.start.x < TOWER_WIDTH / 2 { 1 } else { -1 };
        for rigger in self.riggers.iter_mut().filter(|rigger| rigger.is_working()) {
            rigger.stand_at(self.start - Point::new(inward * CELL * rigger.seat as i32, 0), inward);
        }
        self.camera = Fixed::whole(self.lowest_camera());
    }

    pub fn stage(&self) -> &'static Stage {
        stages::stage(self.number)
    }

    pub fn bout(&self) -> u32 {
        if let Goal::Gaffer { bout } = self.stage().goal { bout } else { 0 }
    }

    pub fn working(&self) -> impl Iterator<Item = &Rigger> {
        self.riggers.iter().filter(|rigger| rigger.is_working())
    }

    /// Whether the rope joins two riggers. If not, it ends in the bag.
    pub fn is_roped_together(&self) -> bool {
        self.riggers.iter().all(Rigger::is_working)
    }

    pub fn rope_ends(&self) -> Option<[Point; 2]> {
        let other = if self.is_roped_together() { self.riggers[1].at } else { self.bag.at };
        self.working().next().map(|first| [first.at.round(), other.round()])
    }

    pub fn gust(&self) -> Option<Gust> {
        Gust::at(self.tower.frames).filter(|_| self.stage().is_windy)
    }

    pub fn shows(&self, point: Point) -> bool {
        (-WAKING_MARGIN..VIEW_HEIGHT + WAKING_MARGIN).contains(&(point.y - self.camera.round()))
    }

    pub fn step(&mut self, seats: Seats, events: &mut Events) {
        self.tower.step(events);
        self.move_riggers(seats, events);
        self.move_enemies(events);
        fight::step(self, events);
        self.enemies.retain(|enemy| !enemy.is_gone);
        prizes::collect(self, events);
        if let Some(level) = self.working().map(|rigger| rigger.level).max() {
            self.fog.rise(level);
        }
        for seat in 0..2 {
            if self.riggers[seat].is_working() && self.fog.chokes(&mut self.riggers[seat], events) {
                self.fell(seat, events);
            }
        }
        self.step_scenery();
    }

    /// The stage is won, and every gremlin in sight falls off it.
    pub fn finish(&mut self) {
        self.scatter(Rect::new(0, self.camera.round(), TOWER_WIDTH, VIEW_HEIGHT));
        self.enemies.retain(|enemy| matches!(enemy.kind, Kind::Vent | Kind::Ball));
        (self.bag, self.is_rope_taut, self.sweep) = Default::default();
    }

    /// The gremlins in an area fall off, for no points.
    pub fn scatter(&mut self, area: Rect) {
        self.enemies.retain(|enemy| {
            let (kind, from) = (enemy.kind, enemy.body().centre());
            let falls = kind.worth().is_some() && area.contains(from);
            if falls {
                self.tumblers.push(Tumbler { kind, from, way: enemy.facing, age: 0 });
            }
            !falls
        });
    }

    /// Lets the riggers come down after a stage is won. Nothing hurts, and the fog holds whoever misses a floor.
    pub fn settle(&mut self) {
        for rigger in self.riggers.iter_mut().filter(|rigger| rigger.is_working()) {
            rigger.read(Controls::NONE);
            (rigger.grip, rigger.speed.x) = (None, Fixed::ZERO);
            if rigger.at.y < self.fog.top {
                motion::step(rigger, &mut self.tower, Fixed::ZERO, &mut Events::default());
            }
        }
        self.step_scenery();
    }

    /// Moves what goes on moving between stages and after a fall.
    pub fn step_scenery(&mut self) {
        self.particles.step();
        self.tumblers.retain(|tumbler| {
            tumbler.age += 1;
            tumbler.age < TUMBLE_FRAMES
        });
        let height = |rigger: &Rigger| rigger.level.clamp(rigger.feet().y, rigger.feet().y + JUMP_ROOM);
        if let Some(mean) = self.working().map(height).sum::<i32>().checked_div(self.working().count() as i32)
        {
            let wanted = (mean - EYE_LEVEL).max(-HEADROOM).min(self.lowest_camera());
            self.camera += (Fixed::whole(wanted) - self.camera) / CAMERA_LAG;
        }
    }

    pub fn lowest_camera(&self) -> i32 {
        self.tower.base + FOOTROOM - VIEW_HEIGHT
    }

    fn move_riggers(&mut self, seats: Seats, events: &mut Events) {
        if self.gust().is_some_and(Gust::has_just_shown) {
            events.play(Sfx::Gust);
        }
        let wind = self.gust().map_or(Fixed::ZERO, Gust::push);
        for (rigger, controls) in self.riggers.iter_mut().zip(seats).filter(|(rigger, _)| rigger.is_working())
        {
            rigger.read(controls);
            motion::step(rigger, &mut self.tower, wind, events);
        }
        if self.is_roped_together() {
            self.bag = Bag::default();
            self.is_rope_taut = rope::step(&mut self.riggers, &self.tower, events);
        } else if let Some(rigger) = self.riggers.iter_mut().find(|rigger| rigger.is_working()) {
            (rigger.grip, rigger.strain) = (None, 0);
            self.bag.step(rigger, &self.tower, events);
            self.is_rope_taut = self.bag.is_taut();
        }
    }

    fn move_enemies(&mut self, events: &mut Events) {
        let pace = FIRST_PACE + PACE_A_STAGE * (self.number as i32 - 1) + PACE_A_DIFFICULTY * self.difficulty;
        let (pace, bout, mut born) = (pace.clamp(PACES.0, PACES.1), self.bout(), Pool::default());
        for place in 0..self.enemies.len() {
            let Enemy { kind, feet, .. } = self.enemies[place];
            if !self.shows(feet.round()) && kind != Kind::Gaffer {
                // An ember that is lobbed above the view comes down into it again.
                let is_below = feet.y > self.camera;
                self.enemies[place].is_gone |= kind == Kind::Gull || kind == Kind::Ember && is_below;
                if kind != Kind::Ember {
                    continue;
                }
            }
            let working = self.riggers.iter().filter(|rigger| rigger.is_working());
            let prey = working.min_by_key(|rigger| (rigger.at - feet).length());
            let (tower, dice) = (&self.tower, &mut self.dice);
            self.enemies[place].step(&mut Surroundings {
                tower,
                prey,
                pace,
                bout,
                dice,
                born: &mut born,
                events,
            });
        }
        self.send_gull();
        for &enemy in born.iter() {
            self.enemies.push(enemy);
        }
    }

    fn send_gull(&mut self) {
        let is_later_climb = stages::lap(self.number) > 0 && self.stage().goal == Goal::Bell;
        let period = self.stage().gulls.or(is_later_climb.then_some(LATER_GULLS));
        if period.is_some_and(|period| self.tower.frames.is_multiple_of(period)) {
            let pick = self.dice.below(self.working().count() as u32) as usize;
            let gull = self.working().nth(pick).map(gull::after);
            gull.map(|gull| self.enemies.push(gull));
        }
    }

    /// A rigger loses a life.
    pub fn fell(&mut self, seat: usize, events: &mut Events) {
        let rigger = &mut self.riggers[seat];
        rigger.state = State::Down { frames: 0 };
        rigger.deeds.deaths += 1;
        (self.bag, self.is_rope_taut, self.sweep) = Default::default();
        events.play(Sfx::Fall);
        events.rumble_seat(seat);
        events.lose_life();
    }
}
