//! One round of a duel: two snakes and an apple in a maze, a step at a time.

use std::collections::VecDeque;

use upright_board::{Dice, Direction, Point, SECOND};

use super::referee::{Arena, Fate, Verdict, meeting};
use crate::arcade::MAZES;
use crate::field::{Maze, START_LENGTH, Segment, lying, side};
use crate::rules::{position, steer};

/// Apples that win a round.
pub const APPLES_PER_ROUND: u32 = 10;
/// After this long a round goes to the snake with more apples.
pub const ROUND_SECONDS: u32 = 60;
/// Each seat's head and heading: the same place, with the field turned half round.
const STARTS: [(Point, Direction); 2] =
    [(Point::new(6, 8), Direction::Right), (Point::new(13, 11), Direction::Left)];

/// One of the two snakes.
#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Duellist {
    steering: position::Controller,
    /// The head comes first. Never shorter than it starts.
    pub body: VecDeque<Segment>,
    /// The body grows to this, a square a step.
    pub length: i64,
    pub apples: i64,
    pub fate: Fate,
    /// The square that the head last made for. After a crash it has not got there.
    pub aim: Point,
}

impl Duellist {
    pub fn new(head: Point, heading: Direction) -> Self {
        // One step from the neck's square, so that the controller is already under way.
        let mut steering = position::Controller::default();
        steer(&mut steering, Some(heading), head - heading.step());
        let body = lying(head, heading.turned(4));
        Self { steering, body, length: START_LENGTH.into(), apples: 0, fate: Fate::Slides, aim: head }
    }

    pub fn head(&self) -> Point {
        self.body[0].at
    }

    pub fn heading(&self) -> Direction {
        side(self.body[1].at, self.head())
    }

    /// Where the head would go in the next step.
    pub fn next_square(&self, turn: Option<Direction>) -> Point {
        let mut steering = self.steering;
        steer(&mut steering, turn, self.head())
    }

    /// The squares that it lies on now, and still will after the next step.
    pub fn staying(&self) -> impl Iterator<Item = Point> {
        self.body.iter().take(self.length as usize - 1).map(|segment| segment.at)
    }

    fn obey(&mut self, length: i64, apples: i64, fate: Fate) {
        if !fate.is_crash() {
            self.body.push_front(Segment { at: self.aim, full: fate == Fate::Eats });
            // To the old length, since the other head may just have taken the tail's square.
            self.body.truncate(self.length as usize);
        }
        (self.length, self.apples, self.fate) = (length, apples, fate);
    }
}

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Round {
    /// Its place in [`MAZES`].
    pub maze_number: usize,
    pub snakes: [Duellist; 2],
    pub apple: Point,
    pub verdict: Verdict,
    /// Since the count-in ended.
    pub frames: u32,
    pub steps: u32,
    /// Steps since the apple landed.
    pub apple_age: u32,
    referee: meeting::Controller,
    dice: Dice,
}

impl Round {
    pub fn new(maze_number: usize, seed: u64) -> Self {
        let snakes = STARTS.map(|(head, heading)| Duellist::new(head, heading));
        let mut dice = Dice::new(seed);
        let arena = Arena { maze: MAZES[maze_number], snakes: &snakes, luck: dice.roll() };
        Self {
            maze_number,
            apple: arena.place_apple(STARTS.map(|(head, _)| head)),
            snakes,
            verdict: Verdict::PlayOn,
            frames: 0,
            steps: 0,
            apple_age: 0,
            referee: meeting::Controller::default(),
            dice,
        }
    }

    pub fn maze(&self) -> Maze {
        MAZES[self.maze_number]
    }

    pub fn seconds_left(&self) -> u32 {
        ROUND_SECONDS.saturating_sub(self.frames / SECOND)
    }

    /// Dice for a seat's pilot. They are the same until the next step, and tell nothing of the next apple.
    pub fn whims(&self, seat: usize) -> Dice {
        Dice::new(self.dice.clone().roll().wrapping_add(1 + seat as u64))
    }

    /// Moves both snakes at once: position.tsl for each, then meeting.tsl for the two.
    pub fn step(&mut self, turns: [Option<Direction>; 2]) {
        for (snake, turn) in self.snakes.iter_mut().zip(turns) {
            let head = snake.head();
            snake.aim = steer(&mut snake.steering, turn, head);
        }
        let arena = Arena { maze: self.maze(), snakes: &self.snakes, luck: self.dice.roll() };
        let [a, b] = &self.snakes;
        let time_up = self.seconds_left() == 0;
        let inputs = meeting::Inputs { head_a: a.aim, head_b: b.aim, body_a: a, body_b: b, time_up };
        let mut cells = meeting::Cells {
            length_a: a.length,
            length_b: b.length,
            apples_a: a.apples,
            apples_b: b.apples,
            fate_a: a.fate,
            fate_b: b.fate,
            apple: self.apple,
            verdict: self.verdict,
        };
        self.referee.step(&arena, &inputs, &mut cells);

        self.snakes[0].obey(cells.length_a, cells.apples_a, cells.fate_a);
        self.snakes[1].obey(cells.length_b, cells.apples_b, cells.fate_b);
        self.apple_age = if cells.apple == self.apple { self.apple_age + 1 } else { 0 };
        self.apple = cells.apple;
        self.verdict = cells.verdict;
        self.steps += 1;
    }
}
