//! Whether a try at an event still counts. Away from a paired cabinet, it must keep up with the clock.

use upright_board::SECOND;
use upright_protocol::{Heard, MAX_BEHIND_SECONDS, PAUSE_SECONDS};

use super::SiteClient;
use super::stream::Stream;

/// Why a try no longer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VoidReason {
    /// Its player has used up their pauses.
    #[error("IT WAS PAUSED FOR OVER TWO MINUTES")]
    Paused,
    /// Its controls did not reach the site in time.
    #[error("IT WAS PAUSED OR OFFLINE FOR TOO LONG")]
    FellBehind,
    /// The site lets a player have one game at a time.
    #[error("YOU STARTED ANOTHER GAME SOMEWHERE ELSE")]
    AnotherGame,
    /// For any other reason, such as that the event was removed.
    #[error("THE SITE STOPPED ACCEPTING IT")]
    Refused,
}

/// For the last game that began, if it is such a try.
pub struct TryClock {
    key: String,
    /// Frames since it began in which it was not played.
    paused_frames: u32,
    void: Option<VoidReason>,
    is_announced: bool,
}

impl TryClock {
    pub fn new(key: &str) -> Self {
        Self { key: key.into(), paused_frames: 0, void: None, is_announced: false }
    }
}

impl SiteClient {
    /// The seconds for which the try in play may still be paused, or why it no longer counts. None if the game
    /// in play has no such limit.
    pub fn pause_left(&self) -> Option<Result<u32, VoidReason>> {
        let clock = self.try_clock.as_ref().filter(|_| self.playing.is_some())?;
        Some(clock.void.map_or(Ok(PAUSE_SECONDS.saturating_sub(clock.paused_frames / SECOND)), Err))
    }

    /// Why the game with this key does not count at its event, if it is known not to.
    pub fn void_reason(&self, key: &str) -> Option<VoidReason> {
        self.try_clock.as_ref().filter(|clock| clock.key == key)?.void
    }

    /// The same, once, as soon as it is known.
    pub fn take_void_reason(&mut self) -> Option<VoidReason> {
        let clock = self.try_clock.as_mut().filter(|clock| !clock.is_announced)?;
        clock.is_announced = clock.void.is_some();
        clock.void
    }

    /// Counts this frame as paused, until [`Self::count_played_frame`].
    pub(super) fn tick_try_clock(&mut self) {
        let Some(clock) = self.try_clock.as_mut().filter(|_| self.playing.is_some()) else { return };
        let paused_frames = clock.paused_frames;
        clock.paused_frames = paused_frames.saturating_add(1);
        if paused_frames >= PAUSE_SECONDS * SECOND {
            self.void_try(VoidReason::Paused);
        } else if paused_frames + self.stream.as_ref().map_or(0, Stream::unsent_frames)
            >= MAX_BEHIND_SECONDS * SECOND
        {
            self.void_try(VoidReason::FellBehind);
        }
    }

    pub(super) fn count_played_frame(&mut self) {
        if let Some(clock) = &mut self.try_clock {
            clock.paused_frames = clock.paused_frames.saturating_sub(1);
        }
    }

    /// The cabinet counts only frames, and a hidden tab or a sleeping computer has none.
    pub(super) fn follow_the_sites_clock(&mut self, heard: &Heard) {
        let Some(clock) = &mut self.try_clock else { return };
        if let Some(left) = heard.pause_left {
            clock.paused_frames = clock.paused_frames.max(PAUSE_SECONDS.saturating_sub(left) * SECOND);
        }
        if !heard.live {
            self.void_try(VoidReason::FellBehind);
        }
    }

    /// It also quits the stream, so that the site agrees and does not wait for the game.
    pub(super) fn void_try(&mut self, reason: VoidReason) {
        if let Some(clock) = self.try_clock.as_mut().filter(|clock| clock.void.is_none()) {
            clock.void = Some(reason);
            let key = clock.key.clone();
            self.quit_stream(&key);
        }
    }
}
