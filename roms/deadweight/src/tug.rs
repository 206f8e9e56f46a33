//! The players' ships: how they fly, what they can take, and the cable between two.

use upright_board::{Angle, Controls, Events, Fixed, Point, SECOND, Seats, Vector};

use crate::effect::Sight;
use crate::sounds::Sfx;
use crate::space::{ahead, bearing, offset, speed, within, wrap};
use crate::world::World;
use crate::{fort, hook, raids, shot};

/// The part of it that can be hit, and the box that walls stop.
pub const RADIUS: i32 = 4;
pub const HULL: Point = Point::new(9, 9);
const TURN: Angle = Angle::degrees(6);
const THRUST: Fixed = speed(10);
pub const TOP_SPEED: Fixed = speed(210);
/// It loses one part in so many of its speed each frame: fewer under thrust, so that it corners.
const DRIFT_DRAG: i32 = 56;
const THRUST_DRAG: i32 = 26;
/// A push of the stick that is shorter than this only turns it.
pub const TAP: u32 = 6;
const THRUST_CONE: Angle = Angle::degrees(60);
const RELOAD: u32 = 9;
/// The ore that makes a shield.
pub const SHIELD: u8 = 4;
/// Beginners get mercy: in the first sectors a shield gains a cell by itself, after this many frames.
/// The last tug needs half as many, so in the first two sectors its shield is back before its grace is over.
const MENDING: [u32; 3] = [34, 38, 80];
/// Frames for which nothing hurts: after a launch, and after the shield has gone.
const LAUNCH_GRACE: u32 = 2 * SECOND;
const HIT_GRACE: u32 = 80;
const RETURN: u32 = 110;
/// How far from a fortress's walls a lone tug returns.
const RETURN_CLEARANCE: i32 = 60;
/// How far apart two tugs can be, which keeps both in the view.
pub const CABLE: Point = Point::new(230, 160);
const HIGHEST_SCORE: u32 = 99_999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    /// It turns toward where the stick points, and thrusts.
    Point,
    /// Left and right turn it, and up thrusts.
    Rotate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Nobody has this seat.
    Absent,
    Flying,
    Returning {
        left: u32,
    },
    Out,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    pub enemies: u32,
    pub forts: u32,
    pub miners: u32,
    pub throws: u32,
    pub best_chain: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tug {
    pub seat: usize,
    pub state: State,
    pub steering: Steering,
    pub at: Vector,
    pub velocity: Vector,
    pub heading: Angle,
    pub is_thrusting: bool,
    /// Frames for which the stick has been pushed.
    pub pushed: u32,
    reload: u32,
    pub grace: u32,
    pub ore: u8,
    /// Enemies that its last rock has hit, and miners picked up in this sector with this tug.
    pub chain: u32,
    pub aboard: u32,
    /// Counts the one in play.
    pub lives: u8,
    pub lives_won: u32,
    pub score: u32,
    pub deeds: Deeds,
}

impl Tug {
    pub fn new(seat: usize, steering: Steering) -> Self {
        Self {
            seat,
            state: State::Absent,
            steering,
            at: Vector::ZERO,
            velocity: Vector::ZERO,
            heading: Angle::ZERO,
            is_thrusting: false,
            pushed: 0,
            reload: 0,
            grace: 0,
            ore: 0,
            chain: 0,
            aboard: 0,
            lives: 0,
            lives_won: 0,
            score: 0,
            deeds: Deeds::default(),
        }
    }

    pub fn launch(&mut self, at: Vector) {
        let (velocity, grace) = (Vector::ZERO, LAUNCH_GRACE);
        *self = Self { state: State::Flying, at, velocity, grace, ore: SHIELD, aboard: 0, ..*self };
        self.is_thrusting = false;
    }

    pub fn is_flying(&self) -> bool {
        self.state == State::Flying
    }

    pub fn is_in_play(&self) -> bool {
        matches!(self.state, State::Flying | State::Returning { .. })
    }

    pub fn has_shield(&self) -> bool {
        self.ore == SHIELD
    }

    /// Adds a cell to the shield.
    pub fn mend(&mut self, events: &mut Events) {
        if self.ore + 1 == SHIELD {
            events.play(Sfx::ShieldMended);
        }
        self.ore = (self.ore + 1).min(SHIELD);
    }

    pub fn earn(&mut self, points: u32) {
        self.score = (self.score + points).min(HIGHEST_SCORE);
    }

    fn steer(&mut self, controls: Controls) {
        let stick = controls.movement();
        self.pushed = if stick.is_some() { self.pushed.saturating_add(1) } else { 0 };
        self.is_thrusting = match (stick, self.steering) {
            (None, _) => false,
            (Some(way), Steering::Point) => {
                self.heading = self.heading.toward(way.into(), TURN);
                self.pushed > TAP && self.heading.is_within(THRUST_CONE, way.into())
            }
            (Some(way), Steering::Rotate) => {
                self.heading += TURN * way.step().x * 3 / 4;
                way.step().y < 0
            }
        };
    }
}

pub fn step_all(world: &mut World, seats: Seats, events: &mut Events) {
    for (seat, controls) in seats.into_iter().enumerate() {
        match world.tugs[seat].state {
            State::Flying => {
                fly(world, seat, controls, events);
                hook::work(world, seat, controls.has(Controls::B), events);
                if controls.has(Controls::A)
                    && world.tugs[seat].reload == 0
                    && hook::load(world, seat).is_none()
                {
                    world.tugs[seat].reload = RELOAD;
                    shot::fire(world, seat, events);
                }
            }
            State::Returning { left: 1 } => come_back(world, seat, events),
            State::Returning { left } => {
                // The turn passes as the wreck fades, so that the next begins with a launch.
                if left == 2 {
                    events.hand_over();
                }
                world.tugs[seat].state = State::Returning { left: left - 1 };
            }
            State::Absent | State::Out => {}
        }
    }
}

fn fly(world: &mut World, seat: usize, controls: Controls, events: &mut Events) {
    let (mut tug, partner) = (world.tugs[seat], world.tugs[1 - seat]);
    (tug.reload, tug.grace) = (tug.reload.saturating_sub(1), tug.grace.saturating_sub(1));
    if let Some(&frames) = MENDING.get(world.number as usize - 1)
        && world.frames.is_multiple_of(if tug.lives > 1 { frames } else { frames / 2 })
    {
        tug.mend(events);
    }
    tug.steer(controls);
    if tug.is_thrusting {
        let burden = hook::load(world, seat).map_or(0, |rock| rock.size.weight());
        tug.velocity += tug.heading.vector(THRUST * 12 / (12 + burden)) - tug.velocity / THRUST_DRAG;
        if world.frames.is_multiple_of(8) {
            events.play(Sfx::Thrust);
        }
    } else {
        tug.velocity -= tug.velocity / DRIFT_DRAG;
    }
    tug.velocity = tug.velocity.capped(TOP_SPEED);
    if partner.is_flying() {
        let gap = offset(partner.at, tug.at);
        let (across, down) = (haul(gap.x, tug.velocity.x, CABLE.x), haul(gap.y, tug.velocity.y, CABLE.y));
        tug.velocity -= Vector::new(across, down);
        world.tugs[1 - seat].velocity += Vector::new(across, down);
    }
    let was_fast = tug.velocity.length() > Fixed::ONE;
    if fort::bounce(&world.walls, &mut tug.at, &mut tug.velocity, HULL, 60).is_some() && was_fast {
        events.play(Sfx::Bump);
    }
    world.tugs[seat] = tug;
}

/// The speed along one axis that a taut cable takes from a tug, and gives to its partner.
fn haul(gap: Fixed, speed: Fixed, length: i32) -> Fixed {
    let is_leaving = (gap > Fixed::ZERO) == (speed > Fixed::ZERO);
    match gap.abs().round() - length {
        _ if !is_leaving => Fixed::ZERO,
        ..0 => Fixed::ZERO,
        0..12 => speed / 4,
        _ => speed,
    }
}

fn come_back(world: &mut World, seat: usize, events: &mut Events) {
    let (mut at, partner) = (world.tugs[seat].at, world.tugs[1 - seat]);
    if partner.is_flying() {
        at = partner.at;
    } else {
        if let Some(fort) =
            world.nearest_fort(at).filter(|fort| within(fort.reach + RETURN_CLEARANCE, fort.at, at))
        {
            at = ahead(fort.at, bearing(fort.at, at), fort.reach + RETURN_CLEARANCE);
        }
        raids::call_off(world);
    }
    world.tugs[seat].launch(wrap(at));
    world.show(Sight::Shock(24), at);
    events.play(Sfx::Launch);
}

/// Hurts any tug that a thing of this radius touches, and gives its seat.
pub fn strike(world: &mut World, at: Vector, radius: i32, events: &mut Events) -> Option<usize> {
    let is_touched = |tug: &Tug| tug.is_flying() && tug.grace == 0 && within(radius + RADIUS, at, tug.at);
    let seat = world.tugs.iter().position(is_touched)?;
    hurt(world, seat, at, events);
    Some(seat)
}

/// Takes the shield, or else the tug.
pub fn hurt(world: &mut World, seat: usize, from: Vector, events: &mut Events) {
    let tug = world.tugs[seat];
    if !tug.is_flying() || tug.grace > 0 || world.is_cleared() {
        return;
    }
    events.rumble_seat(seat);
    if tug.has_shield() {
        let velocity = bearing(from, tug.at).vector(speed(150));
        world.tugs[seat] = Tug { ore: 0, grace: HIT_GRACE, velocity, ..tug };
        world.show(Sight::Shock(20), tug.at);
        events.play(Sfx::ShieldBreaks);
    } else {
        wreck(world, seat, events);
    }
}

pub fn wreck(world: &mut World, seat: usize, events: &mut Events) {
    hook::drop_load(world, seat);
    let tug = &mut world.tugs[seat];
    tug.lives -= 1;
    tug.ore = 0;
    tug.state = if tug.lives > 0 { State::Returning { left: RETURN } } else { State::Out };
    let at = tug.at;
    world.tugs_lost += 1;
    world.show(Sight::Blast(18), at);
    world.show(Sight::Wreck { seat }, at);
    events.rumble_seat(seat);
    events.lose_life();
    events.play(Sfx::TugDies);
}
