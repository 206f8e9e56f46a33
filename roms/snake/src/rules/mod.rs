//! Connects the controllers that the build synthesizes from `rules/*.tsl` to the field.
//!
//! No rule is written here. This only says what the specifications' predicates and functions mean.

use upright_board::{Dice, Direction, Point};

use crate::field::Field;

pub mod position {
    include!(concat!(env!("OUT_DIR"), "/position.rs"));
}

pub mod collision {
    include!(concat!(env!("OUT_DIR"), "/collision.rs"));
}

/// What the rules tell the game after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    CarryOn,
    /// An apple.
    Eat,
    /// A bonus fruit.
    Feast,
    Win,
    Die,
}

/// The values that the rules own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells {
    pub head: Point,
    pub length: i64,
    pub score: i64,
    /// None once the field is full.
    pub apple: Option<Point>,
    pub command: Command,
}

impl Cells {
    /// The length as a count of squares, the same on every platform.
    pub fn squares(&self) -> usize {
        self.length.clamp(1, u16::MAX.into()) as usize
    }
}

/// What the rules can ask about in one step.
pub struct World<'a> {
    pub field: &'a Field,
    pub length: usize,
    pub fruit: Option<Point>,
    pub fruit_worth: i64,
    /// Rolled before the step, so that `freeSquare` is a pure function.
    pub luck: u64,
}

impl World<'_> {
    fn free_squares(&self, head: Point) -> impl Iterator<Item = Point> {
        self.field.free_squares().filter(move |&at| at != head)
    }

    /// A random square with nothing on it, once the head is on `head`; failing that, the fruit's.
    pub fn spare_square(&self, head: Point) -> Option<Point> {
        let spare: Vec<_> = self.free_squares(head).filter(|&at| Some(at) != self.fruit).collect();
        if spare.is_empty() { self.fruit } else { Some(Dice::new(self.luck).pick(&spare)) }
    }
}

/// A way to run one step of the game.
pub trait Rules: Clone + Default {
    /// Updates `cells`, given the turn that the player asks for.
    fn step(&mut self, turn: Option<Direction>, world: &World, cells: &mut Cells);
}

/// position.tsl, then collision.tsl.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chained {
    pub position: position::Controller,
    collision: collision::Controller,
}

impl Rules for Chained {
    fn step(&mut self, turn: Option<Direction>, world: &World, cells: &mut Cells) {
        cells.head = steer(&mut self.position, turn, cells.head);
        let Cells { head, length, score, apple, command } = *cells;
        let inputs = collision::Inputs {
            head_x: head.x.into(),
            head_y: head.y.into(),
            fruit_worth: world.fruit_worth,
        };
        let mut found = collision::Cells { length, score, apple, command };
        self.collision.step(world, &inputs, &mut found);
        let collision::Cells { length, score, apple, command } = found;
        *cells = Cells { head, length, score, apple, command };
    }
}

/// Runs one step of position.tsl alone, and gives the new place of the head.
pub fn steer(controller: &mut position::Controller, turn: Option<Direction>, head: Point) -> Point {
    let [up, right, down, left] = keys(turn);
    let mut cells = position::Cells { head_x: head.x.into(), head_y: head.y.into() };
    controller.step(&(), &position::Inputs { up, down, left, right }, &mut cells);
    square(cells.head_x, cells.head_y)
}

/// Up, right, down and left.
fn keys(turn: Option<Direction>) -> [bool; 4] {
    Direction::STRAIGHT.map(|direction| turn == Some(direction))
}

fn square(x: i64, y: i64) -> Point {
    Point::new(x as i32, y as i32)
}

impl position::Terms for () {}

impl collision::Terms for World<'_> {
    type HeadX = i64;
    type HeadY = i64;
    type Apple = Option<Point>;
    type Command = Command;

    fn wall(&self, &x: &i64, &y: &i64) -> bool {
        self.field.is_wall(square(x, y))
    }

    fn body(&self, &x: &i64, &y: &i64) -> bool {
        self.field.is_body(square(x, y), self.length)
    }

    fn fruit(&self, &x: &i64, &y: &i64) -> bool {
        self.fruit == Some(square(x, y))
    }

    fn at(&self, &apple: &Option<Point>, &x: &i64, &y: &i64) -> bool {
        apple == Some(square(x, y))
    }

    fn last_square(&self, &x: &i64, &y: &i64) -> bool {
        self.free_squares(square(x, y)).next().is_none()
    }

    fn free_square(&self, &x: &i64, &y: &i64) -> Option<Point> {
        self.spare_square(square(x, y))
    }

    fn carry_on(&self) -> Command {
        Command::CarryOn
    }

    fn eat(&self) -> Command {
        Command::Eat
    }

    fn feast(&self) -> Command {
        Command::Feast
    }

    fn win(&self) -> Command {
        Command::Win
    }

    fn die(&self) -> Command {
        Command::Die
    }
}

#[cfg(test)]
mod united;
