//! Solves a specification as a safety game between the inputs and the controller.
//!
//! A state of the game is what is still owed: a BDD over the temporal subformulas. [`arena`] turns a state
//! into the moves that it allows, and [`game`] searches the states. Then either [`minimise`] and [`cover`]
//! turn the winning strategy into a machine, or [`clash`] explains the loss.

mod arena;
mod bdds;
mod clash;
mod cover;
mod game;
mod minimise;
mod order;
mod tabulate;

pub use clash::{Clash, Guarantee, Step};

use crate::Machine;
use crate::error::Result;
use crate::language::Spec;
use arena::Arena;
use game::Outcome;

pub fn solve(spec: &Spec) -> Result<std::result::Result<Machine, Clash>> {
    let arena = Arena::new(spec)?;
    let guarantees: Vec<_> = spec.guarantees.iter().collect();
    Ok(match game::play(&arena, &guarantees)? {
        Outcome::Won(strategy) => Ok(tabulate::machine(&arena, &minimise::minimise(&arena, &strategy)?)?),
        Outcome::Lost(run) => Err(clash::explain(&arena, guarantees, run)),
    })
}
