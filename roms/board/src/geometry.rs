//! Whole-number points, rectangles and the eight directions. y grows downward.

use std::ops::{Add, AddAssign, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A pixel, a square of a grid, or the step between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[repr(C)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows downward.
    pub y: i32,
}

impl Point {
    /// The point (x, y).
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point `part` of `whole` of the way to `goal`, and never past it.
    pub fn toward(self, goal: Self, part: u32, whole: u32) -> Self {
        let along = |span: i32| (i64::from(span) * i64::from(part) / i64::from(whole)) as i32;
        if part < whole { self + Self::new(along(goal.x - self.x), along(goal.y - self.y)) } else { goal }
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle, from its top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// The rectangle whose top-left corner is (x, y).
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle whose [`centre`](Self::centre) is `centre`.
    pub const fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The top-left corner.
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle, or just right of and below it.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Smaller by `margin` on every side; a negative margin grows it.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)
    }

    /// Whether the point is inside.
    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    /// Whether the two share a pixel.
    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// What the two share; no width or no height if that is nothing.
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// The point inside that is nearest to `point`.
    pub fn clamp(self, point: Point) -> Point {
        Point::new(point.x.min(self.right() - 1).max(self.x), point.y.min(self.bottom() - 1).max(self.y))
    }
}

/// One of the eight ways that a stick can point, clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    /// All eight, clockwise from up.
    pub const ALL: [Self; 8] = {
        use Direction::*;
        [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft]
    };
    /// The four that are not diagonal, clockwise from up.
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction with the signs of `x` and `y`; none if both are 0.
    pub fn of(x: i32, y: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step() == Point::new(x.signum(), y.signum()))
    }

    /// The direction closest in angle to the step (x, y); none if both are 0.
    pub fn nearest(x: i32, y: i32) -> Option<Self> {
        // 12/29 is the tangent of 22.5°, where one direction gives way to the next.
        let counts = |part: i32, other: i32| i64::from(part).abs() * 29 > i64::from(other).abs() * 12;
        Self::of(if counts(x, y) { x } else { 0 }, if counts(y, x) { y } else { 0 })
    }

    /// One step this way: each of x and y is −1, 0 or 1.
    pub const fn step(self) -> Point {
        const STEPS: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let (x, y) = STEPS[self as usize];
        Point::new(x, y)
    }

    /// Turned clockwise by eighths of a turn; 4 gives the opposite.
    pub const fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_direction_changes_at_an_eighth_of_a_half_turn() {
        assert_eq!(Direction::nearest(100, 41), Some(Direction::Right));
        assert_eq!(Direction::nearest(100, 42), Some(Direction::DownRight));
        assert_eq!(Direction::nearest(-3, -100), Some(Direction::Up));
        assert_eq!(Direction::nearest(0, 0), None);
    }

    #[test]
    fn a_point_stops_at_its_goal() {
        let (from, goal) = (Point::new(1, 1), Point::new(9, -3));
        assert_eq!([0, 1, 4, 9].map(|part| from.toward(goal, part, 4)), [from, Point::new(3, 0), goal, goal]);
        assert_eq!(from.toward(goal, 0, 0), goal);
    }

    #[test]
    fn rectangles_that_only_touch_do_not_overlap() {
        let square = Rect::new(0, 0, 4, 4);
        assert!(!square.overlaps(Rect::new(4, 0, 4, 4)));
        assert_eq!(square.intersection(Rect::new(3, 2, 4, 4)), Rect::new(3, 2, 1, 2));
    }
}
