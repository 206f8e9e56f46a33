//! How closely a live game must keep to the clock.

use upright_board::SECOND;
use upright_protocol::{MAX_BEHIND_SECONDS, PAUSE_SECONDS};

/// The limit on a game's pauses and breaks in total, not counting [`DRIFT`]. More would give time to try moves out.
pub(crate) const MAX_BEHIND_MS: i64 = 1000 * MAX_BEHIND_SECONDS as i64;
const MAX_AHEAD_MS: i64 = 2_000;
/// A display may run fast or slow by one part in this many.
const DRIFT: i64 = 20;
/// The end of a game may be missing from its stream by this much, if the last chunk is lost.
pub(super) const MAX_MISSING_FRAMES: u32 = 2 * SECOND;

pub(super) fn milliseconds(frames: u32) -> i64 {
    i64::from(frames) * 1000 / i64::from(SECOND)
}

/// Whether this many frames cannot have been played yet.
pub(super) fn is_too_fast(frames: u32, elapsed_ms: i64) -> bool {
    milliseconds(frames) > elapsed_ms + elapsed_ms / DRIFT + MAX_AHEAD_MS
}

/// Whether controls that bring a game to this many frames come too late for it to stay live.
pub(crate) fn is_too_slow(frames: u32, elapsed_ms: i64, silence_ms: i64) -> bool {
    silence_ms.max(behind_ms(frames, elapsed_ms)) > MAX_BEHIND_MS
}

/// How many more seconds a game of this many frames may be paused.
pub(super) fn pause_left(frames: u32, elapsed_ms: i64) -> u32 {
    let paused = (behind_ms(frames, elapsed_ms) / 1000).clamp(0, PAUSE_SECONDS.into());
    PAUSE_SECONDS - paused as u32
}

fn behind_ms(frames: u32, elapsed_ms: i64) -> i64 {
    let played_ms = milliseconds(frames);
    elapsed_ms - played_ms - played_ms / DRIFT
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: u32 = 60 * 60 * SECOND;

    #[test]
    fn an_hour_at_58_or_62_frames_a_second_keeps_pace() {
        for rate in [58, 60, 62] {
            let elapsed_ms = i64::from(HOUR) * 1000 / rate;
            assert!(!is_too_fast(HOUR, elapsed_ms) && !is_too_slow(HOUR, elapsed_ms, 1000), "{rate}");
        }
    }

    #[test]
    fn slow_motion_a_long_pause_and_running_ahead_do_not() {
        assert!(is_too_slow(3 * 60 * SECOND, 360_000, 1000));
        assert!(is_too_slow(HOUR, milliseconds(HOUR), 151_000));
        assert!(is_too_fast(10 * SECOND, 5_000));
    }
}
