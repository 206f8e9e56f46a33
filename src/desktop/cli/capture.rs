//! `upright capture`: the whole cabinet, or one game, with no window or sound device.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};
use upright_board::{Dice, Info, SECOND};
use upright_cabinet::{Cabinet, Output, Solo, Venue};
use upright_panel::Frame;
use upright_rack::{Outcome, Playback, Replay, Session, Terms, VerifyError};

use super::capture_online::{self, Player};
use super::launch::{Folders, GameArgs, Launch};
use super::play::choose_server;
use crate::host::capture_files::{CaptureFiles, Paths};
use crate::host::script::Script;
use crate::host::{EffectRunner, files};
use crate::terminal;

const HOUR: u32 = 3600 * SECOND;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Let the demo pilot play
    #[arg(long, group = "input")]
    bot: bool,
    /// Hold the controls that a script lists, as in `30 up aim-left p2-a`
    #[arg(long, value_name = "FILE", group = "input")]
    script: Option<PathBuf>,
    /// Play a replay again; with --game FILE, play its controls on that build
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["seed", "set", "config", "players", "limit"])]
    replay: Option<PathBuf>,
    /// Hand the replay's game to --script or --bot after this many frames, as practice
    #[arg(long, value_name = "FRAME", requires_all = ["replay", "input"])]
    take_over: Option<u32>,
    /// The game's seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many start the game of --game
    #[arg(long, value_name = "N", default_value_t = 1, requires = "game")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    /// Start the game of --game at this wave or level, as practice
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, requires = "game")]
    #[arg(conflicts_with_all = ["replay", "invite"])]
    chapter: u32,
    /// Draw this attract page of --game in place of its game
    #[arg(long, value_name = "NAME", requires = "game", conflicts_with_all = ["replay", "invite", "chapter"])]
    page: Option<String>,
    /// End the game of --game after this much play, as over
    #[arg(long, value_name = "SECONDS", requires = "game")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Replay::MAX_FRAMES / SECOND)))]
    limit: Option<u32>,
    /// Stop after this many frames at most [default: the script's or replay's length, else an hour]
    #[arg(long, value_name = "N")]
    frames: Option<u32>,
    /// Calm all flashing
    #[arg(long)]
    reduce_flash: bool,
    /// Run the whole cabinet as a kiosk
    #[arg(long, conflicts_with_all = ["game", "replay"])]
    kiosk: bool,
    /// The high-score site, for the whole cabinet or for an online game
    #[arg(long, value_name = "URL", conflicts_with = "replay")]
    server: Option<String>,
    /// Open a room for a game of --game, print its link on standard error, and play whoever joins
    #[arg(long, requires = "game", conflicts_with_all = ["replay", "seed", "players"])]
    invite: bool,
    /// Take the other seat in a room, by its link or its code
    #[arg(long, value_name = "LINK")]
    #[arg(conflicts_with_all = ["invite", "game", "set", "config", "limit", "replay", "seed", "players", "kiosk"])]
    join: Option<String>,
    #[command(flatten)]
    outputs: Paths,
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    if args.replay.is_some() && args.take_over.is_none() && (args.bot || args.script.is_some()) {
        let message =
            "--replay cannot be used with --bot or --script, unless --take-over says where they begin\n";
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
    if args.server.is_some() && args.game.game.is_some() && !args.invite {
        let message = "--server cannot be used with --game, unless with --invite\n";
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
    let script = args.script.as_deref().map(Script::read).transpose()?;
    let mut launch = Launch::open(folders, folders.data_dir.clone(), &args.game)?;
    let settings = &mut launch.stored.settings;
    settings.flashing.reduced |= args.reduce_flash;
    settings.flashing.notice &= folders.data_dir.is_some();
    choose_server(args.server.as_deref(), settings)?;

    let limit = args.limit.map(|seconds| seconds * SECOND);
    if args.invite || args.join.is_some() {
        let player = Player { script: (!args.bot).then(|| script.unwrap_or_default()), frames: args.frames };
        let peer = match &args.join {
            Some(link) => capture_online::join(&launch, link, &player)?,
            None => capture_online::invite(&launch, args.game.choices()?.names_a_mode(), limit, &player)?,
        };
        return capture_online::run(peer, args.invite, player, &launch, CaptureFiles::create(&args.outputs)?);
    }
    let (solo, frames) = match (&args.replay, args.take_over) {
        (Some(path), None) => {
            let (playback, frames) = start_replay(path, args.frames, &mut launch)?;
            (Some(Solo::replayed(playback)), Some(frames))
        }
        (Some(path), Some(frame)) => {
            let left = args.frames.map(|frames| frames.saturating_sub(frame));
            (Some(take_over(path, frame, args.bot, &mut launch)?), left)
        }
        (None, _) => (start_game(args, limit, &launch)?, args.frames.or(limit)),
    };
    let page = solo.as_ref().and_then(|solo| solo.page).zip(launch.chosen.as_ref());
    let frames = frames.or(page.map(|(page, (rom, _))| rom.info().pages[page].frames));
    let frames = frames.or(script.as_ref().map(Script::frames)).unwrap_or(HOUR);
    let script = script.unwrap_or_default();
    let controls = with_progress(frames).zip(script.controls()).map(|(_, controls)| controls);
    let files = CaptureFiles::create(&args.outputs)?;
    let outcome = match solo {
        Some(solo) => capture_game(solo, controls, &launch, files)?,
        None => capture_cabinet(args, controls, launch, files)?,
    };
    Ok(terminal::print_json(&outcome)?)
}

fn capture_game(
    solo: Solo,
    controls: impl Iterator<Item = Frame>,
    launch: &Launch,
    mut files: CaptureFiles,
) -> Result<Outcome> {
    let mut solo = if launch.authored.is_some() { solo.with_log() } else { solo };
    solo.calm = launch.stored.settings.flashing.reduced;
    // The flash limiter makes even the last picture depend on all before it.
    solo.shows_every_frame = files.takes_every_picture() || (solo.calm && files.takes_the_last_picture());
    let mut runner = EffectRunner::new(None);
    for controls in controls {
        if solo.has_ended() {
            break;
        }
        let tick = solo.tick_of(&controls);
        let Output { picture, effects } = solo.frame(tick);
        runner.run(effects, &mut files);
        files.add_frame(picture)?;
    }
    let Output { picture, effects } = solo.finish();
    runner.run(effects, &mut files);
    files.add_last_picture(picture)?;
    let outcome = solo.session().and_then(Session::outcome);
    // A game that broke down as it began has no replay to write, and the fault is the error to report.
    let finished = files.finish(solo.replay());
    let game = launch.chosen.as_ref().map_or("", |(rom, _)| &rom.info().id);
    let outcome = outcome.with_context(|| format!("ROM ERROR in {game}"))?;
    finished.map(|()| outcome)
}

fn capture_cabinet(
    args: &Args,
    controls: impl Iterator<Item = Frame>,
    launch: Launch,
    mut files: CaptureFiles,
) -> Result<Outcome> {
    let mut dice = Dice::new(args.seed);
    let (mut startup, mut runner) = launch.into_startup(move || dice.roll());
    // A pause screen can turn the flash limiter on, which makes the last picture depend on all before it.
    startup.shows_every_frame = files.takes_every_picture() || files.takes_the_last_picture();
    startup.venue = if args.kiosk { Venue::Kiosk } else { Venue::Home };
    let mut cabinet = Cabinet::new(startup);
    for controls in controls {
        if runner.is_switched_off() {
            break;
        }
        let Output { picture, effects } = cabinet.frame(&controls);
        runner.run(effects, &mut files);
        files.add_frame(picture)?;
        runner.wait_for_results(&mut cabinet);
    }
    files.add_last_picture(cabinet.picture())?;
    let (outcome, last_game) = (cabinet.outcome(), cabinet.last_game().cloned());
    runner.finish(&mut cabinet, &mut files);
    files.finish(last_game.as_ref())?;
    Ok(outcome)
}

/// The replay at its start, and how many of its frames to play.
fn start_replay(path: &Path, frames: Option<u32>, launch: &mut Launch) -> Result<(Playback, u32)> {
    let (replay, name) = (files::read_replay(path)?, || path.display().to_string());
    let frames = frames.unwrap_or(u32::MAX).min(replay.frames());
    if let Some((rom, _)) = &launch.chosen {
        ensure!(rom.info().id == replay.game, "{} is a game of {}; leave out --game", name(), replay.game);
        if launch.authored.is_some() && rom.hash() != replay.rom_hash.as_deref() {
            return Ok((rom.play_controls_of(&replay).with_context(name)?, frames));
        }
    }
    if frames == replay.frames() {
        match launch.rack.verify(&replay) {
            // An author wants the log and the pictures that lead up to a fault.
            Err(VerifyError::Fault(_)) if launch.authored.is_some() => {}
            verdict => _ = verdict.with_context(name)?,
        }
    }
    Ok((launch.choose_for(&replay).with_context(name)?, frames))
}

/// The replay's game as it stands after `frame` frames, in the hands of the pilot or of the script.
fn take_over(path: &Path, frame: u32, is_for_the_pilot: bool, launch: &mut Launch) -> Result<Solo> {
    let (mut playback, frames) = start_replay(path, Some(frame), launch)?;
    ensure!(frames == frame, "--take-over {frame}: {} has only {frames} frames", path.display());
    Ok(match playback.seek(frame) {
        Ok(()) if is_for_the_pilot => Solo::piloted(playback.take_over()),
        Ok(()) => Solo::played(playback.take_over()),
        Err(fault) => Solo::broken(playback.rom(), fault.in_frame(playback.frame())),
    })
}

/// A game of `--game`; none if the whole cabinet is to be captured.
fn start_game(args: &Args, limit: Option<u32>, launch: &Launch) -> Result<Option<Solo>> {
    let Some((rom, setup)) = &launch.chosen else { return Ok(None) };
    let mut setup = setup.clone().for_players(args.players);
    setup.seed = args.seed;
    rom.check(&setup).with_context(|| format!("--players {}", args.players))?;
    setup.chapter = args.chapter;
    rom.check(&setup).with_context(|| format!("--chapter {}", args.chapter))?;
    let page = args.page.as_deref().map(|name| find_page(rom.info(), name)).transpose()?;
    let mut solo = match Session::start(rom, setup, Terms { limit, ..Terms::default() }) {
        // In the attract loop too, the pilot plays behind a page.
        Ok(session) if args.bot || page.is_some() => Solo::piloted(session),
        Ok(session) => Solo::played(session),
        Err(fault) => Solo::broken(rom, fault),
    };
    solo.page = page;
    Ok(Some(solo))
}

fn find_page(info: &Info, name: &str) -> Result<usize> {
    info.pages.iter().position(|page| page.name.eq_ignore_ascii_case(name)).with_context(|| {
        let names = Vec::from_iter(info.pages.iter().map(|page| page.name.as_str()));
        format!("--page {name}: the pages of {} are: {}", info.id, names.join(", "))
    })
}

/// The frames to run, with a progress bar if standard error is a terminal. It goes when they end.
fn with_progress(frames: u32) -> impl Iterator<Item = u32> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} frames, {eta} left");
    let bar = ProgressBar::new(frames.into()).with_finish(ProgressFinish::AndClear);
    (0..frames).progress_with(bar.with_style(style.expect("the template is well formed")))
}
