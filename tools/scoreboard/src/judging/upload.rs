//! Recording an uploaded game: the quota, the re-run, and the check for duplicates.

use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use sha2::{Digest, Sha256};
use upright_protocol::Code;
use upright_rack::{Replay, Rom};

use super::builds::missing_build;
use super::referee::Referee;
use crate::accounts::expired;
use crate::http::problem::Problem;
use crate::live::PlacedGame;
use crate::site::Site;
use crate::store::{Placement, Recorded, VerifiedScore, controls_hash};

const QUOTA_RETRY: Duration = Duration::from_secs(60 * 60);

impl Site {
    /// The score's id, with 201 if it is new and 200 if this player has sent the game before.
    pub(crate) async fn record_upload(
        self: Arc<Self>,
        PlacedGame { player_id, rom, placement }: PlacedGame,
        replay: Replay,
    ) -> Result<(StatusCode, i64), Problem> {
        // Held until the score is stored, so that the player's next game is checked against it.
        let _slot = self.judging.reruns.enter(player_id).await?;
        let fingerprint = replay.fingerprint();
        let recorded = match self.store.earlier(&replay, placement.unique_key).await? {
            // This same replay has been verified already.
            Some(earlier) if earlier.fingerprint == fingerprint => Recorded::Duplicate(earlier),
            _ => self.verify(player_id, rom, replay, &fingerprint, &placement).await?,
        };
        let conflict = |code, detail| Err(Problem::conflict(code, detail));
        match recorded {
            Recorded::New(id) => Ok((StatusCode::CREATED, id)),
            Recorded::Duplicate(earlier) if earlier.fingerprint != fingerprint => {
                conflict(Code::Duplicate, "a game with this cartridge, mode and seed has counted already")
            }
            Recorded::Duplicate(earlier) if earlier.player_id == player_id => {
                Ok((StatusCode::OK, earlier.id))
            }
            Recorded::Duplicate(_) => conflict(Code::Duplicate, "another player has uploaded this game"),
            Recorded::SameControls => {
                conflict(Code::Duplicate, "a game with exactly these moves has counted already")
            }
            Recorded::Removed => {
                conflict(Code::Removed, "this game was removed from the site, and cannot be sent again")
            }
            Recorded::Finished => {
                conflict(Code::Duplicate, "another replay of this game has counted already")
            }
            Recorded::PlayerGone => Err(expired()),
        }
    }

    pub(super) async fn check_quota(&self, player_id: i64, file: &[u8]) -> Result<(), Problem> {
        if self.store.bytes_stored_in_last_day(player_id).await? + file.len() as u64
            > self.judging.daily_quota
        {
            let detail = "this player has reached the limit on uploads for 24 hours; try again later";
            return Err(Problem::too_many(Code::OverQuota, detail, QUOTA_RETRY));
        }
        Ok(())
    }

    async fn verify(
        self: &Arc<Self>,
        player_id: i64,
        rom: Rom,
        mut replay: Replay,
        fingerprint: &str,
        placement: &Placement,
    ) -> Result<Recorded, Problem> {
        self.check_revision_is_accepted(&replay.game, replay.revision).await?;
        // The stored replay names the build that verified it, which anyone can fetch.
        let is_other_build = replay.rom_hash.as_deref() != rom.hash();
        replay.rom_hash = rom.hash().map(String::from);
        let file = replay.to_bytes();
        self.check_quota(player_id, &file).await?;
        let file_hash: [u8; 32] = Sha256::digest(&file).into();
        if self.judging.too_much_work.get(&file_hash).is_some() {
            return Err(Referee::too_much_work());
        }
        let is_team = rom.is_team_game(&replay);
        // An older build's label may not say so yet.
        let listed = self.game(&replay.game).unwrap_or_else(|_| rom.clone());
        let labels = [listed.info(), rom.info()];
        let ignores_seed =
            labels.iter().filter_map(|label| label.mode(&replay.setup.mode)).any(|mode| mode.ignores_seed);
        let site = self.clone();
        let rerun = self.judging.reruns.run(move |turn| {
            let score = site.judging.referee.rerun(&rom, &replay, || turn.yield_if_due());
            let controls_hash = ignores_seed.then(|| controls_hash(&replay)).flatten();
            (replay, score, controls_hash)
        });
        let (replay, score, controls_hash) = rerun.await?;
        let score = match score {
            Err(problem) if is_other_build && problem.code == Code::NotAsClaimed => {
                return Err(missing_build(&replay.game, replay.revision));
            }
            Err(problem) if problem.code == Code::TooMuchWork => {
                tracing::warn!(
                    "a game of {} was too much work to check; raise --rerun-seconds to accept it",
                    replay.game
                );
                self.judging.too_much_work.insert(file_hash, ());
                return Err(problem);
            }
            other => other?,
        };
        let verified = VerifiedScore {
            replay: &replay,
            file: &file,
            fingerprint,
            controls_hash,
            score,
            placement,
            players: if is_team { 2 } else { 1 },
            partner_id: None,
        };
        Ok(self.store.record(player_id, verified).await?)
    }
}
