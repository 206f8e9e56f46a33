//! Decides whether a replay counts, and what it scored.

use std::time::{Duration, Instant};

use axum::http::StatusCode;
use upright_board::SECOND;
use upright_rack::{Playback, Rack, Replay, ReplayError, VerifyError};

use crate::problem::Problem;

const MAX_HOURS: u32 = 6;
const MAX_FRAMES: u32 = MAX_HOURS * 60 * 60 * SECOND;
/// Holds the longest replay even if its controls change in every frame.
pub(crate) const MAX_REPLAY_BYTES: usize = 3 * 1024 * 1024;
const _: () = assert!(2 * (MAX_FRAMES as usize) + 64 * 1024 < MAX_REPLAY_BYTES);

pub(crate) struct Referee {
    pub rack: Rack,
    pub accept_bots: bool,
    pub rerun_time: Duration,
}

impl Referee {
    /// Reads a replay, and refuses it for all that shows without playing it.
    pub(crate) fn admit(&self, file: &[u8]) -> Result<Replay, Problem> {
        let too_long = || {
            let detail = format!("the game is longer than the limit of {MAX_HOURS} hours");
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, detail)
        };
        let replay = match Replay::from_bytes(file) {
            Ok(replay) if replay.frames() <= MAX_FRAMES => replay,
            Ok(_) | Err(ReplayError::TooLong) => return Err(too_long()),
            Err(error) => return Err(Problem::refused(error)),
        };
        let rom = self.rack.find_for(&replay).map_err(|_| {
            let Replay { game, revision, .. } = &replay;
            let which = if self.rack.find(game).is_ok() { "this version of the" } else { "the" };
            Problem::refused(format!(
                "this site does not have {which} cartridge {game:?} (revision {revision})"
            ))
        })?;
        if let Some(reason) = rom.unranked_because(&replay.setup) {
            Err(Problem::refused(format!("the game is not ranked: {reason}")))
        } else if !replay.over {
            Err(Problem::refused("the game is not finished"))
        } else if replay.bot && !self.accept_bots {
            Err(Problem::refused("the demo pilot played this game, and this site does not accept bots"))
        } else {
            Ok(replay)
        }
    }

    /// Plays the whole game, and gives its score if that is what the replay claims.
    pub(crate) fn rerun(&self, replay: &Replay) -> Result<u32, Problem> {
        let mut playback = self.play(replay, |_, _| Ok(()))?;
        Ok(playback.finish()?.score)
    }

    /// Plays a replay to its end within the time limit, calling `watch` with the number of frames
    /// played after each.
    pub(crate) fn play(
        &self,
        replay: &Replay,
        mut watch: impl FnMut(u32, &mut Playback) -> Result<(), Problem>,
    ) -> Result<Playback, Problem> {
        let began = Instant::now();
        let mut playback = self.rack.play_back(replay)?;
        let mut frames = 0;
        while playback.step().map_err(VerifyError::from)?.is_some() {
            frames += 1;
            watch(frames, &mut playback)?;
            if began.elapsed() > self.rerun_time {
                let detail =
                    format!("the game takes longer to re-run than the limit of {:?}", self.rerun_time);
                return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, detail));
            }
        }
        Ok(playback)
    }
}

impl From<VerifyError> for Problem {
    fn from(error: VerifyError) -> Self {
        Self::refused(error)
    }
}
