//! A cartridge for two at once: each seat gets a point for each frame of A, until B ends the game.

use upright_board::{
    Cartridge, Controls, Events, Info, Mode, Progress, Screen, Seating, Seats, Setup, Status, status,
};
use upright_rack::{Replay, Rom, Session, Terms};

#[derive(Clone)]
struct Pair(Progress);

impl Cartridge for Pair {
    type Pilot = ();

    fn info() -> Info {
        let team = Mode::scored("team", "").seating(Seating::Together);
        let turns = Mode::scored("turns", "").seating(Seating::Turns);
        Info::new("pair", "PAIR", 1, [turns, team, Mode::scored("duel", "").rivals()])
    }

    fn new(_: &Setup) -> Self {
        Self(Progress::default())
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        self.step_together([controls, Controls::NONE], events);
    }

    fn step_together(&mut self, seats: Seats, _: &mut Events) {
        for (score, seat) in self.0.scores.iter_mut().zip(seats) {
            *score += u32::from(seat.has(Controls::A));
        }
        self.0.over = seats[0].has(Controls::B);
    }

    fn draw(&self, _: &mut Screen) {}

    fn progress(&self) -> Progress {
        self.0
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
    Rom::native::<Pair>().unwrap()
}

pub fn start(mode: &str, players: u8, seed: u64) -> Session {
    let setup = Setup::new(&Pair::info(), seed).in_mode(mode).for_players(players);
    Session::start(&rom(), setup, Terms::default()).unwrap()
}

/// Gives each seat these points, and ends the game.
pub fn finish(mut session: Session, points: [u32; 2]) -> Replay {
    for frame in 0..points[0].max(points[1]) {
        session
            .step(points.map(|points| if frame < points { Controls::A } else { Controls::NONE }).into())
            .unwrap();
    }
    while !session.ended() {
        session.step([Controls::B; 2].into()).unwrap();
    }
    session.replay().clone()
}
