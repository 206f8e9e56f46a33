//! What goes into one frame of a game, and what comes out.

use upright_board::{Events, Seats};

/// One frame's input. The panel, a script, the pilot, a replay and a live stream all make these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tick {
    /// What each player holds. Of two who take turns, only the one whose turn it is counts.
    pub seats: Seats,
    /// Whether the second player joins as the frame begins. It is ignored where nobody can join.
    pub joins: bool,
}

impl From<Seats> for Tick {
    fn from(seats: Seats) -> Self {
        Self { seats, joins: false }
    }
}

/// What happened in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// What is to be heard and felt.
    pub events: Events,
    /// Whose turn it was as the frame began.
    pub turn: u8,
    /// Whether the second player joined.
    pub joined: bool,
}
