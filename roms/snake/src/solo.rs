//! A game for one snake, in classic or arcade mode.

use upright_board::{Controls, Events, SECOND, Status, Summary, status, summary};

use crate::field::SIDE;
use crate::game::{Game, Phase};
use crate::rules::{Chained, position::Controller};

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Solo {
    pub game: Game<Chained>,
    pub last_turn: Transition,
}

/// When the position controller last changed state, for the page that shows it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Transition {
    pub from: Controller,
    pub frame: u32,
}

impl Solo {
    pub fn of(game: Game<Chained>) -> Self {
        Self { game, last_turn: Transition::default() }
    }

    pub fn frame(&mut self, controls: Controls, events: &mut Events) {
        let from = self.game.rules.position;
        self.game.frame(controls, events);
        if self.game.rules.position != from {
            self.last_turn = Transition { from, frame: self.game.frames };
        }
    }

    pub fn summary(&self) -> Summary {
        let game = &self.game;
        let seconds = game.frames / SECOND;
        let mut lines = match game.level {
            Some(level) => summary!["LEVEL REACHED" => level.number + 1, "BONUS FRUIT" => game.fruits],
            None => {
                summary!["FIELD FILLED" => format!("{}%", 100 * game.cells.length / i64::from(SIDE * SIDE))]
            }
        };
        lines.extend(summary![
            "APPLES" => game.apples,
            "LENGTH" => game.cells.length,
            "TIME" => format!("{}:{:02}", seconds / 60, seconds % 60),
        ]);
        lines
    }

    pub fn status(&self) -> Status {
        let game = &self.game;
        status!({
            "length": game.cells.length,
            "head": game.field.head(),
            "apple": game.cells.apple,
            "apples": game.apples,
            "speed": game.speed(),
            "level": game.level.map(|level| level.number + 1),
            "fruit": game.fruit().map(|fruit| fruit.at),
            "won": game.phase == Phase::Won,
        })
    }
}
