//! `faults/`: the replays of the latest games in which a cartridge broke down.

use std::path::{Path, PathBuf};
use std::{fs, io};

use upright_store::ReplayFile;

use super::durable::{self, Lock};
use crate::host::files;

pub const FAULTS: &str = "faults";
const MOST_KEPT: usize = 20;

/// Gives where it has been put.
pub fn keep(lock: &Lock, data: &Path, replay: &ReplayFile) -> io::Result<PathBuf> {
    let folder = data.join(FAULTS);
    durable::create_folder(&folder)?;
    let mut earlier = files::with_extension(&folder, "replay")?;
    earlier.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
    for path in earlier.iter().rev().skip(MOST_KEPT - 1) {
        fs::remove_file(path)?;
    }
    let path = folder.join(&replay.name);
    lock.write(&path, &replay.bytes)?;
    Ok(path)
}
