//! Checking an uploaded game: the site re-runs it, and records the score that the re-run gives.

mod builds;
mod queue;
pub(crate) mod referee;
mod room_game;
mod upload;

use quick_cache::sync::Cache;
use upright_engine::Wasmtime;
use upright_rack::Rom;

use self::queue::Queue;
use self::referee::Referee;
use crate::Config;

const CACHED_BUILDS: usize = 32;
const CACHED_REFUSALS: usize = 10_000;

pub(crate) struct Judging {
    pub referee: Referee,
    engine: Wasmtime,
    reruns: Queue,
    /// How many bytes of replays one player may add in 24 hours.
    daily_quota: u64,
    /// Builds that were loaded from the database, by hash.
    stored_builds: Cache<String, Rom>,
    /// The hashes of the replays that were too much work. Cabinets send them again, and the limit changes only
    /// with a restart.
    too_much_work: Cache<[u8; 32], ()>,
}

impl Judging {
    pub(crate) fn new(config: Config, workers: usize) -> Self {
        let Config { engine, accept_bots, rerun_time, daily_quota, .. } = config;
        Self {
            referee: Referee { accept_bots, rerun_time },
            engine,
            reruns: Queue::new(workers),
            daily_quota,
            stored_builds: Cache::new(CACHED_BUILDS),
            too_much_work: Cache::new(CACHED_REFUSALS),
        }
    }
}
