//! What practice is doing: counting in, playing, rewinding or ending.

use upright_board::SECOND;

/// Start is a tap if it is let go within this, and otherwise rewinds.
pub const TAP_FRAMES: u32 = SECOND / 4;
/// Rewinding gets twice as fast in this time, up to `FASTEST_REWIND` frames for each.
const REWIND_DOUBLING_FRAMES: u32 = 3 * SECOND / 2;
const FASTEST_REWIND: u32 = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// Frames left of the count of three.
    CountIn(u32),
    /// Frames left.
    Ready(u32),
    Playing,
    /// Frames for which Start has been held.
    StartHeld(u32),
    /// Frames left.
    TimeUp(u32),
}

impl Phase {
    /// How many frames it goes back in each.
    pub fn rewind_speed(self) -> Option<u32> {
        let Self::StartHeld(frames) = self else { return None };
        let doublings = frames.checked_sub(TAP_FRAMES)? / REWIND_DOUBLING_FRAMES;
        Some(1 << (doublings + 1).min(FASTEST_REWIND.ilog2()))
    }
}
