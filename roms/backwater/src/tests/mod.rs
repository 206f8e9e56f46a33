//! Each rule, in a scene set up for it.

mod duels;
mod enemies;
mod rallies;

use upright_board::{Cartridge, Controls, Events, Fixed, Point, Seats, Setup};

use crate::bug::{Bug, Kind, State};
use crate::game::Backwater;
use crate::river::{self, MIDDLE};
use crate::shell::Shell;

const ROW: i32 = MIDDLE.y;

/// A game with both boats on the middle row and unshielded, and one bug that never comes.
fn scene(mode: &str, players: u8) -> Backwater {
    let mut game = Backwater::new(&Setup::new(&Backwater::info(), 1).in_mode(mode).for_players(players));
    game.world.bugs.clear();
    game.world.swarm.reserves = 0;
    game.world.bugs.push(Bug { state: State::Waiting(u32::MAX), ..Bug::default() });
    for boat in &mut game.world.boats {
        (boat.row, boat.shield) = (Fixed::whole(ROW), 0);
    }
    game
}

fn alone() -> Backwater {
    scene("standard", 1)
}

impl Backwater {
    fn hold_seats(&mut self, seats: Seats, frames: u32) -> Events {
        let mut events = Events::default();
        (0..frames).for_each(|_| self.step_together(seats, &mut events));
        events
    }

    fn hold(&mut self, controls: Controls, frames: u32) -> Events {
        self.hold_seats([controls, Controls::NONE], frames)
    }

    fn wait(&mut self, frames: u32) -> Events {
        self.hold(Controls::NONE, frames)
    }

    /// Adds a bug that stays where it is put for as long as any test lasts.
    fn put(&mut self, kind: Kind, x: i32, y: i32) {
        let at = Point::new(x, y).into();
        self.world.bugs.push(Bug { kind, at, state: State::Aiming, age: 1000, ..Bug::default() });
    }

    fn count(&self, kind: Kind) -> usize {
        self.world.bugs.iter().filter(|bug| bug.is_shown() && bug.kind == kind).count()
    }

    /// Adds a level ball that has just left a side's bat.
    fn serve(&mut self, side: usize, returns: u32, row: i32) {
        let shot = Shell::shot(side, river::in_front(side, 24, Fixed::whole(row)));
        self.world.shells.push(Shell { returns: returns - 1, ..shot }.batted(side, Fixed::ZERO));
    }

    /// Waits until the first shell is this many frames from a side's lane, and puts the boat in its way.
    #[track_caller]
    fn meet(&mut self, side: usize, frames: i32) {
        loop {
            match self.world.shells[0].arrival(side) {
                Some((left, row)) if left <= frames => return self.world.boats[side].row = Fixed::whole(row),
                _ => self.wait(1),
            };
        }
    }
}
