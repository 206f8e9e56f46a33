//! `upright`: switch the cabinet on.

use anyhow::{Context, Result};
use upright_store::{Server, Settings};

use super::launch::{Folders, GameArgs, Launch};
use crate::host::{Watcher, roms, window};
use upright_cabinet::{Opening, Venue};

#[derive(clap::Args, Default, PartialEq)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Skip all else and begin a game of --game
    #[arg(long, requires = "game")]
    start: bool,
    #[command(flatten)]
    picture: PictureArgs,
    /// Let no player control quit or open the settings
    #[arg(long)]
    kiosk: bool,
    /// The high-score site: http://HOST, https://HOST or HOST:PORT
    #[arg(long, value_name = "URL")]
    server: Option<String>,
}

/// These hold for one run, and are not stored.
#[derive(clap::Args, Default, PartialEq)]
pub struct PictureArgs {
    /// Open in a window, not on the whole screen
    #[arg(long)]
    windowed: bool,
    /// Show plain pixels, with no scanlines, mask, glow or curve
    #[arg(long)]
    no_crt: bool,
    /// Calm all flashing
    #[arg(long)]
    reduce_flash: bool,
}

impl PictureArgs {
    pub fn apply(&self, settings: &mut Settings) {
        settings.picture.fullscreen &= !self.windowed;
        settings.picture.crt &= !self.no_crt;
        settings.flashing.reduced |= self.reduce_flash;
    }
}

/// Puts `--server` in place of the stored one.
pub fn choose_server(typed: Option<&str>, settings: &mut Settings) -> Result<()> {
    if let Some(typed) = typed {
        let server = typed.parse::<Server>().map_err(anyhow::Error::msg);
        settings.site.server = Some(server.with_context(|| format!("--server {typed}"))?);
    }
    Ok(())
}

pub fn system_seed() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let data = folders
        .data()
        .context("this account has no home folder to keep scores in; name one with --data-dir")?;
    let mut launch = Launch::open(folders, Some(data), &args.game)?;
    args.picture.apply(&mut launch.stored.settings);
    choose_server(args.server.as_deref(), &mut launch.stored.settings)?;
    roms::prepare_in_the_background(&launch.rack);
    let (mut startup, runner) = launch.into_startup(system_seed);
    startup.venue = if args.kiosk { Venue::Kiosk } else { Venue::Home };
    startup.is_for_an_author &= !args.kiosk;
    startup.opening = if args.start { Opening::Game } else { Opening::PowerOn };
    window::run(startup, runner, args.game.file().map(|path| Watcher::new(path.into(), roms::load_file)))
}
