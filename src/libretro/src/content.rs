//! What the front end has loaded: the cartridges, and where their scores go.

use std::path::{Path, PathBuf};

use anyhow::Result;
use upright_host::roms::{self, FolderLoader};
use upright_host::{game_file, terminal};
use upright_rack::{Rack, Rom};

/// Other cores share the front end's save folder.
const DATA_FOLDER: &str = "upright";

pub struct Content {
    pub rack: Rack,
    /// None for the whole cabinet.
    pub chosen: Option<Rom>,
    /// None if the front end has no save folder.
    pub data: Option<PathBuf>,
}

impl Content {
    pub fn open(file: Option<&Path>, save_folder: Option<PathBuf>) -> Result<Self> {
        let data = save_folder.map(|folder| folder.join(DATA_FOLDER));
        let mut rack = FolderLoader::new(data.as_deref()).into_rack(&[], data.as_deref())?;
        for reject in rack.rejects() {
            terminal::warn(format_args!("skipped {}: {}", reject.name, reject.reason));
        }
        let chosen = match file {
            Some(file) => game_file::open(file, &mut rack)?,
            None => None,
        };
        if chosen.is_none() {
            roms::prepare_in_the_background(&rack);
        }
        Ok(Self { rack, chosen, data })
    }

    /// The cabinet's cartridges, in the menu's order.
    pub fn cartridges(&self) -> Vec<&Rom> {
        self.chosen.as_ref().map_or_else(|| self.rack.roms().collect(), |rom| vec![rom])
    }
}
