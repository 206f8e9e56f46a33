//! The Starbase cartridge: a flight through asteroids, on rules that are model-checked.
//!
//! `machine` holds the rules. `game` works them from the controls, `voyage` and `sector` make a run
//! of sectors out of them, and `view` draws the result.

mod art;
mod chart;
mod game;
mod knowledge;
mod machine;
mod pages;
mod pilot;
mod pilot_scores;
mod sector;
mod sounds;
mod stick;
mod view;
mod voyage;

use upright_board::{
    Cartridge, Chapters, Controls, Events, Info, Ink, Logo, Mode, OptionSpec, Palette, Panel, Progress,
    Screen, Seating, Setup, Status, Summary, status, summary,
};

pub use game::Starbase;
use machine::Mission;

impl Cartridge for Starbase {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let panel = Panel::stick("FLY").a("WARP").b("CANCEL WARP");
        let modes = [
            Mode::scored("voyage", "Find the base in 25 sectors, against time")
                .panel(panel.clone().footer())
                .seating(Seating::Turns)
                .chapters(Chapters::new("SECTOR", sector::SECTORS).showcase(6)),
            Mode::scored("classic", "One sector, all in view, with no clock")
                .seating(Seating::Turns)
                .no_demo()
                .ignores_seed(),
        ];
        let power = OptionSpec::range(
            "power",
            100..=machine::MOST_POWER.into(),
            100,
            "Power that the ship starts with",
        );
        Info::new("starbase", "STARBASE", 1, modes)
            .tagline("Find the hidden base before time runs out")
            .logo(pages::LOGO_AREA, Logo::MENU_FRAME)
            // The colours of the card between turns.
            .player_colors([Ink::YELLOW, Ink::CYAN].map(|ink| Palette::STANDARD[ink]))
            .panel(panel)
            .options([power.step(5)])
            .pages(pages::all())
            .sounds(sounds::levelled())
            .house_games(pilot_scores::games())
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
        Progress::solo(self.score, self.aftermath >= game::ENDING)
    }

    fn status(&self) -> Status {
        let (machine, pair) = (&self.machine, |square: &chart::Square| [square.x, square.y]);
        let mut status = status!({
            "x": machine.ship().x,
            "y": machine.ship().y,
            "power": machine.power(),
            "collisions": machine.collisions(),
            "route": machine.route().iter().map(pair).collect::<Vec<_>>(),
            "mission": match self.mission() {
                Mission::Won => "won",
                Mission::Lost => "lost",
                Mission::NotOver => "not-over",
            },
            "report": self.last.map(|deed| deed.report.words()),
            "cursor": self.cursor.as_ref().map(pair),
        });
        if let Some(voyage) = &self.voyage {
            status["sector"] = voyage.sector.number.into();
            status["clock"] = voyage.clock.into();
        }
        status
    }

    fn chapter(&self) -> u32 {
        self.voyage.as_ref().map_or(0, |voyage| voyage.sector.number)
    }

    fn summary(&self) -> Summary {
        let mut lines = match &self.voyage {
            Some(voyage) => {
                summary!["SECTOR REACHED" => voyage.sector.number, "CLEAN DOCKINGS" => self.log.clean_dockings]
            }
            None => summary!["POWER LEFT" => self.machine.power()],
        };
        lines.extend(summary!["MOVES" => self.log.moves, "WARPS" => self.log.warps, "ASTEROIDS HIT" => self.log.asteroids]);
        lines
    }

    fn pilot(&self, memory: &mut Self::Pilot) -> Controls {
        memory.fly(self)
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        pages::draw(page, frame, screen);
    }
}
