//! Following the roms folders while the site runs.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::sync::watch;
use upright_rack::Rack;

use super::{RomsFolder, store_changes};
use crate::site::Site;

/// It looks for itself, because a folder on a network sends no notice of changes.
const LOOK_EVERY: Duration = Duration::from_secs(1);

struct Watcher {
    site: Arc<Site>,
    /// The cartridges that came from no folder.
    given: Rack,
    folders: Vec<RomsFolder>,
    /// Whether the folders have changes that the site does not list yet.
    is_behind: bool,
}

/// Runs until the server stops.
pub(crate) async fn watch_folders(
    site: Arc<Site>,
    folders: Vec<RomsFolder>,
    mut stopping: watch::Receiver<()>,
) {
    let mut given = Rack::default();
    for rom in site.rack().roms() {
        if !folders.iter().flat_map(RomsFolder::roms).any(|file| file.hash() == rom.hash()) {
            given.insert(rom.clone());
        }
    }
    let (mut watcher, mut is_failing) = (Watcher { site, given, folders, is_behind: false }, false);
    while !watcher.folders.is_empty() {
        let looked = tokio::select! {
            looked = watcher.wait_and_look() => looked,
            _ = stopping.changed() => return,
        };
        if let Some(error) = looked.as_ref().err().filter(|_| !is_failing) {
            tracing::warn!("the games stay as they are for now: {error:#}");
        }
        is_failing = looked.is_err();
    }
}

impl Watcher {
    async fn wait_and_look(&mut self) -> anyhow::Result<()> {
        tokio::time::sleep(LOOK_EVERY).await;
        for folder in &mut self.folders {
            let mut copy = folder.clone();
            let (has_changed, looked_at) = tokio::task::spawn_blocking(|| (copy.look_again(), copy)).await?;
            self.is_behind |=
                has_changed.with_context(|| format!("cannot read {}", folder.path().display()))?;
            *folder = looked_at;
        }
        if self.is_behind {
            self.list_the_changes().await.context("cannot store a new cartridge")?;
            self.is_behind = false;
        }
        Ok(())
    }

    /// The database comes first, so that whatever the site lists can be downloaded, and has its tables.
    async fn list_the_changes(&self) -> anyhow::Result<()> {
        let (old, mut new) = (self.site.rack(), self.given.clone());
        self.folders.iter().for_each(|folder| folder.add_to(&mut new));
        store_changes(&self.site.store, &old, &new, &self.folders).await?;
        log_changes(&old, &new);
        self.site.listed.replace(new);
        Ok(())
    }
}

fn log_changes(old: &Rack, new: &Rack) {
    for reject in new.rejects().iter().filter(|reject| !old.rejects().contains(reject)) {
        tracing::warn!("skipped {}: {}", reject.name, reject.reason);
    }
    for rom in new.roms() {
        match old.find(&rom.info().id) {
            Err(_) => tracing::info!("added the game {}", rom.info().id),
            Ok(earlier) if earlier.hash() != rom.hash() => {
                tracing::info!("updated the game {}", rom.info().id)
            }
            Ok(_) => {}
        }
    }
    for rom in old.roms().filter(|rom| new.find(&rom.info().id).is_err()) {
        tracing::info!("removed the game {}", rom.info().id);
    }
}
