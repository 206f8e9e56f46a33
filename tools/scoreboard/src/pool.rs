//! Slow work, kept off the threads that serve readers, with a bound on how much runs and waits.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::http::problem::Problem;

/// Jobs that may run or wait in one pool. Past that the answer is 503.
const PLACES: usize = 256;

pub(crate) struct Pool {
    places: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

impl Pool {
    pub(crate) fn new(workers: usize) -> Self {
        Self { places: Semaphore::new(PLACES).into(), workers: Semaphore::new(workers).into() }
    }

    /// The job keeps its permits, since it runs on even if its client hangs up.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| Problem::busy())?;
        let worker = self.workers.clone().acquire_owned().await.map_err(Problem::internal)?;
        let running = tokio::task::spawn_blocking(move || {
            let _permits = (place, worker);
            job()
        });
        running.await.map_err(Problem::internal)
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::Mutex;

    use super::*;

    #[tokio::test]
    async fn a_full_pool_turns_work_away() {
        let (pool, gate) = (Arc::new(Pool::new(2)), Arc::new(Mutex::new(())));
        let shut = gate.lock().await;
        let mut jobs = tokio::task::JoinSet::new();
        for _ in 0..PLACES {
            let (pool, gate) = (pool.clone(), gate.clone());
            jobs.spawn(async move { pool.run(move || drop(gate.blocking_lock())).await });
        }
        while pool.places.available_permits() > 0 {
            tokio::task::yield_now().await;
        }
        assert_eq!(pool.run(|| ()).await.unwrap_err().status, 503);
        drop(shut);
        assert!(jobs.join_all().await.iter().all(Result::is_ok));
    }
}
