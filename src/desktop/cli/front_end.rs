//! `upright front-end`: write a folder of the games for EmulationStation.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::launch::Folders;
use crate::front_end::{self, Launcher};
use crate::terminal;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The folder to create
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// What is to start the games
    #[arg(
        long = "for",
        value_name = "LAUNCHER",
        value_enum,
        ignore_case = true,
        default_value = "retroarch"
    )]
    launcher: Launcher,
}

pub fn run(Args { folder, launcher }: &Args, folders: &Folders) -> Result<()> {
    // EmulationStation keeps favourites and play counts in gamelist.xml.
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} is there already, and is not an empty folder; choose another", folder.display());

    let rack = folders.rack(folders.data().as_deref())?;
    for (path, contents) in front_end::files(&rack, &std::path::absolute(folder)?, *launcher)? {
        let path = folder.join(path);
        let write =
            || fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, &contents));
        write().with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(terminal::print(&format!(
        "Wrote {}. The system's entry for EmulationStation is in {}.\n",
        folder.display(),
        front_end::SYSTEM_FILE
    ))?)
}
