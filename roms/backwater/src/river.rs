//! Where things are. The river runs down the screen, and a boat keeps to a lane along each bank.
//!
//! A side is 0 for the left and 1 for the right. It is also the seat of the player there.

use upright_board::{Fixed, HEIGHT, Point, Rect, Screen, Vector, WIDTH};

const TOP: i32 = Screen::SCORE_LINE.height;
pub const RIVER: Rect = Rect::new(0, TOP, WIDTH, HEIGHT - TOP);
pub const MIDDLE: Point = RIVER.centre();
/// The column of each side's boat.
pub const LANES: [i32; 2] = [MIDDLE.x - 113, MIDDLE.x + 113];
/// Shells bounce off these two rows.
pub const FIRST_ROW: i32 = RIVER.y + 4;
pub const LAST_ROW: i32 = RIVER.bottom() - 4;

/// Which way along x a side shoots.
pub const fn facing(side: usize) -> i32 {
    if side == 0 { 1 } else { -1 }
}

/// How far in front of a side's lane a place is. Behind the lane it is negative.
pub fn ahead(side: usize, at: Vector) -> Fixed {
    (at.x - Fixed::whole(LANES[side])) * facing(side)
}

/// The place on `row` that is `distance` in front of a side's lane.
pub fn in_front(side: usize, distance: i32, row: Fixed) -> Vector {
    Vector::new(Fixed::whole(LANES[side] + facing(side) * distance), row)
}

/// The side that something is flying toward.
pub fn side_ahead(velocity: Vector) -> usize {
    usize::from(velocity.x > Fixed::ZERO)
}

/// The frames until something that flies straight reaches a side's lane, if it will within four seconds.
pub fn frames_to_lane(side: usize, at: Vector, velocity: Vector) -> Option<i32> {
    let (distance, closing) = (ahead(side, at), -velocity.x * facing(side));
    let is_coming = closing > Fixed::ZERO && distance > Fixed::whole(-10) && distance < closing * 240;
    is_coming.then(|| (distance / closing).round().max(0))
}

/// Where a shell is that would be on `row` if it did not bounce.
pub fn folded(row: i32) -> i32 {
    let span = LAST_ROW - FIRST_ROW;
    LAST_ROW - ((row - FIRST_ROW).rem_euclid(2 * span) - span).abs()
}

pub fn square(at: Vector, size: i32) -> Rect {
    Rect::around(at.round(), size, size)
}
