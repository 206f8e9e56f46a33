//! How long and how large a room may be.

use upright_board::SECOND;
use upright_protocol::rooms::REJOIN_SECONDS;

const MINUTE_MS: i64 = 60_000;

/// Visitors beyond the two players.
pub const MAX_WATCHERS: usize = 16;
/// Two hours.
pub const MAX_GAME_FRAMES: u32 = 2 * 60 * 60 * SECOND;
/// How long a seat is kept for a player whose connection is down, or who sends no controls.
pub const REJOIN_MS: i64 = 1000 * REJOIN_SECONDS as i64;
/// The same before a pair's first game, since a phone drops its connection while its owner sends the link.
pub const FIRST_REJOIN_MS: i64 = 10 * MINUTE_MS;
/// The longest pause.
pub const PAUSE_MS: i64 = 5 * MINUTE_MS;
/// How long a room lasts with no game.
pub const IDLE_MS: i64 = 30 * MINUTE_MS;
/// A room that is older closes after its game.
pub const LIFE_MS: i64 = 12 * 60 * MINUTE_MS;
/// A game ends at the next mismatch after this many repairs.
pub const MAX_REPAIRS: u32 = 5;

/// The most frames that can have been played in this time, by a display that is 5% fast, with 2 seconds to spare.
pub(super) fn most_frames_in(elapsed_ms: i64) -> i64 {
    (elapsed_ms + elapsed_ms / 20 + 2000) * i64::from(SECOND) / 1000
}
