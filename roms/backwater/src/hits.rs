//! What a shell does to each thing that it meets.

use upright_board::{Events, Fixed};

use crate::boat::{self, HIGHEST, LOWEST};
use crate::bug::{self, Kind};
use crate::effect::Sight;
use crate::flagship::{self, Hit};
use crate::flotsam::Junk;
use crate::river::{self, MIDDLE};
use crate::shell::{BURNING, Flight, LOB, Shell};
use crate::sounds::Sfx;
use crate::sting;
use crate::world::World;

/// A rebound lands up to this far from the boat: at first, more for each return, and at the most.
const SPREAD: i32 = 10;
const SPREAD_A_RETURN: i32 = 6;
const MOST_SPREAD: i32 = 72;
/// A gator's tail reaches this far in front of its lane.
const GATOR_REACH: Fixed = Fixed::whole(4);
/// A shell is lost in the reeds this far behind a lane.
const REEDS: Fixed = Fixed::whole(-16);
/// A lob that nobody bats falls in the water this many frames after it comes down.
const LOB_SKIP: u32 = 12;
/// For sinking a rival.
const SINKING_POINTS: u32 = 5000;

pub fn step_shells(world: &mut World, events: &mut Events) {
    for place in 0..world.shells.len() {
        let mut shell = world.shells[place];
        if shell.fly() {
            events.play(Sfx::Bounce);
        }
        for meet in [meet_bugs, meet_armour, meet_lane] {
            if shell.is_low() {
                meet(&mut shell, world, events);
            }
        }
        world.shells[place] = shell;
    }
    world.shells.retain(|shell| !shell.is_gone);
}

fn meet_bugs(shell: &mut Shell, world: &mut World, events: &mut Events) {
    for place in 0..world.bugs.len() {
        let bug = world.bugs[place];
        if !bug.is_solid() || !bug.area().overlaps(shell.area()) {
            continue;
        }
        match (shell.flight, bug.kind) {
            (Flight::Lob, _) => return,
            (Flight::Shot, Kind::Beetle) => return glance_off(shell, world, events),
            (Flight::Shot, _) => {
                shell.is_gone = true;
                return bug::kill(world, place, shell.owner, 1, events);
            }
            // A player cannot steer a rebound, so a spider lets it by.
            (Flight::Ball, Kind::Spider) if !shell.is_outbound() => {}
            (Flight::Ball, Kind::Spider) => {
                shell.is_gone = true;
                world.effects.show(Sight::Web, bug.at);
                sting::fan(world, bug.at, shell.owner, 3);
                return events.play(Sfx::Caught);
            }
            (Flight::Ball, _) => bug::kill(world, place, shell.owner, shell.multiplier(), events),
        }
    }
}

/// The flagship and logs. They turn back only what a player aimed, so that no ball is trapped behind one.
fn meet_armour(shell: &mut Shell, world: &mut World, events: &mut Events) {
    let hits_log =
        world.flotsam.iter().any(|junk| junk.kind == Junk::Log && junk.area().overlaps(shell.area()));
    let hits_plate = flagship::hit(world, shell, events) == Hit::TooWeak;
    if (hits_log || hits_plate) && shell.is_outbound() {
        glance_off(shell, world, events);
    }
}

fn glance_off(shell: &mut Shell, world: &mut World, events: &mut Events) {
    world.effects.show(Sight::Sparks, shell.at);
    events.play(Sfx::Clink);
    send_back(shell, world);
}

/// A ball always comes back. A shot does only if its owner has nothing else to bat.
fn send_back(shell: &mut Shell, world: &mut World) {
    let is_rallying = |other: &Shell| {
        other.flight != Flight::Shot
            && !other.is_gone
            && (other.owner == shell.owner || !world.has_two_boats())
    };
    if shell.flight == Flight::Shot && world.shells.iter().any(is_rallying) {
        shell.is_gone = true;
        return;
    }
    let boat = world.boats[1 - river::side_ahead(shell.velocity)];
    let spread = (SPREAD + SPREAD_A_RETURN * shell.returns.min(99) as i32).min(MOST_SPREAD);
    let near = if boat.is_afloat() { boat.row.round() } else { MIDDLE.y };
    let row = world.dice.range((near - spread).max(HIGHEST)..=(near + spread).min(LOWEST));
    shell.rebound(Fixed::whole(row));
}

fn meet_lane(shell: &mut Shell, world: &mut World, events: &mut Events) {
    let side = river::side_ahead(shell.velocity);
    let distance = river::ahead(side, shell.at);
    if world.has_gators(side) && distance < GATOR_REACH {
        send_back(shell, world);
        let (sight, sound) = if shell.is_gone { (Sight::Gulp, Sfx::Gulp) } else { (Sight::Slap, Sfx::Slap) };
        world.effects.show(sight, shell.at);
        events.play(sound);
    } else if world.boats[side].is_hit_by(shell.area()) {
        shell.is_gone = true;
        hit_boat(shell, side, world, events);
    } else if distance < REEDS || (shell.flight == Flight::Lob && shell.age > LOB + LOB_SKIP) {
        shell.is_gone = true;
        world.effects.show(Sight::Splash, shell.at);
        if shell.flight == Flight::Ball {
            events.play(Sfx::RallyLost);
        }
    }
}

/// Whether a shell would sink a side's boat. Any other only dazes it.
pub fn is_deadly(shell: &Shell, side: usize, world: &World) -> bool {
    let is_bonus_stage = world.stage().mayflies.is_some();
    (shell.heat() >= BURNING && !is_bonus_stage)
        || (world.are_rivals && shell.flight == Flight::Ball && shell.owner != side)
}

fn hit_boat(shell: &Shell, side: usize, world: &mut World, events: &mut Events) {
    if !is_deadly(shell, side, world) {
        world.effects.show(Sight::Sparks, shell.at);
        return boat::daze(world, side, events);
    }
    boat::sink(world, side, events);
    if world.are_rivals && shell.owner != side {
        world.pay(shell.owner, SINKING_POINTS, shell.at);
    }
}
