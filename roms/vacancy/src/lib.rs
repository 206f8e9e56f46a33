//! No Vacancy: night watchmen light a haunted hotel, and shut its ghosts in its rooms.
//!
//! `game` runs the phases of a game and `world` one floor, which `floors` lists and `plan` reads. Each thing
//! on a floor has a file that holds its rules. `view` and `pages` only draw.

mod cells;
mod clock;
mod door;
mod floors;
mod fright;
mod game;
mod ghost;
mod hunts;
mod inks;
mod lamp;
mod manager;
mod pages;
mod pilot;
mod pilot_scores;
mod plan;
mod room;
mod sounds;
mod soup;
mod status;
#[cfg(test)]
mod tests;
mod tip;
mod tunes;
mod view;
mod walk;
mod watchman;
mod ways;
mod world;

use upright_board::{
    Cartridge, Chapters, Controls, Events, Info, Logo, Mode, Music, OptionSpec, Panel, Progress, Screen,
    Seating, Seats, Setup, Status, Summary,
};

pub use crate::game::Vacancy;
use crate::game::{Phase, ROUNDS, USUAL_DIFFICULTY, VERSUS};

const LAST_FIRST_FLOOR: u32 = 99;

impl Cartridge for Vacancy {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let modes = [
            Mode::scored("standard", "Light the lamps, and shut the ghosts in")
                .seating(Seating::Together)
                .chapters(Chapters::new("FLOOR", LAST_FIRST_FLOOR).showcase(3)),
            Mode::scored(VERSUS, "Take your rival's lamps, and lock him in")
                .rivals()
                .options(&["difficulty"])
                .chapters(Chapters::new("ROUND", ROUNDS)),
        ];
        Info::new("vacancy", "NO VACANCY", 1, modes)
            .tagline("Lure the ghosts in, and slam the door")
            .logo(pages::LOGO_AREA, Logo::MENU_FRAME)
            .player_colors([0, 1].map(|seat| view::art::PALETTE[inks::of_seat(seat)]))
            .panel(Panel::stick("WALK").a("SPIN DOOR").b("DASH").footer())
            .options([
                OptionSpec::range("floor", 1..=LAST_FIRST_FLOOR.into(), 1, "The floor that comes first"),
                OptionSpec::range("lives", 1..=99, 4, "Lives at the start of a game"),
                OptionSpec::range("difficulty", 0..=10, USUAL_DIFFICULTY, "How fast the ghosts move"),
                OptionSpec::range("extra_life", 0..=100_000, 30_000, "Points to each extra life; 0 for none")
                    .step(5_000),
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
        let [first, second] = self.world.watchmen.each_ref().map(|watchman| watchman.score);
        let scores = [first, if self.cpu.is_some() { 0 } else { second }];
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
        status::summary(self)
    }

    fn pilot(&self, memory: &mut Self::Pilot) -> Controls {
        self.pilot_together(0, memory)
    }

    fn pilot_together(&self, seat: usize, memory: &mut Self::Pilot) -> Controls {
        if self.phase == Phase::Play { memory.controls(&self.world, seat) } else { Controls::NONE }
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        pages::draw(page, frame, screen);
    }
}
