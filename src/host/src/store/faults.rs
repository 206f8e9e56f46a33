//! `faults/`: the replays of the latest games in which a cartridge broke down.

use std::io;
use std::path::{Path, PathBuf};

use upright_store::ReplayFile;

use super::durable::Lock;
use super::own_files::OwnFiles;

pub const FAULTS: &str = "faults";
const MAX_REPLAYS: usize = 20;

/// Gives the path of the new file.
pub fn save(lock: &Lock, data: &Path, replay: &ReplayFile) -> io::Result<PathBuf> {
    let mut own = OwnFiles::in_folder(lock, data, FAULTS);
    let mut earlier = Vec::from_iter(own.names().cloned());
    earlier.sort_by_cached_key(|name| own.path(name).metadata().and_then(|file| file.modified()).ok());
    own.delete_unless(|name| earlier.iter().rev().take(MAX_REPLAYS - 1).any(|recent| recent == name))?;
    own.write(&replay.name, &replay.bytes)?;
    Ok(own.path(&replay.name))
}
