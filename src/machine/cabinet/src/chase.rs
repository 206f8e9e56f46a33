//! The score to beat: what a game is shown of it in play, and how near it came.

use upright_board::{Record, SECOND};
use upright_protocol::Event;
use upright_rack::Replay;
use upright_store::TableId;

use crate::finished::Finished;
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::standings;

/// A game that is gone on with does not beat the record a second time.
const LONG_AGO_FRAMES: u32 = 60 * SECOND;

pub struct Chase {
    cartridge: usize,
    /// None on an empty table.
    best: Option<u32>,
    beaten_for: Option<u32>,
}

impl Chase {
    /// For the table that a game is on as it now stands.
    pub fn new(shared: &Shared, cartridge: usize, replay: &Replay) -> Self {
        let rom = &shared.cartridges[cartridge].rom;
        let best = best_score(shared, cartridge, &TableId::of_game(rom, replay));
        let is_beaten = best.is_some_and(|best| rom.score(replay) > best);
        Self { cartridge, best, beaten_for: is_beaten.then_some(LONG_AGO_FRAMES) }
    }

    /// For the lead of an event.
    pub fn at_event(shared: &Shared, cartridge: usize, event: &Event) -> Self {
        let best = standings::of_event(shared, event).first().map(|leader| leader.score);
        Self { cartridge, best, beaten_for: None }
    }

    /// Call it after each frame of play.
    pub fn follow(&mut self, replay: &Replay, shared: &mut Shared) {
        if let Some(frames) = &mut self.beaten_for {
            *frames = frames.saturating_add(1);
        } else if self.best.is_some_and(|best| shared.cartridges[self.cartridge].rom.score(replay) > best) {
            self.beaten_for = Some(0);
            shared.out.play(Sfx::Record);
        }
    }

    pub fn record(&self) -> Option<Record> {
        self.best.map(|best| Record::new(best, self.beaten_for))
    }
}

fn best_score(shared: &Shared, cartridge: usize, table: &TableId) -> Option<u32> {
    standings::all_time(shared, cartridge, table).first().map(|best| best.score)
}

/// How far a finished game is from the next place of all time, in words. None if it is alone there.
pub fn distance(shared: &Shared, game: &Finished) -> Option<String> {
    let table = standings::all_time(shared, game.cartridge, &game.table);
    let others = || table.iter().filter(|row| !row.is_from(&game.file.name)).map(|row| row.score);
    let Some(next_up) = others().filter(|&score| score >= game.score).min() else {
        return Some(format!("A NEW RECORD BY {}", game.score - others().next()?));
    };
    let place = table.iter().position(|row| row.score == next_up)?;
    Some(match next_up - game.score {
        0 => format!("LEVEL WITH {} PLACE", standings::ordinal(place)),
        gap => format!("{gap} BEHIND {} PLACE", standings::ordinal(place)),
    })
}
