//! Records, settings and replays, in the browser's storage.
//!
//! A tab keeps its changes until a transaction has made them to what is stored at that moment, so two
//! tabs lose nothing of each other's, and a full store loses nothing while the page is open.

mod document;
mod settings;
#[cfg(test)]
mod tests;

use serde_json::{Map, Value};
use upright_store::{Change, Records, ReplayFile, Settings, SettingsChange};

use self::document::Document;
use crate::devices::Transaction;

const RECORDS: Document = Document("records");
/// Only those that the visitor has changed.
const SETTINGS: Document = Document("settings");
const REPLAY_FOLDER: &str = "replays/";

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
    pub trouble: Option<String>,
}

pub fn load(files: &impl Files, defaults: Settings) -> Loaded {
    let records = RECORDS.read::<Records>(files);
    let changed = SETTINGS.read::<Map<String, Value>>(files);
    let trouble = records.as_ref().err().or(changed.as_ref().err()).map(ToString::to_string);
    let settings = settings::laid_over(defaults, changed.unwrap_or_default());
    Loaded { settings, records: records.unwrap_or_default(), trouble }
}

/// This tab's changes that are not stored yet.
#[derive(Default)]
pub struct Store {
    changes: Vec<(Change, Option<ReplayFile>)>,
    adjustments: Vec<SettingsChange>,
    writing: Option<Writing>,
}

/// A transaction that has yet to go through.
struct Writing {
    /// How many of each it holds.
    changes: usize,
    adjustments: usize,
    /// As it leaves them.
    records: Records,
}

impl Store {
    pub fn record(&mut self, change: Change, replay: Option<ReplayFile>) {
        self.changes.push((change, replay));
        self.drop_older_saves(self.writing.as_ref().map_or(0, |writing| writing.changes));
    }

    /// Keeps the saves of a game in play from piling up before a store that takes nothing. The changes
    /// before `first` stay, since a transaction holds them.
    fn drop_older_saves(&mut self, first: usize) {
        for place in (first..self.changes.len()).rev() {
            let (change, _) = &self.changes[place];
            if self.changes[place + 1..].iter().any(|(later, _)| later.supersedes(change)) {
                self.changes.remove(place);
            }
        }
    }

    pub fn adjust(&mut self, mut change: SettingsChange) {
        // A browser grants full screen only at a press, so a later visit cannot begin in it.
        change.after.picture.fullscreen = change.before.picture.fullscreen;
        if change.after != change.before {
            self.adjustments.push(change);
        }
    }

    fn unsaved_replays(&self) -> impl Iterator<Item = &ReplayFile> {
        self.changes.iter().filter_map(|(_, file)| file.as_ref())
    }

    pub fn unsaved_replay(&self, name: &str) -> Option<&[u8]> {
        self.unsaved_replays().find(|file| file.name == name).map(|file| &*file.bytes)
    }

    /// Makes the changes to what is stored, and says whether there were any.
    pub fn write(&mut self, files: &impl Files) -> Result<bool, String> {
        self.writing = None;
        self.drop_older_saves(0);
        let mut records: Records = RECORDS.read_or_set_aside(files)?;
        if !self.changes.is_empty() {
            for (change, _) in &self.changes {
                records.apply(change);
            }
            RECORDS.write(files, &records);
            self.write_replays(&records, files);
        }
        if !self.adjustments.is_empty() {
            let mut changed = SETTINGS.read_or_set_aside(files)?;
            for adjustment in &self.adjustments {
                settings::note(&mut changed, adjustment);
            }
            SETTINGS.write(files, &changed);
        }
        let (changes, adjustments) = (self.changes.len(), self.adjustments.len());
        self.writing = Some(Writing { changes, adjustments, records });
        Ok(changes + adjustments > 0)
    }

    fn write_replays(&self, records: &Records, files: &impl Files) {
        let needed = records.replays();
        for file in self.unsaved_replays().filter(|file| needed.contains(file.name.as_str())) {
            files.write_bytes(&format!("{REPLAY_FOLDER}{}", file.name), &file.bytes);
        }
        let names = files.names();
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

    /// The last [`Self::write`] has gone through. Gives every tab's records, with this one's later changes.
    pub fn written(&mut self) -> Option<Records> {
        let Writing { changes, adjustments, mut records } = self.writing.take()?;
        self.changes.drain(..changes);
        self.adjustments.drain(..adjustments);
        for (change, _) in &self.changes {
            records.apply(change);
        }
        Some(records)
    }
}
