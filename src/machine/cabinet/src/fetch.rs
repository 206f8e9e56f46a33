//! Getting the replay of a score, from wherever it is, without holding up a frame.

use std::collections::BTreeMap;
use std::sync::Arc;

use upright_board::{SECOND, Setup};
use upright_client::HIDDEN;
use upright_rack::{Fault, Playback, Recording, Replay, Terms, WORK_PER_SECOND};
use upright_store::{Records, ReplayFile};

use crate::effect::Effect;
use crate::shared::Shared;

/// What a frame may spend on a re-run while a game or a page is moving on the screen.
pub const SPARE_WORK: u64 = WORK_PER_SECOND / 200;
/// The same while the player waits for it.
pub const FULL_WORK: u64 = WORK_PER_SECOND / 30;
/// A built-in pilot's thinking is not counted as work, and takes far longer than a step.
const MOST_PILOTED_FRAMES: u32 = 5 * SECOND;

/// Whoever watched a try at an event with one seed for all could copy it.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A file in the replays folder.
    Stored(String),
    /// A score on the site, by its id.
    Site(i64),
    /// A game of the pilot's, which it plays again.
    Pilot { mode: String, seed: u64, limit: Option<u32> },
}

/// The stored replays that the cabinet has in hand.
#[derive(Default)]
pub struct ReplaysInHand {
    /// Those of this run that the records name. A full disk may not have taken them.
    of_this_run: BTreeMap<String, Arc<[u8]>>,
    /// The one that the host was last asked for, and its answer.
    asked_for: Option<String>,
    answer: Option<Result<Vec<u8>, String>>,
}

impl ReplaysInHand {
    pub fn add(&mut self, file: &ReplayFile, records: &Records) {
        self.of_this_run.insert(file.name.clone(), file.bytes.clone());
        let named = records.replays();
        self.of_this_run.retain(|name, _| named.contains(name.as_str()));
    }

    pub fn receive(&mut self, name: &str, answer: Result<Vec<u8>, String>) {
        if self.asked_for.as_deref() == Some(name) {
            self.answer = Some(answer);
        }
    }
}

pub struct Fetch {
    cartridge: usize,
    source: Source,
    piloted: Option<Recording>,
}

impl Fetch {
    pub fn new(cartridge: usize, source: Source) -> Self {
        Self { cartridge, source, piloted: None }
    }

    /// Call it once a frame, until it gives the replay or why there is none.
    pub fn poll(&mut self, shared: &mut Shared) -> Option<Result<Replay, String>> {
        let bytes = match &self.source {
            Source::Stored(name) => from_the_store(name, shared)?,
            Source::Site(id) => from_the_site(*id, shared)?,
            Source::Pilot { mode, seed, limit } => {
                let rom = &shared.cartridges[self.cartridge].rom;
                if let Some(recording) = &mut self.piloted {
                    return fly(recording).map_err(|fault| fault.0).transpose();
                }
                let setup = Setup::new(rom.info(), *seed).in_mode(mode);
                match Recording::start(rom, setup, Terms { bot: true, limit: *limit, ..Terms::default() }) {
                    Ok(recording) => self.piloted = Some(recording),
                    Err(fault) => return Some(Err(fault.0)),
                }
                return None;
            }
        };
        Some(bytes.and_then(|bytes| Replay::from_bytes(&bytes).map_err(|error| error.to_string())))
    }

    /// The score that the pilot has come to, if the game is its own.
    pub fn pilots_score(&self) -> Option<u32> {
        self.piloted.as_ref().map(|recording| recording.replay().scores[0])
    }
}

/// The replay at its start, unless it would give away the seed of an open event.
pub fn open_to_watch(shared: &Shared, cartridge: usize, replay: &Replay) -> Result<Playback, String> {
    let mut events = shared.site.open_events();
    if events.any(|event| event.game == replay.game && event.seed == Some(replay.setup.seed)) {
        return Err(HIDDEN.into());
    }
    shared.cartridges[cartridge].rack().play_back(replay).map_err(|error| error.to_string())
}

fn from_the_store(name: &str, shared: &mut Shared) -> Option<Result<Vec<u8>, String>> {
    let in_hand = &mut shared.replays;
    if let Some(bytes) = in_hand.of_this_run.get(name) {
        return Some(Ok(bytes.to_vec()));
    }
    if in_hand.asked_for.as_deref() != Some(name) {
        in_hand.asked_for = Some(name.into());
        in_hand.answer = None;
        shared.out.emit(Effect::ReadReplay(name.into()));
    }
    let answer = in_hand.answer.take()?;
    in_hand.asked_for = None;
    Some(answer.map_err(|cause| format!("cannot read its replay: {cause}")))
}

fn from_the_site(id: i64, shared: &mut Shared) -> Option<Result<Vec<u8>, String>> {
    let Some(server) = shared.server().cloned() else { return Some(Err("no site is set".into())) };
    Some(shared.site.download(&server, id)?.map_err(|error| error.to_string()))
}

/// Lets the pilot play on for one frame's worth of work. Gives the replay once the game has ended.
fn fly(recording: &mut Recording) -> Result<Option<Replay>, Fault> {
    let enough = recording.work().saturating_add(FULL_WORK);
    for _ in 0..MOST_PILOTED_FRAMES {
        if recording.ended() || recording.work() >= enough {
            break;
        }
        let seats = recording.game().pilot()?;
        recording.step(seats)?;
    }
    Ok(recording.ended().then(|| recording.replay().clone()))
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
