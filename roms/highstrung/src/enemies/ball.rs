//! A wrecking ball swings across a floor. Follow it in, and get clear before it comes back.

use upright_board::{Angle, Fixed, Point, Vector};

use crate::enemy::Enemy;

const CHAIN: Fixed = Fixed::whole(54);
const WIDEST_DEGREES: i32 = 52;
const PERIOD: i32 = 190;
/// From the ball's middle to its bottom.
pub const RADIUS: i32 = 7;

/// Where its bottom is.
pub fn feet(ball: &Enemy) -> Vector {
    let swing = Angle::turns((ball.age + ball.home.x) % PERIOD, PERIOD).sin();
    let lean = Angle::turns((swing * (WIDEST_DEGREES * 16)).round(), 360 * 16);
    Vector::from(ball.home + Point::new(0, RADIUS)) + (Angle::QUARTER + lean).vector(CHAIN)
}
