//! The data folder. It is read once; changes are then written by a thread of their own, at once, so
//! that a slow disk holds up no frame. docs/formats.md says what is in it.

mod builds;
mod durable;
mod faults;
mod records_file;
mod settings_edit;
mod settings_file;
mod settings_mistakes;
mod writer;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use upright_rack::{Rack, Rom};
use upright_store::{Change, Records, ReplayFile, Settings, SettingsChange};

pub use self::builds::BUILDS;
use self::durable::Lock;
pub use self::durable::{create_folder, give_to_the_folders_owner};
use self::records_file::RecordsFile;
use self::writer::{Job, StoreWriter};

/// A file is in a format from the future. Nothing in its folder is then written to.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{name} is from a newer Upright (format {version}), so nothing is saved; update Upright")]
struct Newer {
    name: String,
    version: u64,
}

/// An error in words, with the way out if it is that the files are another user's.
fn explain(error: &anyhow::Error, folder: &Path) -> String {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if cfg!(unix) && causes.any(|cause| cause.kind() == io::ErrorKind::PermissionDenied) {
        let quoted = folder.display().to_string().replace('\'', r"'\''");
        format!("{error:#}. If Upright has been run as root, run: sudo chown -R \"$USER\" '{quoted}'")
    } else {
        format!("{error:#}")
    }
}

/// What the folder held.
#[derive(Default)]
pub struct Stored {
    pub settings: Settings,
    pub records: Records,
    /// What fails the self-test.
    pub problems: Vec<String>,
    /// What is only worth a mention.
    pub remarks: Vec<String>,
    /// The text of `settings.toml`, if it is good and the last good copy differs.
    settings_to_copy: Option<String>,
    records_are_damaged: bool,
    newer: Option<Newer>,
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

/// What the store has to tell the cabinet.
pub enum Report {
    /// For the player, such as that the disk is full.
    Message(String),
    /// For the terminal alone.
    Note(String),
    /// The file of this name, which was asked for.
    Replay(String, Result<Vec<u8>, String>),
    /// Those that the records had after the last write, other cabinets' too.
    RevokedIds(Vec<u64>),
}

/// The way to write to the data folder.
pub struct Store {
    folder: PathBuf,
    jobs: Sender<Job>,
    reports: Receiver<Report>,
}

impl Store {
    pub fn new(folder: &Path, stored: &Stored, rack: &Rack) -> Self {
        let (jobs, queue) = channel();
        let (report, reports) = channel();
        let writer = StoreWriter::new(folder.into(), rack.clone(), stored.newer.clone(), report);
        thread::spawn(move || writer.work(&queue));
        Self { folder: folder.into(), jobs, reports }
    }

    pub fn record(&self, change: Change, replay: Option<ReplayFile>) {
        self.send(Job::Record(change, replay));
    }

    pub fn save_settings(&self, change: Box<SettingsChange>) {
        self.send(Job::Settings(change));
    }

    pub fn save_screenshot(&self, rgb: Vec<u8>) {
        self.send(Job::Screenshot(rgb));
    }

    pub fn save_fault(&self, replay: ReplayFile) {
        self.send(Job::Fault(replay));
    }

    /// Takes a build that was loaded after the start, to keep if a replay needs it.
    pub fn add_build(&self, rom: Rom) {
        self.send(Job::Build(rom));
    }

    pub fn read_replay(&self, name: String) {
        self.send(Job::ReadReplay(name));
    }

    /// Waits until everything sent so far is on the disk, or has failed to get there.
    pub fn settle(&self) {
        let (done, wait) = channel();
        self.send(Job::Settle(done));
        let _ = wait.recv();
    }

    pub fn take_report(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn replay_path(&self, name: &str) -> PathBuf {
        RecordsFile::in_folder(&self.folder).replay(name)
    }

    fn send(&self, job: Job) {
        // The writer works for as long as this sender lives.
        let _ = self.jobs.send(job);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_another_users_is_explained_with_the_command_that_takes_it_back() {
        let denied =
            anyhow::Error::from(io::Error::from(io::ErrorKind::PermissionDenied)).context("cannot read");
        assert!(explain(&denied, Path::new("/it's here")).ends_with(r#"chown -R "$USER" '/it'\''s here'"#));
        assert!(
            !explain(&io::Error::from(io::ErrorKind::StorageFull).into(), Path::new("/")).contains("chown")
        );
    }
}
