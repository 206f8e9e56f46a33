//! The Robots cartridge: light lovers and light haters, to watch or to keep.
//!
//! `world` is the simulation. `watch` runs it as the options describe it, `keeper` makes a game of
//! it, and `view` draws either.

mod art;
mod camera;
mod claw;
mod keeper;
mod options;
mod pages;
mod pilot;
mod pilot_scores;
mod record;
mod round;
mod sounds;
mod view;
mod watch;
mod world;

use upright_board::{
    Cartridge, Chapters, Controls, Events, Info, Ink, Logo, Mode, Objection, Palette, Panel, Progress,
    Screen, Seating, Setup, Status, Summary, status,
};

use keeper::Keeper;
use options::Views;
use watch::Watch;
use world::Kind;

/// The Robots cartridge: one run of the simulation, or one game on it.
#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Robots {
    play: Play,
    views: Views,
    frame: u32,
}

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
enum Play {
    Watch(Watch),
    Keeper(Keeper),
}

impl Robots {
    /// About what a clone allocates: a few kilobytes by default, and tens of megabytes at the limits.
    pub fn heap_bytes(&self) -> usize {
        match &self.play {
            Play::Watch(watch) => watch.world.heap_bytes() + watch.record.heap_bytes(),
            Play::Keeper(keeper) => keeper.world.heap_bytes() + keeper.record.heap_bytes(),
        }
    }
}

impl Cartridge for Robots {
    type Pilot = pilot::Pilot;

    fn info() -> Info {
        let modes = [
            Mode::unscored("watch", "Watch the robots look after themselves")
                .opening_press(Controls::B)
                .no_demo(),
            Mode::scored("keeper", "Get the robots clear before each surge hits")
                .seating(Seating::Turns)
                .panel(Panel::stick("MOVE CLAW").a("LIFT / DROP").b("NEXT ITEM").footer())
                .chapters(Chapters::new("ROUND", round::ROUNDS.len() as u32).showcase(3))
                .options(&options::KEEPERS),
        ];
        Info::new("robots", "ROBOTS", 1, modes)
            .tagline("Move the lamps to lead robots to safety")
            .logo(pages::LOGO_AREA, Logo::MENU_FRAME)
            // The colours of the card between turns.
            .player_colors([Ink::YELLOW, Ink::CYAN].map(|ink| Palette::STANDARD[ink]))
            .panel(Panel::stick("SCROLL").a("ZOOM").b("SLOW MOTION").footer())
            .options(options::specs())
            .pages(pages::all())
            .sounds(sounds::levelled())
            .leads_with("keeper")
            .house_games(pilot_scores::games())
    }

    fn check(setup: &Setup) -> Result<(), Objection> {
        options::check(setup)
    }

    fn new(setup: &Setup) -> Self {
        let play = if setup.mode == "keeper" {
            Play::Keeper(Keeper::new(setup))
        } else {
            Play::Watch(Watch::new(setup))
        };
        Self { play, views: Views::of(setup), frame: 0 }
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        self.frame = self.frame.wrapping_add(1);
        match &mut self.play {
            Play::Watch(watch) => watch.step(controls, events),
            Play::Keeper(keeper) => keeper.step(controls, events),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        art::set_palette(screen, self.frame);
        match &self.play {
            Play::Watch(watch) => view::watch::draw(watch, self.views, self.frame, screen),
            Play::Keeper(keeper) => view::keeper::draw(keeper, self.views, self.frame, screen),
        }
    }

    fn progress(&self) -> Progress {
        match &self.play {
            Play::Watch(_) => Progress::default(),
            Play::Keeper(keeper) => Progress::solo(keeper.score, keeper.is_over()),
        }
    }

    fn status(&self) -> Status {
        let (census, steps) = match &self.play {
            Play::Watch(watch) => (watch.record.census, watch.record.steps),
            Play::Keeper(keeper) => (keeper.record.census, keeper.earlier_steps + keeper.record.steps),
        };
        // Only the report is a float, and one division rounds alike on every machine.
        let mean_light = |kind: Kind| {
            let alive = census.alive[kind as usize];
            (alive > 0).then(|| f64::from(census.light[kind as usize]) / f64::from(alive))
        };
        let mut status = status!({
            "steps": steps,
            "lovers": census.alive[Kind::Lover as usize],
            "haters": census.alive[Kind::Hater as usize],
            "refuelling": census.refuelling,
            "light_on_lovers": mean_light(Kind::Lover),
            "light_on_haters": mean_light(Kind::Hater),
        });
        if let Play::Keeper(keeper) = &self.play {
            status["round"] = keeper.number.into();
            status["cursor"] = status!([keeper.claw.at.x, keeper.claw.at.y]);
            status["carrying"] = keeper
                .claw
                .load
                .map(|item| ["light", "station"][keeper.world.items()[item].kind as usize])
                .into();
        }
        status
    }

    fn chapter(&self) -> u32 {
        match &self.play {
            Play::Watch(_) => 0,
            Play::Keeper(keeper) => keeper.number,
        }
    }

    fn summary(&self) -> Summary {
        match &self.play {
            Play::Watch(_) => Summary::new(),
            Play::Keeper(keeper) => keeper.summary(),
        }
    }

    fn pilot(&self, memory: &mut Self::Pilot) -> Controls {
        match &self.play {
            Play::Watch(watch) => memory.watch(watch),
            Play::Keeper(keeper) => memory.keep(keeper),
        }
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        pages::draw(page, frame, screen);
    }
}
