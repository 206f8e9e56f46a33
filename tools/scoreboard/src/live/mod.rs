//! Games that the site sees as they are played: it chooses the seed, receives the controls during
//! play, shows them to watchers, and compares the uploaded replay with them.

mod clock_steps;
mod pace;
mod placement;
mod start;
mod stream;
mod watching;

pub(crate) use pace::{MAX_BEHIND_MS, is_too_slow};
pub(crate) use placement::{LATEST_UPLOAD_MS, PlacedGame};
pub(crate) use watching::LiveCache;

use crate::store;

/// A game that has been silent for longer is no longer shown as being played.
pub(crate) const LONGEST_SILENCE_MS: i64 = 20_000;
/// How long one answer serves every watcher who asks the same.
const CACHE_PERIOD_MS: i64 = 500;

/// A number that changes twice a second, to key a cache by.
pub(crate) fn cache_period() -> i64 {
    store::now_ms() / CACHE_PERIOD_MS
}
