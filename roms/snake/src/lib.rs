//! Snake, steered by controllers that the build synthesizes from the temporal logic in `rules/`.
//!
//! docs/snake.md describes the game, and how to change a rule.

mod arcade;
mod art;
mod field;
mod game;
mod pages;
mod pilot;
mod rules;
mod serpent;
mod sounds;
mod stick;
mod view;

use upright_board::{
    Cartridge, Controls, Events, Info, Mode, Panel, Progress, Screen, Setup, Status, status,
};

use game::{Game, Phase};
use rules::{Chained, position::Controller};

const ARCADE: &str = "arcade";

/// The Snake cartridge.
#[derive(Clone, Debug)]
pub struct Snake {
    game: Game<Chained>,
    last_turn: Transition,
}

/// When the position controller last changed state, for the page that shows it.
#[derive(Clone, Copy, Debug, Default)]
struct Transition {
    from: Controller,
    frame: u32,
}

impl Cartridge for Snake {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let modes = [
            Mode::scored("classic", "Eat, grow, and fill the field"),
            Mode::scored(ARCADE, "Mazes, bonus fruit, and ever faster"),
        ];
        Info::new("snake", "SNAKE", 1, modes)
            .panel(Panel::stick("STEER"))
            .pages(pages::all())
            .sounds(sounds::Sfx::all())
    }

    fn new(setup: &Setup) -> Self {
        Self { game: Game::new(setup.seed, setup.mode == ARCADE), last_turn: Transition::default() }
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        let from = self.game.rules.position;
        self.game.frame(controls, events);
        if self.game.rules.position != from {
            self.last_turn = Transition { from, frame: self.game.frames };
        }
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(&self.game, screen);
    }

    fn progress(&self) -> Progress {
        Progress::solo(self.game.score(), self.game.is_over())
    }

    fn status(&self) -> Status {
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

    fn pilot(&self, memory: &mut Self::Pilot) -> Controls {
        memory.fly(&self.game)
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        pages::draw(self, page, frame, screen);
    }
}
