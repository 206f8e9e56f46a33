//! The data folder. A thread of its own writes each change at once, so
//! that a slow disk holds up no frame. docs/reference/files.md says what is in it.

mod builds;
mod downloads;
mod durable;
mod faults;
mod own_files;
mod records_file;
mod settings_edit;
mod settings_file;
mod settings_mistakes;
mod stored;
mod writer;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use upright_rack::{Rack, Rom};
use upright_store::{FrameChanges, Journal, Records, ReplayFile, SettingsChange};

pub use self::builds::BUILDS;
pub use self::downloads::ROMS;
pub use self::durable::{create_folder, give_to_the_folders_owner};
use self::records_file::RecordsFile;
pub use self::stored::Stored;
use self::writer::{Job, Outcome, StoreWriter};

/// How soon changes that a full disk refused are tried again.
const RETRY: Duration = Duration::from_secs(20);

/// A file is in a newer format. Nothing in its folder is then written to.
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

/// What the store has to tell the cabinet.
pub enum Report {
    /// For the player, such as that the disk is full.
    Message(String),
    /// For the terminal alone.
    Note(String),
    /// The file of this name, which was asked for.
    Replay(String, Result<Vec<u8>, String>),
    /// The records as they now stand, with other cabinets' changes and all of this one's.
    Records(Box<Records>),
    /// Another cabinet had already spent the credits for the game that this one has started.
    UnpaidGame,
}

/// The way to write to the data folder. One batch is written at a time, and the next takes all that came meanwhile.
pub struct Store {
    folder: PathBuf,
    journal: Journal,
    is_writing: bool,
    /// When the journal is next to be written.
    write_at: Option<Instant>,
    /// Whether the next write's failure is to be shown. Saves in play would show it every few seconds.
    reports_next_failure: bool,
    /// The same, for the write that is under way.
    reports_failure: bool,
    jobs: Sender<Job>,
    outcomes: Receiver<Outcome>,
}

impl Store {
    /// Starts the thread that writes to a folder which held `stored`.
    pub fn new(folder: &Path, stored: &Stored, rack: &Rack) -> Self {
        let (jobs, queue) = channel();
        let (sender, outcomes) = channel();
        let writer = StoreWriter::new(folder.into(), rack.clone(), stored.newer.clone(), sender);
        thread::spawn(move || writer.work(&queue));
        Self {
            folder: folder.into(),
            journal: Journal::default(),
            is_writing: false,
            write_at: None,
            reports_next_failure: false,
            reports_failure: false,
            jobs,
            outcomes,
        }
    }

    /// Stores all the changes of one frame, together.
    pub fn record(&mut self, changes: FrameChanges) {
        self.reports_next_failure |=
            self.journal.is_empty() || changes.iter().any(|(change, _)| !change.is_autosave());
        self.journal.add_frame(changes);
        self.retry_now();
    }

    /// Writes what is unstored without waiting for the next retry.
    pub fn retry_now(&mut self) {
        self.write_at = Some(Instant::now());
        self.write_if_due();
    }

    fn write_if_due(&mut self) {
        if !self.is_writing
            && self.write_at.take_if(|at| *at <= Instant::now()).is_some()
            && !self.journal.is_empty()
        {
            self.is_writing = true;
            self.reports_failure = std::mem::take(&mut self.reports_next_failure);
            let batch = self.journal.begin_write();
            self.send(Job::Records(batch));
        }
    }

    /// Whether a batch is being written.
    pub fn is_writing(&self) -> bool {
        self.is_writing
    }

    /// Stores what differs between the two settings.
    pub fn save_settings(&self, change: Box<SettingsChange>) {
        self.send(Job::Settings(change));
    }

    /// Saves a picture of three bytes a pixel.
    pub fn save_screenshot(&self, rgb: Vec<u8>) {
        self.send(Job::Screenshot(rgb));
    }

    /// Keeps the game in which a cartridge broke down.
    pub fn save_fault(&self, replay: ReplayFile) {
        self.send(Job::Fault(replay));
    }

    /// Takes a build that was loaded after the start, to keep if a replay needs it.
    pub fn add_build(&self, rom: Rom) {
        self.send(Job::Build(rom));
    }

    /// Puts a game from the site in the roms folder.
    pub fn save_cartridge(&self, rom: Rom) {
        self.add_build(rom.clone());
        self.send(Job::Cartridge(rom));
    }

    /// Asks for a stored replay, which comes as a [`Report::Replay`].
    pub fn read_replay(&self, name: String) {
        self.send(Job::ReadReplay(name));
    }

    /// Waits until everything sent so far is on the disk, or has failed to get there.
    pub fn flush(&self) {
        let (done, wait) = channel();
        self.send(Job::Flush(done));
        let _ = wait.recv();
    }

    /// What has come of the work so far. It also starts the next write, so call it every frame.
    pub fn take_reports(&mut self) -> Vec<Report> {
        let mut reports = Vec::new();
        while let Ok(outcome) = self.outcomes.try_recv() {
            match outcome {
                Outcome::Written(written) => {
                    self.is_writing = false;
                    self.journal.finish_write();
                    reports.push(Report::Records(self.journal.on_top_of(written.records).into()));
                    reports.extend(written.repair.map(Report::Message));
                    reports.extend(written.has_unpaid_game.then_some(Report::UnpaidGame));
                }
                Outcome::NotWritten(cause) => {
                    self.is_writing = false;
                    self.write_at.get_or_insert(Instant::now() + RETRY);
                    if self.reports_failure {
                        reports.push(Report::Message(format!(
                            "scores and credits are not being saved: {cause}"
                        )));
                    }
                }
                Outcome::Changed(records) => {
                    reports.push(Report::Records(self.journal.on_top_of(*records).into()))
                }
                Outcome::Report(report) => reports.push(report),
            }
        }
        self.write_if_due();
        reports
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where the replay of this name is kept.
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
