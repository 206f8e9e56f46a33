//! Snake, steered by controllers that the build synthesizes from the temporal logic in `rules/`.
//!
//! docs/games/snake.md describes the game, and README.md how to change a rule.

mod arcade;
mod art;
mod duel;
mod field;
mod game;
mod pages;
mod paths;
mod pilot;
mod pilot_scores;
mod rules;
mod serpent;
mod solo;
mod sounds;
mod stick;
mod view;

use upright_board::{
    Cartridge, Chapters, Controls, Events, Info, Logo, Mode, Panel, Progress, Screen, Seating, Seats, Setup,
    Status, Summary,
};

use duel::Duel;
use game::Game;
use solo::Solo;

const ARCADE: &str = "arcade";
const DUEL: &str = "duel";

/// The Snake cartridge.
#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Snake(Play);

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
enum Play {
    Solo(Box<Solo>),
    Duel(Box<Duel>),
}

impl Cartridge for Snake {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let solo_panel = Panel::stick("STEER").footer();
        // A snake has one life, so a turn lasts a whole game and is never handed over sooner.
        let modes = [
            Mode::scored("classic", "One open field, and one steady speed")
                .seating(Seating::Turns)
                .panel(solo_panel.clone()),
            Mode::scored(ARCADE, "Mazes and bonus fruit, faster each level")
                .panel(solo_panel)
                .seating(Seating::Turns)
                .chapters(Chapters::new("LEVEL", arcade::LAST_FIRST_LEVEL).showcase(4)),
            Mode::scored(DUEL, "Versus: two snakes race for one apple")
                .rivals()
                .chapters(Chapters::new("ROUND", 1)),
        ];
        Info::new("snake", "SNAKE", 1, modes)
            .tagline("Eat apples, grow long, and never crash")
            .logo(pages::LOGO_AREA, Logo::MENU_FRAME)
            .player_colors(view::duel::INKS.map(|ink| art::duel_palette(0)[ink]))
            .panel(Panel::stick("STEER"))
            .pages(pages::all())
            .sounds(sounds::levelled())
            .leads_with(ARCADE)
            .house_games(pilot_scores::games())
    }

    fn new(setup: &Setup) -> Self {
        Self(match setup.mode.as_str() {
            DUEL => Play::Duel(Box::new(Duel::new(setup.seed, setup.players == 1))),
            ARCADE => {
                Play::Solo(Box::new(Solo::of(Game::at_level(setup.seed, setup.chapter.saturating_sub(1)))))
            }
            _ => Play::Solo(Box::new(Solo::of(Game::new(setup.seed, false)))),
        })
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        self.step_together([controls, Controls::NONE], events);
    }

    fn step_together(&mut self, seats: Seats, events: &mut Events) {
        match &mut self.0 {
            Play::Solo(solo) => solo.frame(seats[0], events),
            Play::Duel(duel) => duel.frame(seats, events),
        }
    }

    fn join(&mut self) {
        if let Play::Duel(duel) = &mut self.0 {
            duel.join();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.0 {
            Play::Solo(solo) => view::solo::draw(&solo.game, screen),
            Play::Duel(duel) => view::duel::draw(duel, screen),
        }
    }

    fn progress(&self) -> Progress {
        match &self.0 {
            Play::Solo(solo) => Progress::solo(solo.game.score(), solo.game.is_over()),
            Play::Duel(duel) => duel.progress(),
        }
    }

    fn status(&self) -> Status {
        match &self.0 {
            Play::Solo(solo) => solo.status(),
            Play::Duel(duel) => duel.status(),
        }
    }

    fn chapter(&self) -> u32 {
        match &self.0 {
            Play::Solo(solo) => solo.game.level.map_or(0, |level| level.number + 1),
            Play::Duel(duel) => duel.round_number,
        }
    }

    fn summary(&self) -> Summary {
        match &self.0 {
            Play::Solo(solo) => solo.summary(),
            Play::Duel(duel) => duel.summary(),
        }
    }

    fn pilot(&self, memory: &mut Self::Pilot) -> Controls {
        self.pilot_together(0, memory)
    }

    fn pilot_together(&self, seat: usize, memory: &mut Self::Pilot) -> Controls {
        match &self.0 {
            Play::Solo(solo) if seat == 0 => memory.fly(&solo.game),
            Play::Solo(_) => Controls::NONE,
            Play::Duel(duel) => memory.fight(duel, seat),
        }
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        match &self.0 {
            Play::Solo(solo) => pages::draw(solo, page, frame, screen),
            // The pages show one snake.
            Play::Duel(_) => pages::draw(&Solo::of(Game::new(0, false)), page, frame, screen),
        }
    }
}

#[cfg(test)]
impl Snake {
    fn solo(&self) -> &Solo {
        let Play::Solo(solo) = &self.0 else { panic!("this is a duel") };
        solo
    }

    fn duel(&self) -> &Duel {
        let Play::Duel(duel) = &self.0 else { panic!("this is no duel") };
        duel
    }
}
