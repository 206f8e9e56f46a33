//! How long a frame takes. For examples and benchmarks: no test asserts on a time.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

use upright_board::{Cartridge, Events, SECOND, Screen, Setup};

use crate::{Player, Run};

const RUNS: usize = 9;
const FRAMES: u32 = 30 * SECOND;

/// The time of one step and one picture, averaged over half a minute of the pilot's play, in several runs.
pub struct FrameTime(Vec<Duration>);

impl FrameTime {
    /// Times a game. The pilot's own thinking is left out.
    pub fn of<C: Cartridge>(setup: &Setup) -> Self {
        let mut run = Run::<C>::new(setup, Player::Pilot);
        let held = Vec::from_iter((0..FRAMES).map_while(|_| (!run.over()).then(|| run.step_seats().0)));
        let mut screen = run.picture();
        let mut times = Vec::from_iter((0..RUNS).map(|_| {
            let (mut game, start) = (C::new(setup), Instant::now());
            for &seats in &held {
                game.step_together(seats, &mut Events::default());
                screen.clear();
                game.draw(black_box::<&mut Screen>(&mut screen));
            }
            start.elapsed() / held.len() as u32
        }));
        times.sort();
        Self(times)
    }
}

impl fmt::Display for FrameTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [least, median, most] = [0, RUNS / 2, RUNS - 1].map(|place| self.0[place].as_secs_f64() * 1000.0);
        write!(out, "{median:.3} ms a step and picture ({least:.3} to {most:.3} in {RUNS} runs)")
    }
}
