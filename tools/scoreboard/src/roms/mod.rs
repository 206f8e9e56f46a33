//! The site's cartridges: those that it was given, and the files of its roms folders, which may change while it runs.

mod folder;
mod watch;

use std::io;
use std::path::Path;
use std::sync::{Arc, PoisonError, RwLock};

use upright_rack::{Rack, Rom};

pub(crate) use self::folder::RomsFolder;
pub(crate) use self::watch::watch_folders;
use crate::Config;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{self, Store};

/// How long after one copy of the site has listed a new file the others serve it without listing it.
const OTHER_COPIES_LAG_MS: i64 = 60_000;

impl Config {
    /// Adds every `*.wasm` in a folder, in name order. A file that is no cartridge goes into the rack's
    /// rejects; only a folder that cannot be listed is an error. The running site follows the folder's changes.
    pub fn add_roms(&mut self, path: &Path) -> io::Result<()> {
        let folder = RomsFolder::open(path, self.engine.clone())?;
        folder.add_to(&mut self.rack);
        self.roms_folders.push(folder);
        Ok(())
    }
}

/// The cartridges that the site lists.
pub(crate) struct Listed {
    rack: RwLock<Arc<Rack>>,
    started_ms: i64,
}

impl Listed {
    pub(crate) fn new(rack: Rack) -> Self {
        Self { rack: RwLock::new(rack.into()), started_ms: store::now_ms() }
    }

    fn replace(&self, rack: Rack) {
        *self.rack.write().unwrap_or_else(PoisonError::into_inner) = rack.into();
    }
}

impl Site {
    /// The cartridges as they are now.
    pub(crate) fn rack(&self) -> Arc<Rack> {
        self.listed.rack.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn game(&self, id: &str) -> Result<Rom, Problem> {
        self.rack().find(id).cloned().map_err(Problem::not_found)
    }

    /// Whether anybody may download the file with this hash. Behind a load balancer, the list that named it may
    /// have come from a copy of the site that got the file sooner.
    pub(crate) async fn offers_file(&self, hash: &str) -> Result<bool, Problem> {
        let since_ms = self.listed.started_ms.max(store::now_ms() - OTHER_COPIES_LAG_MS);
        let is_listed = self.rack().roms().any(|rom| rom.hash() == Some(hash));
        Ok(is_listed
            || self.store.has_score_on(hash).await?
            || self.store.was_listed_after(hash, since_ms).await?)
    }
}

/// Readies the database for the change from the rack `old` to `new`. What is in both is left alone, so that a
/// copy of the site whose folder is behind undoes nothing that another has done.
pub(crate) async fn store_changes(
    store: &Store,
    old: &Rack,
    new: &Rack,
    folders: &[RomsFolder],
) -> anyhow::Result<()> {
    let lists =
        |rack: &Rack, rom: &Rom| rack.find(&rom.info().id).is_ok_and(|listed| listed.hash() == rom.hash());
    for rom in Vec::from_iter(folders.iter().flat_map(RomsFolder::roms)) {
        // The rack has refused a file with a built-in game's id.
        let Some(hash) = rom.hash().filter(|hash| new.build(hash).is_some()) else { continue };
        if old.build(hash).is_none() || (lists(new, rom) && !lists(old, rom)) {
            store.add_cartridge(hash, rom.info(), &rom.file()?, lists(new, rom)).await?;
        }
    }
    for label in Vec::from_iter(new.roms().filter(|rom| !lists(old, rom)).map(Rom::info)) {
        store.separate_revisions(label).await?;
        for mode in &label.modes {
            if mode.ignores_seed {
                store.hash_stored_controls(&label.id, &mode.name).await?;
            }
        }
    }
    Ok(())
}
