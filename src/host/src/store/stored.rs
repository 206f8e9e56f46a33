//! Reading the data folder at the start.

use std::path::Path;

use upright_rack::Rack;
use upright_store::{Records, Settings};

use super::durable::Lock;
use super::records_file::RecordsFile;
use super::{Newer, explain, settings_file};

/// What the folder held.
#[derive(Default)]
pub struct Stored {
    /// The defaults fill in for whatever is missing.
    pub settings: Settings,
    /// The last good ones.
    pub records: Records,
    /// What fails the self-test.
    pub problems: Vec<String>,
    /// What is only worth a mention.
    pub remarks: Vec<String>,
    /// The text of `settings.toml`, if it is good and the last good copy differs.
    settings_to_copy: Option<String>,
    records_are_damaged: bool,
    pub(super) newer: Option<Newer>,
}

impl Stored {
    /// Reads a folder, and changes nothing in it.
    pub fn inspect(folder: &Path, rack: &Rack) -> Self {
        let mut stored = Self::default();
        match settings_file::load(folder, rack) {
            Ok(file) => {
                stored.settings = file.settings;
                stored.problems = file.mistakes;
                stored.remarks = file.remarks;
                stored.settings_to_copy = file.text_to_copy;
            }
            Err(error) => stored.add_problem(&error, folder),
        }
        let records_file = RecordsFile::in_folder(folder);
        match records_file.inspect() {
            Ok((records, damaged)) => {
                stored.records = records;
                records_file.sort_by_rules(&mut stored.records, rack);
                stored.records_are_damaged = !damaged.is_empty();
                stored.problems.extend(damaged.into_iter().map(|(_, reason)| reason));
            }
            Err(error) => stored.add_problem(&error, folder),
        }
        stored
    }

    fn add_problem(&mut self, error: &anyhow::Error, folder: &Path) {
        if let Some(newer) = error.downcast_ref::<Newer>() {
            self.newer = Some(newer.clone());
        }
        self.problems.push(explain(error, folder));
    }

    /// Reads a folder, sets aside what is damaged, and keeps a copy of settings that are good.
    pub fn open(folder: &Path, rack: &Rack) -> Self {
        let mut stored = Self::inspect(folder, rack);
        if stored.newer.is_some() {
            return stored;
        }
        if stored.records_are_damaged {
            let repair = || RecordsFile::in_folder(folder).repair(&Lock::take(folder)?);
            let report = match repair() {
                Ok((_, done)) => done,
                Err(error) => Some(format!("cannot set it aside: {}", explain(&error, folder))),
            };
            stored.problems.splice(0..0, report);
        }
        if let Some(text) = stored.settings_to_copy.take() {
            // A disk that takes nothing is reported when there is a change to store.
            let _ = Lock::take(folder).and_then(|lock| settings_file::keep_copy(&lock, folder, &text));
        }
        stored
    }
}
