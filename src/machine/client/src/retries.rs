//! When something that failed is tried again.

use std::collections::BTreeMap;

use upright_board::SECOND;

use super::SiteError;

const FIRST_WAIT_SECONDS: u32 = 10;
const LONGEST_WAIT_SECONDS: u32 = 300;

struct Retry {
    at_frame: u64,
    seconds: u32,
}

/// By replay or token, so that one that fails holds up no other.
#[derive(Default)]
pub struct Retries {
    frame: u64,
    waits: BTreeMap<String, Retry>,
}

impl Retries {
    pub fn tick(&mut self) {
        self.frame += 1;
    }

    /// Frames since power-on: the only clock that the client has.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// The length in seconds of the wait that `name` is in, if it is in one.
    pub fn wait_of(&self, name: &str) -> Option<u32> {
        self.waits.get(name).filter(|retry| retry.at_frame > self.frame).map(|retry| retry.seconds)
    }

    pub fn is_due(&self, name: &str) -> bool {
        self.wait_of(name).is_none()
    }

    /// Waits as long as the site says, or else twice as long as the last time.
    pub fn postpone(&mut self, name: String, error: &SiteError) {
        let seconds = match (error, self.waits.get(&name)) {
            (SiteError::Busy { seconds }, _) => (*seconds).max(1),
            (_, Some(last)) => last.seconds.saturating_mul(2).min(LONGEST_WAIT_SECONDS),
            (_, None) => FIRST_WAIT_SECONDS,
        };
        let at_frame = self.frame + u64::from(seconds) * u64::from(SECOND);
        self.waits.insert(name, Retry { at_frame, seconds });
    }

    pub fn forget(&mut self, name: &str) {
        self.waits.remove(name);
    }
}
