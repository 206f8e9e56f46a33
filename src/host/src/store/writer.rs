//! The thread that writes to the data folder, and notices what other cabinets write there.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use upright_rack::{Rack, Replay, Rom};
use upright_store::{Batch, Records, ReplayFile, SettingsChange};

use super::builds::BuildCopies;
use super::durable::{self, Lock};
use super::records_file::{RecordsFile, Written};
use super::{Newer, RETRY, Report, downloads, explain, faults, settings_file};
use crate::files::{self, Stamp};

/// How often it looks for another cabinet's changes. A folder on a network sends no notice of them.
const POLL: Duration = Duration::from_millis(500);

pub enum Job {
    Records(Batch),
    Settings(Box<SettingsChange>),
    Screenshot(Vec<u8>),
    Fault(ReplayFile),
    Build(Rom),
    Cartridge(Rom),
    ReadReplay(String),
    /// Answered when all before it has been done, or has failed.
    Flush(Sender<()>),
}

/// What the thread sends back.
pub enum Outcome {
    /// The last batch is stored.
    Written(Box<Written>),
    /// Why the last batch is not stored.
    NotWritten(String),
    /// Another cabinet has changed the records to these.
    Changed(Box<Records>),
    Report(Report),
}

pub struct StoreWriter {
    folder: PathBuf,
    rack: Rack,
    builds: BuildCopies,
    newer: Option<Newer>,
    /// From the settings as last stored to those in force.
    unstored_settings: Option<Box<SettingsChange>>,
    settings_tried_at: Instant,
    /// Of the records as they were last sent to the cabinet.
    records_stamp: Option<Stamp>,
    outcomes: Sender<Outcome>,
}

impl StoreWriter {
    pub fn new(folder: PathBuf, rack: Rack, newer: Option<Newer>, outcomes: Sender<Outcome>) -> Self {
        Self {
            folder,
            builds: BuildCopies::new(rack.clone()),
            rack,
            newer,
            unstored_settings: None,
            settings_tried_at: Instant::now(),
            records_stamp: None,
            outcomes,
        }
    }

    pub fn work(mut self, queue: &Receiver<Job>) {
        // Stores of format 1 may have no builds. A failure is reported when there is a change to store.
        if self.builds.lacks_any(&self.folder) {
            let _ = self.copy_builds();
        }
        loop {
            let first = match queue.recv_timeout(POLL) {
                Err(RecvTimeoutError::Disconnected) => return,
                job => job.ok(),
            };
            let (mut has_new_settings, mut flushes) = (false, Vec::new());
            for job in first.into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Records(batch) => self.write_records(&batch),
                    Job::Settings(change) => {
                        match &mut self.unstored_settings {
                            Some(unstored) => unstored.after = change.after,
                            None => self.unstored_settings = Some(change),
                        }
                        has_new_settings = true;
                    }
                    Job::Screenshot(rgb) => match self.write_screenshot(&rgb) {
                        Ok(name) => self.report(Report::Message(format!("saved screenshots/{name}"))),
                        Err(error) => self.report_error("no screenshot", &error),
                    },
                    Job::Fault(replay) => match self.write_fault(&replay) {
                        Ok(path) => self
                            .report(Report::Note(format!("the game up to there is in {}", path.display()))),
                        Err(error) => self.report_error("the game up to the fault is not saved", &error),
                    },
                    Job::Build(rom) => self.builds.add(rom),
                    Job::Cartridge(rom) => {
                        if let Err(error) =
                            self.lock().and_then(|lock| downloads::save(&lock, &self.folder, &rom))
                        {
                            self.report_error("the new game lasts only until you switch off", &error);
                        }
                    }
                    Job::ReadReplay(name) => self.read_replay(name),
                    Job::Flush(done) => flushes.push(done),
                }
            }
            let is_due = has_new_settings || !flushes.is_empty() || self.settings_tried_at.elapsed() >= RETRY;
            // A retry that fails again is not reported.
            if is_due
                && let Err(error) = self.write_settings()
                && has_new_settings
            {
                self.report_error("settings are not being saved", &error);
            }
            self.look_for_changes();
            for done in flushes {
                // Whoever waited may have stopped.
                let _ = done.send(());
            }
        }
    }

    fn send(&self, outcome: Outcome) {
        // Nobody listens once the cabinet is off.
        let _ = self.outcomes.send(outcome);
    }

    fn report(&self, report: Report) {
        self.send(Outcome::Report(report));
    }

    fn report_error(&self, what: &str, error: &anyhow::Error) {
        self.report(Report::Message(format!("{what}: {}", explain(error, &self.folder))));
    }

    fn read_replay(&self, name: String) {
        let file = files::read_bytes(&RecordsFile::in_folder(&self.folder).replay(&name), Replay::MAX_BYTES);
        self.report(Report::Replay(name, file.map_err(|error| error.to_string())));
    }

    fn lock(&self) -> Result<Lock> {
        match &self.newer {
            Some(newer) => Err(newer.clone().into()),
            None => Ok(Lock::take(&self.folder)?),
        }
    }

    fn write_records(&mut self, batch: &Batch) {
        let file = RecordsFile::in_folder(&self.folder);
        match self.lock().and_then(|lock| Ok((file.write(&lock, batch, &self.rack)?, file.stamp()))) {
            Ok((written, stamp)) => {
                self.records_stamp = stamp;
                let has_new_replay = written.has_new_replay;
                self.send(Outcome::Written(written.into()));
                if has_new_replay && let Err(error) = self.copy_builds() {
                    self.report_error("a copy of the cartridge is not saved", &error);
                }
            }
            Err(error) => self.send(Outcome::NotWritten(explain(&error, &self.folder))),
        }
    }

    /// A file that cannot be read is ignored here, and reported at the next write.
    fn look_for_changes(&mut self) {
        let file = RecordsFile::in_folder(&self.folder);
        let stamp = file.stamp();
        if std::mem::replace(&mut self.records_stamp, stamp) != stamp
            && stamp.is_some()
            && let Ok((mut records, damaged)) = file.inspect()
            && damaged.is_empty()
        {
            file.sort_by_rules(&mut records, &self.rack);
            self.send(Outcome::Changed(records.into()));
        }
    }

    fn copy_builds(&mut self) -> Result<()> {
        Ok(self.builds.update(&self.lock()?, &self.folder)?)
    }

    fn write_fault(&mut self, replay: &ReplayFile) -> Result<PathBuf> {
        let path = faults::save(&self.lock()?, &self.folder, replay)?;
        self.copy_builds()?;
        Ok(path)
    }

    fn write_settings(&mut self) -> Result<()> {
        self.settings_tried_at = Instant::now();
        if let Some(change) = &self.unstored_settings {
            settings_file::save(&self.lock()?, &self.folder, change)?;
            self.unstored_settings = None;
        }
        Ok(())
    }

    /// Gives the file's name.
    fn write_screenshot(&self, rgb: &[u8]) -> Result<String> {
        let folder = self.folder.join("screenshots");
        durable::create_folder(&folder)?;
        let mut names = (1..).map(|number: u32| format!("upright-{number:04}.png"));
        let name = names.find(|name| !folder.join(name).exists()).context("the folder is full")?;
        files::write_png(std::fs::File::create_new(folder.join(&name))?, rgb)?;
        durable::give_to_the_folders_owner(&folder.join(&name));
        Ok(name)
    }
}
