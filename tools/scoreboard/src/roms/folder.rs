//! One folder of cartridge files, and what each file was when it was last read.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use upright_engine::Wasmtime;
use upright_files::Stamp;
use upright_rack::{Fault, Rack, Rom};

/// The `*.wasm` files, in name order.
type Listing = Vec<(PathBuf, Option<Stamp>)>;

#[derive(Clone)]
struct ReadFile {
    stamp: Option<Stamp>,
    /// The last cartridge that it held, or else why it is none.
    rom: Result<Rom, Fault>,
}

#[derive(Clone)]
pub(crate) struct RomsFolder {
    path: PathBuf,
    engine: Wasmtime,
    last_listing: Listing,
    files: BTreeMap<PathBuf, ReadFile>,
}

impl RomsFolder {
    /// Reads every file. Only a folder that cannot be listed is an error.
    pub(super) fn open(path: &Path, engine: Wasmtime) -> io::Result<Self> {
        let mut folder =
            Self { path: path.into(), engine, last_listing: list(path)?, files: BTreeMap::new() };
        for (path, stamp) in folder.last_listing.clone() {
            folder.read(path, stamp);
        }
        Ok(folder)
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Takes up each change that has stood since the last look, so that a file which is being copied or
    /// replaced is left as it was. Says whether there was any.
    pub(super) fn look_again(&mut self) -> io::Result<bool> {
        let listing = list(&self.path)?;
        let before = std::mem::replace(&mut self.last_listing, listing.clone());
        let count = self.files.len();
        self.files.retain(|path, _| listing.iter().chain(&before).any(|(listed, _)| listed == path));
        let mut has_changed = self.files.len() < count;
        for (path, stamp) in listing.into_iter().filter(|file| before.contains(file)) {
            if self.files.get(&path).is_none_or(|file| file.stamp != stamp) {
                self.read(path, stamp);
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    fn read(&mut self, path: PathBuf, stamp: Option<Stamp>) {
        let is_full = self.files.iter().filter(|(other, file)| **other != path && file.rom.is_ok()).count()
            >= Rack::MAX_FILES;
        let found = if is_full {
            Err(upright_files::too_many_cartridges())
        } else {
            upright_files::read_cartridge(&path).and_then(|file| Rom::from_wasm(&file, &self.engine))
        };
        let rom = match (found, self.files.remove(&path).map(|file| file.rom)) {
            (Err(fault), Some(Ok(earlier))) => {
                tracing::warn!(
                    "{} is no longer a cartridge, so its last version stays: {fault}",
                    path.display()
                );
                Ok(earlier)
            }
            (found, _) => found,
        };
        self.files.insert(path, ReadFile { stamp, rom });
    }

    /// Adds its files in name order, as cartridges or as rejects.
    pub(super) fn add_to(&self, rack: &mut Rack) {
        let mut files = Vec::from_iter(&self.files);
        files.sort_by_cached_key(|(path, _)| upright_files::name_order(path));
        for (path, file) in files {
            rack.add_file(&path.display().to_string(), file.rom.clone());
        }
    }

    pub(super) fn roms(&self) -> impl Iterator<Item = &Rom> {
        self.files.values().filter_map(|file| file.rom.as_ref().ok())
    }
}

fn list(folder: &Path) -> io::Result<Listing> {
    let paths = upright_files::with_extension(folder, "wasm")?;
    Ok(paths.into_iter().map(|path| (path.clone(), Stamp::of(&path))).collect())
}
