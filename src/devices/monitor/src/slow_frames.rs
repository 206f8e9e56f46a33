//! Tells a machine that is too slow for the CRT pass from one that stalled briefly.

use std::ops::Range;
use std::time::Duration;

use crate::pacer::{self, FRAME};

/// This much time spent on slow frames, with few quick ones between, is too slow.
const MAX_SLOW_TIME: Duration = Duration::from_secs(3);
/// One frame counts for no more than this, so it takes a dozen at the least.
const MAX_FOR_ONE_FRAME: Duration = Duration::from_millis(250);
/// A wait of just a second says nothing about drawing: that is the rate of a sleeping display.
const ASLEEP: Range<Duration> = Duration::from_millis(950)..Duration::from_millis(1050);
/// What a quick frame makes up for.
const QUICK_FRAME_CREDIT: Duration = FRAME.saturating_mul(3);

/// The time lately lost to slow frames.
#[derive(Debug, Default)]
pub(crate) struct SlowFrames(Duration);

impl SlowFrames {
    /// Notes how long a frame took to show, and says whether the machine is too slow.
    pub(crate) fn is_too_slow_after(&mut self, took: Duration, display_millihertz: Option<u32>) -> bool {
        // Waiting for a slow display to refresh is not the machine's fault.
        let fair = pacer::refresh_period(display_millihertz).unwrap_or(FRAME).max(FRAME);
        if took <= fair + fair / 4 {
            self.0 = self.0.saturating_sub(QUICK_FRAME_CREDIT);
        } else if !ASLEEP.contains(&took) {
            self.0 += took.min(MAX_FOR_ONE_FRAME);
        }
        self.0 >= MAX_SLOW_TIME
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After how many frames it gives up, when they take these milliseconds over and over.
    fn gives_up_after(pattern: &[u64], display_hertz: u32) -> Option<usize> {
        let mut slow_frames = SlowFrames::default();
        let mut frames = pattern.iter().cycle().take(10_000).map(|&took| Duration::from_millis(took));
        frames
            .position(|took| slow_frames.is_too_slow_after(took, Some(display_hertz * 1000)))
            .map(|at| at + 1)
    }

    #[test]
    fn a_slow_machine_gives_up_in_about_three_seconds() {
        assert_eq!(gives_up_after(&[30], 60), Some(100));
        assert_eq!(gives_up_after(&[30], 144), Some(100));
        assert_eq!(gives_up_after(&[400], 60), Some(12));
        assert_eq!(gives_up_after(&[2000], 60), Some(12));
    }

    #[test]
    fn hiccups_and_a_busy_second_pass() {
        assert_eq!(gives_up_after(&[[700, 30_000, 700].as_slice(), &[4; 60]].concat(), 60), None);
        assert_eq!(gives_up_after(&[[50; 40].as_slice(), &[4; 120]].concat(), 60), None);
    }

    #[test]
    fn waiting_for_a_slow_or_sleeping_display_is_not_slowness() {
        assert_eq!(gives_up_after(&[21], 48), None);
        assert_eq!(gives_up_after(&[34], 30), None);
        assert_eq!(gives_up_after(&[1000], 60), None);
    }
}
