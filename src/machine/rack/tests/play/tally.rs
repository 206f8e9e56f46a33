//! A cartridge whose score shows exactly what it was given, and ways to play it.

use upright_board::{
    Cartridge, Controls, Dice, Events, Info, Mode, OptionSpec, Progress, Screen, Seating, Seats, Setup,
    Status, status,
};
use upright_rack::{Rack, Replay, Rom, Session, Terms, Tick};

pub const NOTHING: Seats = [Controls::NONE; 2];

/// Each seat scores the bits of what it holds, doubled since revision 2. B alone costs a life.
#[derive(Clone)]
pub struct Tally {
    setup: Setup,
    scores: [u32; 2],
    lives: i64,
}

impl Cartridge for Tally {
    type Pilot = ();

    fn info() -> Info {
        let modes = [
            Mode::scored("alone", ""),
            Mode::scored("turns", "").seating(Seating::Turns),
            Mode::scored("team", "").seating(Seating::Together).options(&["lives", "sky"]),
            Mode::scored("duel", "").rivals(),
            Mode::unscored("idle", ""),
        ];
        let options = [
            OptionSpec::range("lives", 1..=999, 3, ""),
            OptionSpec::switch("wind", false, ""),
            OptionSpec::switch("sky", false, "").view(),
        ];
        Info::new("tally", "TALLY", 2, modes).plays_since(1).options(options)
    }

    fn new(setup: &Setup) -> Self {
        Self { setup: setup.clone(), scores: [0; 2], lives: setup.get("lives") }
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        self.step_together([controls, Controls::NONE], events);
    }

    fn step_together(&mut self, seats: Seats, events: &mut Events) {
        if seats[0] == Controls::B {
            self.lives -= 1;
            events.rumble();
            events.lose_life();
            events.hand_over();
            return;
        }
        for (score, held) in self.scores.iter_mut().zip(seats) {
            *score += u32::from(held.bits()) * self.setup.revision;
        }
    }

    fn join(&mut self) {
        self.scores[1] += 1000;
    }

    fn draw(&self, _: &mut Screen) {}

    fn progress(&self) -> Progress {
        Progress { scores: self.scores, over: self.lives == 0, ..Progress::default() }
    }

    fn status(&self) -> Status {
        status!(self.setup)
    }

    fn pilot(&self, _: &mut ()) -> Controls {
        Controls::UP
    }

    fn draw_page(&self, _: usize, _: u32, _: &mut Screen) {}
}

pub fn rom() -> Rom {
    Rom::native::<Tally>().unwrap()
}

/// The built-in cartridges, and this one.
pub fn rack() -> Rack {
    let mut rack = Rack::built_in();
    rack.insert(rom());
    rack
}

pub fn setup(mode: &str, players: u8) -> Setup {
    Setup::new(&Tally::info(), 1).in_mode(mode).for_players(players)
}

pub fn start(mode: &str, players: u8) -> Session {
    Session::start(&rom(), setup(mode, players), Terms::default()).unwrap()
}

pub fn hold(session: &mut Session, seats: Seats, frames: u32) {
    for _ in 0..frames {
        session.step(seats.into()).unwrap();
    }
}

/// The same, with the second player asking to join in every frame.
pub fn join_and_hold(session: &mut Session, seats: Seats, frames: u32) {
    for _ in 0..frames {
        session.step(Tick { seats, joins: true }).unwrap();
    }
}

/// The replay as it is after being written and read, which must be as it was, and must verify.
#[track_caller]
pub fn proved(session: &mut Session) -> Replay {
    let replay = Replay::from_bytes(&session.replay().to_bytes()).unwrap();
    assert!(replay == *session.replay());
    assert_eq!(rack().verify(&replay), Ok(session.outcome().unwrap()));
    replay
}

/// Random switches in both seats, each held for ten frames on average.
pub fn random_seats(seed: u64) -> impl Iterator<Item = Seats> {
    let mut dice = Dice::new(seed);
    let mut seats = NOTHING;
    std::iter::repeat_with(move || {
        for held in &mut seats {
            if dice.chance(1, 10) {
                *held = Controls::from_bits(dice.roll() as u16) & Controls::PLAY;
            }
        }
        seats
    })
}

/// Every mode of every built-in cartridge, for one player and, where it can be, for two.
pub fn built_in_setups(seed: u64) -> Vec<(Rom, Setup)> {
    let mut setups = Vec::new();
    for rom in Rack::built_in().roms() {
        for mode in &rom.info().modes {
            let most_players = if rom.seating(&mode.name) == Seating::Alone { 1 } else { 2 };
            for players in 1..=most_players {
                setups.push((
                    rom.clone(),
                    Setup::new(rom.info(), seed).in_mode(&mode.name).for_players(players),
                ));
            }
        }
    }
    setups
}
