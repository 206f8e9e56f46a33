//! `upright`: switch the cabinet on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ArgGroup;
use clap::builder::{PathBufValueParser, TypedValueParser};
use upright_host::game_file::{self, has_extension};
use upright_host::startup::system_seed;
use upright_lua::Folder;
use upright_store::{Server, Settings};

use super::launch::{Folders, GameArgs, Launch};
use super::watch;
use crate::authored;
use crate::host::{Watcher, roms, window};
use upright_cabinet::{Opening, Venue};

#[derive(clap::Args, Default, PartialEq)]
#[group(skip)]
#[command(group(ArgGroup::new("cartridge").args(["file", "game"])))]
pub struct Args {
    /// A .wasm cartridge, a .upright file or a folder of Lua to play, or a .replay to watch
    #[arg(value_parser = PathBufValueParser::new().try_map(known_file))]
    file: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
    /// Skip all else and begin a game of --game or FILE
    #[arg(long, requires = "cartridge")]
    start: bool,
    #[command(flatten)]
    picture: PictureArgs,
    /// Let no player control quit or open the settings
    #[arg(long)]
    kiosk: bool,
    /// The high-score site: http://HOST, https://HOST or HOST:PORT
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// Enter a friend's room for online play, by its link or its code
    #[arg(long, value_name = "LINK", conflicts_with_all = ["start", "kiosk"])]
    join: Option<String>,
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

/// Any other word is more likely a misspelt command.
fn known_file(path: PathBuf) -> Result<PathBuf, String> {
    let is_known = ["wasm", game_file::EXTENSION, "replay"].iter().any(|known| has_extension(&path, known));
    if is_known || authored::folder_of(&path).is_some() {
        return Ok(path);
    }
    let tip = super::command_like(path.as_os_str()).map(|command| format!("; did you mean `{command}`?"));
    Err(format!(
        "expected a command, a folder of Lua, or a .wasm, .upright or .replay file{}",
        tip.unwrap_or_default()
    ))
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    if let Some(replay) = args.file.as_deref().filter(|file| has_extension(file, "replay")) {
        let has_other_flags =
            args.start || args.kiosk || args.server.is_some() || args.game != GameArgs::default();
        ensure!(!has_other_flags, "a replay takes only the flags of `upright watch`");
        return watch::show(replay, &args.picture, folders);
    }
    let data = folders
        .data()
        .context("this account has no home folder to keep scores in; name one with --data-dir")?;
    let folder = args.file.as_deref().and_then(authored::folder_of);
    let mut has_a_mistake = false;
    // The window opens all the same, to show the mistake until it is mended.
    let load = |path: &Path| {
        authored::load(path).or_else(|fault| {
            let game = authored::folder_of(path).filter(|folder| Folder::is_a_game(folder));
            has_a_mistake = true;
            // The stand-in would refuse the game's options.
            let stand_in = game.filter(|_| args.game.has_no_options()).map(authored::stand_in);
            stand_in.and_then(Result::ok).ok_or(fault)
        })
    };
    let mut launch = match (&args.file, folder) {
        (Some(file), None) => Launch::open_file(folders, data, file, &args.game)?,
        _ => Launch::open_with(folders, Some(data), &args.game, folder, load)?,
    };
    let watcher = launch.authored.as_deref().map(|path| match authored::folder_of(path) {
        Some(folder) => Watcher::of_folder(
            folder.into(),
            launch.chosen.as_ref().and_then(|(rom, _)| rom.hash().map(Into::into)),
        ),
        None => Watcher::new(path.into(), roms::load_file),
    });
    // An author needs the editor beside the game.
    let is_at_work = folder.is_some() && !args.kiosk;
    launch.stored.settings.picture.fullscreen &= !is_at_work;
    args.picture.apply(&mut launch.stored.settings);
    choose_server(args.server.as_deref(), &mut launch.stored.settings)?;
    roms::prepare_in_the_background(&launch.rack);
    let (mut startup, runner) = launch.into_startup(system_seed);
    startup.venue = if args.kiosk { Venue::Kiosk } else { Venue::Home };
    startup.is_for_an_author &= !args.kiosk;
    startup.opening = match &args.join {
        Some(link) => Opening::Room(super::capture_online::read_invitation(
            link,
            startup.settings.site.server.as_ref(),
        )?),
        None if (args.start || is_at_work) && !has_a_mistake => Opening::Game,
        None => Opening::PowerOn,
    };
    window::run(startup, runner, watcher)
}
