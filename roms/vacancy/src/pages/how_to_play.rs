//! One room taken, a step at a time. Each frame sets up a small floor as it is at that moment.

use upright_board::{Dice, Direction, Events, Font, Ink, Point, Rect, SECOND, Screen};

use crate::cells::{Cell, ORIGIN, PIXEL, SIDE, TILE, apart, main_way, on_screen};
use crate::door::{self, SPIN};
use crate::game::Phase;
use crate::ghost::{Ghost, Kind, State};
use crate::inks::{LIGHT, LILAC, STARS};
use crate::room;
use crate::view::{self, actors, hints};
use crate::watchman::{self, DASH_FRAMES};
use crate::world::World;

pub const FRAMES: u32 = 13 * SECOND;

const PLAN: &str = include_str!("../../floors/how-to-play.txt");
/// The part of that plan which shows.
const STAGE: Rect = Rect::new(ORIGIN.x + TILE - 2, ORIGIN.y + TILE - 4, 11 * TILE + 4, 3 * TILE + 7);
/// The corners of the way through the room, and how many cells along it the far doorstep is.
const ROUTE: [Cell; 6] =
    [Cell::new(1, 3), Cell::new(6, 3), Cell::new(6, 1), Cell::new(7, 1), Cell::new(7, 3), Cell::new(11, 3)];
const DOORSTEP: i32 = 10;
const GUESTS: i32 = 4;

/// The frames at which the ghosts come, the door slams, he goes on, and he dashes through a bride.
const GHOSTS: i32 = 130;
const SLAM: i32 = 400;
const GO_ON: i32 = 560;
const DASH: i32 = 600;

const STEPS: [(i32, &str); 5] = [
    (0, "LIGHT EVERY LAMP"),
    (GHOSTS, "LEAD THE GHOSTS THROUGH A ROOM"),
    (SLAM - 70, "SPIN THE DOOR TO SHUT THEM IN"),
    (SLAM + 30, "ONE PAYS 200. FOUR PAY 3200"),
    (GO_ON - 20, "DASH TO SLIP THROUGH A GHOST"),
];

pub fn draw(frame: u32, screen: &mut Screen) {
    let now = frame as i32;
    screen.caption(14, Font::Large, LIGHT, "HOW TO PLAY");
    for (line, (start, text)) in (0..).zip(STEPS).filter(|&(_, (start, _))| start <= now) {
        screen.caption(134 + 13 * line, Font::Bold, if now - start < 110 { Ink::WHITE } else { LILAC }, text);
    }
    let world = scene(now);
    screen.clipped(STAGE, |screen| {
        view::draw_floor(&world, Phase::Play, screen);
    });
    actors::draw_all(&world, Phase::Play, screen);
    screen.burst(on_screen(world.plan.rooms[0].middle()), STARS, now - SLAM);
    let beside_him = on_screen(world.watchmen[0].at) + Point::new(18, -20);
    if (SLAM - 60..SLAM).contains(&now) {
        hints::draw_button(beside_him, "A", frame, screen);
    } else if (GO_ON..DASH).contains(&now) {
        hints::draw_button(beside_him, "B", frame, screen);
    }
}

/// The place and direction at a distance along the route.
fn on_route(mut distance: i32) -> (Point, Direction) {
    for leg in ROUTE.windows(2) {
        let (from, to) = (leg[0].centre(), leg[1].centre());
        let (length, way) = (apart(from, to), main_way(to - from).unwrap_or(Direction::Right));
        if distance <= length {
            return (from + way.step() * distance, way);
        }
        distance -= length;
    }
    (ROUTE[ROUTE.len() - 1].centre(), Direction::Down)
}

/// How far the watchman has come.
fn walked(now: i32) -> i32 {
    let dashed = (now - DASH).clamp(0, DASH_FRAMES as i32) * 2 * PIXEL;
    (now * 3 * PIXEL / 4).min(DOORSTEP * SIDE) + (now - GO_ON).max(0) * PIXEL / 2 + dashed
}

fn scene(now: i32) -> World {
    let mut world = World::new(Dice::new(0), false, 0);
    world.build(PLAN);
    world.clock.left = 1;
    let watchman = &mut world.watchmen[0];
    (watchman.at, watchman.facing) = on_route(walked(now));
    (watchman.state, watchman.walked) = (watchman::State::Walking, walked(now) as u32);
    watchman.is_moving = on_route(walked(now + 1)).0 != watchman.at;
    if (DASH..DASH + DASH_FRAMES as i32).contains(&now) {
        watchman.dash = DASH_FRAMES - (now - DASH) as u32;
    }
    for lamp in world.plan.lamps.iter_mut() {
        let is_at_lamp = |&frame: &i32| apart(on_route(walked(frame)).0, lamp.cell.centre()) < SIDE / 2;
        if let Some(lit) = (0..=now).step_by(4).find(is_at_lamp) {
            (lamp.lit_by, lamp.age) = (Some(0), (now - lit) as u32);
        }
    }
    for place in (0..GUESTS).filter(|_| now > GHOSTS) {
        let distance = (now.min(SLAM) - GHOSTS) * 72 - place * 16 * PIXEL;
        add_ghost(&mut world, Kind::Sleepwalker, Some(on_route(distance)).filter(|_| distance > 0));
    }
    if now >= SLAM {
        slam(&mut world, (now - SLAM) as u32);
    }
    let bride = ROUTE[5].centre() - Point::new((now - GO_ON + 30) * 70, 0);
    add_ghost(
        &mut world,
        Kind::Bride,
        (now > GO_ON - 30 && bride.x > SIDE).then_some((bride, Direction::Left)),
    );
    world.particles = Default::default();
    world.frames = now as u32;
    world
}

fn add_ghost(world: &mut World, kind: Kind, place: Option<(Point, Direction)>) {
    if let Some((at, heading)) = place {
        world.ghosts.push(Ghost {
            at,
            heading,
            state: State::Hunting,
            ..Ghost::new(kind, Cell::containing(at))
        });
    }
}

/// Shuts the room as it was shut `age` frames ago.
fn slam(world: &mut World, age: u32) {
    world.frames = SLAM as u32;
    door::turn(world, 0);
    room::take(world, 0, 0, GUESTS as u32, &mut Events::default());
    world.plan.doors[0].spin = SPIN.saturating_sub(age);
    for _ in 0..age.min(SECOND) {
        world.ghosts.iter_mut().for_each(Ghost::drift_to_bed);
    }
}
