//! The elastic rope between two riggers, and the clamps with which each makes himself the other's pivot.

use upright_board::{Controls, Events, Fixed, Point, Rect, Vector};

use crate::motion::{self, DROP_FRAMES};
use crate::rigger::{Footing, Rigger, SIZE, TO_FEET};
use crate::sounds::Sfx;
use crate::tower::{Floor, Tower};

/// The rope's length when nobody is clamped, and when it hangs from a pivot.
pub const SLACK_LENGTH: Fixed = Fixed::whole(88);
pub const SWING_LENGTH: Fixed = Fixed::whole(56);
/// Pixels of stretch that add a pixel a frame to a speed in the air, and that drag a pixel a frame on a floor.
const GIVE_IN_THE_AIR: i32 = 48;
const GIVE_ON_A_FLOOR: i32 = 24;
const STRONGEST_PULL: Fixed = Fixed::ONE;
/// A stretched rope takes this part off a speed away from it, in each frame.
const DAMPING: i32 = 10;

/// Nobody is hauled to a pivot nearer than this.
const SHORTEST_HAUL: Fixed = Fixed::whole(16);
/// A rigger who clamps this far above his partner plucks him off his floor.
const PLUCK_HEIGHT: i32 = 44;
/// A haul aims just over the pivot's head.
const OVER_THE_HEAD: Point = Point::new(0, -6);
/// How far from his middle a rigger in the air can grab a floor, and a ring.
const FLOOR_REACH: Point = Point::new(7, 11);
const RING_REACH: Fixed = Fixed::whole(18);
const BELOW_A_RING: Point = Point::new(0, 9);
/// A dangling partner pulls a rigger off his floor after this many frames.
pub const MOST_STRAIN: u32 = 60;

/// Works the rope for a frame, and says whether it is taut.
pub fn step(riggers: &mut [Rigger; 2], tower: &Tower, events: &mut Events) -> bool {
    let has_just_clamped = riggers.each_mut().map(|rigger| work_clamp(rigger, tower, events));
    let before = *riggers;
    for (rigger, partner) in riggers.iter_mut().zip(before.iter().rev()) {
        match partner.grip {
            _ if rigger.is_clamped() || rigger.haul.is_some() => rigger.strain = 0,
            Some(grip) => {
                let is_plucked = rigger.is_in_the_air() || (rigger.at - grip).y.round() > PLUCK_HEIGHT;
                let is_due = has_just_clamped[partner.seat] && is_plucked;
                hang_from(rigger, grip + OVER_THE_HEAD.into(), is_due, events);
            }
            None => {
                pull(rigger, partner.at, SLACK_LENGTH);
                bear(rigger, partner, events);
            }
        }
    }
    riggers.iter().any(|rigger| rigger.is_clamped() || rigger.haul.is_some())
        || (riggers[0].at - riggers[1].at).length() > SLACK_LENGTH
}

/// He swings from a pivot, and is hauled past it if that is due, if he presses A, or if he is in the fog.
pub fn hang_from(rigger: &mut Rigger, pivot: Vector, is_due: bool, events: &mut Events) {
    let is_wanted = is_due || rigger.pressed.has(Controls::A) || rigger.is_in_fog;
    if is_wanted && (pivot - rigger.at).length() >= SHORTEST_HAUL {
        motion::haul(rigger, pivot, events);
    } else {
        pull(rigger, pivot, SWING_LENGTH);
    }
    rigger.strain = 0;
}

fn pull(rigger: &mut Rigger, toward: Vector, length: Fixed) {
    let span = toward - rigger.at;
    let stretch = span.length() - length;
    if stretch <= Fixed::ZERO {
        return;
    }
    let way = span.with_length(Fixed::ONE);
    if rigger.is_in_the_air() {
        let speed_away = -(rigger.speed.x * way.x + rigger.speed.y * way.y).min(Fixed::ZERO);
        rigger.speed += way * ((stretch / GIVE_IN_THE_AIR).min(STRONGEST_PULL) + speed_away / DAMPING);
        rigger.is_swinging = span.y < Fixed::ZERO;
    } else {
        rigger.drag = way.x * stretch / GIVE_ON_A_FLOOR;
    }
}

/// A rigger who does not clamp is pulled off his floor by a partner who dangles below.
fn bear(rigger: &mut Rigger, partner: &Rigger, events: &mut Events) {
    let span = partner.at - rigger.at;
    let is_loaded = partner.is_in_the_air() && span.y > SWING_LENGTH && span.length() > SLACK_LENGTH;
    let can_slip = rigger.footing.is_some_and(|footing| footing != Footing::Floor(Floor::Slab));
    rigger.strain = if is_loaded && can_slip { rigger.strain + 1 } else { rigger.strain.saturating_sub(2) };
    if rigger.strain >= MOST_STRAIN {
        (rigger.strain, rigger.footing, rigger.dropping) = (0, None, DROP_FRAMES);
        rigger.speed.y = Fixed::ONE;
        events.play(Sfx::Slip);
    }
}

/// Says whether he has clamped in this frame.
fn work_clamp(rigger: &mut Rigger, tower: &Tower, events: &mut Events) -> bool {
    if !rigger.held.has(Controls::B) {
        (rigger.grip, rigger.has_let_go) = (None, false);
    } else if !rigger.is_clamped() && !rigger.has_let_go && rigger.haul.is_none() {
        rigger.grip = grip_within_reach(rigger, tower);
        if rigger.is_clamped() {
            (rigger.flying, rigger.dropping) = (0, 0);
            events.play(Sfx::Clamp);
            return true;
        }
    }
    false
}

/// Where his middle will be once he has clamped.
fn grip_within_reach(rigger: &Rigger, tower: &Tower) -> Option<Vector> {
    if rigger.footing.is_some() {
        return Some(rigger.at);
    }
    let middle = rigger.at.round();
    let ring = tower.rings.iter().find(|&&ring| (Vector::from(ring) - rigger.at).length() <= RING_REACH);
    let floor = tower
        .floors_in(Rect::around(middle, 2 * FLOOR_REACH.x, 2 * FLOOR_REACH.y))
        .filter(|&(_, floor)| !matches!(floor, Floor::Slab | Floor::Net))
        .min_by_key(|(top, _)| (top.x - middle.x).abs())
        .map(|(top, _)| Point::new(middle.x.clamp(top.x - SIZE.x, top.x + SIZE.x), top.y) - TO_FEET);
    ring.map(|&ring| ring + BELOW_A_RING).or(floor).map(Vector::from)
}
