//! Draws a snake from the squares that it lies on: head, straights, bends, bulges and tail.

use upright_board::{Direction, Ink, Point, Screen};

use crate::art::{self, Part, TILE};
use crate::field::Segment;

/// It flicks its tongue and blinks once in each of these many frames.
const TONGUE_PERIOD: u32 = 70;
const BLINK_PERIOD: u32 = 170;
const FLICK_FRAMES: u32 = 16;
const BLINK_FRAMES: u32 = 8;

/// How the head looks.
#[derive(Clone, Copy)]
pub struct Face {
    pub part: Part,
    pub tongue: bool,
}

impl Face {
    pub const DAZED: Self = Self { part: Part::Dazed, tongue: false };

    /// The face at `frame` of a snake that has `food` in front of it, or has not.
    pub fn alive(frame: u32, food: bool) -> Self {
        if food {
            return Self { part: Part::Gaping, tongue: false };
        }
        let blinks = frame % BLINK_PERIOD >= BLINK_PERIOD - BLINK_FRAMES;
        let tongue = frame % TONGUE_PERIOD < FLICK_FRAMES && (frame / 4).is_multiple_of(2);
        Self { part: if blinks { Part::Blinking } else { Part::Head }, tongue }
    }
}

/// The side of `from` on which `to` lies. A long jump is taken for a wrap round the field.
pub fn side(from: Point, to: Point) -> Direction {
    let Point { x, y } = to - from;
    let direction =
        if x != 0 { Direction::of(x, 0) } else { Direction::of(0, y) }.unwrap_or(Direction::Right);
    if x.abs().max(y.abs()) > 1 { direction.turned(4) } else { direction }
}

/// The way that the head points.
pub fn heading(snake: &[Segment]) -> Direction {
    match snake {
        [head, neck, ..] => side(neck.at, head.at),
        _ => Direction::Right,
    }
}

/// Draws `snake` with square (0, 0) at `origin`. `tint` may swap the inks of each segment, counted from the head.
pub fn draw(
    screen: &mut Screen,
    origin: Point,
    snake: &[Segment],
    face: Face,
    tint: impl Fn(usize, Ink) -> Ink,
) {
    for (index, segment) in snake.iter().enumerate() {
        let side_of = |other: &Segment| side(segment.at, other.at);
        let ahead = index.checked_sub(1).map(|before| side_of(&snake[before]));
        let (part, way) = match (ahead, snake.get(index + 1).map(side_of)) {
            (None, _) => (face.part, heading(snake)),
            (Some(ahead), None) => (Part::Tail, ahead),
            (Some(ahead), Some(behind)) if behind == ahead.turned(4) => {
                (if segment.full { Part::FullStraight } else { Part::Straight }, ahead)
            }
            (Some(ahead), Some(behind)) => {
                let first = if behind == ahead.turned(2) { ahead } else { behind };
                (if segment.full { Part::FullBend } else { Part::Bend }, first)
            }
        };
        screen.recolored(art::snake(part, way), origin + segment.at * TILE, |ink| tint(index, ink));
    }
    if let Some(head) = snake.first().filter(|_| face.tongue) {
        let way = heading(snake);
        screen.sprite(art::snake(Part::Tongue, way), origin + (head.at + way.step()) * TILE);
    }
}
