//! The score to beat: what a game is shown of it in play, and how near it came.

use std::cmp::Ordering;

use upright_board::{Record, SECOND};
use upright_protocol::Event;
use upright_rack::Session;
use upright_store::TableId;

use super::finished::Finished;
use super::running::Running;
use crate::context::standings::{self, Standings};
use crate::context::{Feedback, Sfx};

/// A resumed game that is past the high score gets no second fanfare.
const LONG_AGO_FRAMES: u32 = 60 * SECOND;

pub struct ScoreToBeat {
    /// None on an empty table.
    best: Option<u32>,
    /// Frames since it was beaten.
    beaten_for: Option<u32>,
}

impl ScoreToBeat {
    /// The high score of the table that a game is on as it now stands.
    pub fn new(standings: Standings, game: &Running) -> Self {
        let (rom, replay) = (game.session().rom(), game.replay());
        let best =
            standings.to_beat(game.cartridge, &TableId::of_game(rom, replay)).first().map(|best| best.score);
        let is_beaten = best.is_some_and(|best| rom.score(replay) > best);
        Self { best, beaten_for: is_beaten.then_some(LONG_AGO_FRAMES) }
    }

    pub fn of(score: u32) -> Self {
        Self { best: Some(score), beaten_for: None }
    }

    /// The score of an event's leader.
    pub fn at_event(standings: Standings, event: &Event) -> Self {
        Self { best: standings.of_event(event).first().map(|leader| leader.score), beaten_for: None }
    }

    /// Call it after each frame of play.
    pub fn follow(&mut self, session: &Session, feedback: &mut Feedback) {
        if let Some(frames) = &mut self.beaten_for {
            *frames = frames.saturating_add(1);
        } else if self.best.is_some_and(|best| session.rom().score(session.replay()) > best) {
            self.beaten_for = Some(0);
            feedback.play(Sfx::Record);
        }
    }

    pub fn record(&self) -> Option<Record> {
        self.best.map(|best| Record::new(best, self.beaten_for))
    }
}

/// How far a finished game is from the next place of all time, in words. None if it is alone there.
pub fn distance(standings: Standings, game: &Finished) -> Option<String> {
    let table = standings.to_beat(game.cartridge, &game.table);
    let others = || table.iter().filter(|row| !row.is_from(&game.file.name)).map(|row| row.score);
    let Some(next_up) = others().filter(|&score| score >= game.score).min() else {
        return Some(format!("NEW HIGH SCORE BY {}", game.score - others().next()?));
    };
    let place = table.iter().position(|row| row.score == next_up)?;
    Some(match next_up - game.score {
        0 => format!("TIED FOR {} PLACE", standings::ordinal(place)),
        gap => format!("{gap} BEHIND {} PLACE", standings::ordinal(place)),
    })
}

/// The same for a go at somebody's score.
pub fn distance_to_challenge(game: &Finished) -> Option<String> {
    let target = game.challenged.as_ref()?.challenge?.score;
    Some(match game.score.cmp(&target) {
        Ordering::Greater => format!("YOU BEAT IT BY {}", game.score - target),
        Ordering::Equal => format!("TIED AT {target}"),
        Ordering::Less => format!("{} SHORT OF {target}", target - game.score),
    })
}
