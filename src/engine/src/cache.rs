//! Compiled modules on the disk. An entry that is missing, damaged, stale or somebody else's is only a miss.
//!
//! An entry is named for the rewritten module and the engine's version and settings. It holds a SHA-256 of that
//! name and the code, and then the code.

#![expect(unsafe_code, reason = "loading machine code cannot be checked, nor can asking for the user's id")]

use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use sha2::{Digest, Sha256};
use wasmtime::{Engine, Module};

const EXTENSION: &str = "compiled";
/// Past this, the entries that were used longest ago are deleted. A large game takes about 2 MiB.
const MAX_BYTES: u64 = 512 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn get_or_compile(
        &self,
        engine: &Engine,
        rewritten: &[u8],
        compile: impl FnOnce() -> Result<Module, String>,
    ) -> Result<Module, String> {
        let name = entry_name(engine, rewritten);
        if let Some(module) = self.read(engine, &name) {
            return Ok(module);
        }
        let module = compile()?;
        // A cache that cannot be written only costs time.
        let _ = self.write(&name, &module).and_then(|()| self.delete_the_oldest());
        Ok(module)
    }

    fn read(&self, engine: &Engine, name: &str) -> Option<Module> {
        let path = self.folder.join(name);
        fs::metadata(&path).ok().filter(|file| file.is_file() && file.len() <= MAX_BYTES && is_ours(file))?;
        let (mut file, mut entry) = (File::options().read(true).write(true).open(path).ok()?, Vec::new());
        file.read_to_end(&mut entry).ok()?;
        let (stored_sum, code) = entry.split_first_chunk()?;
        if *stored_sum != checksum(name, code) {
            return None;
        }
        let _ = file.set_modified(SystemTime::now());
        // SAFETY: the file is the user's own, and the checksum shows that it is whole as `write` wrote it.
        unsafe { Module::deserialize(engine, code) }.ok()
    }

    fn write(&self, name: &str, module: &Module) -> io::Result<()> {
        let code = module.serialize().map_err(io::Error::other)?;
        fs::create_dir_all(&self.folder)?;
        // Only its owner can write to it. With the extension, one that a kill leaves is deleted in its turn.
        let mut file = tempfile::NamedTempFile::with_suffix_in(format!(".{EXTENSION}"), &self.folder)?;
        file.write_all(&checksum(name, &code))?;
        file.write_all(&code)?;
        file.persist(self.folder.join(name))?;
        Ok(())
    }

    fn delete_the_oldest(&self) -> io::Result<()> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == EXTENSION) {
                let file = fs::metadata(&path)?;
                entries.push((Reverse(file.modified()?), file.len(), path));
            }
        }
        entries.sort();
        let mut total = 0;
        for (_, bytes, path) in entries {
            total += bytes;
            if total > MAX_BYTES {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

fn entry_name(engine: &Engine, rewritten: &[u8]) -> String {
    let mut settings = DefaultHasher::new();
    engine.precompile_compatibility_hash().hash(&mut settings);
    let digest = Sha256::new_with_prefix(settings.finish().to_le_bytes()).chain_update(rewritten).finalize();
    let digits: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{digits}.{EXTENSION}")
}

fn checksum(name: &str, code: &[u8]) -> [u8; 32] {
    Sha256::new_with_prefix(name).chain_update(code).finalize().into()
}

#[cfg(unix)]
fn is_ours(file: &fs::Metadata) -> bool {
    // SAFETY: it takes nothing, and cannot fail.
    std::os::unix::fs::MetadataExt::uid(file) == unsafe { libc::geteuid() }
}

/// There, the cache is inside the user's own profile.
#[cfg(not(unix))]
fn is_ours(_: &fs::Metadata) -> bool {
    true
}
