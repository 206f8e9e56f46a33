//! The score tables of one mode of one cartridge.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Places on a table.
pub const PLACES: usize = 10;

/// Days are dropped in the order in which they were last played, never by their date, so a clock
/// that jumps and comes back finds its table as it left it.
const DAYS_KEPT: usize = 7;

/// One score on a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// A team's are joined by `+`.
    pub initials: String,
    /// A team's is the sum of both players'.
    pub score: u32,
    /// The local date on which it was played.
    pub date: Date,
    /// The name of its file in the replays folder.
    pub replay: String,
    /// 0 or 1: the two players of one game share a replay.
    pub player: u8,
    /// Whether it is known to be on the tables of its own rules. Those of format 1 may not be.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sorted: bool,
}

impl Entry {
    /// Whether both are the same player's score in the same game.
    pub fn is(&self, other: &Self) -> bool {
        self.replay == other.replay && self.player == other.player
    }
}

/// The best scores of all time, and of each of the last days that were played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tables {
    all_time: Vec<Entry>,
    /// One table a day, the one last played at the end.
    days: Vec<Vec<Entry>>,
}

impl Tables {
    /// No scores.
    pub const EMPTY: Self = Self { all_time: Vec::new(), days: Vec::new() };

    /// The best first.
    pub fn all_time(&self) -> &[Entry] {
        &self.all_time
    }

    /// One day's, the best first.
    pub fn on(&self, date: Date) -> &[Entry] {
        self.day(date).map_or(&[], |day| &self.days[day])
    }

    /// Those of every table, so some come twice.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.all_time.iter().chain(self.days.iter().flatten())
    }

    pub(crate) fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.all_time.iter_mut().chain(self.days.iter_mut().flatten())
    }

    /// Puts an entry wherever it earns a place, or gives it its new initials if it is there already.
    pub fn enter(&mut self, entry: &Entry) {
        let mut day = self.day(entry.date).map(|day| self.days.remove(day)).unwrap_or_default();
        place(&mut day, entry);
        place(&mut self.all_time, entry);
        self.days.push(day);
        self.days.drain(..self.days.len().saturating_sub(DAYS_KEPT));
    }

    /// Takes an entry off every table. Those that it had pushed off all time's come back, if their day is kept.
    pub fn remove(&mut self, entry: &Entry) {
        self.all_time.retain(|other| !other.is(entry));
        self.days.iter_mut().for_each(|day| day.retain(|other| !other.is(entry)));
        self.days.retain(|day| !day.is_empty());
        self.days.iter().flatten().for_each(|other| place(&mut self.all_time, other));
    }

    /// Gives each entry to the tables that `key_of` names. The days keep their order.
    pub(crate) fn distribute(
        self,
        tables: &mut BTreeMap<String, Self>,
        key_of: impl Fn(&mut Entry) -> String,
    ) {
        for mut entry in self.all_time {
            place(&mut tables.entry(key_of(&mut entry)).or_default().all_time, &entry);
        }
        for mut entry in self.days.into_iter().flatten() {
            tables.entry(key_of(&mut entry)).or_default().enter(&entry);
        }
    }

    fn day(&self, date: Date) -> Option<usize> {
        self.days.iter().position(|day| day.first().is_some_and(|entry| entry.date == date))
    }
}

/// Of equal scores, the earlier stays ahead.
fn place(table: &mut Vec<Entry>, entry: &Entry) {
    if let Some(same) = table.iter_mut().find(|old| old.is(entry)) {
        return same.clone_from(entry);
    }
    table.insert(table.partition_point(|old| old.score >= entry.score), entry.clone());
    table.truncate(PLACES);
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn entry(initials: &str, score: u32, date: Date) -> Entry {
        Entry {
            initials: initials.into(),
            score,
            date,
            replay: format!("{initials}{score}"),
            player: 0,
            sorted: true,
        }
    }

    fn initials(table: &[Entry]) -> String {
        table.iter().map(|entry| entry.initials.as_str()).collect()
    }

    #[test]
    fn the_best_ten_stay_and_the_earlier_wins_a_tie() {
        let mut tables = Tables::default();
        for (name, score) in ('A'..).zip([5, 9, 5, 1, 2, 3, 4, 6, 7, 8, 1, 2]) {
            tables.enter(&entry(&name.to_string(), score, date(2026, 1, 1)));
        }
        assert_eq!(initials(tables.all_time()), "BJIHACGFEL");
    }

    #[test]
    fn removing_an_entry_lets_the_eleventh_back_in() {
        let mut tables = Tables::default();
        for (name, score) in ('A'..).zip(1..=11) {
            tables.enter(&entry(&name.to_string(), score, date(2026, 1, 1 + score as i8 % 2)));
        }
        tables.remove(&entry("K", 11, date(2026, 1, 2)));
        assert_eq!(initials(tables.all_time()), "JIHGFEDCBA");
        assert_eq!(initials(tables.on(date(2026, 1, 2))), "IGECA");
    }

    #[test]
    fn a_clock_that_jumps_and_returns_loses_no_score() {
        let (today, mut tables) = (date(2026, 6, 1), Tables::default());
        tables.enter(&entry("A", 1, today));
        tables.enter(&entry("B", 2, date(1970, 1, 1)));
        tables.enter(&entry("C", 3, date(2099, 1, 1)));
        tables.enter(&entry("D", 4, today));
        assert_eq!(initials(tables.on(today)), "DA");
        assert_eq!(initials(tables.all_time()), "DCBA");
    }
}
