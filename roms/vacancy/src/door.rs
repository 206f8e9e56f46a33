//! Revolving doors. A door stands where four cells meet, and its two wings lie flat or upright.
//!
//! In the wall of a room, one position shuts the room. The other opens it and blocks the corridor, so that
//! the way on leads through the room.

use upright_board::Direction::{Down, Right};
use upright_board::{Events, Point, SECOND};

use crate::cells::{COLUMNS, Cell, Cells, PIXEL, SIDE, along};
use crate::floors::Twist;
use crate::room;
use crate::sounds::Sfx;
use crate::watchman::Watchman;
use crate::ways::Ways;
use crate::world::World;

/// How far from its pivot a watchman can spin a door.
const REACH: i32 = 48 * PIXEL;
/// Frames for which a door is seen to turn, and cannot be spun again. The ways change at once.
pub const SPIN: u32 = 10;
/// Frames between the turns of a clockwork door.
pub const CLOCKWORK: u32 = 4 * SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Door {
    /// The column and row of the cell whose top-left corner it stands on.
    pub pivot: Point,
    pub is_upright: bool,
    /// The room that it shuts. A door in a corridor has none.
    pub room: Option<usize>,
    /// Frames of its spin that are left.
    pub spin: u32,
}

impl Door {
    pub fn place(self) -> Point {
        self.pivot * SIDE
    }

    fn cell(self, right: i32, down: i32) -> Cell {
        Cell::new(self.pivot.x - 1 + right, self.pivot.y - 1 + down)
    }

    /// The four cells round it.
    pub fn cells(self) -> Cells {
        [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().map(|(right, down)| self.cell(right, down)).collect()
    }

    /// Closes the two steps that its wings lie across.
    pub fn block(self, ways: &mut Ways) {
        let (way, second) = if self.is_upright { (Right, self.cell(0, 1)) } else { (Down, self.cell(1, 0)) };
        ways.close(self.cell(0, 0), way);
        ways.close(second, way);
    }
}

/// The ways of a floor with its doors as they stand, but for one that is taken as turned.
pub fn ways(world: &World, turned: Option<usize>) -> Ways {
    let mut ways = world.plan.ways;
    for (number, door) in world.plan.doors.iter().enumerate() {
        Door { is_upright: door.is_upright != (turned == Some(number)), ..*door }.block(&mut ways);
    }
    ways
}

/// The door of a taken room stays shut.
pub fn is_locked(world: &World, door: Door) -> bool {
    door.room.is_some_and(|room| world.plan.rooms[room].is_taken())
}

/// The door that a watchman would spin: one that would shut somebody in, or else the nearest.
pub fn in_reach(world: &World, seat: usize) -> Option<usize> {
    let watchman = &world.watchmen[seat];
    // Of two doors that are as near, this picks the one that he faces.
    let hand = watchman.at + watchman.facing.step() * PIXEL;
    let doors = world.plan.doors.iter().enumerate().filter(|(_, door)| !is_locked(world, **door));
    let squared = |offset: Point| offset.x * offset.x + offset.y * offset.y;
    doors
        .map(|(number, door)| (number, squared(door.place() - hand)))
        .filter(|&(_, distance)| distance <= REACH * REACH)
        .min_by_key(|&(number, distance)| (room::would_shut_in(world, seat, number) == 0, distance))
        .map(|(number, _)| number)
}

/// Where a watchman ends up if he spins a door. If he is on his way through it, it carries him on.
pub fn carried(world: &World, watchman: &Watchman, number: usize) -> Point {
    let (cell, way) = (watchman.cell(), watchman.facing);
    let gone = along(watchman.at - cell.centre(), way);
    let closes = world.ways.step(cell, way).is_some() && ways(world, Some(number)).step(cell, way).is_none();
    let is_carried = closes && watchman.is_moving && gone >= 0;
    if is_carried { cell.centre() + way.step() * (SIDE / 2 + PIXEL) } else { watchman.at }
}

/// A watchman spins the door in his reach. Says whether there was one that could turn.
pub fn spin(world: &mut World, seat: usize, events: &mut Events) -> bool {
    let Some(number) = in_reach(world, seat).filter(|&number| world.plan.doors[number].spin == 0) else {
        return false;
    };
    world.watchmen[seat].at = carried(world, &world.watchmen[seat], number);
    world.watchmen[seat].deeds.spins += 1;
    events.play(Sfx::Spin);
    for number in [Some(number), twin(world, number)].into_iter().flatten() {
        let guests = room::would_shut_in(world, seat, number);
        turn(world, number);
        if let Some(room) = world.plan.doors[number].room.filter(|_| guests > 0) {
            room::take(world, room, seat, guests, events);
        }
    }
    true
}

fn twin(world: &World, number: usize) -> Option<usize> {
    let Point { x, y } = world.plan.doors[number].pivot;
    let is_twin = |door: &Door| door.pivot == Point::new(COLUMNS - x, y) && !is_locked(world, *door);
    world.plan.doors.iter().position(is_twin).filter(|_| world.floor.twist == Twist::Mirrors)
}

pub fn turn(world: &mut World, number: usize) {
    let door = &mut world.plan.doors[number];
    (door.is_upright, door.spin) = (!door.is_upright, SPIN);
    world.ways = ways(world, None);
}

/// Turns the clockwork doors when their time comes.
pub fn run_clockwork(world: &mut World, events: &mut Events) {
    if world.floor.twist != Twist::Clockwork || !world.frames.is_multiple_of(CLOCKWORK) {
        return;
    }
    for number in 0..world.plan.doors.len() {
        if world.plan.doors[number].room.is_none() {
            turn(world, number);
        }
    }
    events.play(Sfx::Ratchet);
}
