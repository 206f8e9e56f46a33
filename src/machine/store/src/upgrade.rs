//! Reading what earlier versions stored.
//!
//! | Format of the records | What differs |
//! |---|---|
//! | 1, as first written | One table for all the rules of a mode. No days in the books, no saved games, no players' ids. |
//! | 1, later | A table for each set of rules, but all rules revisions share it. |
//! | 2 | A table for each rules revision. Saved games say whether a player chose to save them, accounts whether they signed in by phone, and a guest's games who has declined them. A try has its seed. The latest online games are listed. |
//!
//! A key that an earlier format lacks has a serde default. Raise [`RECORDS_VERSION`] with each new key: an
//! older program leaves a newer format alone, but would drop a key that it does not know.

use std::collections::{BTreeMap, BTreeSet};

use upright_rack::{Rack, Replay};

use crate::{Entry, Records, TableId, Tables};

/// The format in which records are written.
pub const RECORDS_VERSION: u32 = 2;
/// The format in which settings are written.
pub const SETTINGS_VERSION: u32 = 1;

impl Records {
    /// Brings records that were read from a file of format `version` up to date, as far as is possible without
    /// their replays. [`Self::sort_by_rules`] does the rest.
    pub fn upgraded_from(mut self, version: u32) -> Self {
        if version < 2 {
            self.tables.values_mut().flat_map(Tables::entries_mut).for_each(|entry| entry.sorted = false);
        }
        self
    }

    /// The replays that [`Self::sort_by_rules`] would read.
    pub fn replays_to_sort_by(&self) -> BTreeSet<&str> {
        let entries = self.tables.values().flat_map(Tables::entries);
        entries.filter(|entry| !entry.sorted).map(|entry| entry.replay.as_str()).collect()
    }

    /// Moves each entry of format 1 to the tables of the rules that its replay was played by. One whose replay
    /// or cartridge is missing stays where it is, until they are back.
    pub fn sort_by_rules(&mut self, rack: &Rack, read_replay: impl Fn(&str) -> Option<Replay>) {
        let mut keys = BTreeMap::new();
        for entry in self.tables.values().flat_map(Tables::entries).filter(|entry| !entry.sorted) {
            keys.entry(entry.replay.clone()).or_insert_with(|| {
                let replay = read_replay(&entry.replay)?;
                Some(TableId::of_game(rack.find(&replay.game).ok()?, &replay).key())
            });
        }
        if keys.values().all(Option::is_none) {
            return;
        }
        for (old_key, mixed) in std::mem::take(&mut self.tables) {
            let key_of = |entry: &mut Entry| {
                let found = keys.get(&entry.replay).cloned().flatten();
                entry.sorted |= found.is_some();
                found.unwrap_or_else(|| old_key.clone())
            };
            mixed.distribute(&mut self.tables, key_of);
        }
    }
}
