//! Decides whether a replay counts, and what it scored.

use std::time::Duration;

use axum::http::StatusCode;
use upright_board::SECOND;
use upright_protocol::{Code, MAX_GAME_HOURS};
use upright_rack::{Playback, Rack, Replay, ReplayError, Rom, VerifyError, WORK_PER_SECOND};

use crate::http::problem::Problem;

pub(crate) const MAX_FRAMES: u32 = MAX_GAME_HOURS * 60 * 60 * SECOND;
/// Holds the longest replay even if the controls of both seats change in every frame, at two bytes each.
pub(crate) const MAX_REPLAY_BYTES: usize = 6 * 1024 * 1024;
const _: () = assert!(2 * 2 * (MAX_FRAMES as usize) + 64 * 1024 < MAX_REPLAY_BYTES);

pub(crate) struct Referee {
    pub accept_bots: bool,
    pub rerun_time: Duration,
}

impl Referee {
    /// Reads a replay, and refuses it if it is damaged, too long, or a bot's.
    pub(crate) fn read_replay(&self, file: &[u8]) -> Result<Replay, Problem> {
        let too_long =
            || Problem::too_large(format!("the game is longer than the limit of {MAX_GAME_HOURS} hours"));
        let replay = match Replay::from_bytes(file) {
            Ok(replay) if replay.frames() <= MAX_FRAMES => replay,
            Ok(_) | Err(ReplayError::TooLong) => return Err(too_long()),
            Err(error @ ReplayError::Version(_)) => return Err(Problem::refused(Code::NewerFormat, error)),
            Err(error) => return Err(Problem::refused(Code::Damaged, error)),
        };
        if replay.bot && !self.accept_bots {
            let detail = "the CPU played this game, and this site does not accept CPU scores";
            return Err(Problem::refused(Code::Bot, detail));
        }
        Ok(replay)
    }

    /// Plays the whole game, and gives its score if that is what the replay claims.
    pub(crate) fn rerun(
        &self,
        rom: &Rom,
        replay: &Replay,
        mut between_frames: impl FnMut(),
    ) -> Result<u32, Problem> {
        let mut playback = self.play(rom, replay, |_, _| {
            between_frames();
            Ok(())
        })?;
        Ok(playback.finish()?.score)
    }

    /// Plays a replay to its end within the limit of work, calling `watch` with the number of frames
    /// played after each.
    pub(crate) fn play(
        &self,
        rom: &Rom,
        replay: &Replay,
        mut watch: impl FnMut(u32, &mut Playback) -> Result<(), Problem>,
    ) -> Result<Playback, Problem> {
        let max_work = self.max_work();
        let mut rack = Rack::default();
        rack.insert(rom.clone());
        let mut playback = rack.play_back(replay)?.forward_only();
        while playback.step().map_err(VerifyError::from)?.is_some() {
            watch(playback.frame(), &mut playback)?;
            if playback.work() > max_work {
                return Err(Self::too_much_work());
            }
        }
        Ok(playback)
    }

    /// Work and not time, so that a server which is paused or overloaded refuses nothing for it.
    pub(crate) fn max_work(&self) -> u64 {
        (self.rerun_time.as_secs_f64() * WORK_PER_SECOND as f64) as u64
    }

    /// Not final: the operator may yet raise the limit.
    pub(crate) fn too_much_work() -> Problem {
        let detail = "the game takes longer to re-run than this site allows at present";
        Problem::new(StatusCode::PAYLOAD_TOO_LARGE, Code::TooMuchWork, detail)
    }
}

impl From<VerifyError> for Problem {
    fn from(error: VerifyError) -> Self {
        Self::refused(Code::NotAsClaimed, error)
    }
}
