//! The demo pilot. It knows what a player knows: the charted squares, the echoes and the range.

use upright_board::{Controls, Direction, SECOND};

use crate::Starbase;
use crate::chart::{Chart, Square};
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
        let suspects = suspects(game);
        let flights = suspects.iter().filter_map(|&goal| Some((goal, flight_to(game, goal)?)));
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

/// The squares where the starbase may be: echoes that fit every range read so far.
fn suspects(game: &Starbase) -> Vec<Square> {
    let starbase = game.machine.chart().starbase;
    let fits =
        |echo: Square| game.machine.route().iter().all(|at| at.range_to(echo) == at.range_to(starbase));
    match &game.voyage {
        Some(voyage) if !game.knows(starbase) => {
            voyage.sector.echoes.iter().filter(|&echo| !game.knows(echo) && fits(echo)).collect()
        }
        _ => vec![starbase],
    }
}

/// The shortest way there, were the dark empty.
fn flight_to(game: &Starbase, goal: Square) -> Option<Vec<Direction>> {
    let asteroids = game.machine.chart().asteroids.iter().filter(|&square| game.knows(square)).collect();
    Chart { home: game.machine.ship(), starbase: goal, asteroids }.shortest_flight()
}

fn should_warp(game: &Starbase, moves: u32, certain: bool) -> bool {
    let (power, cost) = (game.machine.power(), moves * MOVE_COST);
    let pressed = game
        .voyage
        .as_ref()
        .is_none_or(|voyage| power < cost + RESERVE || voyage.clock < moves * MOVE_PACE + SECOND);
    power >= WARP_COST && cost > WARP_COST && (cost > power || certain && pressed)
}
