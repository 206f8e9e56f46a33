//! Re-running a game that was played in a room, from the controls that the site relayed, and recording its result.

use std::sync::Arc;

use upright_online::{Claim, Confirmed, Verdict};
use upright_protocol::Proof;
use upright_protocol::rooms::{Cause, Ending};
use upright_rack::{Replay, Rom, VerifyError};

use super::queue::TimeSlice;
use super::referee::Referee;
use crate::http::problem::Problem;
use crate::live;
use crate::site::Site;
use crate::store::{self, Placement, Recorded, VerifiedScore, controls_hash};

impl Site {
    pub(crate) async fn judge_room_game(self: &Arc<Self>, claim: Claim) -> Verdict {
        let (claim, ended_ms) = (Arc::new(claim), store::now_ms());
        let (rom, replay, sum) = match self.rerun_room_game(claim.clone()).await {
            Ok(Some(finished)) => finished,
            Ok(None) => return Verdict::NotOver,
            Err(problem) => {
                return Verdict::Ended(Ending {
                    frames: claim.frames,
                    cause: Cause::Stopped(problem.detail),
                });
            }
        };
        let recorded = self.record_room_game(&claim, &rom, &replay, ended_ms).await;
        let news = recorded.unwrap_or_else(|problem| problem.detail);
        Verdict::Ended(Ending {
            frames: replay.frames(),
            cause: Cause::Over { scores: replay.scores, sum, news },
        })
    }

    /// The build, the replay and its checksum. None if the game is not over.
    async fn rerun_room_game(
        self: &Arc<Self>,
        claim: Arc<Claim>,
    ) -> Result<Option<(Rom, Replay, u32)>, Problem> {
        let offer = &claim.game.choice.offer;
        let rom = self.build_for(&offer.game, offer.revision, offer.hash.as_deref()).await?;
        let site = self.clone();
        let rerun = move |turn: &mut TimeSlice| {
            let referee = &site.judging.referee;
            let mut game = Confirmed::start(&rom, &claim.game).map_err(VerifyError::from)?;
            for frame in 0..claim.frames {
                game.step(claim.tracks.at(frame)).map_err(VerifyError::from)?;
                if game.session().work() > referee.max_work() {
                    return Err(Referee::too_much_work());
                }
                if game.session().ended() {
                    let sum = game.checksum().map_err(VerifyError::from)?;
                    return Ok(Some((rom, game.session().replay().clone(), sum)));
                }
                turn.yield_if_due();
            }
            Ok(None)
        };
        self.judging.reruns.run(rerun).await?
    }

    /// Gives a line for the players. An error's detail serves as one too.
    async fn record_room_game(
        &self,
        claim: &Claim,
        rom: &Rom,
        replay: &Replay,
        ended_ms: i64,
    ) -> Result<String, Problem> {
        let [first, second] =
            claim.players.each_ref().map(|player| player.as_ref().map(|account| account.id));
        let second = second.filter(|_| second != first);
        let Some(player_id) = first.or(second) else {
            return Ok("sign in to put your games on the site".into());
        };
        if replay.bot && !self.judging.referee.accept_bots {
            return Err(Problem::unranked("the CPU played it"));
        }
        if claim.game.choice.rivals {
            self.store.record_duel([first, second], replay).await?;
            return Ok("the result is on the site".into());
        }
        if let Some(reason) = rom.unranked_game(replay) {
            return Err(Problem::unranked(&reason));
        }
        self.check_revision_is_accepted(&replay.game, replay.revision).await?;
        let file = replay.to_bytes();
        self.check_quota(player_id, &file).await?;
        let has_kept_pace = !live::is_too_slow(replay.frames(), ended_ms - claim.began_ms, 0);
        let placement = Placement {
            unique_key: replay.setup.seed.cast_signed(),
            proof: if has_kept_pace { Proof::Live } else { Proof::ReRun },
            live_id: None,
            began_ms: Some(claim.began_ms),
            event: None,
            on_game_table: true,
            on_event_table: false,
        };
        let ignores_seed = rom.mode(&replay.setup.mode).is_some_and(|mode| mode.ignores_seed);
        let verified = VerifiedScore {
            replay,
            file: &file,
            fingerprint: &replay.fingerprint(),
            controls_hash: ignores_seed.then(|| controls_hash(replay)).flatten(),
            score: rom.score(replay),
            players: 2,
            partner_id: first.and(second),
            placement: &placement,
        };
        let id = match self.store.record(player_id, verified).await? {
            Recorded::New(id) => id,
            // The site was restarted before it had stored the room's ending.
            Recorded::Duplicate(earlier) => earlier.id,
            _ => return Err(Problem::unranked("it has counted already, or its player was removed")),
        };
        let entry = self.store.entry(id).await?.ok_or_else(Problem::no_such_score)?;
        tracing::info!("score {id}: {}'s team made {} online in {}", entry.name, entry.score, entry.game);
        Ok(match entry.rank {
            0 => format!("on the site. {} has a better co-op score", entry.name),
            rank => format!("world rank {rank} among teams"),
        })
    }
}
