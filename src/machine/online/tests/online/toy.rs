//! A cartridge whose every event a test can choose, and two cabinets that play it.

use std::cell::Cell;

use upright_board::{
    Cartridge, Controls, Cue, Events, Info, Mode, Progress, Screen, Seating, Seats, Setup, Sound, Status,
    status,
};
use upright_rack::Rom;

use crate::world::{Hands, Wire, World, offer};

pub const FAR: Wire = Wire { round_trip_ms: 300, jitter_ms: 20 };

thread_local! {
    /// This many of the games that start next on this thread each score differently from any other.
    pub static FAULTY_GAMES: Cell<u32> = const { Cell::new(0) };
}

/// A scores a point. UP sounds a cue as it is pressed. To hold DOWN for ten frames shakes both pads and ends the
/// game, and to hold LEFT for ten breaks the cartridge.
#[derive(Clone, Default)]
pub struct Toy<const REVISION: u32> {
    progress: Progress,
    held: Seats,
    held_frames: [u32; 2],
}

impl<const REVISION: u32> Cartridge for Toy<REVISION> {
    type Pilot = ();

    fn info() -> Info {
        let modes = [Mode::scored("team", "").seating(Seating::Together), Mode::scored("duel", "").rivals()];
        Info::new("toy", "TOY", REVISION, modes).sounds([Sound::new(0, []), Sound::new(0, [])])
    }

    fn new(_: &Setup) -> Self {
        let error = FAULTY_GAMES.replace(FAULTY_GAMES.get().saturating_sub(1));
        Self { progress: Progress::solo(1000 * error, false), ..Self::default() }
    }

    fn step(&mut self, _: Controls, _: &mut Events) {
        unreachable!("every mode seats two together");
    }

    fn step_together(&mut self, seats: Seats, events: &mut Events) {
        for (seat, held) in seats.into_iter().enumerate() {
            self.progress.scores[seat] += u32::from(held.has(Controls::A));
            if held.without(self.held[seat]).has(Controls::UP) {
                events.play(Cue(seat as u8));
            }
            self.held_frames[seat] = if held == self.held[seat] { self.held_frames[seat] + 1 } else { 1 };
            assert!(held != Controls::LEFT || self.held_frames[seat] < 10, "it was pushed too far");
            if held == Controls::DOWN && self.held_frames[seat] == 10 {
                events.rumble();
                self.progress.over = true;
            }
        }
        self.held = seats;
    }

    fn draw(&self, _: &mut Screen) {}

    fn progress(&self) -> Progress {
        self.progress
    }

    fn status(&self) -> Status {
        status!({})
    }

    fn pilot(&self, (): &mut ()) -> Controls {
        Controls::A
    }

    fn draw_page(&self, _: usize, _: u32, _: &mut Screen) {}
}

pub fn toy() -> Rom {
    Rom::native::<Toy<2>>().unwrap()
}

/// Holds what a function gives for each frame that is played, from 0.
pub fn by_frame(held: impl Fn(u32) -> Controls + 'static) -> Hands {
    let mut frames = 0..;
    Box::new(move |_, _| held(frames.next().unwrap()))
}

pub fn holding(held: Controls) -> Hands {
    by_frame(move |_| held)
}

/// A game of `frames` in which both have played one.
pub fn begin(mode: &str, frames: u32, hands: [Hands; 2]) -> World {
    let mut world = World::new(&toy(), offer(&toy(), mode, Some(frames)), FAR, 1);
    for hands in hands {
        world.add(false, hands);
    }
    world.run_until("the game", |world| (0..2).all(|player| world.peer(player).shown_frames() > 0));
    world
}
