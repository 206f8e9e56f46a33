//! How a bug flies: in, to its place, out in a dive, and round again.

use upright_board::{Angle, Events, Fixed, Point, Vector};

use crate::bug::{Bug, Kind, State, UPSTREAM};
use crate::river::{self, MIDDLE, RIVER};
use crate::sounds::Sfx;
use crate::world::World;
use crate::{blast, boat, sting};

const CRUISE: Fixed = Fixed::ratio(5, 2);
const SHARP_TURN: Angle = Angle::degrees(12);
/// On the way in: how far from the formation's middle it starts, frames straight on, and frames in the loop.
const ENTRY_OFFSET: i32 = 14;
const ENTRY_RUN: u32 = 34;
const ENTRY_LOOP: u32 = 60;
/// This near its place it slides straight there.
const NEARLY_HOME: Fixed = Fixed::whole(28);
/// How far outside the river a bug appears and vanishes.
const OFF_SCREEN: i32 = 10;

const HATCHING: u32 = 16;
/// It turns three quarters of a circle in this many frames, and so ends facing its target.
const PEELING: u32 = 36;
const PEEL_SPEED: Fixed = Fixed::ratio(3, 2);
const DIVE_TURN: Angle = Angle::degrees(3);
/// This near the lane a diver stops chasing, and levels out to this angle, so that it can be dodged.
const COMMITTED: Fixed = Fixed::whole(44);
const STEEPEST: Angle = Angle::degrees(35);
/// A midge's weave: pixels to each side, and frames there and back.
const WEAVE: (i32, i32) = (34, 70);
/// The frames of a dive in which a wasp fires, each with the threat from which it does.
const STINGS: [(u32, i32); 3] = [(4, 0), (20, 6), (36, 14)];

/// A darter hovers this far in front of the lane, and this far off the boat's row.
const HOVER: Point = Point::new(88, 34);
const HOVERING: u32 = 56;
const AIMING: u32 = 28;

/// A mayfly's pixels a frame along the river, and the frames of one swing across it and back.
const MAYFLY_SPEED: Fixed = Fixed::ratio(4, 5);
const MAYFLY_SWING: i32 = 150;

pub fn step_bugs(world: &mut World, events: &mut Events) {
    for place in 0..world.bugs.len() {
        let mut bug = world.bugs[place];
        let (before, was_shown) = (bug.at, bug.is_shown());
        bug.age += 1;
        fly(&mut bug, world, events);
        bug.velocity = if was_shown { bug.at - before } else { Vector::ZERO };
        if bug.state == State::Diving {
            finish_dive(&mut bug, world, events);
        }
        world.bugs[place] = bug;
    }
    world.bugs.retain(|bug| bug.state != State::Gone);
}

fn fly(bug: &mut Bug, world: &mut World, events: &mut Events) {
    match bug.state {
        State::Waiting(until) if world.frames >= until => appear(bug, world),
        State::Waiting(_) | State::Gone => {}
        State::Entering => loop_in(bug),
        State::Homing => go_home(bug, world),
        State::Home => {
            bug.at = world.swarm.place(bug.slot);
            bug.heading = bug.heading.toward(UPSTREAM, SHARP_TURN);
        }
        State::Hatching => {
            bug.at += bug.heading.vector(PEEL_SPEED);
            if bug.age == HATCHING {
                bug.enter(State::Diving);
            }
        }
        State::Peeling => peel(bug),
        State::Hovering => hover(bug, world, events),
        State::Aiming if bug.age == AIMING => {
            bug.enter(State::Diving);
            events.play(Sfx::Dash);
        }
        State::Aiming => {}
        State::Diving => dive(bug, world, events),
        State::Passing => pass(bug, world),
    }
}

fn appear(bug: &mut Bug, world: &World) {
    let (row, heading) = if bug.is_from_top() {
        (RIVER.y - OFF_SCREEN, Angle::QUARTER)
    } else {
        (RIVER.bottom() + OFF_SCREEN, UPSTREAM)
    };
    let column = world.swarm.column.round() - river::facing(bug.side) * ENTRY_OFFSET;
    (bug.at, bug.heading) = (Point::new(column, row).into(), heading);
    bug.enter(if bug.kind == Kind::Mayfly { State::Passing } else { State::Entering });
}

fn loop_in(bug: &mut Bug) {
    if bug.age > ENTRY_RUN {
        let clockwise = if bug.is_from_top() { 1 } else { -1 } * river::facing(bug.side);
        bug.heading += Angle::turns(clockwise, ENTRY_LOOP as i32);
    }
    bug.at += bug.heading.vector(CRUISE);
    if bug.age == ENTRY_RUN + ENTRY_LOOP {
        bug.enter(State::Homing);
    }
}

fn go_home(bug: &mut Bug, world: &World) {
    let way = world.swarm.place(bug.slot) - bug.at;
    bug.heading = bug.heading.toward(way.angle(), SHARP_TURN);
    bug.at += if way.length() > NEARLY_HOME { bug.heading.vector(CRUISE) } else { way.capped(CRUISE) };
    if way.length() <= CRUISE {
        bug.enter(State::Home);
    }
}

fn peel(bug: &mut Bug) {
    bug.heading += Angle::turns(3 * river::facing(bug.side), 4 * PEELING as i32);
    bug.at += bug.heading.vector(PEEL_SPEED);
    if bug.age == PEELING {
        bug.enter(if bug.kind == Kind::Darter { State::Hovering } else { State::Diving });
    }
}

fn hover(bug: &mut Bug, world: &World, events: &mut Events) {
    let boat = world.boats[bug.side].at();
    let toward_middle = if boat.y < Fixed::whole(MIDDLE.y) { HOVER.y } else { -HOVER.y };
    bug.at +=
        (river::in_front(bug.side, HOVER.x, boat.y + Fixed::whole(toward_middle)) - bug.at).capped(CRUISE);
    bug.heading = bug.heading.toward((boat - bug.at).angle(), SHARP_TURN);
    if bug.age == HOVERING {
        bug.enter(State::Aiming);
        events.play(Sfx::Aim);
    }
}

fn dive(bug: &mut Bug, world: &mut World, events: &mut Events) {
    if bug.kind != Kind::Darter {
        let across = if bug.side == 0 { Angle::HALF } else { Angle::ZERO };
        let mut target = world.boats[bug.side].at();
        if bug.kind == Kind::Midge {
            target.y += Angle::turns(bug.age as i32, WEAVE.1).sin() * WEAVE.0;
        }
        let wanted = if river::ahead(bug.side, bug.at) > COMMITTED {
            (target - bug.at).angle()
        } else {
            across.toward(bug.heading, STEEPEST)
        };
        bug.heading = bug.heading.toward(wanted, DIVE_TURN);
    }
    bug.at += bug.heading.vector(world.quickened(bug.kind.speed()));
    let threat = world.threat();
    if bug.kind == Kind::Wasp && STINGS.iter().any(|&(age, from)| age == bug.age && threat >= from) {
        sting::fan(world, bug.at, bug.side, 1);
        events.play(Sfx::Sting);
    }
}

fn finish_dive(bug: &mut Bug, world: &mut World, events: &mut Events) {
    if boat::sink_any(world, bug.core(), events) {
        bug.state = State::Gone;
    } else if bug.kind == Kind::Firefly && river::ahead(bug.side, bug.at) <= Fixed::ZERO {
        bug.state = State::Gone;
        blast::start(world, bug.at, None, events);
    } else if !RIVER.inset(-2 * OFF_SCREEN).contains(bug.at.round()) {
        bug.at = Vector::new(world.swarm.column, Fixed::whole(RIVER.y - OFF_SCREEN));
        (bug.heading, bug.velocity) = (Angle::QUARTER, Vector::ZERO);
        bug.enter(State::Homing);
    }
}

/// A mayfly's slot is how wide it swings, and −1 if it comes from the top or 1 if from the bottom.
fn pass(bug: &mut Bug, world: &World) {
    let swing = Angle::turns(bug.age as i32, MAYFLY_SWING).sin() * bug.slot.x;
    let next = Vector::new(world.swarm.column + swing, bug.at.y - MAYFLY_SPEED * bug.slot.y);
    (bug.heading, bug.at) = ((next - bug.at).angle(), next);
    if !RIVER.inset(-2 * OFF_SCREEN).contains(bug.at.round()) {
        bug.state = State::Gone;
    }
}
