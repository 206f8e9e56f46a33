//! How a rigger runs, jumps, lands and is hauled. Speeds are in pixels a frame.

use upright_board::{Controls, Events, Fixed, Point, Solidity, Vector};

use crate::rigger::{Footing, Haul, Rigger, SIZE, TO_FEET};
use crate::sounds::Sfx;
use crate::stages::TOWER_WIDTH;
use crate::tower::{self, Floor, TROLLEY_WIDTH, Tower};

pub const RUN: Fixed = Fixed::ratio(3, 2);
/// What the stick adds in a frame: on a floor, in the air, after a haul, and on a swing.
const FLOOR_GRIP: Fixed = Fixed::ratio(3, 10);
pub const AIR_GRIP: Fixed = Fixed::ratio(1, 5);
const FLIGHT_DRAG: Fixed = Fixed::ratio(1, 14);
const SWING_PUMP: Fixed = Fixed::ratio(1, 16);
const FASTEST: Fixed = Fixed::whole(7);

/// A full jump rises 42 pixels in 20 frames. He falls faster than he rose, and faster still if A is let go.
pub const JUMP: Fixed = Fixed::ratio(42, 10);
pub const RISING_GRAVITY: Fixed = Fixed::ratio(1, 5);
pub const FALLING_GRAVITY: Fixed = Fixed::ratio(1, 4);
const CUT_GRAVITY: Fixed = Fixed::ratio(1, 2);
const FASTEST_FALL: Fixed = Fixed::whole(4);
/// A net throws him three floors up.
pub const NET_BOUNCE: Fixed = Fixed::ratio(68, 10);

pub const HAUL_SPEED: Fixed = Fixed::ratio(52, 10);
/// A haul ends this near its goal, or after this many frames, and always leaves him rising at least this fast.
const HAUL_ARRIVES: Fixed = Fixed::whole(7);
const LONGEST_HAUL: u32 = 45;
pub const LEAST_LIFT: Fixed = Fixed::ratio(36, 10);
const FLIGHT: u32 = 48;

/// How fast he pulls himself to what he has clamped.
const PULL_UP: Fixed = Fixed::whole(3);
pub const DROP_FRAMES: u32 = 6;
const LANDING_FRAMES: u32 = 5;

/// Moves him by a frame. `wind` is what a gust adds to his step.
pub fn step(rigger: &mut Rigger, tower: &mut Tower, wind: Fixed, events: &mut Events) {
    let Rigger { flying, dropping, stunned, shield, landing, .. } = rigger;
    for frames in [flying, dropping, stunned, shield, landing] {
        *frames = frames.saturating_sub(1);
    }
    if rigger.stick().x != 0 {
        rigger.facing = rigger.stick().x;
    }
    jump(rigger, events);
    if let Some(grip) = rigger.grip {
        hold_on(rigger, grip, tower, events);
    } else if let Some(haul) = rigger.haul {
        be_hauled(rigger, haul);
    } else {
        steer(rigger);
        travel(rigger, tower, wind, events);
    }
    let margin = Fixed::whole(SIZE.x / 2);
    let inside = rigger.at.x.clamp(margin, Fixed::whole(TOWER_WIDTH) - margin);
    if inside != rigger.at.x {
        (rigger.at.x, rigger.speed.x) = (inside, Fixed::ZERO);
    }
    (rigger.is_swinging, rigger.drag) = (false, Fixed::ZERO);
}

fn jump(rigger: &mut Rigger, events: &mut Events) {
    if !rigger.jump_button.jumps(!rigger.is_in_the_air(), rigger.pressed.has(Controls::A)) {
        return;
    }
    if rigger.is_ducking() && rigger.footing != Some(Footing::Floor(Floor::Slab)) {
        (rigger.dropping, rigger.speed.y) = (DROP_FRAMES, Fixed::ONE);
    } else {
        (rigger.is_jumping, rigger.speed.y) = (true, -JUMP);
        rigger.deeds.jumps += 1;
        events.play([Sfx::Jump, Sfx::SecondJump][rigger.seat]);
    }
    rigger.has_let_go |= rigger.is_clamped();
    (rigger.footing, rigger.grip) = (None, None);
}

fn steer(rigger: &mut Rigger) {
    let (push, speed) = (rigger.stick().x, rigger.speed.x);
    let is_against = (speed * push) < Fixed::ZERO;
    let grip = match rigger.footing {
        Some(_) => FLOOR_GRIP,
        None if rigger.is_swinging => return rigger.speed.x += SWING_PUMP * push,
        None if speed.abs() > RUN && !is_against => FLIGHT_DRAG,
        None => AIR_GRIP,
    };
    rigger.speed.x += (RUN * push - speed).clamp(-grip, grip);
}

fn travel(rigger: &mut Rigger, tower: &mut Tower, wind: Fixed, events: &mut Events) {
    let carried = match rigger.footing {
        Some(Footing::Floor(floor)) => floor.drift(),
        Some(Footing::Trolley(place)) => trolley_step(tower, place),
        None => {
            fall(rigger);
            Fixed::ZERO
        }
    };
    let blown = if rigger.is_ducking() { Fixed::ZERO } else { wind };
    let step = rigger.speed + Vector::new(carried + blown + rigger.drag, Fixed::ZERO);
    let is_dropping = rigger.dropping > 0;
    let solidity = |tile| match tower::solidity(tile) {
        Solidity::Ledge if is_dropping => Solidity::Open,
        solidity => solidity,
    };
    let feet_before = rigger.feet().y;
    let moved = tower.floors.move_box(rigger.at, SIZE, step, solidity);
    rigger.at = moved.position;
    if moved.stopped_x.is_some() {
        rigger.speed.x = Fixed::ZERO;
    }
    if moved.stopped_y.is_some() && step.y < Fixed::ZERO {
        rigger.speed.y = Fixed::ZERO;
        events.play(Sfx::Bonk);
    }
    find_footing(rigger, feet_before, tower, events);
}

fn trolley_step(tower: &Tower, place: usize) -> Fixed {
    let trolley = tower.trolleys[place];
    Fixed::whole(trolley.at(tower.frames).x - trolley.at(tower.frames.saturating_sub(1)).x)
}

fn fall(rigger: &mut Rigger) {
    let is_rising = rigger.speed.y < Fixed::ZERO;
    rigger.is_jumping &= is_rising;
    let gravity = match is_rising {
        true if rigger.is_jumping && !rigger.held.has(Controls::A) => CUT_GRAVITY,
        true if !rigger.is_swinging => RISING_GRAVITY,
        _ => FALLING_GRAVITY,
    };
    rigger.speed.y = (rigger.speed.y + gravity).min(FASTEST_FALL);
    rigger.speed = rigger.speed.capped(FASTEST);
}

fn find_footing(rigger: &mut Rigger, feet_before: i32, tower: &mut Tower, events: &mut Events) {
    let was_in_the_air = rigger.footing.take().is_none() && !rigger.is_clamped();
    if rigger.speed.y < Fixed::ZERO {
        return;
    }
    let feet = rigger.feet();
    let is_on_trolley = |top: Point| {
        (feet_before..=feet.y).contains(&top.y) && (top.x - feet.x).abs() < (TROLLEY_WIDTH + SIZE.x) / 2
    };
    let tile = tower.floors.floor_under(rigger.at, SIZE, tower::solidity);
    let floor = tile.and_then(|tile| Floor::of_tile(tower.floors.get(tile)));
    let trolley = tower.trolleys.iter().position(|trolley| is_on_trolley(trolley.at(tower.frames)));
    let (footing, level) = match (floor, trolley) {
        (Some(Floor::Slab), _) => (Footing::Floor(Floor::Slab), feet.y),
        _ if rigger.dropping > 0 => return,
        (Some(floor), _) => (Footing::Floor(floor), feet.y),
        (None, Some(place)) => (Footing::Trolley(place), tower.trolleys[place].track.y),
        (None, None) => return,
    };
    (rigger.at.y, rigger.speed.y, rigger.level) = (Fixed::whole(level - TO_FEET.y), Fixed::ZERO, level);
    (rigger.footing, rigger.flying, rigger.is_jumping) = (Some(footing), 0, false);
    match (floor, tile) {
        (Some(Floor::Net), _) => {
            launch(rigger, NET_BOUNCE);
            return events.play(Sfx::Net);
        }
        (Some(Floor::Plank), Some(tile)) => tower.loosen(tile, events),
        (Some(_), Some(tile)) => rigger.safe_spot = Point::new(tower.floors.area_of(tile).centre().x, level),
        _ => {}
    }
    if was_in_the_air {
        // Boots grip at once, so that a long flight does not end in a skid.
        (rigger.landing, rigger.speed.x) = (LANDING_FRAMES, rigger.speed.x.clamp(-RUN, RUN));
        events.play(Sfx::Land);
    }
}

/// Throws him upward, whatever he does with A.
pub fn launch(rigger: &mut Rigger, speed: Fixed) {
    (rigger.speed.y, rigger.footing, rigger.is_jumping) = (-speed, None, false);
    rigger.jump_button.cancel();
}

fn hold_on(rigger: &mut Rigger, mut grip: Vector, tower: &mut Tower, events: &mut Events) {
    if let Some(Footing::Trolley(place)) = rigger.footing {
        grip.x += trolley_step(tower, place);
    }
    let step = (grip - rigger.at).capped(PULL_UP);
    (rigger.at, rigger.speed, rigger.grip) = (rigger.at + step, Vector::ZERO, Some(grip));
    let had_footing = rigger.footing.is_some();
    if rigger.at == grip {
        find_footing(rigger, rigger.feet().y, tower, events);
    }
    // The plank that he clamped has dropped.
    if had_footing && rigger.footing.is_none() {
        rigger.grip = None;
    }
}

/// Starts a haul, which passes in front of every floor.
pub fn haul(rigger: &mut Rigger, to: Vector, events: &mut Events) {
    rigger.haul = Some(Haul { to, frames: 0 });
    (rigger.footing, rigger.is_jumping) = (None, false);
    rigger.jump_button.cancel();
    rigger.deeds.flights += 1;
    if rigger.is_in_fog {
        rigger.deeds.catches += 1;
        events.play(Sfx::Caught);
    }
    events.play(Sfx::Twang);
}

fn be_hauled(rigger: &mut Rigger, haul: Haul) {
    let span = haul.to - rigger.at;
    // His speed turns toward the goal over a few frames, which feels like elastic.
    rigger.speed += (span.with_length(HAUL_SPEED) - rigger.speed) / 3;
    rigger.at += rigger.speed;
    rigger.haul = Some(Haul { frames: haul.frames + 1, ..haul });
    if span.length() <= HAUL_ARRIVES || haul.frames >= LONGEST_HAUL {
        (rigger.haul, rigger.flying) = (None, FLIGHT);
        rigger.speed.y = rigger.speed.y.min(-LEAST_LIFT);
    }
}
