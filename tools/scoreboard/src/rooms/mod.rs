//! Online play. The rules of a room are in `upright-online`; this brings them sockets, a clock and the database.
//!
//! A room lives in the memory of the copy of the site that its players reach. No message waits for the database.

mod door;
mod keeper;
mod open_room;
pub(crate) mod socket;

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub(crate) use self::keeper::keep_rooms;
use self::open_room::OpenRoom;
use crate::store;

/// The rooms that this copy of the site holds.
pub(crate) struct Rooms {
    open: Mutex<HashMap<String, Arc<OpenRoom>>>,
    /// Held while a room is read from the database, so that two who come at once share one.
    opening: tokio::sync::Mutex<()>,
    /// Tells this copy from the others in the database.
    holder: i64,
    last_connection: AtomicU64,
    started: (Instant, i64),
}

impl Rooms {
    pub(crate) fn new() -> Self {
        Self {
            open: Mutex::default(),
            opening: tokio::sync::Mutex::default(),
            holder: random_seed() as i64,
            last_connection: AtomicU64::new(0),
            started: (Instant::now(), store::now_ms()),
        }
    }

    /// Unix milliseconds, by a clock that does not jump when the system's is set.
    fn now_ms(&self) -> i64 {
        self.started.1 + self.started.0.elapsed().as_millis() as i64
    }

    fn open(&self) -> MutexGuard<'_, HashMap<String, Arc<OpenRoom>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn random_seed() -> u64 {
    crate::accounts::secrets::new_number().expect("the system has random numbers")
}
