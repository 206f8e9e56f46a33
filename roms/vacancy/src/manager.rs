//! The manager, who is the boss. No room holds him for long, and his bellow turns the doors.

use upright_board::{Events, SECOND};

use crate::cells::{Cells, on_screen};
use crate::floors::Goal;
use crate::ghost::{Ghost, Kind, State};
use crate::inks::{SMOKE, STARS};
use crate::sounds::Sfx;
use crate::world::World;
use crate::{door, lamp, room};

/// For shutting him in for the last time.
pub const POINTS: u32 = 5000;
/// Frames that he hunts between bellows, that a bellow takes, and that a room holds him.
const BETWEEN_BELLOWS: u32 = 6 * SECOND;
pub const BELLOW: u32 = SECOND;
const HELD: u32 = 3 * SECOND / 2;
/// Every ghost is this much faster after each of his escapes, in hundredths of a pixel a frame.
const ANGER: i32 = 4;

pub fn is_due_to_bellow(manager: &Ghost) -> bool {
    manager.frames >= BETWEEN_BELLOWS
}

pub fn is_beaten(world: &World) -> bool {
    world.floor.goal == Goal::Manager(world.managers_shut)
}

/// Every free door turns. If no room is left to shut him in, every room wakes.
pub fn bellow(world: &mut World, events: &mut Events) {
    let is_full = world.plan.rooms.iter().all(room::Room::is_taken);
    let occupied: Cells = world.ghosts.iter().map(Ghost::cell).collect();
    for number in 0..world.plan.doors.len() {
        // He does not shut his own guests in.
        let would_trap = room::closed_by(world, number).is_some_and(|room| room.cells.overlaps(occupied));
        if !door::is_locked(world, world.plan.doors[number]) && !would_trap {
            door::turn(world, number);
        }
    }
    if is_full {
        (0..world.plan.rooms.len()).for_each(|number| room::empty(world, number));
    }
    events.play(if is_full { Sfx::WakeUp } else { Sfx::Spin });
    events.rumble();
}

pub fn shut_in(world: &mut World, seat: usize, events: &mut Events) {
    world.managers_shut += 1;
    world.pace += ANGER;
    events.play(Sfx::ManagerShut);
    if is_beaten(world) {
        world.watchmen[seat].earn(POINTS);
        lamp::light_room(world, Cells::ALL, seat);
        for manager in world.ghosts.iter().filter(|ghost| ghost.kind == Kind::Manager) {
            world.particles.burst(on_screen(manager.at), STARS);
        }
    }
}

/// He vanishes from the room that holds him, and the clock sends him out again.
pub fn break_out(world: &mut World, events: &mut Events) {
    world.ghosts.retain(|ghost| {
        let is_held = ghost.kind == Kind::Manager && matches!(ghost.state, State::Asleep { .. });
        let escapes = is_held && ghost.frames >= HELD;
        if escapes {
            world.particles.burst(on_screen(ghost.at), SMOKE);
            events.play(Sfx::Snuff);
        }
        !escapes
    });
}
