//! Robostorm: a twin-stick shooter in which a mutant hero saves the last humans from swarms of robots.
//!
//! `game` runs the phases of a game and `arena` one fight. Each kind of actor has a file that reads as
//! its page of the rule book, and `waves` says who turns up when. `view` and `pages` only draw.

mod actor;
mod arena;
mod deploy;
mod effect;
mod electrode;
mod game;
mod glint;
mod grunt;
mod hero;
mod hive;
mod hulk;
mod human;
mod kind;
mod mesmer;
mod mirror;
mod pages;
mod pilot;
mod player;
mod pylon;
mod scarab;
mod seeker;
mod shell;
mod sounds;
mod sting;
mod tempo;
#[cfg(test)]
mod tests;
mod thrall;
mod view;
mod wasp;
mod waves;

use std::collections::BTreeMap;

use upright_board::{
    Cartridge, Controls, Events, Info, Mode, OptionSpec, Panel, Progress, Screen, Setup, Status, status,
};

use crate::game::Phase;
pub use crate::game::Robostorm;
use crate::kind::Kind;

impl Cartridge for Robostorm {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let usual = tempo::USUAL_DIFFICULTY.into();
        Info::new(
            "robostorm",
            "ROBOSTORM",
            1,
            [Mode::scored("standard", "Save the last humans from the robots")],
        )
        .two_players()
        .panel(Panel::stick("MOVE").aim("FIRE"))
        .options([
            OptionSpec::range("wave", 1..=255, 1, "The wave on which a game starts"),
            OptionSpec::range("lives", 1..=99, 3, "Lives at the start of a game"),
            OptionSpec::range("difficulty", 0..=10, usual, "How fast the robots move and fire"),
            OptionSpec::range("extra_life", 0..=100_000, 25_000, "Points to each extra life; 0 for none")
                .step(5000),
        ])
        .pages(pages::all())
        .sounds(sounds::Sfx::all())
    }

    fn new(setup: &Setup) -> Self {
        Self::start(setup)
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        self.advance(controls, events);
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn progress(&self) -> Progress {
        Progress {
            scores: [self.players[0].score, self.players[1].score],
            player: self.turn as u8,
            over: self.phase == Phase::Over,
            aim_from: Some(self.arena.hero.at.round()),
        }
    }

    fn status(&self) -> Status {
        let counts = BTreeMap::from(Kind::ALL.map(|kind| (kind.spec().key, self.arena.counts[kind])));
        let phase = match self.phase {
            Phase::Tunnel => "tunnel",
            Phase::Handover => "handover",
            Phase::Arrival => "arrival",
            Phase::Fight => "fight",
            Phase::Victory => "victory",
            Phase::Death(_) => "death",
            Phase::Over => "over",
        };
        status!({
            "wave": self.player().wave,
            "lives": self.player().lives,
            "player": self.arena.hero.at.round(),
            "counts": counts,
            "phase": phase,
            "turn": self.turn + 1,
        })
    }

    fn pilot(&self, memory: &mut Self::Pilot) -> Controls {
        memory.controls(self)
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        pages::draw(page, frame, screen);
    }
}
