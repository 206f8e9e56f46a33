//! Enters a game in the books as it is played, so that one which is killed is there too.

use upright_board::SECOND;
use upright_rack::Replay;
use upright_store::Change;

use crate::context::Context;

/// A game is saved at the same times. A kill may cost ten seconds of play, and this leaves two for a slow disk.
const ENTER_EVERY_FRAMES: u32 = 8 * SECOND;

/// How much of a game is in the books.
#[derive(Default)]
pub struct BookedPlay {
    players: u8,
    frames: u32,
}

impl BookedPlay {
    /// A saved game is in the books as far as it has been played.
    pub fn of_resumed_game(replay: &Replay) -> Self {
        Self { players: replay.players(), frames: replay.frames() }
    }

    /// It is due at once for a player who has joined, and so has paid.
    pub fn is_due(&self, players: u8, frames: u32) -> bool {
        players > self.players || frames >= self.frames + ENTER_EVERY_FRAMES
    }

    /// Enters whatever is new of a game that has had this many players and frames in all.
    pub fn update(&mut self, context: &mut Context, replay: &Replay, players: u8, frames: u32) {
        let before = std::mem::replace(self, Self { players, frames });
        let (plays, frames) = (players - before.players, frames - before.frames);
        if plays > 0 || frames > 0 {
            context.ledger.record(Change::Played {
                date: context.host.today,
                game: replay.game.clone(),
                plays,
                frames,
            });
        }
    }
}
