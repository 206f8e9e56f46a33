//! The commands for a cartridge's new release.

use std::collections::BTreeMap;

use anyhow::{Context, bail, ensure};
use upright_rack::{Rack, Rom};

use crate::store::Store;

/// A command for one cartridge.
#[derive(clap::Subcommand)]
pub enum CartridgeCommand {
    /// Empty a game's high-score tables; the old ones can still be read
    FreshTables {
        /// The cartridge's id
        game: String,
    },
    /// List the revisions of a game's rules
    Revisions {
        /// The cartridge's id
        game: String,
    },
    /// Stop accepting games played by one revision of the rules; its scores stay
    StopRevision(Revision),
    /// Accept a stopped revision again
    TakeRevision(Revision),
}

/// One revision of a cartridge's rules.
#[derive(clap::Args)]
pub struct Revision {
    /// The cartridge's id
    game: String,
    /// Its number, which `revisions` lists
    revision: u32,
}

impl CartridgeCommand {
    pub(super) async fn apply(self, store: &Store) -> anyhow::Result<String> {
        match self {
            Self::FreshTables { game } => {
                let id = cartridge(store, &game).await?.info().id.clone();
                let number = store.archive_tables(&id).await?;
                let number = number.with_context(|| format!("the tables of {id} are empty already"))?;
                Ok(format!("{id} has new, empty tables. The old ones are at /games/{id}?archive={number}"))
            }
            Self::Revisions { game } => {
                let rom = cartridge(store, &game).await?;
                let mut lines = vec!["REVISION    SCORES  STATE".to_owned()];
                for (revision, scores) in revisions(store, &rom).await? {
                    let is_stopped = store.is_stopped(&rom.info().id, revision).await?;
                    lines.push(format!(
                        "{revision:8}  {scores:8}  {}",
                        if is_stopped { "stopped" } else { "accepted" }
                    ));
                }
                Ok(lines.join("\n"))
            }
            Self::StopRevision(revision) => revision.set_stopped(store, true).await,
            Self::TakeRevision(revision) => revision.set_stopped(store, false).await,
        }
    }
}

impl Revision {
    async fn set_stopped(self, store: &Store, is_stopped: bool) -> anyhow::Result<String> {
        let (rom, revision) = (cartridge(store, &self.game).await?, self.revision);
        let id = &rom.info().id;
        let newest = revisions(store, &rom).await?.into_keys().max().unwrap_or_default();
        ensure!(
            (1..=newest).contains(&revision),
            "{id} has no revision {revision}; `revisions {id}` lists them"
        );
        store.set_stopped(id, revision, is_stopped).await?;
        Ok(format!(
            "The site {} revision {revision} of {id}.",
            if is_stopped { "no longer accepts" } else { "accepts" }
        ))
    }
}

/// The number of scores of each revision that the site knows of.
async fn revisions(store: &Store, rom: &Rom) -> anyhow::Result<BTreeMap<u32, i64>> {
    let mut scores = BTreeMap::from([(rom.info().revision, 0)]);
    scores.extend(store.revisions(&rom.info().id).await?);
    Ok(scores)
}

/// A built-in game, or the file of that id that the site last listed.
pub(super) async fn cartridge(store: &Store, id: &str) -> anyhow::Result<Rom> {
    let built_in = Rack::built_in();
    match (built_in.find(id), store.latest_cartridge(&id.to_ascii_lowercase()).await?) {
        (Ok(rom), _) => Ok(rom.clone()),
        (Err(_), Some(file)) => Ok(Rom::from_wasm(&file, &upright_engine::Wasmtime::with_the_users_cache())?),
        (Err(error), None) => bail!("{error}, and any that the server has loaded with --roms"),
    }
}
