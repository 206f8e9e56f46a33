//! One cabinet's side of one game: when to play a frame, and what to tell the site.

use serde::Serialize;
use upright_board::{Controls, Events, SECOND};
use upright_protocol::rooms::{Cause, Ending, RoomGame, Stretch, ToSite};
use upright_rack::{Fault, Rom, Session};

use super::link::Link;
use super::pace::Pace;
use super::rollback::{MAX_GUESSED_FRAMES, Rollback};
use crate::tracks::{Misfit, Tracks};

/// Controls go at once when they change, and otherwise after this many frames.
const SEND_FRAMES: u32 = 3;
/// A watcher keeps this many frames in hand, to ride out jitter.
const WATCHERS_MARGIN: u32 = 12;
/// A shorter wait is not worth a word on the screen.
const NOTICED_FRAMES: u32 = SECOND / 2;

/// How the connection has served, over all of a peer's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Figures {
    /// How often a guess was wrong, and frames were played again.
    pub rollbacks: u32,
    /// Frames in which the game stood still for the network. Pauses and countdowns are not among them.
    pub stalled_frames: u32,
    /// How often this cabinet's game differed from the other's, or from the site's.
    pub desyncs: u32,
}

/// Why the game stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// This cabinet's connection is down.
    Reconnecting,
    /// It is fetching the cartridge, or playing up to the present frame.
    CatchingUp,
    /// The player in this seat has paused.
    Paused(u8),
    /// That player's connection is down.
    Away(u8),
    /// Play begins, or goes on, in this many frames.
    Countdown(u32),
    /// The other player's controls are late.
    Waiting,
    /// The game is over, and the site is re-running it.
    Checking,
}

/// What the player gets of one frame, besides its picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Played {
    /// Whether the game moved on.
    pub has_advanced: bool,
    /// The sounds to play. None comes twice for one event.
    pub sounds: Events,
    /// Whether this player's pad is to shake. Only a confirmed frame does that.
    pub rumbles: bool,
}

pub struct Game {
    /// As the site last told of it.
    pub view: RoomGame,
    /// None for a watcher.
    pub seat: Option<usize>,
    pub tracks: Tracks,
    /// None until the cartridge is at hand.
    pub rollback: Option<Rollback>,
    pub pace: Pace,
    /// Set once the game has been played up to its ending.
    pub ending: Option<Ending>,
    rom: Option<Rom>,
    has_a_pilot: bool,
    /// How many of this player's frames the site has, or has been sent.
    sent_frames: u32,
    has_said_over: bool,
    has_checked_the_end_twice: bool,
    countdown: u32,
    waited_frames: u32,
}

impl Game {
    pub fn new(view: RoomGame, seat: Option<usize>, has_a_pilot: bool) -> Self {
        Self {
            countdown: view.countdown,
            view,
            seat,
            tracks: Tracks::default(),
            rollback: None,
            pace: Pace::default(),
            ending: None,
            rom: None,
            has_a_pilot,
            sent_frames: 0,
            has_said_over: false,
            has_checked_the_end_twice: false,
            waited_frames: 0,
        }
    }

    pub fn has_cartridge(&self) -> bool {
        self.rom.is_some()
    }

    pub fn plug_in(&mut self, rom: &Rom) {
        self.rom.get_or_insert_with(|| rom.clone());
    }

    /// Takes the site's latest word on this game.
    pub fn follow(&mut self, view: &RoomGame, figures: &mut Figures) {
        let is_out_of_step =
            |view: &RoomGame| view.ending.as_ref().is_some_and(|it| it.cause == Cause::OutOfStep);
        figures.desyncs += u32::from(is_out_of_step(view) && !is_out_of_step(&self.view));
        if view.repairs > self.view.repairs {
            figures.desyncs += 1;
            self.start_over();
        }
        self.seat = self.seat.filter(|&seat| view.gone != Some(seat as u8));
        self.view.clone_from(view);
    }

    /// Has the game played again from its controls.
    fn start_over(&mut self) {
        self.rollback = None;
        self.has_said_over = false;
    }

    fn cut(&mut self, seat: usize, frames: u32) {
        self.tracks.cut(seat, frames);
        if self.rollback.as_ref().is_some_and(|rollback| rollback.confirmed_frames() > frames) {
            self.start_over();
        }
    }

    /// The site's controls win over any that differ here, which are those of a player who gave up their seat or
    /// reloaded before the site had stored them.
    pub fn take_controls(&mut self, seat: usize, stretch: &Stretch, lead: i32) -> Result<(), Misfit> {
        self.tracks.end_of(seat, stretch)?;
        if let Some(frame) = self.tracks.first_difference(seat, stretch) {
            self.cut(seat, frame);
        }
        self.pace.hear(lead);
        self.tracks.extend(seat, stretch)
    }

    /// The site has this many frames of each seat.
    pub fn rejoin(&mut self, frames: [u32; 2]) {
        self.sent_frames = self.seat.map_or(0, |seat| frames[seat]);
        self.has_said_over = false;
    }

    /// Why it stands still, if the room gives no reason.
    pub fn hold(&self) -> Option<Hold> {
        match &self.rollback {
            Some(rollback) if rollback.is_over() => Some(Hold::Checking),
            Some(rollback) if !rollback.is_catching_up() => match self.countdown {
                0 => (self.waited_frames >= NOTICED_FRAMES).then_some(Hold::Waiting),
                frames => Some(Hold::Countdown(frames)),
            },
            _ => Some(Hold::CatchingUp),
        }
    }

    /// One frame. `stop` is the room's reason to stand still.
    pub fn play(
        &mut self,
        stop: Option<Hold>,
        controls: impl FnOnce(&mut Session, usize) -> Option<Controls>,
        link: &mut Link,
        figures: &mut Figures,
    ) -> Result<Played, Fault> {
        // While it rejoins, the site's controls are still coming.
        let ending = self.view.ending.clone().filter(|_| link.is_up());
        if let Some(ending) = &ending {
            (0..2).for_each(|seat| self.cut(seat, ending.frames));
        }
        if let (None, Some(rom)) = (&self.rollback, &self.rom) {
            self.rollback = Some(Rollback::start(rom, &self.view, self.has_a_pilot)?);
        }
        let has_played = ending.is_none() && self.play_own_controls(stop, controls, figures);
        let Some(rollback) = &mut self.rollback else { return Ok(Played::default()) };
        let shown_frames = rollback.shown_frames();
        let target = match self.seat {
            Some(seat) => self.tracks.frames()[seat],
            None => watchers_target(
                shown_frames,
                self.tracks.confirmed(),
                self.waited_frames > 0,
                ending.is_some(),
            ),
        };
        let advance = rollback.advance(&self.tracks, target)?;
        let has_advanced = rollback.shown_frames() > shown_frames || has_played;
        figures.rollbacks += u32::from(advance.has_gone_back);
        self.waited_frames = if has_advanced { 0 } else { self.waited_frames + 1 };
        if link.is_up() && ending.is_none() {
            self.report(has_played, &advance.checksums, link);
        }
        if let Some(ending) = ending {
            self.finish_if_there(ending, figures)?;
        }
        let rumbles = self.seat.is_some_and(|seat| advance.rumbles[seat]);
        Ok(Played { has_advanced, sounds: advance.sounds, rumbles })
    }

    /// Adds a frame to this player's track, unless they must wait.
    fn play_own_controls(
        &mut self,
        stop: Option<Hold>,
        controls: impl FnOnce(&mut Session, usize) -> Option<Controls>,
        figures: &mut Figures,
    ) -> bool {
        let (Some(seat), Some(rollback)) = (self.seat, &mut self.rollback) else {
            self.countdown = if self.tracks.confirmed() > 0 { 0 } else { self.countdown.saturating_sub(1) };
            return false;
        };
        let frames = self.tracks.frames();
        if rollback.is_over() {
            return false;
        }
        if stop.is_some() || rollback.is_catching_up() {
            // Both get a moment before play goes on.
            self.countdown = if frames[seat] == 0 { self.view.countdown } else { self.view.countdown / 3 };
            figures.stalled_frames += u32::from(matches!(stop, Some(Hold::Reconnecting | Hold::Away(_))));
            return false;
        }
        if self.countdown > 0 {
            self.countdown -= 1;
            self.waited_frames = 0;
            return false;
        }
        let lead = frames[seat] as i32 - frames[1 - seat] as i32;
        let is_ahead = self.view.gone.is_none() && self.pace.must_wait(lead);
        if is_ahead || lead >= MAX_GUESSED_FRAMES as i32 {
            figures.stalled_frames += 1;
            return false;
        }
        controls(rollback.shown(), seat).map(|held| self.tracks.push(seat, held)).is_some()
    }

    fn report(&mut self, has_played: bool, checksums: &[(u32, u32)], link: &mut Link) {
        let (Some(seat), Some(rollback)) = (self.seat, &self.rollback) else { return };
        let (game, repairs, frames) = (self.view.number, self.view.repairs, self.tracks.frames()[seat]);
        let held = |back: u32| self.tracks.at(frames.saturating_sub(back))[seat];
        if !has_played || rollback.is_over() || held(1) != held(2) || frames >= self.sent_frames + SEND_FRAMES
        {
            for stretch in self.tracks.stretches(seat, self.sent_frames) {
                link.send(&ToSite::Controls { game, stretch, lead: self.pace.lead() });
            }
            self.sent_frames = frames;
        }
        for &(frame, sum) in checksums {
            link.send(&ToSite::Checksum { game, repairs, frame, sum });
        }
        if rollback.is_over() && !std::mem::replace(&mut self.has_said_over, true) {
            link.send(&ToSite::Over { game, frames: rollback.confirmed_frames() });
        }
    }

    fn finish_if_there(&mut self, mut ending: Ending, figures: &mut Figures) -> Result<(), Fault> {
        let Some(rollback) = &mut self.rollback else { return Ok(()) };
        if !rollback.is_over() && rollback.confirmed_frames() < self.tracks.confirmed() {
            return Ok(());
        }
        if let Cause::Over { sum, .. } = ending.cause
            && sum != rollback.confirmed.checksum()?
        {
            figures.desyncs += 1;
            if !std::mem::replace(&mut self.has_checked_the_end_twice, true) {
                self.start_over();
                return Ok(());
            }
            ending.cause = Cause::OutOfStep;
        }
        self.ending = Some(ending);
        Ok(())
    }
}

/// A watcher sees only confirmed frames, one at a time, and skips ahead if it falls far behind.
fn watchers_target(shown: u32, confirmed: u32, is_waiting: bool, has_ended: bool) -> u32 {
    match confirmed.saturating_sub(shown) {
        in_hand if in_hand > WATCHERS_MARGIN + SECOND => confirmed - WATCHERS_MARGIN,
        in_hand if is_waiting && in_hand < WATCHERS_MARGIN && !has_ended => shown.min(confirmed),
        _ => confirmed.min(shown + 1),
    }
}
