//! How the pilot follows its route: where to walk, when to jump, and where to come down.

use upright_board::{Controls, Fixed, Point, Vector};

use super::habits::toward;
use super::route::{Ground, Route};
use crate::bag;
use crate::motion::{AIR_GRIP, FALLING_GRAVITY, HAUL_SPEED, LEAST_LIFT, RISING_GRAVITY, RUN};
use crate::rigger::{Footing, Rigger, TO_FEET};
use crate::stages::{self, CELL, COLUMNS};
use crate::tower::{Floor, Trolley};
use crate::world::World;

/// It jumps up when its goal is this near across, and from this near to the end of a floor in any case.
const TAKE_OFF: i32 = 30;
const BRINK: i32 = 3;
const JUMP_FRAMES: u32 = 28;
/// It trusts a trolley that will be this near.
const TROLLEY_REACH: i32 = 44;
/// A ring is worth a throw if it saves this much of the route.
const RING_SAVING: u16 = 70;
/// It looks for a floor this many rows below itself.
const LOOK_DOWN: i32 = 6;

/// The cell of the floor that he stands on, though his middle may be past its end.
pub fn cell_under(rigger: &Rigger, route: &Route) -> Point {
    let cells = [0, -5, 5].map(|across| stages::cell_at(rigger.feet() + Point::new(across, 0)));
    cells.into_iter().find(|&cell| route.ground(cell) != Ground::Air).unwrap_or(cells[0])
}

fn trolley_on(cell: Point, world: &World) -> Option<&Trolley> {
    world.tower.trolleys.iter().find(|trolley| trolley.track.contains(stages::top(cell)))
}

/// Where to come down on a cell, so many frames from now.
pub fn aim(cell: Point, world: &World, frames: u32) -> i32 {
    trolley_on(cell, world).map_or(stages::top(cell).x, |trolley| trolley.at(world.tower.frames + frames).x)
}

/// What to hold on a floor, and the cell that it is making for.
pub fn on_foot(rigger: &Rigger, world: &World, route: &Route) -> (Controls, Option<Point>) {
    let (here, feet) = (cell_under(rigger, route), rigger.feet());
    let Some(mut next) = route.next(here) else { return (toward(rigger, stages::TOWER_WIDTH / 2), None) };
    let is_riding = matches!(rigger.footing, Some(Footing::Trolley(_)));
    while is_riding && next.y == here.y && route.ground(next) == Ground::Track {
        next = route.next(next).unwrap_or_default();
    }
    let is_for_track = route.ground(next) == Ground::Track;
    let goal = aim(next, world, JUMP_FRAMES);
    let (across, stay) = (goal - feet.x, toward(rigger, aim(here, world, 0)));
    let is_gone = route.ground(next) == Ground::Floor(Floor::Plank)
        && world.tower.floor_at(stages::top(next)).is_none();
    if is_for_track && across.abs() > TROLLEY_REACH || is_gone {
        let has_room = world.tower.is_firm_at(feet + Point::new(across.signum() * CELL / 2, 0));
        return (if has_room { toward(rigger, goal) } else { stay }, None);
    }
    let is_walk = next.y == here.y && (next.x - here.x).abs() <= 1 && !is_riding && !is_for_track;
    let is_at_brink =
        world.tower.floor_at(feet + Point::new(across.signum() * BRINK, 0)).is_none() && !is_riding;
    let is_near = across.abs() <= if is_riding || is_for_track { TROLLEY_REACH } else { TAKE_OFF };
    // A jump on to a slab must start clear of it.
    let is_under_slab = (-1..=1)
        .any(|side| world.tower.floor_at(feet + Point::new(side * 6, -2 * CELL)) == Some(Floor::Slab));
    match () {
        () if is_walk => (toward(rigger, goal), Some(next)),
        () if is_under_slab || is_riding && !is_near => (stay, None),
        () if is_near || is_at_brink => (toward(rigger, goal) | Controls::A, Some(next)),
        () => (toward(rigger, goal), Some(next)),
    }
}

/// The best cell that a rigger whose middle is here, at this speed, can steer to.
pub fn landing(at: Vector, speed: Vector, world: &World, route: &Route) -> Option<Point> {
    let feet = at.round() + TO_FEET;
    let (rising, falling) = (-speed.y.min(Fixed::ZERO), speed.y.max(Fixed::ZERO));
    let frames_up = (rising / RISING_GRAVITY).floor();
    let peak = feet.y - (rising * frames_up / 2).floor() + 3;
    let first_row = (peak + CELL - 1).div_euclid(CELL);
    let mut best = None;
    for row in first_row..=feet.y.div_euclid(CELL) + LOOK_DOWN {
        if row * CELL > world.fog.top.round() {
            break;
        }
        let head_start = (falling / FALLING_GRAVITY).floor();
        let fall =
            (Fixed::whole(2 * (row * CELL - peak)) / FALLING_GRAVITY).floor() + head_start * head_start;
        let frames = frames_up + fall.isqrt() - head_start;
        let [left, right] = [-1, 1].map(|way| feet.x + way * furthest(speed.x * way, frames));
        for cell in (0..COLUMNS).map(|column| Point::new(column, row)) {
            let Some(cost) = route.cost(cell) else { continue };
            let is_there =
                route.ground(cell) == Ground::Track || world.tower.floor_at(stages::top(cell)).is_some();
            let is_reached = (left - CELL / 2..=right + CELL / 2).contains(&aim(cell, world, frames as u32));
            if is_there && is_reached && best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, cell));
            }
        }
    }
    best.map(|(_, cell)| cell)
}

/// How far he can get one way in so many frames, from this speed that way. It errs on the short side.
fn furthest(speed: Fixed, frames: i32) -> i32 {
    let lack = (RUN - speed).max(Fixed::ZERO);
    (RUN * (frames - 3) - lack * lack / (AIR_GRIP * 2)).floor()
}

/// Whether a throw at the nearest ring would land him well ahead of this cell.
pub fn is_ring_worth_it(rigger: &Rigger, here: Point, world: &World, route: &Route) -> bool {
    let Some(ring) = bag::ring_in_range(rigger, &world.tower, 0).map(Vector::from) else { return false };
    let mut speed = (ring - rigger.at).with_length(HAUL_SPEED);
    speed.y = speed.y.min(-LEAST_LIFT);
    let after =
        landing(ring + Point::new(0, 4).into(), speed, world, route).and_then(|cell| route.cost(cell));
    after.zip(route.cost(here)).is_some_and(|(after, now)| after + RING_SAVING < now)
}
