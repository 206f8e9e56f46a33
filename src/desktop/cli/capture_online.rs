//! `upright capture --invite` and `--join`: one online game with no window, at the pace of play.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use upright_board::{SECOND, Screen, Seating};
use upright_host::startup::system_seed;
use upright_online::{Figures, Identity, Invitation, Peer, Played};
use upright_picture::Picture;
use upright_protocol::rooms::{Cause, Offer};
use upright_rack::{Outcome, Session};
use upright_store::Server;

use super::launch::Launch;
use crate::host::Outputs;
use crate::host::capture_files::CaptureFiles;
use crate::host::network::Network;
use crate::host::script::Script;
use crate::terminal;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / SECOND as u64);
/// After a longer stall of this computer, the rest is not made up.
const MOST_FRAMES_OWED: u32 = 12;

/// Who plays this seat, and for how long.
pub struct Player {
    /// With none, the demo pilot plays.
    pub script: Option<Script>,
    pub frames: Option<u32>,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    outcome: Outcome,
    online: Figures,
}

/// The room that a link names, or a code on the site that is set.
pub fn read_invitation(typed: &str, server: Option<&Server>) -> Result<Invitation> {
    let invitation = match server {
        Some(server) if !typed.contains('/') => Invitation::new(&server.to_string(), typed),
        None if !typed.contains('/') => Err("a code needs its site: give --server, or the whole link".into()),
        _ => typed.parse(),
    };
    let checked = invitation.and_then(|link| link.site().parse::<Server>().map(|_| link));
    checked.map_err(anyhow::Error::msg).with_context(|| format!("--join {typed}"))
}

/// `names_a_mode` is whether the command line does. If not, a game for one gives way to its best mode for two.
pub fn invite(launch: &Launch, names_a_mode: bool, limit: Option<u32>, player: &Player) -> Result<Peer> {
    let server =
        launch.stored.settings.site.server.as_ref().context("--invite needs a site: give --server")?;
    let (rom, setup) = launch.chosen.as_ref().context("--invite needs a game: give --game")?;
    let mut modes =
        Vec::from_iter(rom.info().modes.iter().filter(|mode| rom.seating(&mode.name) == Seating::Together));
    modes.sort_by_key(|mode| (mode.name != setup.mode, mode.rivals));
    let best = &modes.first().with_context(|| format!("{} has no mode for two at once", rom.info().id))?.name;
    ensure!(
        !names_a_mode || *best == setup.mode,
        "the mode {} is not for two at once; try mode={best}",
        setup.mode
    );
    let offer = upright_online::offer_of(rom, &setup.clone().in_mode(best), limit);
    Ok(Peer::invite(&server.to_string(), offer, identity(launch, &server.to_string(), player)))
}

pub fn join(launch: &Launch, link: &str, player: &Player) -> Result<Peer> {
    let invitation = read_invitation(link, launch.stored.settings.site.server.as_ref())?;
    let identity = identity(launch, invitation.site(), player);
    Ok(Peer::join(invitation, identity))
}

fn identity(launch: &Launch, site: &str, player: &Player) -> Identity {
    let account = site.parse().ok().and_then(|site| launch.stored.records.site.signed_in_to(&site));
    Identity {
        key: format!("{:016x}{:016x}", system_seed(), system_seed()),
        token: account.and_then(|account| account.token.clone()),
        bot: player.script.is_none(),
        unattended: true,
    }
}

/// Plays one game, and prints its result. A host's link goes to standard error as soon as it is known.
pub fn run(
    mut peer: Peer,
    is_host: bool,
    player: Player,
    launch: &Launch,
    mut files: CaptureFiles,
) -> Result<()> {
    let mut network = Network::default();
    let mut recorder = Recorder { screen: Screen::default(), picture: Picture::default() };
    recorder.screen.calm = launch.stored.settings.flashing.reduced;
    let played = play(&mut peer, is_host, player, launch, &mut network, |peer, played| {
        recorder.add_frame(peer, played, &mut files)
    });
    let (closed_because, cause) =
        (peer.closed_because().map(String::from), peer.ending().map(|it| it.cause.clone()));
    peer.leave();
    peer.take_orders().for_each(|order| network.carry_out(order));
    network.finish();

    files.add_last_picture(recorder.draw(&peer))?;
    let finished = files.finish(
        peer.take_kept().map(|kept| kept.replay).or(peer.confirmed().map(|it| it.replay().clone())).as_ref(),
    );
    played?;
    match (closed_because, cause) {
        (_, Some(Cause::OutOfStep)) => {
            bail!("the two cabinets did not agree on the game, even after a repair")
        }
        (_, Some(Cause::Stopped(reason))) => bail!("the site stopped the game: {reason}"),
        (_, Some(Cause::Left(seat))) => {
            terminal::warn(format_args!("player {} left, so the game has no result", (seat & 1) + 1))
        }
        (Some(reason), None) => {
            bail!("{reason}{}", network.failure.map_or(String::new(), |cause| format!(" ({cause})")))
        }
        (_, Some(Cause::Over { .. })) | (None, None) => {}
    }
    finished?;
    let outcome = peer.confirmed().context("no game was played")?.outcome()?;
    Ok(terminal::print_json(&Report { outcome, online: peer.figures() })?)
}

fn play(
    peer: &mut Peer,
    mut owes_the_link: bool,
    Player { script, frames }: Player,
    launch: &Launch,
    network: &mut Network,
    mut record: impl FnMut(&mut Peer, Played) -> Result<()>,
) -> Result<()> {
    let (mut script, last_frame) = (script.map(Script::controls), frames.unwrap_or(u32::MAX));
    let find = |offer: &Offer| match &offer.hash {
        Some(hash) => launch.rack.build(hash).cloned(),
        None => launch.rack.find(&offer.game).ok().cloned(),
    };
    let (mut due, mut played_frames) = (Instant::now(), 0);
    while peer.closed_because().is_none() && peer.ending().is_none() {
        network.poll().into_iter().for_each(|event| peer.receive(event));
        peer.tick(find);
        if let Some(link) = peer.invitation().filter(|_| owes_the_link) {
            terminal::tell(link);
            owes_the_link = false;
        }
        // If it is the friend who cannot play, this waits for them to come back with another program.
        if let Some(trouble) =
            upright_online::trouble_in_words(peer).filter(|_| peer.stance().trouble.is_some())
        {
            bail!(trouble);
        }
        peer.set_ready(
            !peer.is_in_a_game() && peer.room().is_some_and(|room| room.players.iter().all(Option::is_some)),
        );
        let played = peer.play(|shown: &mut Session, seat| {
            (played_frames < last_frame).then(|| {
                played_frames += 1;
                match script.as_mut().and_then(Iterator::next) {
                    Some(frame) => frame.seats[0],
                    // A pilot that breaks down does so in the confirmed game too, which reports it.
                    None => shown.pilot().unwrap_or_default().seats[seat],
                }
            })
        });
        peer.take_orders().for_each(|order| network.carry_out(order));
        record(peer, played)?;
        if peer.confirmed().is_some_and(|game| game.frame() >= last_frame && !game.ended()) {
            break;
        }
        due = (due + FRAME).max(Instant::now().checked_sub(FRAME * MOST_FRAMES_OWED).unwrap_or(due));
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}

/// Makes the pictures and sound of the game as this player saw it.
struct Recorder {
    screen: Screen,
    picture: Picture,
}

impl Recorder {
    fn draw(&mut self, peer: &Peer) -> &Picture {
        peer.draw(&mut self.screen);
        self.picture.update(&self.screen);
        &self.picture
    }

    fn add_frame(&mut self, peer: &mut Peer, played: Played, files: &mut CaptureFiles) -> Result<()> {
        let Some(shown) = peer.shown() else { return Ok(()) };
        let rom = shown.rom();
        for sound in played.sounds.cues().filter_map(|cue| rom.sounds().get(usize::from(cue.0))) {
            files.play(sound.clone());
        }
        if !played.has_advanced {
            return Ok(());
        }
        match shown.music().and_then(|music| Some((rom.tunes().get(usize::from(music.tune))?, music))) {
            Some((tune, music)) => files.play_music(tune.clone(), music),
            None => files.stop_music(),
        }
        // The flash limiter makes even the last picture depend on all before it.
        if files.takes_every_picture() || (self.screen.calm && files.takes_the_last_picture()) {
            self.draw(peer);
        }
        files.add_frame(&self.picture)
    }
}
