//! One game: keeps time, hands each step to the rules, and carries out their command.

use upright_board::{Controls, Dice, Direction, Events, Point, SECOND};

use crate::arcade::{APPLES_PER_LEVEL, FIRST_SPEED, FRUIT_AFTER_APPLES, FRUIT_STEPS, Fruit, Level};
use crate::field::{Field, START, START_LENGTH, Segment};
use crate::rules::{Cells, Command, Rules, World};
use crate::sounds::Sfx;
use crate::stick::Stick;

/// Frames from a crash to the end of the game.
pub const CRASH_FRAMES: u32 = 80;
const WIN_FRAMES: u32 = 4 * SECOND;
const CLEARED_FRAMES: u32 = 100;
/// A fruit ticks, and blinks, for its last steps.
pub const HURRY_STEPS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// Between two levels of arcade mode.
    Cleared,
    Crashed,
    Won,
}

/// Something that the snake ate.
#[derive(Clone, Copy, Debug)]
pub struct Meal {
    pub at: Point,
    pub points: i64,
    pub frame: u32,
}

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Game<R> {
    pub rules: R,
    pub cells: Cells,
    pub field: Field,
    /// None in classic mode.
    pub level: Option<Level>,
    pub phase: Phase,
    /// Frames since the phase began.
    pub phase_frames: u32,
    pub frames: u32,
    pub steps: u32,
    pub apples: u32,
    pub fruits: u32,
    pub last_meal: Option<Meal>,
    stick: Stick,
    dice: Dice,
    /// Gains the speed in every frame; a step is due at [`SECOND`]. So 7 a second is exact.
    clock: u32,
}

impl<R: Rules> Game<R> {
    pub fn new(seed: u64, arcade: bool) -> Self {
        Self::start(seed, arcade.then(Level::default))
    }

    /// Arcade mode from a level, counted from 0, with the snake as long as it would have grown by then.
    pub fn at_level(seed: u64, number: u32) -> Self {
        Self::start(seed, Some(Level { number, ..Level::default() }))
    }

    fn start(seed: u64, level: Option<Level>) -> Self {
        let growth = level.map_or(0, |level| level.number * APPLES_PER_LEVEL);
        let cells = Cells {
            head: START,
            length: i64::from(START_LENGTH) + i64::from(growth),
            score: 0,
            apple: None,
            command: Command::CarryOn,
        };
        let mut game = Self {
            rules: R::default(),
            cells,
            field: Field::new(&[]),
            level,
            phase: Phase::Playing,
            phase_frames: 0,
            frames: 0,
            steps: 0,
            apples: 0,
            fruits: 0,
            last_meal: None,
            stick: Stick::default(),
            dice: Dice::new(seed),
            clock: 0,
        };
        game.lay_out();
        game
    }

    /// Puts the snake at rest in the level's maze. It keeps its length, and uncoils as it goes.
    fn lay_out(&mut self) {
        self.field = Field::new(self.level.map_or(&[], Level::maze));
        (self.rules, self.stick, self.last_meal) = Default::default();
        self.cells.head = START;
        // The neck swings round to this square if the snake sets off to the left.
        let luck = self.dice.roll();
        self.cells.apple = self.world(luck).spare_square(START + Direction::Right.step());
        self.enter(Phase::Playing);
    }

    pub fn frame(&mut self, controls: Controls, events: &mut Events) {
        if self.phase == Phase::Playing && self.phase_frames == 0 {
            events.play(Sfx::Ready);
        }
        self.frames = self.frames.wrapping_add(1);
        self.phase_frames = self.phase_frames.saturating_add(1);
        match self.phase {
            Phase::Playing => {
                self.stick.watch(controls);
                self.clock += self.speed();
                if self.clock >= SECOND {
                    self.clock -= SECOND;
                    self.step(events);
                }
            }
            Phase::Cleared if self.phase_frames == CLEARED_FRAMES => {
                self.level = self.level.map(Level::next);
                self.lay_out();
            }
            Phase::Cleared | Phase::Crashed | Phase::Won => {}
        }
    }

    fn step(&mut self, events: &mut Events) {
        let luck = self.dice.roll();
        let mut stick = std::mem::take(&mut self.stick);
        let world = self.world(luck);
        let outcome = |turn| {
            let (mut rules, mut cells) = (self.rules.clone(), self.cells);
            rules.step(turn, &world, &mut cells);
            (rules, cells)
        };
        // Only the rules know which turns they would ignore, so they are asked.
        let unsteered = outcome(None);
        let turn = stick.turn(|way| outcome(Some(way)).1.head != unsteered.1.head);
        let score = self.cells.score;
        (self.rules, self.cells) = if turn.is_some() { outcome(turn) } else { unsteered };
        self.stick = stick;
        self.steps = self.steps.wrapping_add(1);
        if turn.is_some() {
            events.play(Sfx::Turn);
        }
        self.obey(self.cells.score.saturating_sub(score), events);
    }

    fn obey(&mut self, points: i64, events: &mut Events) {
        let Cells { head, command, .. } = self.cells;
        let full = matches!(command, Command::Eat | Command::Feast | Command::Win);
        if full {
            self.last_meal = Some(Meal { at: head, points, frame: self.frames });
        }
        if command != Command::Die && head != self.field.head() {
            self.field.follow(Segment { at: head, full }, self.cells.squares());
            events.play(if self.steps.is_multiple_of(2) { Sfx::Slither } else { Sfx::Slide });
        }
        match command {
            Command::CarryOn => self.age_fruit(events),
            Command::Eat => {
                self.apples += 1;
                events.play(Sfx::Apple);
                self.age_fruit(events);
                self.count_apple(events);
            }
            Command::Feast => {
                self.fruits += 1;
                events.play(Sfx::Feast);
                self.level = self.level.map(|level| Level { fruit: None, ..level });
            }
            Command::Win => {
                self.apples += 1;
                events.play(Sfx::Win);
                self.enter(Phase::Won);
            }
            Command::Die => {
                events.play(Sfx::Crash);
                events.rumble();
                events.lose_life();
                self.enter(Phase::Crashed);
            }
        }
    }

    fn age_fruit(&mut self, events: &mut Events) {
        let Some(Level { fruit: slot, .. }) = &mut self.level else { return };
        let Some(fruit) = slot else { return };
        fruit.steps_left -= 1;
        if fruit.steps_left == 0 {
            *slot = None;
            events.play(Sfx::FruitGone);
        } else if fruit.steps_left <= HURRY_STEPS {
            events.play(Sfx::Hurry);
        }
    }

    /// In arcade mode an apple may bring a fruit, or clear the level.
    fn count_apple(&mut self, events: &mut Events) {
        let Some(level) = &mut self.level else { return };
        level.apples += 1;
        if level.apples == APPLES_PER_LEVEL {
            level.fruit = None;
            events.play(Sfx::Cleared);
            self.enter(Phase::Cleared);
        } else if FRUIT_AFTER_APPLES.contains(&level.apples) {
            let spare: Vec<_> =
                self.field.free_squares().filter(|&at| Some(at) != self.cells.apple).collect();
            if !spare.is_empty() {
                level.fruit = Some(Fruit { at: self.dice.pick(&spare), steps_left: FRUIT_STEPS });
                events.play(Sfx::FruitComes);
            }
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_frames) = (phase, 0);
    }

    fn world(&self, luck: u64) -> World<'_> {
        World {
            field: &self.field,
            length: self.cells.squares(),
            fruit: self.fruit().map(|fruit| fruit.at),
            fruit_worth: self.level.map_or(0, Level::fruit_worth).into(),
            luck,
        }
    }

    pub fn fruit(&self) -> Option<Fruit> {
        self.level?.fruit
    }

    /// Steps a second.
    pub fn speed(&self) -> u32 {
        self.level.map_or(FIRST_SPEED, Level::speed)
    }

    pub fn score(&self) -> u32 {
        self.cells.score.clamp(0, u32::MAX.into()) as u32
    }

    pub fn is_over(&self) -> bool {
        match self.phase {
            Phase::Crashed => self.phase_frames >= CRASH_FRAMES,
            Phase::Won => self.phase_frames >= WIN_FRAMES,
            Phase::Playing | Phase::Cleared => false,
        }
    }
}

#[cfg(test)]
pub mod tests;
