//! A cartridge whose score a test can choose: a point for each frame of A, until B ends the game.

use std::sync::RwLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use upright_board::{
    Cartridge, Controls, Events, Font, Info, Ink, Mode, OptionSpec, Progress, Screen, Setup, Status, status,
};
use upright_rack::{Rack, Replay, Rom, Session, Terms};

/// A game with this seed takes ten milliseconds a frame.
pub const SLOW_SEED: u64 = 1_000_000;
/// A game with this seed counts itself in [`AT_GATE`], and starts only while [`GATE`] is open.
pub const GATED_SEED: u64 = 2_000_000;
pub static GATE: RwLock<()> = RwLock::new(());
pub static AT_GATE: AtomicU32 = AtomicU32::new(0);
/// A game with this seed counts itself in [`HELD`], and is slow for as long as [`HOLD`] is shut.
pub const HELD_SEED: u64 = 3_000_000;
pub static HOLD: RwLock<()> = RwLock::new(());
pub static HELD: AtomicU32 = AtomicU32::new(0);

#[derive(Clone)]
struct Tally {
    seed: u64,
    progress: Progress,
}

impl Cartridge for Tally {
    type Pilot = ();

    fn info() -> Info {
        let modes = [Mode::unscored("practice", ""), Mode::scored("plain", ""), Mode::scored("hard", "")];
        let options = [OptionSpec::switch("easy", false, ""), OptionSpec::switch("grid", false, "").view()];
        Info::new("tally", "<b>Tally</b>", 1, modes).two_players().options(options)
    }

    fn new(setup: &Setup) -> Self {
        if setup.seed == GATED_SEED {
            AT_GATE.fetch_add(1, Ordering::SeqCst);
            drop(GATE.read());
        }
        HELD.fetch_add(u32::from(setup.seed == HELD_SEED), Ordering::SeqCst);
        Self { seed: setup.seed, progress: Progress::default() }
    }

    fn step(&mut self, controls: Controls, _: &mut Events) {
        if self.seed == SLOW_SEED || (self.seed == HELD_SEED && HOLD.try_read().is_err()) {
            std::thread::sleep(Duration::from_millis(10));
        }
        self.progress.scores[0] += u32::from(controls.has(Controls::A));
        self.progress.over = controls.has(Controls::B);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.caption(100, Font::Large, Ink::YELLOW, self.progress.scores[0]);
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn status(&self) -> Status {
        status!({})
    }

    fn pilot(&self, _: &mut ()) -> Controls {
        Controls::A
    }

    fn draw_page(&self, _: usize, _: u32, _: &mut Screen) {}
}

pub fn rom() -> Rom {
    Rom::native::<Tally>().unwrap()
}

pub fn rack() -> Rack {
    let mut rack = Rack::default();
    rack.insert(rom());
    rack
}

pub fn rack_with(other: Rom) -> Rack {
    let mut rack = rack();
    rack.insert(other);
    rack
}

pub fn setup(seed: u64) -> Setup {
    Setup::new(&Tally::info(), seed).in_mode("plain")
}

pub fn play(setup: Setup, points: u32, finish: bool) -> Replay {
    play_on(Terms::default(), setup, points, finish)
}

pub fn play_on(terms: Terms, setup: Setup, points: u32, finish: bool) -> Replay {
    let mut session = Session::start(&rom(), setup, terms).unwrap();
    for controls in (0..points).map(|_| Controls::A).chain(finish.then_some(Controls::B)) {
        session.step([controls, Controls::NONE].into()).unwrap();
    }
    session.replay().clone()
}

/// A finished, ranked game.
pub fn game(seed: u64, points: u32) -> Replay {
    play(setup(seed), points, true)
}
