//! Getting the replay of a score, from wherever it is, without holding up a frame.

use upright_board::{SECOND, Setup};
use upright_client::{HIDDEN, SiteClient};
use upright_rack::{Fault, Playback, Replay, Session, Terms, WORK_PER_SECOND};

use crate::context::standings::ReplaySource;
use crate::context::{Context, Ledger, Library};

/// What a frame may spend on a re-run while a game or a page is moving on the screen.
pub const SPARE_WORK: u64 = WORK_PER_SECOND / 200;
/// The same while the player waits for it.
pub const FULL_WORK: u64 = WORK_PER_SECOND / 30;
/// A built-in pilot's thinking is not counted as work, and takes far longer than a step.
const MOST_PILOTED_FRAMES: u32 = 5 * SECOND;

pub struct ReplayLoader {
    cartridge: usize,
    source: ReplaySource,
    piloted: Option<Session>,
}

impl ReplayLoader {
    pub fn new(cartridge: usize, source: ReplaySource) -> Self {
        Self { cartridge, source, piloted: None }
    }

    /// Call it once a frame, until it gives the replay or why there is none.
    pub fn poll(&mut self, context: &mut Context) -> Option<Result<Replay, String>> {
        let bytes = match &self.source {
            ReplaySource::Stored(name) => context.ledger.read_replay(name)?,
            ReplaySource::Site(id) => from_the_site(*id, &context.ledger, &mut context.site)?,
            ReplaySource::Pilot { mode, seed, limit } => {
                let rom = context.library.rom(self.cartridge);
                if let Some(session) = &mut self.piloted {
                    return match run_pilot(session, MOST_PILOTED_FRAMES, FULL_WORK) {
                        Ok(()) => session.ended().then(|| Ok(session.replay().clone())),
                        Err(fault) => Some(Err(fault.0)),
                    };
                }
                let setup = Setup::new(rom.info(), *seed).in_mode(mode);
                match Session::start(rom, setup, Terms { bot: true, limit: *limit, ..Terms::default() }) {
                    Ok(session) => self.piloted = Some(session),
                    Err(fault) => return Some(Err(fault.0)),
                }
                return None;
            }
        };
        Some(bytes.and_then(|bytes| Replay::from_bytes(&bytes).map_err(|error| error.to_string())))
    }

    /// The score that the pilot has come to, if the game is its own.
    pub fn pilots_score(&self) -> Option<u32> {
        self.piloted.as_ref().map(|session| session.replay().scores[0])
    }
}

/// The replay at its start, unless it would give away the seed of an open event.
pub fn open_to_watch(
    library: &Library,
    site: &SiteClient,
    cartridge: usize,
    replay: &Replay,
) -> Result<Playback, String> {
    let mut events = site.open_events();
    if events.any(|event| event.game == replay.game && event.seed == Some(replay.setup.seed)) {
        return Err(HIDDEN.into());
    }
    library.rack_of(cartridge).play_back(replay).map_err(|error| error.to_string())
}

fn from_the_site(id: i64, ledger: &Ledger, site: &mut SiteClient) -> Option<Result<Vec<u8>, String>> {
    let Some(server) = ledger.server() else { return Some(Err("no site is set".into())) };
    Some(site.download(server, id)?.map_err(|error| error.to_string()))
}

/// Lets the pilot play on, unheard, for as many `frames` or as much `work`, whichever comes first.
pub fn run_pilot(session: &mut Session, frames: u32, work: u64) -> Result<(), Fault> {
    let enough = session.work().saturating_add(work);
    for _ in 0..frames {
        if session.ended() || session.work() >= enough {
            break;
        }
        let tick = session.pilot()?;
        session.step(tick)?;
    }
    Ok(())
}

/// Plays on, unheard, for as much `work` or until it `is_there`. True once it is there, or at the end.
pub fn run_until(
    playback: &mut Playback,
    work: u64,
    is_there: impl Fn(&mut Playback) -> bool,
) -> Result<bool, Fault> {
    let enough = playback.work().saturating_add(work);
    while !is_there(playback) {
        if playback.work() >= enough {
            return Ok(false);
        }
        if playback.step()?.is_none() {
            break;
        }
    }
    Ok(true)
}
