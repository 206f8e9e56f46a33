//! Robostorm: a twin-stick shooter in which a mutant hero saves the last humans from swarms of robots.
//!
//! `game` runs the phases of a game and `arena` one fight. Each kind of actor has a file that reads as
//! its page of the rule book, and `waves` says who turns up when. `team` has the rules for two heroes at
//! once. `view` and `pages` only draw.

mod actor;
mod arena;
mod deploy;
mod effect;
mod electrode;
mod fight;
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
mod pilot_scores;
mod player;
mod pylon;
mod scarab;
mod seeker;
mod shell;
mod sounds;
mod status;
mod sting;
mod summary;
mod team;
mod tempo;
#[cfg(test)]
mod tests;
mod thrall;
mod view;
mod wasp;
mod waves;

use upright_board::{
    Cartridge, Chapters, Controls, Events, Info, Logo, Mode, OptionSpec, Palette, Panel, Progress, Screen,
    Seating, Seats, Setup, Status, Summary,
};

pub use crate::game::Robostorm;
use crate::game::{Phase, TOGETHER};

const LAST_FIRST_WAVE: u32 = 255;

impl Cartridge for Robostorm {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let usual = tempo::USUAL_DIFFICULTY.into();
        let waves = Chapters::new("WAVE", LAST_FIRST_WAVE);
        Info::new(
            "robostorm",
            "ROBOSTORM",
            1,
            [
                Mode::scored("standard", "Save the last humans from the robots")
                    .chapters(waves.clone().showcase(8)),
                Mode::scored(TOGETHER, "Co-op: two heroes keep each other alive")
                    .seating(Seating::Together)
                    .chapters(waves.showcase(10)),
            ],
        )
        .tagline("Blast the robots and save the last humans")
        .logo(pages::LOGO_AREA, Logo::MENU_FRAME)
        .player_colors(view::team::INKS.map(|ink| Palette::STANDARD[ink]))
        .two_players()
        .panel(Panel::stick("MOVE").aim("FIRE"))
        .options([
            OptionSpec::range("wave", 1..=LAST_FIRST_WAVE.into(), 1, "The wave on which a game starts"),
            OptionSpec::range("lives", 1..=99, 3, "Lives at the start of a game"),
            OptionSpec::range("difficulty", 0..=10, usual, "How fast the robots move and fire"),
            OptionSpec::range("extra_life", 0..=100_000, 25_000, "Points to each extra life; 0 for none")
                .step(5000),
        ])
        .pages(pages::all())
        .sounds(sounds::levelled())
        .house_games(pilot_scores::games())
    }

    fn new(setup: &Setup) -> Self {
        Self::start(setup)
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        self.advance([controls, Controls::NONE], events);
    }

    fn step_together(&mut self, seats: Seats, events: &mut Events) {
        self.advance(seats, events);
    }

    fn join(&mut self) {
        self.seat_second_hero();
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn progress(&self) -> Progress {
        Progress {
            scores: [self.players[0].score, self.players[1].score],
            player: self.turn as u8,
            over: self.phase == Phase::Over,
            aim_from: Some(self.arena.heroes[0].at.round()),
        }
    }

    fn status(&self) -> Status {
        status::of(self)
    }

    fn chapter(&self) -> u32 {
        self.player().wave
    }

    fn summary(&self) -> Summary {
        summary::of(self)
    }

    fn pilot(&self, memory: &mut Self::Pilot) -> Controls {
        memory.controls(self, 0)
    }

    fn pilot_together(&self, seat: usize, memory: &mut Self::Pilot) -> Controls {
        memory.controls(self, seat)
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        pages::draw(page, frame, screen);
    }
}
