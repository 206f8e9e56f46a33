//! Backwater: two gunboats bat shells to each other through a swarm of giant bugs.
//!
//! `game` runs the phases of a game and `world` the river, which `stages` fills. Each thing that moves has
//! a file with its rules, and `hits` says what a shell does to each. `view` and `pages` only draw.

mod bat;
mod blast;
mod boat;
mod bug;
mod effect;
mod flagship;
mod flight;
mod flotsam;
mod game;
mod hits;
mod pages;
mod pilot;
mod pilot_scores;
mod river;
mod shell;
mod sounds;
mod stages;
mod status;
mod sting;
mod swarm;
#[cfg(test)]
mod tests;
mod tunes;
mod view;
mod world;

use upright_board::{
    Cartridge, Chapters, Controls, Events, Info, Logo, Mode, Music, OptionSpec, Panel, Progress, Screen,
    Seating, Seats, Setup, Status, Summary,
};

pub use crate::game::Backwater;
use crate::game::{Phase, STANDARD, USUAL_DIFFICULTY, VERSUS};
use crate::view::art;

const LAST_FIRST_STAGE: u32 = 48;

impl Cartridge for Backwater {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let stages = Chapters::new("STAGE", LAST_FIRST_STAGE).showcase(3);
        let modes = [
            Mode::scored(STANDARD, "Keep a rally going through the swarm").seating(Seating::Together),
            Mode::scored(VERSUS, "Bat a ball past your rival's guard")
                .rivals()
                .options(&["stage", "difficulty"]),
        ];
        Info::new("backwater", "BACKWATER", 1, modes.map(|mode| mode.chapters(stages.clone())))
            .tagline("Bat your shots back through the swarm")
            .logo(pages::LOGO_AREA, Logo::MENU_FRAME)
            .player_colors(art::SIDE_INKS.map(|ink| art::PALETTE[ink]))
            .panel(Panel::stick("STEER").a("FIRE").b("BAT"))
            .options([
                OptionSpec::range("stage", 1..=LAST_FIRST_STAGE.into(), 1, "The stage that comes first"),
                OptionSpec::range("lives", 1..=99, 3, "Boats at the start of a game"),
                OptionSpec::range("difficulty", 0..=10, USUAL_DIFFICULTY, "How fast and often bugs attack"),
                OptionSpec::range(
                    "extra_life",
                    0..=100_000,
                    30_000,
                    "Points to the first extra boat; 0 for none",
                )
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
        self.seat_second_player();
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn progress(&self) -> Progress {
        let scores = self.world.boats.map(|boat| if self.world.is_human(boat.side) { boat.score } else { 0 });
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
        memory.controls(&self.world, 0)
    }

    fn pilot_together(&self, seat: usize, memory: &mut Self::Pilot) -> Controls {
        memory.controls(&self.world, seat)
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        pages::draw(page, frame, screen);
    }
}
