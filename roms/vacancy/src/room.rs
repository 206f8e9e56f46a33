//! Rooms, and what shutting ghosts in one pays. They sleep there for the rest of the floor, so each room
//! pays once, and it pays to wait for a crowd.

use upright_board::{Events, Point};

use crate::cells::{Cell, Cells, PIXEL, SIDE, along, on_screen};
use crate::floors::Goal;
use crate::ghost::{Ghost, Kind, State};
use crate::inks::{self, SLAM, STARS};
use crate::sounds::Sfx;
use crate::world::World;
use crate::{clock, door, lamp, manager};

/// A room pays this much times the square of its guests. Dancers pay half.
pub const POINTS: u32 = 200;
/// Guests past this many add nothing.
const MOST_GUESTS: u32 = 12;
/// Taking the last room pays this for each ghost asleep on the floor.
pub const FULL_HOUSE: u32 = 250;
/// In versus, a rival counts as this many guests.
const RIVAL: u32 = 2;
/// A closing door sweeps in a ghost that has come this far toward the room from its doorstep.
const SWEEP: i32 = 3 * PIXEL;
const BED_WIDTH: i32 = 14 * PIXEL;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub cells: Cells,
    /// What it paid. It is 0 while the room is vacant.
    pub points: u32,
    /// All that it has paid on this floor.
    pub paid: u32,
    /// The seat that took it, and the frame at which it did.
    pub seat: usize,
    pub taken_at: u32,
}

impl Room {
    pub fn is_taken(&self) -> bool {
        self.points > 0
    }

    /// The centres of its top-left and bottom-right cells.
    pub fn corners(&self) -> [Point; 2] {
        [self.cells.iter().next(), self.cells.iter().last()].map(|cell| cell.unwrap_or_default().centre())
    }

    pub fn middle(&self) -> Point {
        let [first, last] = self.corners();
        first.toward(last, 1, 2)
    }

    fn holds(&self, ghost: &Ghost) -> bool {
        let is_entering = along(ghost.at - ghost.cell().centre(), ghost.heading) >= SWEEP;
        ghost.is_awake() && (self.cells.has(ghost.cell()) || self.cells.has(ghost.goal) && is_entering)
    }

    /// Where one of so many guests sleeps. The beds stand in even rows.
    fn bed(&self, guest: i32, guests: i32) -> Point {
        let [first, last] = self.corners();
        let size = last - first + Point::new(SIDE, SIDE);
        let rows = (guests - 1) / (size.x / BED_WIDTH) + 1;
        let columns = (guests - 1) / rows + 1;
        let (column, row) = (guest % columns, guest / columns);
        let corner = first - Point::new(SIDE / 2, SIDE / 2);
        corner + Point::new(size.x * (2 * column + 1) / (2 * columns), size.y * (2 * row + 1) / (2 * rows))
    }
}

/// The cells of the rooms that are taken.
pub fn taken(world: &World) -> Cells {
    world.plan.rooms.iter().filter(|room| room.is_taken()).fold(Cells::NONE, |all, room| all | room.cells)
}

/// The corridor cells beside a room's doors.
pub fn doorsteps(world: &World, room: usize) -> Cells {
    world.plan.ways.spread(world.plan.rooms[room].cells).without(world.plan.rooms[room].cells)
}

/// The vacant room that turning this door would close on every side.
pub fn closed_by(world: &World, door: usize) -> Option<&Room> {
    let room = &world.plan.rooms[world.plan.doors[door].room?];
    (!room.is_taken() && door::ways(world, Some(door)).spread(room.cells) == room.cells).then_some(room)
}

/// How many guests a watchman would shut in by spinning a door. He must be outside the room himself.
pub fn would_shut_in(world: &World, seat: usize, door: usize) -> u32 {
    let Some(room) = closed_by(world, door) else { return 0 };
    if room.cells.has(Cell::containing(door::carried(world, &world.watchmen[seat], door))) {
        return 0;
    }
    let ghosts = world.ghosts.iter().filter(|ghost| room.holds(ghost));
    let other = &world.watchmen[1 - seat];
    let has_rival = world.is_versus && other.is_walking() && room.cells.has(other.cell());
    ghosts.map(|ghost| ghost.kind.guests()).sum::<u32>() + if has_rival { RIVAL } else { 0 }
}

/// A room that was taken and then woken pays only what a larger crowd adds.
pub fn price(world: &World, room: &Room, guests: u32) -> u32 {
    let rate = if world.floor.goal == Goal::Dance { POINTS / 2 } else { POINTS };
    (rate * guests.min(MOST_GUESTS).pow(2)).saturating_sub(room.paid).max(rate)
}

/// A watchman has shut guests in a room.
pub fn take(world: &mut World, number: usize, seat: usize, guests: u32, events: &mut Events) {
    let room = world.plan.rooms[number];
    let points = price(world, &room, guests);
    let room = Room { points, paid: room.paid + points, seat, taken_at: world.frames, ..room };
    world.plan.rooms[number] = room;
    world.watchmen[seat].earn(points);
    let deeds = &mut world.watchmen[seat].deeds;
    (deeds.guests, deeds.best_room) = (deeds.guests + guests, deeds.best_room.max(guests));
    lamp::light_room(world, room.cells, seat);
    clock::rest(world, guests);
    world.particles.burst(on_screen(room.middle()), if guests > 2 { STARS } else { SLAM });
    events.rumble_seat(seat);
    events.play(match guests {
        ..=1 => Sfx::ShutOne,
        2..=3 => Sfx::ShutFew,
        _ => Sfx::ShutCrowd,
    });
    put_to_bed(world, number, events);
    shut_in_other(world, number, events);
    if world.plan.rooms.iter().all(Room::is_taken) && world.full_house.is_none() {
        let asleep = world.ghosts.iter().filter(|ghost| !ghost.is_awake()).count() as u32;
        world.watchmen[seat].earn(FULL_HOUSE * asleep);
        world.full_house = Some((world.frames, FULL_HOUSE * asleep));
        events.play(Sfx::NoVacancy);
    }
}

fn put_to_bed(world: &mut World, number: usize, events: &mut Events) {
    let room = world.plan.rooms[number];
    let guests = world.ghosts.iter().filter(|ghost| room.holds(ghost)).count() as i32;
    let mut has_manager = false;
    for (guest, ghost) in (0..).zip(world.ghosts.iter_mut().filter(|ghost| room.holds(ghost))) {
        has_manager |= ghost.kind == Kind::Manager;
        let bed = if ghost.kind == Kind::Manager { room.middle() } else { room.bed(guest, guests) };
        ghost.enter(State::Asleep { room: number, bed });
    }
    if has_manager {
        manager::shut_in(world, room.seat, events);
    }
}

/// A partner in the room was the bait, and is paid too. A rival is held there for a while.
fn shut_in_other(world: &mut World, number: usize, events: &mut Events) {
    let room = world.plan.rooms[number];
    let doorsteps = doorsteps(world, number);
    let other = &mut world.watchmen[1 - room.seat];
    if !other.is_on_floor() || !room.cells.has(other.cell()) {
        return;
    }
    if world.is_versus {
        events.play(Sfx::LockedIn);
        events.rumble_seat(other.seat);
    } else {
        other.earn(room.points);
        world.particles.score(on_screen(other.at), room.points, inks::of_seat(other.seat));
    }
    other.shut_in(doorsteps, world.is_versus);
}

/// Opens a taken room, and sends its sleepers back to the hunt.
pub fn empty(world: &mut World, number: usize) {
    world.plan.rooms[number].points = 0;
    if let Some(door) = world.plan.doors.iter().position(|door| door.room == Some(number)) {
        door::turn(world, door);
    }
    for ghost in world.ghosts.iter_mut() {
        if matches!(ghost.state, State::Asleep { room, .. } if room == number) {
            ghost.goal = ghost.cell();
            ghost.enter(State::Appearing);
        }
    }
}
