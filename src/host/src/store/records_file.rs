//! `records.json`, its backup, and the replays that it names.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use upright_rack::Rack;
use upright_store::{Applied, Batch, RECORDS_VERSION, Records};

use super::Newer;
use super::durable::Lock;
use super::own_files::{self, OwnFiles};
use crate::files::{self, Stamp};

pub const REPLAYS: &str = "replays";
const MAX_BYTES: usize = 64 << 20;
/// The same records twice: the second is the last good copy when the first is damaged.
const NAMES: [&str; 2] = ["records.json", "records.backup.json"];

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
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
        && version > RECORDS_VERSION.into()
    {
        bail!(Newer { name: name.to_string(), version });
    }
    Ok(match serde_json::from_str::<Versioned<Records>>(&text) {
        Ok(file) => Found::Good(file.records.upgraded_from(file.version).into()),
        Err(error) => Found::Damaged(format!("{name} is damaged ({error})")),
    })
}

/// What came of a write.
pub struct Written {
    /// As they now stand, with other cabinets' changes.
    pub records: Records,
    /// What was done about a damaged file.
    pub repair: Option<String>,
    pub has_unpaid_game: bool,
    pub has_new_replay: bool,
}

pub struct RecordsFile {
    folder: PathBuf,
}

impl RecordsFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    fn replays(&self) -> PathBuf {
        self.folder.join(REPLAYS)
    }

    /// Where a replay is kept. Only the last part of `name` counts, whatever the file said.
    pub fn replay(&self, name: &str) -> PathBuf {
        self.replays().join(Path::new(name).file_name().unwrap_or_default())
    }

    pub fn stamp(&self) -> Option<Stamp> {
        Stamp::of(&self.folder.join(NAMES[0]))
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

    /// Moves the entries of format 1 to the tables of their own rules.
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
        // The replays go with the damaged files, and the builds that they need must stay.
        if all_lost && self.replays().exists() {
            own_files::forget_all(lock, &self.folder)?;
            lock.set_aside(&self.replays())?;
        }
        let names = damaged.iter().map(|(path, _)| lock.set_aside(path)).collect::<io::Result<Vec<_>>>()?;
        let outcome = if all_lost { "starting afresh" } else { "the last good copy is in use" };
        let name = names[0].file_name().unwrap_or_default().display();
        Ok((records, Some(format!("damaged records were set aside as {name}; {outcome}"))))
    }

    /// Applies a batch to the records as they stand on the disk, wholly or not at all.
    pub fn write(&self, lock: &Lock, batch: &Batch, rack: &Rack) -> Result<Written> {
        let (mut records, repair) = self.repair(lock)?;
        self.sort_by_rules(&mut records, rack);
        let mut own = OwnFiles::in_folder(lock, &self.folder, REPLAYS);
        // The cabinet wrote every replay that its records name, though earlier versions kept no list.
        own.add(records.replays())?;
        let Applied { replays, has_unpaid_game } = batch.apply(&mut records);
        for (name, bytes) in &replays {
            own.write(name, bytes)?;
        }
        let json = serde_json::to_vec_pretty(&Versioned { version: RECORDS_VERSION, records: &records })?;
        lock.write(&self.folder.join(NAMES[0]), &json)?;
        // The batch is now stored, so a failure from here on must not have it applied again.
        if lock.write(&self.folder.join(NAMES[1]), &json).is_ok() {
            let needed = records.replays();
            let _ = own.delete_unless(|name| needed.contains(name));
        }
        Ok(Written { records, repair, has_unpaid_game, has_new_replay: !replays.is_empty() })
    }
}
