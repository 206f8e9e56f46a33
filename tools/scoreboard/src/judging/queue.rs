//! The queue of re-runs. Players take turns at the workers, so a short game never waits out a long one.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{Mutex, OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use crate::http::problem::Problem;

/// Players who may have a game in the queue. Past that the answer is 503.
const PLAYERS: usize = 256;
/// Games that may wait behind one of the same player's. Running out of these holds up nobody else.
const MAX_EXTRA_GAMES: usize = 64;
/// Games that may have begun, each of which holds a cartridge's memory.
const MAX_RUNNING: usize = 64;
const TIME_SLICE: Duration = Duration::from_millis(20);

pub(crate) struct Queue {
    player_locks: Mutex<HashMap<i64, Weak<Mutex<()>>>>,
    players: Arc<Semaphore>,
    extra_games: Arc<Semaphore>,
    running_games: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

/// A player's place in the queue, which one of their games holds at a time.
pub(crate) struct PlayerSlot {
    _place: OwnedSemaphorePermit,
    _guard: OwnedMutexGuard<()>,
}

/// A job's hold on a worker.
pub(crate) struct TimeSlice {
    workers: Arc<Semaphore>,
    worker: Option<OwnedSemaphorePermit>,
    began: Instant,
}

impl Queue {
    pub(crate) fn new(workers: usize) -> Self {
        let permits = |count| Arc::new(Semaphore::new(count));
        Self {
            player_locks: Mutex::default(),
            players: permits(PLAYERS),
            extra_games: permits(MAX_EXTRA_GAMES),
            running_games: permits(MAX_RUNNING),
            workers: permits(workers),
        }
    }

    /// Waits for the player's earlier games.
    pub(crate) async fn enter(&self, player_id: i64) -> Result<PlayerSlot, Problem> {
        let take = |places: &Arc<Semaphore>| places.clone().try_acquire_owned().map_err(|_| Problem::busy());
        let lock = self.lock_of(player_id).await;
        let guard = match lock.clone().try_lock_owned() {
            Ok(guard) => guard,
            Err(_) => {
                let _waiting = take(&self.extra_games)?;
                lock.lock_owned().await
            }
        };
        Ok(PlayerSlot { _place: take(&self.players)?, _guard: guard })
    }

    async fn lock_of(&self, player_id: i64) -> Arc<Mutex<()>> {
        let mut locks = self.player_locks.lock().await;
        if let Some(lock) = locks.get(&player_id).and_then(Weak::upgrade) {
            return lock;
        }
        locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = Arc::default();
        locks.insert(player_id, Arc::downgrade(&lock));
        lock
    }

    /// Runs a job on a thread of its own. It must call [`TimeSlice::yield_if_due`] often.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut TimeSlice) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let running_games = self.running_games.clone().acquire_owned().await.map_err(Problem::internal)?;
        let worker = self.workers.clone().acquire_owned().await.map_err(Problem::internal)?;
        let mut turn =
            TimeSlice { workers: self.workers.clone(), worker: Some(worker), began: Instant::now() };
        let running = tokio::task::spawn_blocking(move || {
            let _under_way = running_games;
            job(&mut turn)
        });
        running.await.map_err(Problem::internal)
    }
}

impl TimeSlice {
    /// Once the turn is up, waits behind every job that is waiting now. The semaphore keeps their order.
    pub(crate) fn yield_if_due(&mut self) {
        if self.began.elapsed() >= TIME_SLICE {
            drop(self.worker.take());
            self.worker = Handle::current().block_on(self.workers.clone().acquire_owned()).ok();
            self.began = Instant::now();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;
    use std::sync::atomic::Ordering::SeqCst;

    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn a_short_job_ends_while_more_endless_ones_run_than_there_are_workers() {
        let (queue, stop) = (Arc::new(Queue::new(2)), Arc::new(AtomicBool::new(false)));
        let mut endless = JoinSet::new();
        for _ in 0..6 {
            let (queue, stop) = (queue.clone(), stop.clone());
            let job = move |turn: &mut TimeSlice| {
                while !stop.load(SeqCst) {
                    std::thread::sleep(Duration::from_millis(1));
                    turn.yield_if_due();
                }
            };
            endless.spawn(async move { queue.run(job).await });
        }
        yield_now().await;
        let short = tokio::time::timeout(Duration::from_secs(60), queue.run(|_| "done")).await;
        stop.store(true, SeqCst);
        assert_eq!(short.unwrap().unwrap(), "done");
        assert!(endless.join_all().await.iter().all(Result::is_ok));
    }

    #[tokio::test]
    async fn one_players_backlog_turns_away_only_further_games() {
        let queue = Arc::new(Queue::new(2));
        let first = queue.enter(1).await.unwrap();
        let mut backlog = JoinSet::new();
        for _ in 0..MAX_EXTRA_GAMES {
            let queue = queue.clone();
            backlog.spawn(async move { queue.enter(1).await.is_ok() });
        }
        while queue.extra_games.available_permits() > 0 {
            yield_now().await;
        }
        assert_eq!(queue.enter(1).await.err().unwrap().status, 503);
        assert!(queue.enter(2).await.is_ok());
        drop(first);
        assert_eq!(backlog.join_all().await, [true; MAX_EXTRA_GAMES]);
    }
}
