//! A fault of one of the cabinet's cartridges, on its way to the ROM ERROR screen.

use upright_rack::{Fault, Replay};
use upright_store::ReplayFile;

pub struct Breakdown {
    pub cartridge: usize,
    pub fault: Fault,
    /// The game up to the fault, if somebody was playing.
    pub game: Option<ReplayFile>,
}

impl Breakdown {
    /// For `map_err`.
    pub fn of(cartridge: usize) -> impl Fn(Fault) -> Self {
        move |fault| Self { cartridge, fault, game: None }
    }

    /// A fault in the last frame of a game, whose replay is to be kept.
    pub fn in_game(cartridge: usize, fault: &Fault, replay: &Replay) -> Self {
        Self { cartridge, fault: fault.in_frame(replay.frames()), game: Some(ReplayFile::of(replay)) }
    }
}
