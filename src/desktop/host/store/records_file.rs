//! `records.json`, its twin, and the replays that it names.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use upright_store::{Change, Records, ReplayFile};

use upright_rack::Rack;

use super::Newer;
use super::durable::{self, Lock};
use crate::host::files;

const VERSION: u64 = 1;
const MAX_BYTES: usize = 64 << 20;
/// The same records twice: the second is the last good copy when the first is damaged.
const NAMES: [&str; 2] = ["records.json", "records.backup.json"];

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    records: T,
}

enum Found {
    Nothing,
    Good(Box<Records>),
    Damaged(String),
}

/// Fails for a file that must be left alone: one that cannot be read, or is a newer version's.
fn read(path: &Path) -> Result<Found> {
    #[derive(Deserialize)]
    struct Version {
        version: u64,
    }
    let name = path.file_name().unwrap_or_default().display();
    let text = match files::read_text(path, MAX_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Found::Nothing),
        text => text.with_context(|| format!("cannot read {name}"))?,
    };
    if let Ok(Version { version }) = serde_json::from_str(&text)
        && version > VERSION
    {
        bail!(Newer { name: name.to_string(), version });
    }
    Ok(match serde_json::from_str::<Versioned<Records>>(&text) {
        Ok(file) => Found::Good(file.records.into()),
        Err(error) => Found::Damaged(format!("{name} is damaged ({error})")),
    })
}

pub struct RecordsFile {
    folder: PathBuf,
}

impl RecordsFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    fn replays(&self) -> PathBuf {
        self.folder.join("replays")
    }

    /// Where a replay is kept. Only the last part of `name` counts, whatever the file said.
    pub fn replay(&self, name: &str) -> PathBuf {
        self.replays().join(Path::new(name).file_name().unwrap_or_default())
    }

    /// The last good records, and what is damaged. It changes nothing.
    pub fn inspect(&self) -> Result<(Records, Vec<(PathBuf, String)>)> {
        let (mut good, mut damaged) = (None, Vec::new());
        for path in NAMES.map(|name| self.folder.join(name)) {
            match read(&path)? {
                Found::Good(records) => good = good.or(Some(*records)),
                Found::Damaged(reason) => damaged.push((path, reason)),
                Found::Nothing => {}
            }
        }
        Ok((good.unwrap_or_default(), damaged))
    }

    /// Moves the entries that the first release stored to the tables of their own rules.
    pub fn sort_by_rules(&self, records: &mut Records, rack: &Rack) {
        records.sort_by_rules(rack, |name| files::read_replay(&self.replay(name)).ok());
    }

    /// Sets damaged files aside. Returns the last good records, and what was done, if anything.
    pub fn repair(&self, lock: &Lock) -> Result<(Records, Option<String>)> {
        let (records, damaged) = self.inspect()?;
        if damaged.is_empty() {
            return Ok((records, None));
        }
        let all_lost = records == Records::default();
        // With no table left to name them, the replays would be pruned.
        if all_lost && self.replays().exists() {
            lock.set_aside(&self.replays())?;
        }
        let names = damaged.iter().map(|(path, _)| lock.set_aside(path)).collect::<io::Result<Vec<_>>>()?;
        let outcome = if all_lost { "starting afresh" } else { "the last good copy is in use" };
        let name = names[0].file_name().unwrap_or_default().display();
        Ok((records, Some(format!("damaged records were set aside as {name}; {outcome}"))))
    }

    /// Makes `changes` to the records as they stand on the disk, all or none. Returns them as they then
    /// stand, and any repair that was done.
    pub fn apply(
        &self,
        lock: &Lock,
        changes: &[(Change, Option<ReplayFile>)],
        rack: &Rack,
    ) -> Result<(Records, Option<String>)> {
        let (mut records, repair) = self.repair(lock)?;
        self.sort_by_rules(&mut records, rack);
        changes.iter().for_each(|(change, _)| records.apply(change));
        let named = records.replays();
        for (change, file) in changes.iter().filter_map(|(change, file)| Some((change, file.as_ref()?))) {
            let is_new = change.is_autosave() || !self.replay(&file.name).exists();
            if is_new && named.contains(file.name.as_str()) {
                durable::create_folder(&self.replays())?;
                lock.write(&self.replay(&file.name), &file.bytes)?;
            }
        }
        let json = serde_json::to_vec_pretty(&Versioned { version: VERSION, records: &records })?;
        lock.write(&self.folder.join(NAMES[0]), &json)?;
        // The changes have now been made, so what fails from here on must not have them made again.
        if lock.write(&self.folder.join(NAMES[1]), &json).is_ok() {
            self.prune(&records);
        }
        Ok((records, repair))
    }

    /// Removes the replays that no table and no upload needs. One that will not go is tried next time.
    fn prune(&self, records: &Records) {
        let named = records.replays();
        for file in fs::read_dir(self.replays()).into_iter().flatten().flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            if name.trim_end_matches(".new").ends_with(".replay") && !named.contains(name.as_str()) {
                let _ = fs::remove_file(file.path());
            }
        }
    }
}
