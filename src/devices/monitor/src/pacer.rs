//! Times each turn of the program to end just before a refresh of the display, and counts frames from
//! a clock, so that neither the display nor a stall changes the speed of play.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use upright_board::SECOND;

use crate::lead_time::LeadTime;

/// One frame at 60 Hz.
pub(crate) const FRAME: Duration = Duration::from_nanos(1_000_000_000 / SECOND as u64);
/// Time lost beyond this many frames is dropped: catching up on more would kill the player before they saw why.
const MAX_CATCH_UP: u32 = 6;
/// A display this close to 60 Hz, half a percent, sets the pace.
const FOLLOW_MILLIHERTZ: u32 = 300;
/// The most by which one frame is drawn out or cut short, to keep in step with a followed display.
const SLEW: Duration = Duration::from_micros(100);
/// A display that tells of no refresh is trailed by one part in this many. Its crystal and ours differ
/// by less, so frames never pile up waiting for it; the price is one repeated frame in about three minutes.
const TRAIL: u32 = 10_000;
/// Turns are taken for the refreshes of a display within these, and 60 times a second for any other.
const MILLIHERTZ_OF_TURNS: RangeInclusive<u32> = 20_000..=500_000;
/// After a hurried frame, the next ones last this much longer until the time is paid back.
const PAYBACK: Duration = Duration::from_millis(2);

/// The time between a display's refreshes, or `None` for a rate that no display has.
pub(crate) fn refresh_period(millihertz: Option<u32>) -> Option<Duration> {
    millihertz.filter(|&rate| rate >= 1000).map(|rate| Duration::from_secs(1000) / rate)
}

/// Whether a display is so close to 60 Hz that each refresh should show one frame.
pub(crate) fn is_followed(millihertz: Option<u32>) -> bool {
    millihertz.is_some_and(|rate| rate.abs_diff(SECOND * 1000) <= FOLLOW_MILLIHERTZ)
}

/// Says when to take a turn, and how many frames to run in it. It reads no clock itself.
#[derive(Clone, Debug)]
pub struct Pacer {
    /// The time between refreshes.
    period: Duration,
    follows_display: bool,
    /// The refresh that the next turn is for.
    next_refresh: Instant,
    /// When the last turn should have begun, and the refresh that it was for.
    last_turn: Turn,
    /// The last turn that gave the display a picture, until the display has taken it.
    awaited: Option<Turn>,
    lead_time: LeadTime,
    /// A frame is run for the first refresh at or after this.
    next_frame: Instant,
    /// How far ahead of the clock frames are running; a frame at most.
    lead: Duration,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    due: Instant,
    refresh: Instant,
}

impl Pacer {
    /// A pacer at 60 Hz, whose first turn is due `now`.
    pub fn new(now: Instant) -> Self {
        Self {
            period: FRAME,
            follows_display: false,
            next_refresh: now,
            last_turn: Turn { due: now, refresh: now },
            awaited: None,
            lead_time: LeadTime::default(),
            next_frame: now,
            lead: Duration::ZERO,
        }
    }

    /// Applies the display's rate. It costs nothing to call this every turn.
    pub fn set_display(&mut self, millihertz: Option<u32>) {
        self.follows_display = is_followed(millihertz);
        let period = refresh_period(millihertz.filter(|rate| MILLIHERTZ_OF_TURNS.contains(rate)));
        self.period = period.map_or(FRAME, |period| period + period / TRAIL);
    }

    /// When to read the devices and run the next frames.
    pub fn next_turn(&self) -> Instant {
        self.next_refresh - self.lead_time.within(self.period)
    }

    /// Begins a turn, and says how many frames to run: six at most. On a display that is faster than
    /// play, a control that `was_pressed` since the last turn brings the next frame forward. The next
    /// few pay the time back, so play is never more than a frame ahead of the clock.
    pub fn take_turn(&mut self, now: Instant, was_pressed: bool) -> u32 {
        let mut due = self.next_turn();
        if let Some(late) = now.checked_duration_since(due) {
            let passed = late - remainder(late, self.period);
            self.next_refresh += passed;
            due += passed;
        }
        let refresh = self.next_refresh;
        self.last_turn = Turn { due, refresh };
        self.next_refresh += self.period;

        if was_pressed && !self.follows_display && self.period < FRAME {
            self.lead = self.next_frame.saturating_duration_since(refresh).min(FRAME).max(self.lead);
        }
        let frames = self.frames_due_by(refresh + self.lead);
        if self.follows_display {
            // Frames that fall due midway between refreshes are furthest from doubling or dropping.
            self.next_frame = (refresh + FRAME / 2).clamp(self.next_frame - SLEW, self.next_frame + SLEW);
        }
        frames
    }

    fn frames_due_by(&mut self, time: Instant) -> u32 {
        let Some(late) = time.checked_duration_since(self.next_frame) else { return 0 };
        self.next_frame = time + (FRAME - remainder(late, FRAME));
        self.lead = self.lead.saturating_sub(PAYBACK);
        (late.as_nanos() / FRAME.as_nanos() + 1).min(MAX_CATCH_UP.into()) as u32
    }

    /// Ends a turn in which the display was given a picture.
    pub fn presented(&mut self, now: Instant) {
        self.lead_time.note_turn(now.saturating_duration_since(self.last_turn.due), self.period);
        self.awaited = Some(self.last_turn);
    }

    /// Says that the display has just taken the last picture. The next turn is for the refresh after.
    pub fn refreshed(&mut self, now: Instant) {
        if let Some(turn) = self.awaited.take() {
            let late = now.saturating_duration_since(turn.refresh);
            // Any later, and the window was hidden or the program held up: no lead time would have helped.
            if (self.period / 2..self.period * 3).contains(&late) {
                self.lead_time.note_miss(self.period);
            }
        }
        self.next_refresh = now + self.period;
    }
}

fn remainder(time: Duration, period: Duration) -> Duration {
    Duration::from_nanos((time.as_nanos() % period.as_nanos()) as u64)
}
