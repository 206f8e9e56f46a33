//! The rules one by one on a floor that is set up by hand, and whole games through the `Cartridge` trait.

mod floors;
mod ghosts;
mod pictures;
mod rooms;
mod study;
mod two_players;
mod walking;
mod whole_games;

use upright_board::{Cartridge, Controls, Events, Seats, Setup};

use crate::Vacancy;
use crate::cells::{Cell, Cells};
use crate::floors::FLOORS;
use crate::game::Phase;
use crate::ghost::{Ghost, Kind, State};
use crate::lamp;

/// The lobby's upper left room: its doorsteps, and the cell inside the first.
const NEAR_STEP: Cell = Cell::new(3, 3);
const FAR_STEP: Cell = Cell::new(2, 3);
const INSIDE: Cell = Cell::new(3, 2);
const BACK_OF_ROOM: Cell = Cell::new(3, 1);

fn setup(seed: u64) -> Setup {
    Setup::new(&Vacancy::info(), seed)
}

/// A game in play, whose clock sends no ghost for a long time.
fn quiet(setup: &Setup) -> Vacancy {
    let mut game = Vacancy::new(setup);
    game.phase = Phase::Play;
    crate::clock::rest(&mut game.world, 1000);
    game
}

/// A quiet lobby, with a watchman in each of these cells.
fn lobby(cells: &[Cell]) -> Vacancy {
    let mut game = quiet(&setup(1).for_players(cells.len() as u8));
    game.world.watchmen.iter_mut().zip(cells).for_each(|(watchman, &cell)| watchman.start_at(cell));
    game
}

impl Vacancy {
    fn with(mut self, kind: Kind, cell: Cell) -> Self {
        self.world.ghosts.push(Ghost { state: State::Hunting, ..Ghost::new(kind, cell) });
        self
    }

    fn hold(&mut self, controls: Controls, frames: u32) -> Events {
        self.hold_both([controls, Controls::NONE], frames)
    }

    fn hold_both(&mut self, seats: Seats, frames: u32) -> Events {
        let mut events = Events::default();
        (0..frames).for_each(|_| self.step_together(seats, &mut events));
        events
    }

    /// Stands still until something is so.
    #[track_caller]
    fn wait_until(&mut self, most_frames: u32, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..most_frames {
            if is_so(self) {
                return;
            }
            self.hold(Controls::NONE, 1);
        }
        panic!("it did not happen in {most_frames} frames");
    }

    fn light(&mut self, cells: Cells) {
        lamp::light_room(&mut self.world, cells, 0);
    }

    fn score(&self) -> u32 {
        self.world.watchmen[0].score
    }

    fn cell(&self) -> Cell {
        self.world.watchmen[0].cell()
    }
}

fn floor_numbers() -> impl Iterator<Item = u32> {
    1..=FLOORS.len() as u32
}
