//! How each kind of ghost hunts. A ghost chooses whenever it comes to the middle of a cell.

use upright_board::{Direction, Events, Pool, SECOND};

use crate::cells::{Cell, Cells, apart, main_way, on_screen};
use crate::ghost::{Ghost, Kind, State};
use crate::inks::{DUST, SMOKE};
use crate::sounds::Sfx;
use crate::ways::Ways;
use crate::world::World;
use crate::{lamp, manager, room, soup};

/// How many cells a colonel sees, and the frames that he marches between charges.
const SIGHT: usize = 7;
const COLONELS_REST: u32 = SECOND / 2;
/// Frames that a maid takes to put out a lamp, and that she follows a watchman between lamps.
const DUSTING: u32 = SECOND;
const MAIDS_REST: u32 = 6 * SECOND;
/// She leaves the lamps alone once this few are out, so that a floor does not drag on.
const MAID_GIVES_UP: usize = 4;
/// Frames that a bellhop knocks before a room wakes, and between his knocks.
const KNOCKING: u32 = 2 * SECOND;
const BETWEEN_KNOCKS: u32 = SECOND / 2;
/// He follows a watchman for this long after each room, and lets a room sleep for as long.
const BELLHOPS_REST: u32 = 4 * SECOND;

/// The steps that a kind of ghost can take.
pub fn ways_of(world: &World, kind: Kind) -> Ways {
    let through_walls = |cells: Cells| world.open_floor.within(cells.without(room::taken(world)));
    match kind {
        _ if world.clock.is_midnight() => through_walls(Cells::ALL),
        Kind::Widow => world.ways.and(through_walls(Cells::ALL.without(lamp::lit_cells(world)))),
        _ => world.ways,
    }
}

pub fn choose(world: &mut World, ghost: &mut Ghost, events: &mut Events) {
    match ghost.kind {
        _ if ghost.state == State::Charging => charge(world, ghost, events),
        _ if world.clock.is_midnight() => follow(world, ghost),
        Kind::Sleepwalker | Kind::Dancer | Kind::Widow => follow(world, ghost),
        Kind::Bride => meet(world, ghost),
        Kind::Colonel => patrol(world, ghost, events),
        Kind::Maid if lamp::count_out(world) <= MAID_GIVES_UP => follow(world, ghost),
        Kind::Maid => find_lamp(world, ghost),
        Kind::Bellhop => find_sleepers(world, ghost),
        Kind::Chef => {
            soup::spill(world, ghost.cell(), events);
            amble(world, ghost);
        }
        Kind::Manager if manager::is_due_to_bellow(ghost) => {
            ghost.enter(State::Busy);
            events.play(Sfx::Bellow);
        }
        Kind::Manager => follow(world, ghost),
    }
}

/// One frame of a ghost's own task.
pub fn work(world: &mut World, ghost: &mut Ghost, events: &mut Events) {
    match (ghost.kind, ghost.frames) {
        (Kind::Maid, DUSTING) => {
            for lamp in world.plan.lamps.iter_mut().filter(|lamp| lamp.cell == ghost.cell()) {
                lamp.lit_by = None;
            }
            world.particles.burst(on_screen(ghost.at), SMOKE);
            events.play(Sfx::Snuff);
        }
        (Kind::Bellhop, KNOCKING) => {
            if let Some(room) = sleepers_at(world, ghost.cell()) {
                room::empty(world, room);
                events.play(Sfx::WakeUp);
            }
        }
        (Kind::Bellhop, frames) if frames % BETWEEN_KNOCKS == 1 => return events.play(Sfx::Knock),
        (Kind::Manager, manager::BELLOW) => manager::bellow(world, events),
        _ => return,
    }
    ghost.enter(State::Hunting);
}

/// Takes the shortest way to the nearest watchman.
fn follow(world: &mut World, ghost: &mut Ghost) {
    let ways = ways_of(world, ghost.kind);
    let beside = world.walkers().find(|watchman| watchman.cell() == ghost.cell());
    let way = beside.and_then(|watchman| main_way(watchman.at - ghost.at));
    if let Some(way) = way.filter(|&way| ways.step(ghost.cell(), way).is_some()) {
        return ghost.head(way);
    }
    let goals = world.walkers().map(|watchman| watchman.cell()).collect();
    if !go_to(world, ghost, ways, goals) {
        wander(world, ghost);
    }
}

/// A bride will not come up behind a watchman. She goes round, to meet him face to face.
fn meet(world: &mut World, ghost: &mut Ghost) {
    // Of two who are as near, the dice choose.
    let second = world.dice.below(2) as usize;
    let groom = world
        .walkers()
        .min_by_key(|watchman| (apart(watchman.at, ghost.at), watchman.seat == second))
        .copied();
    let behind = groom.and_then(|groom| groom.cell().next(groom.facing.turned(4)));
    let ways = world.ways.within(behind.map_or(Cells::ALL, |cell| Cells::ALL.without(cell)));
    let goal = groom.map(|groom| groom.cell()).filter(|&cell| cell != ghost.cell());
    if !go_to(world, ghost, ways, goal.into_iter().collect()) {
        follow(world, ghost);
    }
}

/// A colonel ambles until he sees a watchman down a straight corridor.
fn patrol(world: &mut World, ghost: &mut Ghost, events: &mut Events) {
    let mut ways = Direction::STRAIGHT;
    world.dice.shuffle(&mut ways);
    let sees_watchman = |&way: &Direction| {
        let line = std::iter::successors(Some(ghost.cell()), |&cell| world.ways.step(cell, way));
        line.skip(1).take(SIGHT).any(|cell| world.walkers().any(|watchman| watchman.cell() == cell))
    };
    match ways.into_iter().find(sees_watchman).filter(|_| ghost.frames > COLONELS_REST) {
        Some(way) => {
            ghost.heading = way;
            ghost.enter(State::Busy);
            events.play(Sfx::Bugle);
        }
        None => amble(world, ghost),
    }
}

fn charge(world: &mut World, ghost: &mut Ghost, events: &mut Events) {
    if world.ways.step(ghost.cell(), ghost.heading).is_some() {
        return ghost.head(ghost.heading);
    }
    ghost.enter(State::Dazed);
    world.particles.burst(on_screen(ghost.at) + ghost.heading.step() * 8, DUST);
    events.play(Sfx::Crash);
}

/// A maid goes for a lit lamp. She prefers one in an open room, which is how she can be caught.
fn find_lamp(world: &mut World, ghost: &mut Ghost) {
    let lit = world.plan.lamps.iter().filter(|lamp| lamp.lit_by.is_some()).map(|lamp| lamp.cell);
    let lit = lit.collect::<Cells>() & world.ways.reach(ghost.cell().into());
    let indoors = world.plan.rooms.iter().fold(Cells::NONE, |all, room| all | room.cells & lit);
    run_errand(world, ghost, if indoors.is_empty() { lit } else { indoors }, MAIDS_REST);
}

/// A bellhop goes to the door of a taken room, to wake it.
fn find_sleepers(world: &mut World, ghost: &mut Ghost) {
    let has_slept = |room: &&room::Room| room.is_taken() && world.frames - room.taken_at >= BELLHOPS_REST;
    let taken = world.plan.rooms.iter().filter(has_slept).fold(Cells::NONE, |all, room| all | room.cells);
    run_errand(world, ghost, world.plan.ways.spread(taken).without(taken), BELLHOPS_REST);
}

fn sleepers_at(world: &World, doorstep: Cell) -> Option<usize> {
    let rooms = &world.plan.rooms;
    (0..rooms.len()).find(|&room| rooms[room].is_taken() && room::doorsteps(world, room).has(doorstep))
}

/// Follows a watchman for `rest` frames, then goes to the nearest of `places` and starts work.
fn run_errand(world: &mut World, ghost: &mut Ghost, places: Cells, rest: u32) {
    if ghost.frames >= rest && places.has(ghost.cell()) {
        ghost.enter(State::Busy);
    } else if ghost.frames < rest || !go_to(world, ghost, world.ways, places) {
        follow(world, ghost);
    }
}

/// Follows a watchman at one corner in two, and never turns back.
fn amble(world: &mut World, ghost: &mut Ghost) {
    let mut follower = *ghost;
    follow(world, &mut follower);
    if follower.heading != ghost.heading.turned(4) && world.dice.chance(1, 2) {
        *ghost = follower;
    } else {
        wander(world, ghost);
    }
}

/// Takes any way but back, unless that is the only one.
fn wander(world: &mut World, ghost: &mut Ghost) {
    let exits = ways_of(world, ghost.kind).spread(ghost.cell().into()).without(ghost.cell());
    let onward = ghost.cell().next(ghost.heading.turned(4)).map_or(exits, |back| exits.without(back));
    step_to_any(world, ghost, if onward.is_empty() { exits } else { onward });
}

/// Says whether there is a way to any of `goals`. Of two that are as short, it goes straight on.
fn go_to(world: &mut World, ghost: &mut Ghost, ways: Ways, goals: Cells) -> bool {
    let steps = ways.first_steps(ghost.cell(), goals);
    let ahead = ghost.cell().next(ghost.heading).filter(|&cell| steps.has(cell));
    step_to_any(world, ghost, ahead.map_or(steps, Cells::from));
    !steps.is_empty()
}

fn step_to_any(world: &mut World, ghost: &mut Ghost, neighbours: Cells) {
    let mut choices = Pool::<Cell, 4>::default();
    neighbours.iter().for_each(|cell| _ = choices.push(cell));
    if !choices.is_empty()
        && let Some(way) = main_way(world.dice.pick(&choices).point() - ghost.cell().point())
    {
        ghost.head(way);
    }
}
