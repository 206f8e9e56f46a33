//! What a player can know of a sector. The display and the pilot use no more than this.

use upright_board::Direction;

use crate::Starbase;
use crate::chart::{Chart, Square};

impl Starbase {
    /// The moves to the base, if nothing were in the way.
    pub(crate) fn range(&self) -> u32 {
        self.machine.ship().range_to(self.machine.chart().starbase)
    }

    /// Whether the player has seen what is on a square.
    pub(crate) fn knows(&self, square: Square) -> bool {
        self.voyage.as_ref().is_none_or(|voyage| voyage.charted.contains(square))
    }

    pub(crate) fn knows_of_a_rock(&self, square: Square) -> bool {
        let is_signal = self.voyage.as_ref().is_some_and(|voyage| voyage.sector.echoes.contains(square));
        let is_shown = self.knows(square) || is_signal && self.is_ruled_out(square);
        is_shown && self.machine.chart().asteroids.contains(square)
    }

    /// Whether the range, as read from some square of the route, shows that the base is not here.
    pub(crate) fn is_ruled_out(&self, square: Square) -> bool {
        let base = self.machine.chart().starbase;
        self.machine.route().iter().any(|from| from.range_to(square) != from.range_to(base))
    }

    /// The squares where the base may be.
    pub(crate) fn suspects(&self) -> Vec<Square> {
        let base = self.machine.chart().starbase;
        match &self.voyage {
            Some(voyage) if !self.knows(base) => {
                let signals = voyage.sector.echoes.iter();
                signals.filter(|&signal| !self.knows(signal) && !self.is_ruled_out(signal)).collect()
            }
            _ => vec![base],
        }
    }

    /// The shortest way between two squares, if the dark were empty.
    pub(crate) fn flight(&self, from: Square, to: Square) -> Option<Vec<Direction>> {
        let asteroids = self.machine.chart().asteroids.iter().filter(|&square| self.knows(square)).collect();
        Chart { home: from, starbase: to, asteroids }.shortest_flight()
    }
}
