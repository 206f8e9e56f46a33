//! Receiving a live game's controls.

use upright_board::Controls;
use upright_protocol::{Chunk, Code, Heard, Run};

use super::clock_steps::Moment;
use super::pace;
use crate::accounts::caller::Caller;
use crate::http::problem::Problem;
use crate::judging::referee::MAX_FRAMES;
use crate::site::Site;
use crate::store::{LiveGame, LiveState};

impl Site {
    pub(crate) async fn add_controls(
        &self,
        caller: &Caller,
        id: &str,
        chunk: &Chunk,
    ) -> Result<Heard, Problem> {
        let game = self.own_game(caller, id).await?;
        self.rates.chunk_of.check(&game.id)?;
        let frames = chunk.from.saturating_add(length(chunk)?);
        self.check_next(&game, chunk).await?;
        let is_paused = frames == game.frames;
        let joined = if is_paused { game.joined } else { chunk.joined };
        let joins_now = joined.is_some_and(|joined| (chunk.from..=frames).contains(&joined));
        if joined != game.joined && !(game.joined.is_none() && joins_now) {
            return Err(Problem::conflict(
                Code::Rewritten,
                "the second player cannot have joined at that frame",
            ));
        }
        if frames > game.setup.limit.unwrap_or(MAX_FRAMES) {
            return Err(Problem::conflict(Code::GameEnded, "these controls run past the game's time limit"));
        }
        let now = Moment::now();
        let mut game = self.live.clock_steps.correct(game, now);
        if game.cabinet_id.is_some() {
            // A paired cabinet does not wait for a slow answer, so its game may be older than the site thought.
            game.began_ms = game.began_ms.min(now.unix_ms - pace::milliseconds(frames));
        }
        let elapsed_ms = now.unix_ms - game.began_ms;
        if pace::is_too_fast(frames, elapsed_ms) {
            return Err(Problem::refused(
                Code::TooFast,
                "these controls come faster than the game can be played",
            ));
        }

        let fell_behind =
            game.fell_behind || pace::is_too_slow(frames, elapsed_ms, now.unix_ms - game.last_input_ms);
        let after = LiveGame { frames, joined, fell_behind, last_input_ms: now.unix_ms, ..game };
        if !self.store.add_chunk(&after, chunk).await? {
            // Another request came first.
            self.check_next(&self.live_game(id).await?, chunk).await?;
            return Err(Problem::busy());
        }
        self.live.clock_steps.remember(&after, now);
        let pause_left = is_paused.then(|| pace::pause_left(frames, elapsed_ms));
        Ok(Heard { frames, live: !fell_behind, pause_left })
    }

    /// Refuses a chunk that is not the next of an open game.
    async fn check_next(&self, game: &LiveGame, chunk: &Chunk) -> Result<(), Problem> {
        if chunk.from < game.frames {
            let stored = self.store.controls(game.id, chunk.from, Chunk::MAX_FRAMES).await?;
            let is_repeat = stored.frames().take(length(chunk)? as usize).eq(chunk.frames());
            return Err(if is_repeat {
                Problem::conflict(Code::SentTwice, "the site has these controls already")
            } else {
                Problem::conflict(
                    Code::Rewritten,
                    "the site has other controls for these frames, and they cannot be changed",
                )
            });
        }
        if game.state != LiveState::Open {
            return Err(Problem::conflict(
                Code::GameEnded,
                "this game has ended, or its player has begun another",
            ));
        }
        if chunk.from > game.frames {
            return Err(Problem::conflict(
                Code::OutOfOrder,
                format!("the next controls must be from frame {}", game.frames),
            ));
        }
        Ok(())
    }

    /// A game whose seed was never used does not count as abandoned. That is allowed once a minute, so that a
    /// player cannot search for a good seed unnoticed.
    pub(crate) async fn quit(&self, caller: &Caller, id: &str, unused: bool) -> Result<(), Problem> {
        let game = self.own_game(caller, id).await?;
        let may_be_unused = game.frames == 0 && game.event.is_none();
        let is_free = unused && may_be_unused && !self.store.has_returned_unused_seed(game.player_id).await?;
        let state = if is_free { LiveState::NeverPlayed } else { LiveState::GivenUp };
        Ok(self.store.end_live(game.id, state).await?)
    }

    pub(super) async fn live_game(&self, id: &str) -> Result<LiveGame, Problem> {
        self.store.live(id.parse().map_err(|_| no_such_game())?).await?.ok_or_else(no_such_game)
    }

    async fn own_game(&self, caller: &Caller, id: &str) -> Result<LiveGame, Problem> {
        let game = self.live_game(id).await?;
        let is_on_this_cabinet = caller.cabinet_id.is_some() && caller.cabinet_id == game.cabinet_id;
        if is_on_this_cabinet || caller.player_id() == Some(game.player_id) {
            Ok(game)
        } else {
            Err(Problem::forbidden(Code::NotYourGame, "this is another player's game"))
        }
    }
}

/// The number of frames in a chunk, if it is well formed.
fn length(chunk: &Chunk) -> Result<u32, Problem> {
    let mut frames = 0_u32;
    for &Run(length, first, second) in &chunk.runs {
        if length == 0 || (first | second) & !Controls::PLAY.bits() != 0 {
            return Err(Problem::bad_request(
                "a run must have at least one frame, and only the switches of play",
            ));
        }
        frames = frames.saturating_add(length);
    }
    if frames > Chunk::MAX_FRAMES {
        return Err(Problem::too_large(format!("a chunk may have at most {} frames", Chunk::MAX_FRAMES)));
    }
    Ok(frames)
}

pub(super) fn no_such_game() -> Problem {
    Problem::not_found("there is no such live game")
}
