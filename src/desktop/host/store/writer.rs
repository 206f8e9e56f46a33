//! The thread that writes to the data folder.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use anyhow::{Context, Result};
use upright_rack::{Rack, Replay, Rom};
use upright_store::{Change, ReplayFile, SettingsChange};

use super::builds::KeptBuilds;
use super::durable::{self, Lock};
use super::records_file::RecordsFile;
use super::{Newer, Report, explain, faults, settings_file};
use crate::host::files;

/// How soon changes that a full disk refused are tried again.
const RETRY: Duration = Duration::from_secs(20);

#[expect(clippy::large_enum_variant, reason = "most jobs are of the large kind")]
pub enum Job {
    Record(Change, Option<ReplayFile>),
    Settings(Box<SettingsChange>),
    Screenshot(Vec<u8>),
    Fault(ReplayFile),
    Build(Rom),
    ReadReplay(String),
    /// Answered when all before it has been done, or has failed.
    Settle(Sender<()>),
}

/// What it cannot write, it keeps and tries again.
pub struct StoreWriter {
    folder: PathBuf,
    rack: Rack,
    builds: KeptBuilds,
    newer: Option<Newer>,
    changes: Vec<(Change, Option<ReplayFile>)>,
    /// From the settings as last stored to those in force.
    settings: Option<Box<SettingsChange>>,
    report: Sender<Report>,
}

impl StoreWriter {
    pub fn new(folder: PathBuf, rack: Rack, newer: Option<Newer>, report: Sender<Report>) -> Self {
        Self {
            folder,
            builds: KeptBuilds::new(rack.clone()),
            rack,
            newer,
            changes: Vec::new(),
            settings: None,
            report,
        }
    }

    pub fn work(mut self, queue: &Receiver<Job>) {
        // The first release kept no builds. A failure is reported when there is a change to store.
        if self.builds.lacks_any(&self.folder) {
            let _ = self.keep_builds();
        }
        loop {
            let first = match queue.recv_timeout(RETRY) {
                Err(RecvTimeoutError::Disconnected) => return,
                job => job.ok(),
            };
            let (mut new_changes, mut new_settings, mut waiting) = (false, false, Vec::new());
            for job in first.into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Record(change, replay) => {
                        // A full disk is no news every few seconds of a game, and saves must not pile up.
                        new_changes |= !change.is_autosave() || self.changes.is_empty();
                        self.changes.retain(|(earlier, _)| !change.supersedes(earlier));
                        self.changes.push((change, replay));
                    }
                    Job::Settings(change) => {
                        match &mut self.settings {
                            Some(unstored) => unstored.after = change.after,
                            None => self.settings = Some(change),
                        }
                        new_settings = true;
                    }
                    Job::Screenshot(rgb) => match self.write_screenshot(&rgb) {
                        Ok(name) => self.tell(format!("saved screenshots/{name}")),
                        Err(error) => self.complain("no screenshot", &error),
                    },
                    Job::Fault(replay) => match self.write_fault(&replay) {
                        Ok(path) => {
                            self.send(Report::Note(format!("the game up to there is in {}", path.display())))
                        }
                        Err(error) => self.complain("the game up to the fault is not saved", &error),
                    },
                    Job::Build(rom) => self.builds.add(rom),
                    Job::ReadReplay(name) => self.read_replay(name),
                    Job::Settle(done) => waiting.push(done),
                }
            }
            // A retry that fails again is no news.
            if let Err(error) = self.write_changes()
                && new_changes
            {
                self.complain("scores and credits are not being saved", &error);
            }
            if let Err(error) = self.write_settings()
                && new_settings
            {
                self.complain("settings are not being saved", &error);
            }
            for done in waiting {
                // Whoever waited may have stopped.
                let _ = done.send(());
            }
        }
    }

    fn send(&self, report: Report) {
        // Nobody listens once the cabinet is off.
        let _ = self.report.send(report);
    }

    fn tell(&self, message: String) {
        self.send(Report::Message(message));
    }

    fn read_replay(&self, name: String) {
        let file = files::read_bytes(&RecordsFile::in_folder(&self.folder).replay(&name), Replay::MAX_BYTES);
        self.send(Report::Replay(name, file.map_err(|error| error.to_string())));
    }

    fn complain(&self, what: &str, error: &anyhow::Error) {
        self.tell(format!("{what}: {}", explain(error, &self.folder)));
    }

    fn lock(&self) -> Result<Lock> {
        match &self.newer {
            Some(newer) => Err(newer.clone().into()),
            None => Ok(Lock::take(&self.folder)?),
        }
    }

    fn write_changes(&mut self) -> Result<()> {
        if !self.changes.is_empty() {
            let (records, repair) =
                RecordsFile::in_folder(&self.folder).apply(&self.lock()?, &self.changes, &self.rack)?;
            let has_a_replay = self.changes.iter().any(|(_, replay)| replay.is_some());
            self.changes.clear();
            self.send(Report::RevokedIds(records.saved.revoked_ids));
            if let Some(done) = repair {
                self.tell(done);
            }
            if has_a_replay && let Err(error) = self.keep_builds() {
                self.complain("a copy of the cartridge is not saved", &error);
            }
        }
        Ok(())
    }

    fn keep_builds(&mut self) -> Result<()> {
        Ok(self.builds.update(&self.lock()?, &self.folder)?)
    }

    fn write_fault(&mut self, replay: &ReplayFile) -> Result<PathBuf> {
        let path = faults::keep(&self.lock()?, &self.folder, replay)?;
        self.keep_builds()?;
        Ok(path)
    }

    fn write_settings(&mut self) -> Result<()> {
        if let Some(change) = &self.settings {
            settings_file::save(&self.lock()?, &self.folder, change)?;
            self.settings = None;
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
