//! Records, settings and replays, in the browser's storage.
//!
//! A tab keeps its changes until a transaction has made them to what is stored at that moment, so two
//! tabs lose nothing of each other's, and a full store loses nothing while the page is open.

mod document;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde_json::{Map, Value};
use upright_rack::{Rack, Replay};
use upright_store::{
    FrameChanges, Journal, RECORDS_VERSION, Records, SETTINGS_VERSION, Settings, SettingsChange,
};

use self::document::Document;
use crate::devices::Transaction;

pub const RECORDS: Document = Document { name: "records", version: RECORDS_VERSION };
/// Only those that the visitor has changed.
const SETTINGS: Document = Document { name: "settings", version: SETTINGS_VERSION };
pub const REPLAY_FOLDER: &str = "replays/";

/// The store's files, during one transaction.
pub trait Files {
    fn read(&self, name: &str) -> Option<String>;
    fn names(&self) -> Vec<String>;
    fn write(&self, name: &str, text: &str);
    fn write_bytes(&self, name: &str, bytes: &[u8]);
    fn remove(&self, name: &str);
}

impl Files for Transaction {
    fn read(&self, name: &str) -> Option<String> {
        self.read_text(name)
    }

    fn names(&self) -> Vec<String> {
        self.all_names()
    }

    fn write(&self, name: &str, text: &str) {
        self.write_text(name, text);
    }

    fn write_bytes(&self, name: &str, bytes: &[u8]) {
        self.write_file(name, bytes.to_vec());
    }

    fn remove(&self, name: &str) {
        self.remove_file(name);
    }
}

pub struct Loaded {
    pub settings: Settings,
    pub records: Records,
    /// Why one of them is not as it was stored.
    pub problem: Option<String>,
}

pub fn load(files: &impl Files, defaults: Settings) -> Loaded {
    let records = RECORDS.read::<Records>(files).map(|(records, version)| records.upgraded_from(version));
    let changed = SETTINGS.read::<Map<String, Value>>(files);
    let problem = records.as_ref().err().or(changed.as_ref().err()).map(ToString::to_string);
    let settings = settings::laid_over(defaults, changed.unwrap_or_default().0);
    Loaded { settings, records: records.unwrap_or_default(), problem }
}

/// This tab's changes that are not stored yet.
#[derive(Default)]
pub struct Store {
    journal: Journal,
    settings_changes: Vec<SettingsChange>,
    writing: Option<Writing>,
    /// The replays of scores that an earlier version stored, by which they move to their proper tables.
    older_replays: BTreeMap<String, Replay>,
    /// The cartridges of those replays.
    rack: Rack,
}

/// A transaction that has yet to go through.
struct Writing {
    /// How many it holds.
    settings_changes: usize,
    written: Written,
}

/// What came of a transaction.
pub struct Written {
    /// With every tab's changes.
    pub records: Records,
    /// Whether another tab had already spent the credits for a game that this one has started.
    pub has_unpaid_game: bool,
}

impl Store {
    /// Takes all the changes of one frame, which are stored together.
    pub fn record(&mut self, changes: FrameChanges) {
        self.journal.add_frame(changes);
    }

    pub fn change_settings(&mut self, mut change: SettingsChange) {
        // A browser grants full screen only at a press, so a later visit cannot begin in it.
        change.after.picture.fullscreen = change.before.picture.fullscreen;
        if change.after != change.before {
            self.settings_changes.push(change);
        }
    }

    /// The next write moves this replay's scores to the tables of its rules, if the rack has its cartridge.
    pub fn sort_by(&mut self, name: String, replay: Replay, rack: &Rack) {
        self.older_replays.insert(name, replay);
        self.rack = rack.clone();
    }

    pub fn unsaved_replay(&self, name: &str) -> Option<&[u8]> {
        self.journal.replay(name)
    }

    /// Makes the changes to what is stored, and says whether there were any.
    pub fn write(&mut self, files: &impl Files) -> Result<bool, String> {
        self.writing = None;
        let batch = self.journal.begin_write();
        let (records, version) = RECORDS.read_or_set_aside::<Records>(files)?;
        let mut records = records.upgraded_from(version);
        let unsorted = records.replays_to_sort_by().len();
        records.sort_by_rules(&self.rack, |name| self.older_replays.get(name).cloned());
        let has_changed = !batch.is_empty() || records.replays_to_sort_by().len() < unsorted;
        let applied = batch.apply(&mut records);
        if has_changed {
            RECORDS.write(files, &records);
            for (name, bytes) in applied.replays {
                files.write_bytes(&format!("{REPLAY_FOLDER}{name}"), bytes);
            }
            delete_unneeded_replays(&records, files);
        }
        if !self.settings_changes.is_empty() {
            let (mut changed, _) = SETTINGS.read_or_set_aside(files)?;
            for change in &self.settings_changes {
                settings::add_change(&mut changed, change);
            }
            SETTINGS.write(files, &changed);
        }
        let written = Written { records, has_unpaid_game: applied.has_unpaid_game };
        self.writing = Some(Writing { settings_changes: self.settings_changes.len(), written });
        Ok(has_changed || !self.settings_changes.is_empty())
    }

    /// The last [`Self::write`] has gone through. The records that it gives have this tab's later changes too.
    pub fn written(&mut self) -> Option<Written> {
        let Writing { settings_changes, written } = self.writing.take()?;
        self.settings_changes.drain(..settings_changes);
        self.journal.finish_write();
        Some(Written { records: self.journal.on_top_of(written.records), ..written })
    }
}

fn delete_unneeded_replays(records: &Records, files: &impl Files) {
    let (needed, names) = (records.replays(), files.names());
    // Records that were set aside may name the others.
    if names.contains(&RECORDS.name_when_set_aside()) {
        return;
    }
    for name in names {
        if name.strip_prefix(REPLAY_FOLDER).is_some_and(|replay| !needed.contains(replay)) {
            files.remove(&name);
        }
    }
}
