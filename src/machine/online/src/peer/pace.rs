//! Keeping two players level, so that neither has to guess much further than the other.

/// Averages are kept in this many parts of a frame.
const PARTS: i32 = 64;
/// Each new measure makes up one part in this many of an average.
const SMOOTHING: i32 = 16;
/// A smaller lead is not worth a frame that stands still.
const TOLERATED_LEAD: i32 = 3 * PARTS;
const FRAMES_BETWEEN_WAITS: u32 = 8;
/// A peer could send any number.
const MAX_LEAD: i32 = 120;

#[derive(Default)]
pub struct Pace {
    /// By how many frames this player was ahead of the other's controls, as those last came.
    lead: i32,
    /// The same of the other player, if it has come since the last frame.
    their_lead: Option<i32>,
    /// How far this player's clock is ahead. Each lead is that, plus or minus the time on the wire.
    ahead: i32,
    round_trip: i32,
    frames_since_wait: u32,
}

impl Pace {
    pub fn hear(&mut self, their_lead: i32) {
        self.their_lead = Some(their_lead.clamp(-MAX_LEAD, MAX_LEAD));
    }

    pub fn lead(&self) -> i32 {
        self.lead
    }

    pub fn round_trip_frames(&self) -> u32 {
        (self.round_trip / PARTS).max(0) as u32
    }

    /// Whether to let this frame pass unplayed. `lead` is how far ahead of the other's controls this player is now.
    pub fn must_wait(&mut self, lead: i32) -> bool {
        if let Some(theirs) = self.their_lead.take() {
            self.lead = lead.clamp(-MAX_LEAD, MAX_LEAD);
            self.ahead += ((self.lead - theirs) * PARTS / 2 - self.ahead) / SMOOTHING;
            self.round_trip += ((self.lead + theirs) * PARTS - self.round_trip) / SMOOTHING;
        }
        self.frames_since_wait += 1;
        let waits = self.ahead >= TOLERATED_LEAD && self.frames_since_wait >= FRAMES_BETWEEN_WAITS;
        if waits {
            self.ahead -= PARTS;
            self.frames_since_wait = 0;
        }
        waits
    }
}
