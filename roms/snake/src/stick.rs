//! Remembers the turns that the player asks for between steps, so that quick ones all count.

use std::collections::VecDeque;

use upright_board::{Controls, Direction};

/// Pushes that can wait after a step. More would let a nervous hand steer long after it has let go.
const WAITING_PUSHES: usize = 2;
/// A switch that is still held this many frames after the others were let go counts as pushed again.
/// Letting go of a diagonal unevenly takes less.
const LINGER_FRAMES: u32 = 5;

#[derive(Debug, Default, educe::Educe)]
#[educe(Clone)]
pub struct Stick {
    held: Controls,
    /// Frames since a switch opened, unless another has closed since.
    since_release: Option<u32>,
    /// Each is the switches that closed in one frame.
    pushes: VecDeque<Controls>,
}

impl Stick {
    /// Notes one frame's controls.
    pub fn watch(&mut self, controls: Controls) {
        let held = controls & Controls::MOVE;
        let mut pushed = held.without(self.held);
        self.since_release = match self.since_release {
            _ if !pushed.is_empty() => None,
            _ if held != self.held => Some(0),
            frames => frames.map(|frames| frames.saturating_add(1)),
        };
        if self.since_release == Some(LINGER_FRAMES) {
            pushed = held;
        }
        self.held = held;
        if !pushed.is_empty() && self.pushes.back() != Some(&pushed) {
            self.pushes.push_back(pushed);
        }
    }

    /// The one direction for this step: the oldest that `matters`. Pushes that would change nothing are
    /// dropped, so that they do not hold up the next.
    pub fn turn(&mut self, matters: impl Fn(Direction) -> bool) -> Option<Direction> {
        let turn = std::iter::from_fn(|| self.pushes.pop_front()).find_map(|pushed| {
            Direction::STRAIGHT.into_iter().find(|&way| pushed.has(Controls::moving(way)) && matters(way))
        });
        self.pushes.truncate(WAITING_PUSHES);
        turn
    }
}
