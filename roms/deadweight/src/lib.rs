//! Deadweight: a space tug breaks miners out of prison by throwing rocks at it.
//!
//! `game` runs the phases of a game and `world` one sector, which `sectors` lays out. Each thing that
//! moves has a file that reads as its page of the rule book. `view` and `pages` only draw.

mod effect;
mod enemies;
mod enemy;
mod fort;
mod game;
mod hook;
mod loot;
mod pages;
mod pilot;
mod pilot_scores;
mod raids;
mod rock;
mod sectors;
mod shot;
mod sounds;
mod space;
mod status;
#[cfg(test)]
mod tests;
mod tug;
mod tunes;
mod view;
mod world;

use upright_board::{
    Cartridge, Chapters, Controls, Events, Info, Logo, Mode, Music, OptionSpec, Palette, Panel, Progress,
    Screen, Seating, Seats, Setup, Status, Summary,
};

pub use crate::game::Deadweight;
use crate::game::{Phase, TOGETHER, USUAL_DIFFICULTY};

const LAST_FIRST_SECTOR: u32 = 99;

impl Cartridge for Deadweight {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let sectors = Chapters::new("SECTOR", LAST_FIRST_SECTOR).showcase(4);
        let modes = [
            Mode::scored("standard", "Throw rocks at prisons, and free the miners").seating(Seating::Turns),
            Mode::scored(TOGETHER, "Co-op: two tugs joined by one cable").seating(Seating::Together),
        ];
        Info::new("deadweight", "DEADWEIGHT", 1, modes.map(|mode| mode.chapters(sectors.clone())))
            .tagline("Throw rocks at prisons and free the miners")
            .logo(pages::LOGO_AREA, Logo::MENU_FRAME)
            .player_colors([0, 1].map(|seat| Palette::STANDARD[view::art::ink_of(seat)]))
            .panel(Panel::stick("FLY").a("FIRE").b("HOOK, THROW"))
            .options([
                OptionSpec::range("sector", 1..=LAST_FIRST_SECTOR.into(), 1, "The sector that comes first"),
                OptionSpec::range("lives", 1..=99, 3, "Tugs at the start of a game"),
                OptionSpec::range("difficulty", 0..=10, USUAL_DIFFICULTY, "How fast enemies move and fire"),
                OptionSpec::range("extra_life", 0..=100_000, 50_000, "Points to each extra tug; 0 for none")
                    .step(10_000),
                OptionSpec::names("steering", &["point", "rotate"], "Point the way, or rotate and thrust"),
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
        self.seat_second_tug();
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn progress(&self) -> Progress {
        let scores = self.world.tugs.map(|tug| tug.score);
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
