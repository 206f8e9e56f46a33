//! A game of confirmed frames only, and its checksum. Both players and the site each run one.

use crc32fast::Hasher;
use upright_board::{Events, Seats};
use upright_protocol::rooms::RoomGame;
use upright_rack::{Fault, Rom, Session, Terms};

use crate::offer::setup_of;

/// It is never drawn and never goes back, so nothing but the controls can change it.
pub struct Confirmed {
    session: Session,
    /// Of every frame so far.
    history: Hasher,
}

impl Confirmed {
    /// The game before its first frame.
    pub fn start(rom: &Rom, game: &RoomGame) -> Result<Self, Fault> {
        let offer = &game.choice.offer;
        let terms = Terms { bot: game.bot, limit: offer.limit, ..Terms::default() };
        Ok(Self {
            session: Session::start(rom, setup_of(rom, offer, game.seed), terms)?,
            history: Hasher::new(),
        })
    }

    /// Plays one frame.
    pub fn step(&mut self, seats: Seats) -> Result<Events, Fault> {
        let events = self.session.step(seats.into())?.events;
        let [first, second] = self.session.progress().scores;
        for number in [seats[0].bits().into(), seats[1].bits().into(), first, second] {
            self.history.update(&number.to_le_bytes());
        }
        Ok(events)
    }

    /// Covers the controls and scores of every frame, and the cartridge's status now. It leaves out the picture
    /// and the sounds, which two releases with the same rules need not share.
    pub fn checksum(&mut self) -> Result<u32, Fault> {
        let mut sum = self.history.clone();
        sum.update(self.session.status()?.to_string().as_bytes());
        sum.update(&[self.session.ended().into()]);
        Ok(sum.finalize())
    }

    /// The game so far.
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
