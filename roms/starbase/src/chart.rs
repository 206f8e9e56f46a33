//! The constants of the machine: space, and what lies in it. (1,1) is at the bottom left.

use std::collections::VecDeque;
use std::fmt;

use upright_board::Direction;

/// Squares across.
pub const COLUMNS: i32 = 12;
/// Squares up.
pub const ROWS: i32 = 7;

/// A square, perhaps outside space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub x: i32,
    pub y: i32,
}

impl Square {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Every square of space, row by row from the bottom.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=ROWS).flat_map(|y| (1..=COLUMNS).map(move |x| Self::new(x, y)))
    }

    pub fn in_space(self) -> bool {
        (1..=COLUMNS).contains(&self.x) && (1..=ROWS).contains(&self.y)
    }

    /// The next square this way. Up is toward row 7.
    pub fn toward(self, direction: Direction) -> Self {
        Self::new(self.x + direction.step().x, self.y - direction.step().y)
    }

    /// The moves from here to there, were nothing in the way.
    pub fn range_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    fn bit(self) -> u128 {
        if self.in_space() { 1 << ((self.y - 1) * COLUMNS + self.x - 1) } else { 0 }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A set of squares of space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(u128);

impl Squares {
    pub fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    pub fn insert(&mut self, square: Square) {
        self.0 |= square.bit();
    }

    pub fn iter(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.contains(square))
    }
}

impl Extend<Square> for Squares {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        squares.into_iter().for_each(|square| self.insert(square));
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

/// One sector of space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chart {
    pub home: Square,
    pub starbase: Square,
    pub asteroids: Squares,
}

impl Chart {
    /// The sector of `mode=classic`.
    pub fn classic() -> Self {
        let asteroids =
            [(3, 2), (3, 5), (5, 4), (6, 7), (7, 1), (7, 5), (7, 7), (8, 3), (10, 6), (11, 2), (12, 5)];
        Self {
            home: Square::new(1, 1),
            starbase: Square::new(6, 4),
            asteroids: asteroids.into_iter().map(|(x, y)| Square::new(x, y)).collect(),
        }
    }

    /// The fewest moves from home to the starbase; none if asteroids wall it off.
    pub fn shortest_flight(&self) -> Option<Vec<Direction>> {
        let mut closed = self.asteroids;
        closed.insert(self.home);
        let mut frontier = VecDeque::from([(self.home, Vec::new())]);
        while let Some((square, flight)) = frontier.pop_front() {
            if square == self.starbase {
                return Some(flight);
            }
            for direction in Direction::STRAIGHT {
                let next = square.toward(direction);
                if next.in_space() && !closed.contains(next) {
                    closed.insert(next);
                    frontier.push_back((next, [&flight[..], &[direction]].concat()));
                }
            }
        }
        None
    }
}
