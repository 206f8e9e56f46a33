//! The bookkeeping: what has been taken and played, in all and by day.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Over three years. Older days stay in the totals.
const DAYS_KEPT: usize = 1200;

/// What the machine has taken since its books were last reset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Books {
    /// Coins dropped, in free play too.
    pub coins: u64,
    /// The credits that they bought.
    pub paid_credits: u64,
    /// The credits that the owner gave.
    #[serde(default)]
    pub service_credits: u64,
    /// By cartridge id.
    pub games: BTreeMap<String, Usage>,
    /// By local date.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub days: BTreeMap<Date, Takings>,
}

/// How much one cartridge has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// One for each player of each game.
    pub plays: u64,
    /// The time in play.
    pub frames: u64,
}

/// The books of one day, or of several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "as in `Books`")]
pub struct Takings {
    pub coins: u64,
    pub paid_credits: u64,
    pub service_credits: u64,
    pub plays: u64,
    pub frames: u64,
}

impl Takings {
    fn with(self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        Self {
            coins: join(self.coins, other.coins),
            paid_credits: join(self.paid_credits, other.paid_credits),
            service_credits: join(self.service_credits, other.service_credits),
            plays: join(self.plays, other.plays),
            frames: join(self.frames, other.frames),
        }
    }
}

impl Books {
    /// All days together.
    pub fn total(&self) -> Takings {
        let sum = |part: fn(&Usage) -> u64| self.games.values().map(part).fold(0, u64::saturating_add);
        let Self { coins, paid_credits, service_credits, .. } = *self;
        Takings {
            coins,
            paid_credits,
            service_credits,
            plays: sum(|it| it.plays),
            frames: sum(|it| it.frames),
        }
    }

    /// What is in the total and on no day: the first release kept no days, and old ones are dropped.
    pub fn undated(&self) -> Takings {
        self.days.values().fold(self.total(), |left, &day| left.with(day, u64::saturating_sub))
    }

    pub(super) fn enter_credits(&mut self, date: Date, takings: Takings) {
        self.coins = self.coins.saturating_add(takings.coins);
        self.paid_credits = self.paid_credits.saturating_add(takings.paid_credits);
        self.service_credits = self.service_credits.saturating_add(takings.service_credits);
        self.add_to_day(date, takings);
    }

    pub(super) fn enter_play(&mut self, date: Date, game: &str, plays: u64, frames: u64) {
        let usage = self.games.entry(game.into()).or_default();
        usage.plays = usage.plays.saturating_add(plays);
        usage.frames = usage.frames.saturating_add(frames);
        self.add_to_day(date, Takings { plays, frames, ..Takings::default() });
    }

    fn add_to_day(&mut self, date: Date, takings: Takings) {
        let day = self.days.entry(date).or_default();
        *day = day.with(takings, u64::saturating_add);
        if self.days.len() > DAYS_KEPT {
            self.days.pop_first();
        }
    }
}
