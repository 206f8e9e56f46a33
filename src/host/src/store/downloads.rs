//! The games that were fetched from a site. They go in `roms/`, where they are the owner's to delete.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use upright_rack::{Rack, Rom};

use super::durable::{self, Lock};
use crate::files;

/// The folder's name.
pub const ROMS: &str = "roms";
/// With these in its name, a file replaces neither an earlier version nor one of the owner's.
const HASH_DIGITS: usize = 12;

pub fn save(lock: &Lock, data: &Path, rom: &Rom) -> Result<()> {
    let (folder, hash) = (data.join(ROMS), rom.hash().context("it is built in")?);
    durable::create_folder(&folder)?;
    let has_room = files::with_extension(&folder, "wasm")?.len() < Rack::MAX_FILES;
    ensure!(has_room, "the roms folder has its limit of {} files", Rack::MAX_FILES);
    let name = format!("{}-{}.wasm", rom.info().id, &hash[..HASH_DIGITS]);
    Ok(lock.write(&folder.join(name), &rom.file()?)?)
}
