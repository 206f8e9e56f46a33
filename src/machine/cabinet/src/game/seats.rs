//! Who starts a game, and in which seat each player sits.

use upright_board::{Controls, Seats};

use crate::ui::input::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrants {
    /// One player, in this seat.
    One(u8),
    /// One player, in whichever seat is touched first.
    FirstToTouch,
    Two,
    /// Two who have just played, and need not be shown their controls.
    SameTwo,
}

impl Entrants {
    pub fn count(self) -> u8 {
        match self {
            Self::One(_) | Self::FirstToTouch => 1,
            Self::Two | Self::SameTwo => 2,
        }
    }
}

/// The first player sits in either seat, and the second has the other.
#[derive(Clone, Copy)]
pub struct SeatPlan {
    /// None until a seat is touched.
    first: Option<u8>,
}

impl SeatPlan {
    pub fn new(entrants: Entrants) -> Self {
        let first = match entrants {
            Entrants::One(seat) => Some(seat),
            Entrants::FirstToTouch => None,
            Entrants::Two | Entrants::SameTwo => Some(0),
        };
        Self { first }
    }

    pub fn first(self) -> Option<u8> {
        self.first
    }

    pub fn seat_of(self, player: u8) -> u8 {
        self.first.unwrap_or(0) ^ player
    }

    /// Gives a game that nobody has touched yet to whoever touches it now.
    pub fn seat_whoever_touches(&mut self, input: &Input) {
        let is_touched = |&seat: &u8| !input.held[usize::from(seat)].without(Controls::COIN).is_empty();
        self.first = self.first.or_else(|| (0..2).find(is_touched));
    }

    /// What each player holds.
    pub fn held(self, input: &Input) -> Seats {
        [0, 1].map(|player| input.held[usize::from(self.seat_of(player))])
    }

    pub fn has_pressed_start(self, player: u8, input: &Input) -> bool {
        input.pressed_by[usize::from(self.seat_of(player))].has(Controls::START)
    }
}
