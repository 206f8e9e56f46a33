//! Highstrung: two riggers on one elastic rope climb a half-built tower full of gremlins.
//!
//! `game` runs the phases of a game, and `world` one stage, which `stages` lays out. `motion`, `rope` and
//! `bag` are how it feels to play, and `fight` is how it scores. `view` and `pages` only draw.

mod bag;
mod enemies;
mod enemy;
mod fight;
mod game;
mod motion;
mod pages;
mod pilot;
mod pilot_scores;
mod prizes;
mod rigger;
mod rope;
mod sounds;
mod stages;
mod status;
#[cfg(test)]
mod tests;
mod tower;
mod tunes;
mod view;
mod weather;
mod world;

use upright_board::{
    Cartridge, Chapters, Controls, Events, Info, Logo, Mode, Music, OptionSpec, Panel, Progress, Screen,
    Seating, Seats, Setup, Status, Summary,
};

pub use crate::game::Highstrung;
use crate::game::{Phase, USUAL_DIFFICULTY};

const MODE: &str = "standard";
/// A game can start at any stage of the first two towers.
const LAST_FIRST_STAGE: u32 = 2 * stages::STAGES.len() as u32;

impl Cartridge for Highstrung {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let mode = Mode::scored(MODE, "Climb with a sandbag, or roped to a friend")
            .seating(Seating::Together)
            .chapters(Chapters::new("STAGE", LAST_FIRST_STAGE).showcase(2));
        Info::new("highstrung", "HIGHSTRUNG", 1, [mode])
            .tagline("Climb a tower on an elastic rope")
            .logo(pages::LOGO_AREA, Logo::MENU_FRAME)
            .player_colors(view::light::PLAYER_COLORS)
            .panel(Panel::stick("RUN, AIM").a("JUMP").b("THROW, CLAMP").footer())
            .options([
                OptionSpec::range("stage", 1..=LAST_FIRST_STAGE.into(), 1, "The stage that comes first"),
                OptionSpec::range("lives", 1..=99, 4, "Lives that each player brings to the crew"),
                OptionSpec::range("difficulty", 0..=10, USUAL_DIFFICULTY, "How fast enemies move and throw"),
                OptionSpec::range("extra_life", 0..=100_000, 20_000, "Points to each extra life; 0 for none")
                    .step(10_000),
            ])
            .pages(pages::all())
            .sounds(sounds::levelled())
            .tunes(tunes::all())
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
        self.seat_second_rigger();
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn progress(&self) -> Progress {
        let scores = self.world.riggers.map(|rigger| rigger.score);
        Progress { scores, over: self.phase == Phase::Over, ..Progress::default() }
    }

    fn music(&self) -> Option<Music> {
        self.music
    }

    fn status(&self) -> Status {
        status::of(self)
    }

    fn chapter(&self) -> u32 {
        self.world.number
    }

    fn summary(&self) -> Summary {
        status::summary(&self.world)
    }

    fn pilot(&self, memory: &mut Self::Pilot) -> Controls {
        self.pilot_together(0, memory)
    }

    fn pilot_together(&self, seat: usize, memory: &mut Self::Pilot) -> Controls {
        memory.controls(self, seat)
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        pages::draw(page, frame, screen);
    }
}
