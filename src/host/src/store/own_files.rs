//! `own-files.json`: the files that the cabinet has written to `replays/`, `builds/` and `faults/`. It deletes
//! no others, so an owner may keep their own there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::durable::{self, Lock};
use crate::files;

const NAME: &str = "own-files.json";
const MAX_BYTES: usize = 64 << 20;

/// The cabinet's own files in one folder.
pub struct OwnFiles<'a> {
    lock: &'a Lock,
    data: &'a Path,
    folder: &'static str,
    /// The names in every folder.
    list: BTreeMap<String, BTreeSet<String>>,
}

impl<'a> OwnFiles<'a> {
    /// A list that is missing or damaged counts as empty, which only leaves some files undeleted.
    pub fn in_folder(lock: &'a Lock, data: &'a Path, folder: &'static str) -> Self {
        let bytes = files::read_bytes(&data.join(NAME), MAX_BYTES).unwrap_or_default();
        Self { lock, data, folder, list: serde_json::from_slice(&bytes).unwrap_or_default() }
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.list.get(self.folder).into_iter().flatten()
    }

    /// Only the last part of `name` counts, whatever a stored file said.
    pub fn path(&self, name: &str) -> PathBuf {
        self.data.join(self.folder).join(Path::new(name).file_name().unwrap_or_default())
    }

    /// Lists files as the cabinet's own.
    pub fn add<'n>(&mut self, names: impl IntoIterator<Item = &'n str>) -> io::Result<()> {
        self.set_names(self.names().cloned().chain(names.into_iter().map(String::from)).collect())
    }

    /// Lists a file before it writes it, so that a kill leaves none unlisted.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.add([name])?;
        durable::create_folder(&self.data.join(self.folder))?;
        self.lock.write(&self.path(name), bytes)
    }

    /// Deletes those that are not needed. One that cannot be deleted stays listed for next time.
    pub fn delete_unless(&mut self, is_needed: impl Fn(&str) -> bool) -> io::Result<()> {
        let stays = |name: &&String| is_needed(name) || self.lock.delete(&self.path(name)).is_err();
        self.set_names(self.names().filter(stays).cloned().collect())
    }

    fn set_names(&mut self, names: BTreeSet<String>) -> io::Result<()> {
        if !self.names().eq(&names) {
            self.list.insert(self.folder.into(), names);
            self.lock.write(&self.data.join(NAME), &serde_json::to_vec_pretty(&self.list)?)?;
        }
        Ok(())
    }
}

/// Has the cabinet delete none of the files that it has written so far.
pub fn forget_all(_: &Lock, data: &Path) -> io::Result<()> {
    durable::allow_missing(fs::remove_file(data.join(NAME)))
}
