//! The field: its walls, and the squares that the snake lies on.

use std::collections::VecDeque;

use upright_board::{Direction, Point, Rect};

/// Squares along each side.
pub const SIDE: i32 = 20;
/// Every square.
pub const SQUARES: Rect = Rect::new(0, 0, SIDE, SIDE);
/// Where the head waits.
pub const START: Point = Point::new(10, 10);
/// Squares that the snake covers while it waits.
pub const START_LENGTH: i32 = 3;

/// Walls in the top-left quarter of the field. The other quarters mirror it.
pub type Maze = &'static [Rect];

/// One square of the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub at: Point,
    /// Something was eaten here, and shows as a bulge.
    pub full: bool,
}

#[derive(Debug, PartialEq, Eq, educe::Educe)]
#[educe(Clone)]
pub struct Field {
    pub maze: Maze,
    /// The head comes first. Never empty.
    pub snake: VecDeque<Segment>,
    /// The snake has not set off yet.
    pub resting: bool,
}

impl Field {
    /// A field with the snake at rest in the middle, facing right.
    pub fn new(maze: Maze) -> Self {
        Self { maze, snake: lying(START, Direction::Left), resting: true }
    }

    pub fn head(&self) -> Point {
        self.snake[0].at
    }

    pub fn is_wall(&self, at: Point) -> bool {
        is_wall(self.maze, at)
    }

    /// Whether a snake of `length` would still lie on `at` after its next step.
    pub fn is_body(&self, at: Point, length: usize) -> bool {
        !self.resting
            && self.snake.iter().take(length.saturating_sub(1)).skip(1).any(|segment| segment.at == at)
    }

    /// The squares with no wall and no snake, in reading order.
    pub fn free_squares(&self) -> impl Iterator<Item = Point> {
        let mut taken = Grid::filled(false);
        self.snake.iter().for_each(|segment| taken.set(segment.at, true));
        squares().filter(move |&at| taken.get(at) == Some(false) && !self.is_wall(at))
    }

    /// Draws the body along behind a head that has moved to `head`.
    pub fn follow(&mut self, head: Segment, length: usize) {
        // A resting snake may set off any way: if that is over its tail, it swings round first.
        if std::mem::take(&mut self.resting) && head.at == self.snake[1].at {
            self.snake = lying(START, Direction::Right);
        }
        self.snake.push_front(head);
        self.snake.truncate(length.max(1));
    }
}

/// Whether `at` is outside the field, or in a wall of `maze`.
pub fn is_wall(maze: Maze, at: Point) -> bool {
    let mirrored = |along: i32| along.min(SIDE - 1 - along);
    !SQUARES.contains(at) || maze.iter().any(|wall| wall.contains(Point::new(mirrored(at.x), mirrored(at.y))))
}

/// The side of `from` on which `to` lies. A long jump is taken for a wrap round the field.
pub fn side(from: Point, to: Point) -> Direction {
    let Point { x, y } = to - from;
    let direction =
        if x != 0 { Direction::of(x, 0) } else { Direction::of(0, y) }.unwrap_or(Direction::Right);
    if x.abs().max(y.abs()) > 1 { direction.turned(4) } else { direction }
}

/// A snake as it starts, in a straight line.
pub fn lying(head: Point, tail_to: Direction) -> VecDeque<Segment> {
    (0..START_LENGTH).map(|behind| Segment { at: head + tail_to.step() * behind, full: false }).collect()
}

/// Every square, in reading order.
pub fn squares() -> impl Iterator<Item = Point> {
    (0..SIDE * SIDE).map(|n| Point::new(n % SIDE, n / SIDE))
}

/// A value for each square. There is none outside the field.
#[derive(Clone)]
pub struct Grid<T>([[T; SIDE as usize]; SIDE as usize]);

impl<T: Copy> Grid<T> {
    pub fn filled(value: T) -> Self {
        Self([[value; SIDE as usize]; SIDE as usize])
    }

    pub fn get(&self, at: Point) -> Option<T> {
        SQUARES.contains(at).then(|| self.0[at.y as usize][at.x as usize])
    }

    pub fn set(&mut self, at: Point, value: T) {
        if SQUARES.contains(at) {
            self.0[at.y as usize][at.x as usize] = value;
        }
    }
}
