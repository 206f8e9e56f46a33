//! The demo pilot. It knows what a player knows: the charted squares, the echoes and the range.

use upright_board::{Controls, Direction, SECOND};

use crate::Starbase;
use crate::machine::{MOVE_COST, Mission, WARP_COST};

/// Frames between moves, and between steps of the cursor.
const MOVE_PACE: u32 = 20;
const CURSOR_PACE: u32 = 9;
/// Frames that it looks at a new sector.
const LOOK: u32 = SECOND;
/// It flies for the bonus while that leaves this much power.
const RESERVE: u32 = 45;

/// What the pilot remembers.
#[derive(Clone, Debug)]
pub struct Pilot {
    frames_to_wait: u32,
}

impl Default for Pilot {
    fn default() -> Self {
        Self { frames_to_wait: LOOK }
    }
}

impl Pilot {
    pub(crate) fn fly(&mut self, game: &Starbase) -> Controls {
        if game.mission() != Mission::NotOver {
            *self = Self::default();
        }
        if self.frames_to_wait > 0 {
            self.frames_to_wait -= 1;
            return Controls::NONE;
        }
        let suspects = game.suspects();
        let flights =
            suspects.iter().filter_map(|&goal| Some((goal, game.flight(game.machine.ship(), goal)?)));
        let Some((goal, flight)) = flights.min_by_key(|(_, flight)| flight.len()) else {
            return Controls::NONE;
        };
        self.frames_to_wait = if game.cursor.is_some() { CURSOR_PACE } else { MOVE_PACE } - 1;
        match game.cursor {
            Some(cursor) => Direction::of(goal.x - cursor.x, 0)
                .or(Direction::of(0, cursor.y - goal.y))
                .map_or(Controls::A, Controls::moving),
            None if should_warp(game, flight.len() as u32, suspects.len() == 1) => Controls::A,
            None => Controls::moving(flight[0]),
        }
    }
}

fn should_warp(game: &Starbase, moves: u32, certain: bool) -> bool {
    let (power, cost) = (game.machine.power(), moves * MOVE_COST);
    let pressed = game
        .voyage
        .as_ref()
        .is_none_or(|voyage| power < cost + RESERVE || voyage.clock < moves * MOVE_PACE + SECOND);
    power >= WARP_COST && cost > WARP_COST && (cost > power || certain && pressed)
}
