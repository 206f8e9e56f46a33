//! What happens when a ghost touches a watchman. A partner who gets to him in time saves his life.

use upright_board::{Events, SECOND};

use crate::cells::{PIXEL, apart, on_screen};
use crate::clock;
use crate::floors::Goal;
use crate::ghost::Ghost;
use crate::inks::{self, STARS};
use crate::sounds::Sfx;
use crate::watchman::State;
use crate::world::World;

/// Frames that a partner has to get to him, and that he lies if nobody may help him.
pub const RESCUE_FRAMES: u32 = 4 * SECOND;
const UNHELPED_FRAMES: u32 = 5 * SECOND / 2;
/// He lies at least this long, so that both players see what happened.
const LEAST_FRAMES: u32 = SECOND / 2;
const RESCUE_REACH: i32 = 14 * PIXEL;
/// In versus, his rival gets this.
pub const RIVALS_POINTS: u32 = 500;

fn touches(world: &World, ghost: &Ghost, seat: usize) -> bool {
    let watchman = &world.watchmen[seat];
    ghost.is_dangerous()
        && apart(ghost.at, watchman.at) < ghost.kind.touch()
        && (ghost.goal == watchman.cell() || world.ways.spread(ghost.cell().into()).has(watchman.cell()))
}

pub fn check(world: &mut World, seat: usize, events: &mut Events) {
    let watchman = &world.watchmen[seat];
    if !watchman.is_walking() || !world.ghosts.iter().any(|ghost| touches(world, ghost, seat)) {
        return;
    }
    let watchman = &mut world.watchmen[seat];
    if watchman.safe > 0 {
        return watchman.pass_through();
    }
    (watchman.state, watchman.is_moving) = (State::Fainted { frames: 0 }, false);
    events.play(Sfx::Faint);
    events.rumble_seat(seat);
    if world.is_versus {
        world.particles.score(on_screen(watchman.at), RIVALS_POINTS, inks::of_seat(1 - seat));
        world.watchmen[1 - seat].earn(RIVALS_POINTS);
    }
}

pub fn can_be_rescued(world: &World, seat: usize) -> bool {
    !world.is_versus && world.watchmen[seat].has_fainted() && !world.watchmen[seat].was_rescued
}

/// One frame on the carpet, while the game goes on round him.
pub fn lie(world: &mut World, seat: usize, frames: u32, events: &mut Events) {
    let (at, partner) = (world.watchmen[seat].at, world.watchmen[1 - seat]);
    let can_be_rescued = can_be_rescued(world, seat);
    let is_reached = frames >= LEAST_FRAMES && partner.is_walking() && apart(partner.at, at) < RESCUE_REACH;
    let is_too_late = frames >= if can_be_rescued { RESCUE_FRAMES } else { UNHELPED_FRAMES };
    if world.is_versus {
        if is_too_late {
            world.watchmen[seat].get_up();
        }
    } else if can_be_rescued && is_reached {
        world.watchmen[seat].was_rescued = true;
        world.watchmen[seat].get_up();
        world.watchmen[1 - seat].deeds.rescues += 1;
        world.particles.burst(on_screen(at), STARS);
        events.play(Sfx::Rescue);
    } else if is_too_late && world.floor.goal != Goal::Dance {
        lose_life(world, seat, events);
        events.play(Sfx::TooLate);
        match &mut world.watchmen[seat] {
            watchman if watchman.lives > 0 => watchman.get_up(),
            watchman => watchman.state = State::Out,
        }
    }
}

pub fn lose_life(world: &mut World, seat: usize, events: &mut Events) {
    let watchman = &mut world.watchmen[seat];
    (watchman.lives, watchman.was_rescued) = (watchman.lives - 1, false);
    watchman.deeds.deaths += 1;
    clock::set_back(world);
    events.lose_life();
}
