//! How long before a refresh a turn has to begin, as learnt from the turns so far.

use std::time::Duration;

/// The margin never falls under this.
const LEAST_MARGIN: Duration = Duration::from_micros(1200);
/// Each turn takes this part off the longest turn that is remembered, so a slow one is forgotten in seconds.
const WORK_FADES_BY: u32 = 64;
/// A miss widens the margin by half, and each turn takes this part off again. A margin that is only just
/// wide enough is then tried, and missed, once in about 1,600 turns.
const MARGIN_FADES_BY: u32 = 4096;

#[derive(Clone, Debug)]
pub(crate) struct LeadTime {
    /// The longest that a turn has lately taken, from when it was due.
    work: Duration,
    /// For what cannot be timed: the graphics chip, the compositor, and a late report of a refresh.
    margin: Duration,
}

impl Default for LeadTime {
    fn default() -> Self {
        Self { work: Duration::ZERO, margin: LEAST_MARGIN }
    }
}

impl LeadTime {
    /// On a machine that is too slow for less, a turn begins as soon as the last refresh is over.
    pub(crate) fn within(&self, period: Duration) -> Duration {
        (self.work + self.margin).min(period)
    }

    pub(crate) fn note_turn(&mut self, took: Duration, period: Duration) {
        self.work = took.min(period).max(self.work - self.work / WORK_FADES_BY);
        self.margin = LEAST_MARGIN.max(self.margin - self.margin / MARGIN_FADES_BY);
    }

    pub(crate) fn note_miss(&mut self, period: Duration) {
        self.margin = (self.margin + self.margin / 2).min(period);
    }
}
