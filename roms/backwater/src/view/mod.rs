//! Draws a game, from the water up.

pub mod art;
pub mod boats;
pub mod effects;
pub mod enemies;
mod hud;
pub mod scenery;
pub mod shells;

use upright_board::Screen;

use crate::bug::State;
use crate::game::Backwater;
use crate::river::RIVER;
use crate::world::World;
use crate::{hits, river};

/// Frames between two steps of the formation under reduced flashing.
const CALM_HOLD: u32 = 14;

pub fn draw(game: &Backwater, screen: &mut Screen) {
    art::light(screen, game.world.number);
    screen.clipped(RIVER, |screen| {
        scenery::draw(game.frames, screen);
        draw_afloat(&game.world, game.frames, screen);
        draw_swarm(&game.world, game.frames, screen);
        hud::draw_calls(game, screen);
        // Shells and stings come last, so that nothing hides them.
        draw_missiles(&game.world, screen);
    });
    hud::draw_scores(game, screen);
}

fn draw_afloat(world: &World, frame: u32, screen: &mut Screen) {
    for junk in world.flotsam.iter() {
        enemies::draw_flotsam(junk, frame, screen);
    }
    for boat in &world.boats {
        if boat.is_afloat() {
            boats::draw_boat(boat, frame, screen);
        } else if !world.are_rivals && !boat.is_in_play() {
            boats::draw_gators(boat.side, &world.effects.0, frame, screen);
        }
    }
}

fn draw_swarm(world: &World, frame: u32, screen: &mut Screen) {
    if let Some(ship) = &world.flagship {
        enemies::draw_flagship(ship, screen);
    }
    let mut bugs = world.bugs;
    if screen.calm {
        // A large pattern that glides is flashing, so the formation moves in steps.
        let swarm = world.swarm.held_for(CALM_HOLD);
        bugs.iter_mut().filter(|bug| bug.state == State::Home).for_each(|bug| bug.at = swarm.place(bug.slot));
    }
    enemies::draw_bugs(&bugs, frame, screen);
    for effect in world.effects.0.iter() {
        effects::draw(effect, screen);
    }
}

fn draw_missiles(world: &World, screen: &mut Screen) {
    for shell in world.shells.iter() {
        let side = river::side_ahead(shell.velocity);
        if world.boats[side].is_afloat() {
            shells::draw_mark(shell, side, hits::is_deadly(shell, side, world), screen);
        }
        shells::draw(shell, screen);
    }
    for sting in world.stings.iter() {
        enemies::draw_sting(sting, screen);
    }
}
