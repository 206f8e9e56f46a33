//! `upright watch`: show a replay on the cabinet.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use upright_host::startup::system_seed;

use super::launch::{Folders, GameArgs, Launch};
use super::play::PictureArgs;
use crate::host::{files, window};
use upright_cabinet::Opening;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The replay
    file: PathBuf,
    #[command(flatten)]
    picture: PictureArgs,
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    show(&args.file, &args.picture, folders)
}

pub fn show(file: &Path, picture: &PictureArgs, folders: &Folders) -> Result<()> {
    let replay = files::read_replay(file)?;
    let mut launch = Launch::open(folders, folders.data(), &GameArgs::default())?;
    let name = || file.display().to_string();
    launch.rack.verify(&replay).with_context(name)?;
    let playback = launch.choose_for(&replay).with_context(name)?;
    picture.apply(&mut launch.stored.settings);
    let (mut startup, runner) = launch.into_startup(system_seed);
    startup.opening = Opening::Replay(playback.into());
    window::run(startup, runner, None)
}
