//! A hat switch that a browser reports as one axis.
//!
//! The eight directions are even steps from −1 (up) to 1 (up and left), clockwise. At rest the axis is
//! beyond 1, which no stick or trigger ever is.

use upright_board::Direction;

/// The two axes that the hat becomes. They are those of the first hat on Linux, so prompts call it HAT 1.
pub(crate) const AXES: [u32; 2] = [16, 17];
const STEP: f32 = 2.0 / 7.0;

pub(crate) fn is_at_rest(value: f32) -> bool {
    value > 1.0 + STEP / 2.0
}

/// The values of its two [`AXES`].
pub(crate) fn push(value: f32) -> [f32; 2] {
    let eighths = (value + 1.0) / STEP;
    // A pad that has not reported yet reads 0, which lies between two directions.
    let is_on_a_direction = (eighths - eighths.round()).abs() < 0.25;
    match Direction::ALL.get(eighths.round() as usize) {
        Some(way) if is_on_a_direction => [way.step().x as f32, way.step().y as f32],
        _ => [0.0; 2],
    }
}
