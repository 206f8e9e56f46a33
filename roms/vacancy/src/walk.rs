//! From the stick to a step. A turn can be pushed early or late, and it cuts the corner.

use upright_board::{Controls, Direction, Point};

use crate::cells::{Cell, PIXEL, along, approach};
use crate::ways::Ways;

/// A turn that is tapped before its corner is remembered for this many frames.
const MEMORY: u32 = 10;
/// This near the middle of an opening, a turn begins at once and goes diagonally.
const CORNER: i32 = 6 * PIXEL;
/// How fast a door that has closed pushes a walker back to the middle of his cell.
const SHOVE: i32 = 2 * PIXEL;

/// The direction that was pushed last, and for how much longer it counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stick {
    newest: Option<Direction>,
    memory: u32,
}

impl Stick {
    /// The directions that the player wants, the newest first. On a diagonal there are two.
    pub fn read(&mut self, held: Controls, pressed: Controls) -> [Option<Direction>; 2] {
        let step = held.movement().map_or(Point::default(), Direction::step);
        let pushed = [Direction::of(0, step.y), Direction::of(step.x, 0)];
        let fresh = pushed.into_iter().flatten().find(|&way| pressed.has(Controls::moving(way)));
        self.memory = self.memory.saturating_sub(1);
        if fresh.is_some() {
            (self.newest, self.memory) = (fresh, MEMORY);
        }
        let is_overruled = self.newest.is_some_and(|way| pushed.contains(&Some(way.turned(4))));
        let counts = pushed.contains(&self.newest) || self.memory > 0 && !is_overruled;
        match self.newest.filter(|_| counts) {
            Some(newest) => [Some(newest), pushed.into_iter().flatten().find(|&way| way != newest)],
            None => pushed,
        }
    }

    /// The turn has been made, so that letting go stops the walker at once.
    pub fn forget(&mut self, taken: Direction) {
        if self.newest == Some(taken) {
            self.memory = 0;
        }
    }
}

/// One step in a direction, and whether it went that way and not only toward the opening.
pub fn advance(ways: Ways, from: Point, way: Direction, speed: i32) -> (Point, bool) {
    let cell = Cell::containing(from);
    let gone = along(from - cell.centre(), way);
    let lane = cell.centre() + way.step() * gone;
    let lined_up = approach(from, lane, speed);
    if along(from - lane, way.turned(2)).abs() > CORNER {
        return (lined_up, false);
    }
    let room = if ways.step(cell, way).is_some() { speed } else { (-gone).clamp(0, speed) };
    (lined_up + way.step() * room, room > 0)
}

/// Whether a step in a direction would get anywhere: the way is open, or the wall is not yet reached.
pub fn can_go(ways: Ways, from: Point, way: Direction) -> bool {
    let cell = Cell::containing(from);
    ways.step(cell, way).is_some() || along(from - cell.centre(), way) < -CORNER / 2
}

/// Moves a walker off a door that has closed on him.
pub fn off_walls(ways: Ways, from: Point) -> Point {
    let cell = Cell::containing(from);
    let closed = Direction::STRAIGHT.into_iter().filter(|&way| ways.step(cell, way).is_none());
    closed.fold(from, |at, way| at - way.step() * along(at - cell.centre(), way).clamp(0, SHOVE))
}
