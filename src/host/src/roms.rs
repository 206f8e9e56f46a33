//! Cartridge files and their folders. What each file turned out to be is remembered, so that one is
//! compiled only when it is new or is played.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use upright_engine::Wasmtime;
use upright_files::add_roms_folder;
pub use upright_files::read_cartridge;
use upright_rack::{CompiledFile, Fault, Label, Rack, Rom};

use super::files;
use super::store::{BUILDS, ROMS};

const CACHE_NAME: &str = "roms-seen.json";
const MAX_CACHE_BYTES: usize = 64 << 20;

/// Compiles a cartridge file, or takes it from the user's cache.
pub fn compile(file: &[u8]) -> Result<CompiledFile, Fault> {
    CompiledFile::new(file, &Wasmtime::with_the_users_cache())
}

/// The cartridge in a file, if it is [admitted](admit).
pub fn load_file(path: &Path) -> Result<Rom, Fault> {
    load_bytes(&read_cartridge(path)?)
}

/// The cartridge in a file's bytes, if it is [admitted](admit).
pub fn load_bytes(file: &[u8]) -> Result<Rom, Fault> {
    admit(compile(file)?)
}

/// The cartridge in a file, unless it would play on a built-in cartridge's score tables.
pub fn admit(file: CompiledFile) -> Result<Rom, Fault> {
    let rom = file.into_rom()?;
    match Rack::built_in().find(&rom.info().id) {
        Ok(_) => Err(Fault(format!("its id, {}, is in use by a built-in cartridge", rom.info().id))),
        Err(_) => Ok(rom),
    }
}

/// Compiles the menu's cartridges on another thread, or takes them from the cache, so that no frame has to.
pub fn prepare_in_the_background(rack: &Rack) {
    let roms = Vec::from_iter(rack.roms().filter(|rom| !rom.is_ready()).cloned());
    if !roms.is_empty() {
        // Only the latest stay in memory, so the first in the menu go last. A fault shows when one is played.
        std::thread::spawn(move || roms.iter().rev().for_each(|rom| _ = rom.prepare()));
    }
}

/// What a file was when it had this size and date, to this version of the program.
#[derive(Serialize, Deserialize)]
struct CachedFile {
    stamp: (u64, SystemTime, String),
    found: Result<Label, String>,
}

/// Loads folders. Its cache only saves time: one that is missing, damaged or cannot be written is no error.
pub struct FolderLoader {
    cache: Option<PathBuf>,
    engine: Wasmtime,
    /// By the file's full path.
    seen: BTreeMap<String, CachedFile>,
    has_changed: bool,
}

impl FolderLoader {
    /// With no `cache_folder`, every file is compiled.
    pub fn new(cache_folder: Option<&Path>) -> Self {
        let cache = cache_folder.map(|folder| folder.join(CACHE_NAME));
        let bytes = cache.as_ref().and_then(|path| files::read_bytes(path, MAX_CACHE_BYTES).ok());
        let seen = bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        let engine = if cache.is_some() { Wasmtime::with_the_users_cache() } else { Wasmtime::UNCACHED };
        Self { cache, engine, seen, has_changed: false }
    }

    /// The built-in cartridges, and those in these folders and in the data folder.
    pub fn into_rack(mut self, folders: &[PathBuf], data: Option<&Path>) -> anyhow::Result<Rack> {
        let mut rack = Rack::built_in();
        let own = data.map(|data| data.join(ROMS)).filter(|roms| roms.is_dir());
        let mut loaded = Vec::new();
        for folder in folders.iter().chain(&own) {
            let cannot_read = || format!("cannot read the roms folder {}", folder.display());
            let real = folder.canonicalize().with_context(cannot_read)?;
            if !loaded.contains(&real) {
                self.load(folder, &mut rack).with_context(cannot_read)?;
                loaded.push(real);
            }
        }
        if let Some(data) = data {
            self.load_builds(data, &mut rack);
        }
        self.save_cache();
        Ok(rack)
    }

    /// Adds a folder's files to the rack, as cartridges or as rejects.
    fn load(&mut self, folder: &Path, rack: &mut Rack) -> io::Result<()> {
        let full_folder = folder.canonicalize()?;
        add_roms_folder(rack, folder, |path| {
            self.cartridge(full_folder.join(path.file_name().unwrap_or_default()))
        })
    }

    /// Adds the builds that the data folder keeps for its replays. One that is damaged is ignored.
    fn load_builds(&mut self, data: &Path, rack: &mut Rack) {
        let builds =
            data.join(BUILDS).canonicalize().and_then(|folder| files::with_extension(&folder, "wasm"));
        for path in builds.unwrap_or_default() {
            if let Ok(rom) = self.cartridge(path) {
                rack.keep(rom);
            }
        }
    }

    fn cartridge(&mut self, path: PathBuf) -> Result<Rom, Fault> {
        let file = fs::metadata(&path).and_then(|file| Ok((file.len(), file.modified()?)));
        let (size, modified) = file.map_err(|error| Fault(format!("it cannot be read: {error}")))?;
        let program = format!("{}, label format {}", env!("CARGO_PKG_VERSION"), Label::FORMAT);
        let (key, stamp) = (path.display().to_string(), (size, modified, program));
        if self.seen.get(&key).is_none_or(|seen| seen.stamp != stamp) {
            let found = match Rom::from_wasm(&read_cartridge(&path)?, &self.engine) {
                Ok(rom) => Ok(rom.label().expect("a cartridge from a file has a label")),
                Err(Fault(reason)) => Err(reason),
            };
            self.seen.insert(key.clone(), CachedFile { stamp, found });
            self.has_changed = true;
        }
        let label = self.seen[&key].found.clone().map_err(Fault)?;
        let date = modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
        Ok(Rom::from_label(label, self.engine.clone(), move || {
            read_cartridge(&path).map_err(|fault| fault.0)
        })?
        .dated(date))
    }

    /// Writes the cache, if a file was new.
    fn save_cache(mut self) {
        let (Some(cache), true) = (self.cache, self.has_changed) else { return };
        self.seen.retain(|path, _| Path::new(path).exists());
        let write = || {
            super::store::create_folder(cache.parent().unwrap_or(&cache))?;
            fs::write(&cache, serde_json::to_vec(&self.seen)?)?;
            super::store::give_to_the_folders_owner(&cache);
            io::Result::Ok(())
        };
        write().unwrap_or_default();
    }
}
