//! `builds/`: a copy of each cartridge file that a stored replay was played on, named by its SHA-256.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use upright_rack::{Rack, Replay, Rom};

use super::durable::Lock;
use super::faults::FAULTS;
use super::own_files::OwnFiles;
use super::records_file::REPLAYS;
use crate::files;

/// The folder's name.
pub const BUILDS: &str = "builds";
const REPLAY_FOLDERS: [&str; 2] = [REPLAYS, FAULTS];

/// A game on an earlier build than these has long since been stored or given up.
const MAX_RELOADED: usize = 4;

pub struct BuildCopies {
    rack: Rack,
    /// Those that were loaded after the start, the latest first.
    reloaded: VecDeque<Rom>,
    /// The build that each replay file needed when it had this date, which saves reading them all each time.
    needs: BTreeMap<(PathBuf, SystemTime), Option<String>>,
}

fn file_name(hash: &str) -> String {
    format!("{hash}.wasm")
}

impl BuildCopies {
    pub fn new(rack: Rack) -> Self {
        Self { rack, reloaded: VecDeque::new(), needs: BTreeMap::new() }
    }

    pub fn add(&mut self, rom: Rom) {
        self.reloaded.push_front(rom);
        self.reloaded.truncate(MAX_RELOADED);
    }

    /// The build with this hash, if it is loaded and has not been copied.
    fn to_copy(&self, data: &Path, hash: &str) -> Option<&Rom> {
        let reloaded = self.reloaded.iter().find(|rom| rom.hash() == Some(hash));
        reloaded.or(self.rack.build(hash)).filter(|_| !data.join(BUILDS).join(file_name(hash)).exists())
    }

    /// Whether [`Self::update`] would copy anything. It changes nothing.
    pub fn lacks_any(&mut self, data: &Path) -> bool {
        self.needed(data).is_ok_and(|needed| needed.iter().any(|hash| self.to_copy(data, hash).is_some()))
    }

    /// Copies in the builds that the replays need, and deletes its own copies that none needs.
    pub fn update(&mut self, lock: &Lock, data: &Path) -> io::Result<()> {
        let needed = self.needed(data)?;
        let mut own = OwnFiles::in_folder(lock, data, BUILDS);
        for hash in &needed {
            // A file that was replaced before it could be copied can no longer be read.
            if let Some(Ok(file)) = self.to_copy(data, hash).map(Rom::file) {
                own.write(&file_name(hash), &file)?;
            }
        }
        own.delete_unless(|name| needed.iter().any(|hash| name == file_name(hash)))
    }

    /// Fails if a replay cannot be read, so that its build is not taken for one that nothing needs.
    fn needed(&mut self, data: &Path) -> io::Result<BTreeSet<String>> {
        let mut known = std::mem::take(&mut self.needs);
        for folder in REPLAY_FOLDERS {
            for path in files_in(&data.join(folder), "replay")? {
                let key = (path.clone(), path.metadata()?.modified()?);
                let hash = match known.remove(&key) {
                    Some(hash) => hash,
                    None => match files::read_bytes(&path, Replay::MAX_BYTES) {
                        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => None,
                        bytes => Replay::from_bytes(&bytes?).ok().and_then(|replay| replay.rom_hash),
                    },
                };
                self.needs.insert(key, hash);
            }
        }
        Ok(self.needs.values().flatten().cloned().collect())
    }
}

/// The plain files with this extension; none if there is no such folder.
fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    Ok(files::with_extension(folder, extension)?.into_iter().filter(|path| path.is_file()).collect())
}
