//! A dropped-in cartridge that fills the screen with white ten times a second, calm or not.

use upright_board::{Controls, Setup};
use upright_rack::{Replay, Rom, Session, Terms};

/// A build whose games last this many frames.
pub fn wasm(frames: u32) -> Vec<u8> {
    let text = include_str!("strobe.wat").replace("(i32.const 600)", &format!("(i32.const {frames})"));
    wat::parse_str(text).unwrap()
}

pub fn game(rom: &Rom) -> Replay {
    let mut session = Session::start(rom, Setup::new(rom.info(), 1), Terms::default()).unwrap();
    while !session.ended() {
        session.step([Controls::NONE; 2].into()).unwrap();
    }
    session.replay().clone()
}
