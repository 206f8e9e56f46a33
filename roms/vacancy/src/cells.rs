//! The grid of a floor: one cell, a set of cells, and places within them.
//!
//! A place is a [`Point`] in hundredths of a pixel from the floor's top-left corner.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use upright_board::{Direction, Point};

pub const COLUMNS: i32 = 13;
pub const ROWS: i32 = 9;
pub const CELL_COUNT: usize = (COLUMNS * ROWS) as usize;

/// One pixel, as a distance between places.
pub const PIXEL: i32 = 100;
/// The side of a cell, in pixels and as a distance.
pub const TILE: i32 = 22;
pub const SIDE: i32 = TILE * PIXEL;
/// Where the floor's top-left corner is on the screen.
pub const ORIGIN: Point = Point::new(3, 30);

/// Where a place is on the screen.
pub fn on_screen(place: Point) -> Point {
    ORIGIN + Point::new((place.x + PIXEL / 2) / PIXEL, (place.y + PIXEL / 2) / PIXEL)
}

/// The distance between two points, across plus down.
pub fn apart(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

/// How far `offset` reaches in a direction. It is negative if it points the other way.
pub fn along(offset: Point, way: Direction) -> i32 {
    offset.x * way.step().x + offset.y * way.step().y
}

/// `from`, moved toward `goal` by up to `speed` on each axis.
pub fn approach(from: Point, goal: Point, speed: i32) -> Point {
    from + Point::new((goal.x - from.x).clamp(-speed, speed), (goal.y - from.y).clamp(-speed, speed))
}

/// The straight direction in which `offset` reaches furthest.
pub fn main_way(offset: Point) -> Option<Direction> {
    if offset.x.abs() > offset.y.abs() { Direction::of(offset.x, 0) } else { Direction::of(0, offset.y) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    /// The column and row must be on the floor.
    pub const fn new(column: i32, row: i32) -> Self {
        Self((row * COLUMNS + column) as u8)
    }

    pub fn containing(place: Point) -> Self {
        Self::new(place.x / SIDE, place.y / SIDE)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column and row.
    pub const fn point(self) -> Point {
        Point::new(self.0 as i32 % COLUMNS, self.0 as i32 / COLUMNS)
    }

    pub fn centre(self) -> Point {
        self.point() * SIDE + Point::new(SIDE / 2, SIDE / 2)
    }

    /// The next cell, whatever lies between; none past the edge of the floor.
    pub fn next(self, way: Direction) -> Option<Self> {
        let Point { x, y } = self.point() + way.step();
        ((0..COLUMNS).contains(&x) && (0..ROWS).contains(&y)).then(|| Self::new(x, y))
    }
}

/// A set of cells, as one bit each, so that a search takes a step in every corridor at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << CELL_COUNT) - 1);

    pub const fn has(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0)
    }

    /// Every cell moved one step. A cell that crosses the left or right edge lands on another row.
    pub fn shifted(self, way: Direction) -> Self {
        let places = way.step().y * COLUMNS + way.step().x;
        Self(if places > 0 { self.0 << places } else { self.0 >> -places }) & Self::ALL
    }

    /// Row by row, from the top left.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | cell)
    }
}

impl<T: Into<Cells>> BitOr<T> for Cells {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Cells>> BitOrAssign<T> for Cells {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
