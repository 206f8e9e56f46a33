//! Showing live games to watchers. One read of the database serves all who are keeping up.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use axum::body::Bytes;
use quick_cache::sync::Cache;
use upright_board::SECOND;
use upright_protocol::{Chunk, Watched};

use super::clock_steps::ClockSteps;
use super::stream::no_such_game;
use super::{LONGEST_SILENCE_MS, cache_period};
use crate::cache::{SizedCache, sized_cache};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{self, LiveGame, LiveSetup, LiveState};

/// Five minutes of play, in one answer to a watcher.
const WATCHED_CHUNKS: u32 = 300;
/// A watcher who asks every second is at most this far behind.
const RECENT_FRAMES: u32 = 3 * SECOND;
const CACHED_PERIODS: usize = 16;
const ANSWER_CACHE_BYTES: u64 = 8 << 20;

/// By its id, each game that is being played and may be shown, with its latest controls.
type RecentControls = HashMap<i64, (LiveGame, Chunk)>;

/// Both caches are keyed by [`cache_period`], because live games do not count as changes.
pub(crate) struct LiveCache {
    recent_controls: Cache<i64, Arc<RecentControls>>,
    /// By the game's id and the first frame wanted, for watchers who are further behind.
    answers: SizedCache<(i64, u32, i64), Bytes>,
    pub(super) clock_steps: ClockSteps,
}

impl LiveCache {
    pub(crate) fn new() -> Self {
        Self {
            recent_controls: Cache::new(CACHED_PERIODS),
            answers: sized_cache(4096, ANSWER_CACHE_BYTES),
            clock_steps: ClockSteps::new(),
        }
    }
}

impl Site {
    /// A [`Watched`] as JSON.
    pub(crate) async fn watch(&self, id: &str, from: u32) -> Result<Bytes, Problem> {
        let number = id.parse().map_err(|_| no_such_game())?;
        if let Some((game, recent)) = self.recent_controls().await?.get(&number)
            && (recent.from..=game.frames).contains(&from)
        {
            return answer(game, recent, from);
        }
        let read = async {
            let game = self.live_game(id).await?;
            self.check_not_hidden(game.event.as_deref()).await?;
            answer(&game, &self.store.controls(game.id, from, WATCHED_CHUNKS).await?, from)
        };
        self.live.answers.get_or_insert_async(&(number, from, cache_period()), read).await
    }

    async fn recent_controls(&self) -> Result<Arc<RecentControls>, Problem> {
        let read = async {
            let mut recent_controls =
                self.store.recent_controls(store::now_ms() - LONGEST_SILENCE_MS, RECENT_FRAMES).await?;
            for event in BTreeSet::from_iter(recent_controls.iter().map(|(game, _)| game.event.clone())) {
                if self.check_not_hidden(event.as_deref()).await.is_err() {
                    recent_controls.retain(|(game, _)| game.event != event);
                }
            }
            Ok(Arc::new(
                recent_controls.into_iter().map(|(game, recent)| (game.id, (game, recent))).collect(),
            ))
        };
        self.live.recent_controls.get_or_insert_async(&cache_period(), read).await
    }
}

/// `controls` must begin no later than `from`.
fn answer(game: &LiveGame, controls: &Chunk, from: u32) -> Result<Bytes, Problem> {
    // A later chunk may have come since `game` was read, and with it a join that `game` does not have.
    let frames = controls
        .frames()
        .skip((from - controls.from) as usize)
        .take(game.frames.saturating_sub(from) as usize);
    let LiveSetup { game: cartridge, revision, hash, mode, players, options, limit } = game.setup.clone();
    let watched = Watched {
        game: cartridge,
        revision,
        hash,
        mode,
        players,
        seed: game.seed,
        options,
        limit,
        frames: game.frames,
        ended: game.state != LiveState::Open,
        controls: Chunk::new(from, frames, game.joined),
    };
    serde_json::to_vec(&watched).map(Bytes::from).map_err(Problem::internal)
}
