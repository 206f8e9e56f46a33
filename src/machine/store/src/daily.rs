//! The daily challenge of a cabinet that has no site, and the days in a row on which it has been played.

use std::sync::LazyLock;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use upright_board::SECOND;
use upright_rack::Rack;

/// The upper half of every daily seed, so that a replay or a saved game tells that it is one.
const SEED_MARK: u64 = 0xDA11_7C4A;

/// The id and default mode of each built-in game that a seed varies. What is dropped in or hidden has no
/// part in it, or two machines could differ.
static GAMES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let rack = Rack::built_in();
    let modes = rack.roms().map(|rom| (&rom.info().id, rom.info().lead_mode()));
    modes
        .filter(|(_, mode)| mode.scored && !mode.ignores_seed)
        .map(|(id, mode)| (id.clone(), mode.name.clone()))
        .collect()
});

/// One day's game, the same on every machine. It is played by the default rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The cartridge's id.
    pub game: &'static str,
    /// The mode's name.
    pub mode: &'static str,
    /// The seed of every try.
    pub seed: u64,
}

impl Daily {
    /// The time limit of a try.
    pub const FRAMES: u32 = 3 * 60 * SECOND;

    /// The built-in games take turns, a day each.
    pub fn on(date: Date) -> Self {
        let day = (date.duration_since(Date::MIN).as_hours() / 24) as u64;
        let (game, mode) = &GAMES[day as usize % GAMES.len()];
        Self { game, mode, seed: SEED_MARK << 32 | day }
    }

    /// Whether a seed is that of any day.
    pub fn has_seed(seed: u64) -> bool {
        seed >> 32 == SEED_MARK
    }
}

/// The days in a row on which the daily challenge has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    last_played: Option<Date>,
    days: u32,
}

impl Streak {
    pub(crate) fn is_empty(&self) -> bool {
        self.last_played.is_none()
    }

    /// Whether the challenge has been played on this date.
    pub fn includes(&self, today: Date) -> bool {
        self.last_played == Some(today)
    }

    /// Its length. It lasts until a whole day has passed with no game.
    pub fn days(&self, today: Date) -> u32 {
        let is_unbroken = |last: Date| last == today || last.tomorrow().is_ok_and(|next| next == today);
        if self.last_played.is_some_and(is_unbroken) { self.days } else { 0 }
    }

    pub(crate) fn add(&mut self, today: Date) {
        if !self.includes(today) {
            *self = Self { last_played: Some(today), days: self.days(today).saturating_add(1) };
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::civil::date;

    use super::*;

    #[test]
    fn every_game_has_its_day_and_every_day_a_seed_of_its_own() {
        let days = Vec::from_iter((1..=31).map(|day| Daily::on(date(2027, 1, day))));
        assert_eq!(
            BTreeSet::from_iter(days.iter().map(|day| day.game)).len(),
            Rack::built_in().roms().count()
        );
        assert_eq!(BTreeSet::from_iter(days.iter().map(|day| day.seed)).len(), 31);
        assert!(days.iter().all(|day| Daily::has_seed(day.seed)) && !Daily::has_seed(1));
        assert!([Date::MIN, Date::MAX].map(Daily::on).iter().all(|day| Daily::has_seed(day.seed)));
    }

    #[test]
    fn a_streak_grows_once_a_day_and_ends_when_a_day_is_missed() {
        let mut streak = Streak::default();
        for (day, days) in
            [(date(2026, 12, 31), 1), (date(2026, 12, 31), 1), (date(2027, 1, 1), 2), (date(2027, 1, 3), 1)]
        {
            streak.add(day);
            assert_eq!(streak.days(day), days);
        }
        assert_eq!([4, 5].map(|day| streak.days(date(2027, 1, day))), [1, 0]);
    }
}
