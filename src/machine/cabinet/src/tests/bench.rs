//! A cabinet on the test bench, worked with the words of a script.

use std::collections::BTreeMap;

use jiff::civil::date;
use upright_board::{Controls, Dice, SECOND, Screen, Seats, Status};
use upright_client::Reply;
use upright_panel::{Command, Frame, Typed};
use upright_rack::Rom;
use upright_store::Settings;

use super::fake_site::page;
use super::ladder::Ladder;
use super::tally::{Pair, Tally};
use crate::context::Context;
use crate::nav::Kind;
use crate::{Cabinet, Effect, Installed, Startup};

pub struct Bench {
    pub cabinet: Cabinet,
    pub effects: Vec<Effect>,
    /// Whether each seat has controls of its own.
    pub seats_two: bool,
    /// Whether the test answers requests for a seed. If not, they get the first release's 404.
    pub deals: bool,
    /// The replays that have been stored, by name.
    pub disk: BTreeMap<String, Vec<u8>>,
}

impl Bench {
    pub fn starting(change: impl FnOnce(&mut Startup)) -> Self {
        let mut seed = 0;
        let mut startup = Startup::new(vec![Installed::new(Rom::native::<Tally>().unwrap())], move || {
            seed += 1;
            seed
        });
        startup.settings.flashing.notice = false;
        startup.host.today = date(2026, 6, 1);
        startup.host.stored_data = Ok(String::new());
        startup.shows_every_frame = false;
        change(&mut startup);
        Self {
            cabinet: Cabinet::new(startup),
            effects: Vec::new(),
            seats_two: false,
            deals: false,
            disk: BTreeMap::new(),
        }
    }

    pub fn power_on(adjust: impl FnOnce(&mut Settings)) -> Self {
        Self::starting(|startup| adjust(&mut startup.settings))
    }

    /// Past the self-test.
    pub fn attracting(adjust: impl FnOnce(&mut Settings)) -> Self {
        let mut bench = Self::power_on(adjust);
        bench.tap("start");
        bench
    }

    /// In the menu of the game for two at once, with controls for each seat.
    pub fn for_two(adjust: impl FnOnce(&mut Settings)) -> Self {
        let mut bench = Self::starting(|startup| {
            startup.cartridges = vec![Installed::new(Rom::native::<Pair>().unwrap())];
            adjust(&mut startup.settings);
        });
        bench.seats_two = true;
        bench.tap("start start");
        bench
    }

    /// In the menu of the game that has chapters, a summary and the pilot's scores.
    pub fn on_the_ladder(adjust: impl FnOnce(&mut Settings)) -> Self {
        let mut bench = Self::starting(|startup| {
            startup.cartridges = vec![Installed::new(Rom::native::<Ladder>().unwrap())];
            adjust(&mut startup.settings);
        });
        bench.tap("start start");
        bench
    }

    /// Another cabinet on what this one has stored so far, as after a power cut.
    pub fn after_a_cut(&mut self) -> Self {
        let context = self.context();
        let mut restarted = Self::starting(|startup| {
            startup.cartridges = context.library.roms().cloned().map(Installed::new).collect();
            startup.settings = context.ledger.settings().clone();
            startup.records = context.ledger.records().clone();
            let mut dice = Dice::new(context.seeds.fresh());
            startup.seeds = Box::new(move || dice.roll());
        });
        restarted.disk = self.disk.clone();
        restarted
    }

    /// From the menu, a mode that it has no row for.
    pub fn play_mode(&mut self, row: &str) -> &mut Self {
        self.choose("MORE MODES").choose(row)
    }

    /// Clicks a pixel.
    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.frame(Frame { tap: Some((x, y).into()), ..Frame::default() }).hold(Controls::NONE, 1)
    }

    /// Lets frames pass until this screen shows.
    #[track_caller]
    pub fn until(&mut self, kind: Kind) -> &mut Self {
        for _ in 0..60 * SECOND {
            if self.kind() == kind {
                return self;
            }
            self.hold(Controls::NONE, 1);
        }
        panic!("{:?} never gave way to {kind:?}", self.kind());
    }

    /// Lets the attract loop run until this page shows.
    #[track_caller]
    pub fn until_page(&mut self, page: &str) -> &mut Self {
        for _ in 0..120 * SECOND {
            if self.status()["page"] == page {
                return self;
            }
            self.hold(Controls::NONE, 1);
        }
        panic!("the loop has no page {page}");
    }

    pub fn message(&mut self) -> String {
        self.context().feedback.message().unwrap_or_default().into()
    }

    /// How often the sound of this name has been played.
    pub fn heard(&self, name: &str) -> usize {
        self.effects.iter().filter(|effect| matches!(effect, Effect::Sound(it) if it.name == name)).count()
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.cabinet.context
    }

    pub fn screen(&self) -> &Screen {
        &self.cabinet.screen
    }

    pub fn frame(&mut self, frame: Frame) -> &mut Self {
        let frame = Frame { seats_two: self.seats_two, ..frame };
        let effects: Vec<_> = self.cabinet.frame(&frame).effects.collect();
        for effect in effects {
            match &effect {
                Effect::Record(_, Some(file)) => _ = self.disk.insert(file.name.clone(), file.bytes.to_vec()),
                Effect::ReadReplay(name) => {
                    self.cabinet.take_replay(name, self.disk.get(name).cloned().ok_or("gone".into()))
                }
                _ => {}
            }
            self.effects.push(effect);
        }
        if !self.deals {
            for request in self.requests(|request| request.url.ends_with("/live")) {
                self.cabinet.answer(Reply { id: request.id, answer: page(404) });
            }
        }
        self
    }

    pub fn hold(&mut self, controls: Controls, frames: u32) -> &mut Self {
        self.hold_seats([controls, Controls::NONE], frames)
    }

    pub fn hold_seats(&mut self, seats: Seats, frames: u32) -> &mut Self {
        (0..frames).fold(self, |bench, _| bench.frame(Frame { seats, ..Frame::default() }))
    }

    pub fn wait(&mut self, seconds: u32) -> &mut Self {
        self.hold(Controls::NONE, seconds * SECOND)
    }

    /// Presses and lets go of each control in turn.
    pub fn tap(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let (seat, name) = name.strip_prefix("p2-").map_or((0, name), |name| (1, name));
            let mut seats = Seats::default();
            seats[seat] = Controls::NAMED.into_iter().find(|(_, known)| *known == name).unwrap().0;
            self.hold_seats(seats, 1).hold(Controls::NONE, 1);
        }
        self
    }

    pub fn command(&mut self, command: Command) -> &mut Self {
        self.frame(Frame { commands: vec![command], ..Frame::default() })
    }

    /// Types a line, and Enter.
    pub fn enter(&mut self, line: &str) -> &mut Self {
        let typed = line.chars().map(Typed::Char).chain([Typed::Enter]).collect();
        self.frame(Frame { typed, ..Frame::default() })
    }

    /// Moves down a list to the row with this label.
    pub fn point_at(&mut self, label: &str) -> &mut Self {
        for _ in 0..40 {
            let status = self.status();
            if status["row"] == label || status["tab"] == label {
                return self;
            }
            self.tap("down");
        }
        panic!("{:?} has no row {label}", self.kind());
    }

    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.point_at(label).tap("a")
    }

    /// From the menu or the tables, a game of this many counts, up to the screen after GAME OVER.
    pub fn play(&mut self, counts: usize) -> &mut Self {
        self.tap("start").tap(&"up ".repeat(counts)).tap("down").wait(3)
    }

    pub fn status(&mut self) -> Status {
        self.cabinet.outcome().status
    }

    pub fn kind(&self) -> Kind {
        self.cabinet.stack.top().kind()
    }

    /// The all-time table, as initials and score.
    pub fn table(&mut self) -> Vec<String> {
        let entries = self.context().ledger.records().tables.values().flat_map(|tables| tables.all_time());
        entries.map(|entry| format!("{} {}", entry.initials, entry.score)).collect()
    }

    pub fn switched_off(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::SwitchOff))
    }
}
