//! Two copies of one game: the confirmed one, and the one on the screen, which runs ahead of it on guesses.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use upright_board::{Events, SECOND, Screen, Seats};
use upright_protocol::rooms::RoomGame;
use upright_rack::{Fault, Rom, Session, Snapshot, WORK_PER_SECOND};

use super::sounds::Sounds;
use crate::confirmed::Confirmed;
use crate::tracks::Tracks;

/// A player waits once they are this far past the other's controls. It covers a round trip of about 600 ms.
pub const MAX_GUESSED_FRAMES: u32 = 24;
/// What one frame may spend on catching up.
const CATCH_UP_WORK: u64 = WORK_PER_SECOND / 100;
/// Older frames get no checksum, since the other player is long past them.
const CHECKED_FRAMES: u32 = 5 * SECOND;

/// A frame that has been shown, and is not yet confirmed.
struct Guess {
    seats: Seats,
    events: Events,
}

/// What came of [`Rollback::advance`].
#[derive(Default)]
pub struct Advance {
    pub sounds: Events,
    /// By seat, from confirmed frames only.
    pub rumbles: [bool; 2],
    pub has_gone_back: bool,
    /// Each a number of frames, and the checksum after them.
    pub checksums: Vec<(u32, u32)>,
}

pub struct Rollback {
    pub confirmed: Confirmed,
    /// Its replay holds wrong guesses, and is of no use. It is in a cell because a screen draws it unchanged.
    shown: RefCell<Session>,
    has_failed_to_draw: Cell<bool>,
    snapshot: Snapshot,
    /// The frames from `confirmed` to `shown`.
    guesses: VecDeque<Guess>,
    /// Whether `shown` has stopped at a guess that broke the cartridge.
    is_stuck: bool,
    is_catching_up: bool,
    /// A pilot's memory is part of a snapshot, so the confirmed game has to keep one up.
    has_a_pilot: bool,
    sounds: Sounds,
}

impl Rollback {
    pub fn start(rom: &Rom, game: &RoomGame, has_a_pilot: bool) -> Result<Self, Fault> {
        let confirmed = Confirmed::start(rom, game)?;
        Ok(Self {
            shown: confirmed.session().fork()?.into(),
            has_failed_to_draw: Cell::new(false),
            confirmed,
            snapshot: Snapshot::default(),
            guesses: VecDeque::with_capacity(MAX_GUESSED_FRAMES as usize + 1),
            is_stuck: false,
            is_catching_up: true,
            has_a_pilot,
            sounds: Sounds::new(),
        })
    }

    pub fn confirmed_frames(&self) -> u32 {
        self.confirmed.session().frame()
    }

    /// It counts on past the end of a game that is only guessed to be over.
    pub fn shown_frames(&self) -> u32 {
        self.confirmed_frames() + self.guesses.len() as u32
    }

    pub fn is_over(&self) -> bool {
        self.confirmed.session().ended()
    }

    pub fn is_catching_up(&self) -> bool {
        self.is_catching_up
    }

    pub fn shown(&mut self) -> &mut Session {
        self.shown.get_mut()
    }

    /// Confirms what it can, and shows the game after `target` frames. A long way takes several calls, unheard.
    pub fn advance(&mut self, tracks: &Tracks, target: u32) -> Result<Advance, Fault> {
        let (mut advance, known) = (Advance::default(), tracks.confirmed().min(target));
        if self.has_failed_to_draw.take() {
            self.stop_guessing()?;
            self.shown().draw(&mut Screen::default())?;
        }
        self.is_catching_up |= !self.is_over() && target > self.shown_frames() + MAX_GUESSED_FRAMES;
        if self.is_catching_up {
            self.catch_up(tracks, known, &mut advance)?;
            if !self.is_catching_up {
                self.guess_up_to(tracks, target)?;
            }
            self.sounds = Sounds::new();
            return Ok(advance);
        }
        while self.can_confirm(known)
            && let Some(guess) = self.guesses.pop_front()
        {
            advance.has_gone_back |= self.is_stuck || guess.seats != tracks.at(self.confirmed_frames());
            let events = self.confirm(tracks, &mut advance)?;
            advance.rumbles = [0, 1].map(|seat| advance.rumbles[seat] || events.rumbles_seat(seat));
            if advance.has_gone_back {
                self.sounds.take_back(guess.events);
                self.sounds.add(events);
            }
        }
        if advance.has_gone_back {
            self.go_back()?;
        }
        self.guess_up_to(tracks, target)?;
        advance.sounds = self.sounds.settle();
        Ok(advance)
    }

    fn can_confirm(&self, known: u32) -> bool {
        self.confirmed_frames() < known && !self.is_over()
    }

    fn catch_up(&mut self, tracks: &Tracks, known: u32, advance: &mut Advance) -> Result<(), Fault> {
        self.guesses.clear();
        let enough = self.confirmed.session().work().saturating_add(CATCH_UP_WORK);
        while self.can_confirm(known) {
            if self.confirmed.session().work() >= enough {
                return Ok(());
            }
            self.confirm(tracks, advance)?;
        }
        self.is_catching_up = false;
        self.fork()
    }

    fn confirm(&mut self, tracks: &Tracks, advance: &mut Advance) -> Result<Events, Fault> {
        if self.has_a_pilot {
            self.confirmed.session_mut().pilot()?;
        }
        let events = self.confirmed.step(tracks.at(self.confirmed_frames()))?;
        let frames = self.confirmed_frames();
        if frames.is_multiple_of(SECOND) && frames + CHECKED_FRAMES >= tracks.confirmed() {
            advance.checksums.push((frames, self.confirmed.checksum()?));
        }
        Ok(events)
    }

    /// Makes the shown game the confirmed one again.
    fn go_back(&mut self) -> Result<(), Fault> {
        for guess in self.guesses.drain(..) {
            self.sounds.take_back(guess.events);
        }
        // A game that stopped at a wrong guess is not far enough on to be cut back.
        if self.is_stuck || self.shown().frame() < self.confirmed_frames() {
            return self.fork();
        }
        self.confirmed.session().snapshot(&mut self.snapshot)?;
        self.shown.get_mut().restore(&self.snapshot)
    }

    fn fork(&mut self) -> Result<(), Fault> {
        self.shown = self.confirmed.session().fork()?.into();
        self.is_stuck = false;
        Ok(())
    }

    /// A fault in a guessed frame may never happen. The confirmed game shows until that is known.
    fn stop_guessing(&mut self) -> Result<(), Fault> {
        self.fork()?;
        self.is_stuck = true;
        Ok(())
    }

    fn guess_up_to(&mut self, tracks: &Tracks, target: u32) -> Result<(), Fault> {
        while self.shown_frames() < target && !self.is_over() {
            let (seats, mut events) = (tracks.at(self.shown_frames()), Events::default());
            if !self.is_stuck {
                match self.shown().step(seats.into()) {
                    Ok(step) => events = step.events,
                    Err(_) => self.stop_guessing()?,
                }
            }
            self.sounds.add(events);
            self.guesses.push_back(Guess { seats, events });
        }
        Ok(())
    }

    /// A fault here may be that of a wrong guess. The next call of [`Self::advance`] finds out.
    pub fn draw(&self, screen: &mut Screen) {
        if self.shown.borrow_mut().draw(screen).is_err() {
            self.has_failed_to_draw.set(true);
        }
    }
}
