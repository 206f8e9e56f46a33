//! The sandbag at the other end of a lone rigger's rope. B throws it: at gremlins, or round a ring.

use upright_board::{Controls, Events, Fixed, Point, Rect, Vector};

use crate::rigger::Rigger;
use crate::sounds::Sfx;
use crate::tower::Tower;
use crate::{motion, rope};

/// A throw slows by `TENSION` in each frame, so it stops after 74 pixels.
const THROW: Fixed = Fixed::ratio(15, 2);
const TENSION: Fixed = Fixed::ratio(2, 5);
const OUTWARD_FRAMES: u32 = 18;
const FASTEST: Fixed = Fixed::whole(10);
/// After a miss it droops, and is wound in at this speed. That makes wild throwing dangerous.
const REEL: Fixed = Fixed::ratio(3, 2);
const DROOP: Fixed = Fixed::ratio(1, 3);
/// A press of B waits this many frames for the bag to come back.
const BUFFER: u32 = 10;

/// A ring can be caught from this far, if it is at least this much above him and not behind him.
const RING_RANGE: Fixed = Fixed::whole(86);
const RING_ABOVE: i32 = 14;
const RING_BEHIND: i32 = 12;
/// From the fog, a throw catches any floor in this area above him.
const RESCUE_AREA: Point = Point::new(200, 150);
const RESCUE_CLEARANCE: i32 = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flight {
    #[default]
    Carried,
    Thrown,
    /// On its way to a ring, or to a floor in a rescue.
    Seeking(Point),
    Hooked,
    /// It springs back, from a hit or a ring.
    Returning,
    /// It has missed, and is wound in slowly on a slack rope.
    Reeling,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bag {
    pub flight: Flight,
    pub at: Vector,
    speed: Vector,
    /// Frames since `flight` changed.
    pub frames: u32,
    /// Frames for which a press of B still counts.
    wanted: u32,
    /// This throw has knocked something off.
    pub has_hit: bool,
}

impl Bag {
    pub fn is_out(&self) -> bool {
        self.flight != Flight::Carried
    }

    pub fn is_taut(&self) -> bool {
        !matches!(self.flight, Flight::Carried | Flight::Reeling)
    }

    /// It has struck something that it cannot knock over. Says whether that turned it back.
    pub fn rebound(&mut self) -> bool {
        let is_thrown = self.flight == Flight::Thrown;
        if is_thrown {
            self.turn_back();
        }
        is_thrown
    }

    fn turn_back(&mut self) {
        self.enter(if self.has_hit { Flight::Returning } else { Flight::Reeling });
    }

    fn enter(&mut self, flight: Flight) {
        (self.flight, self.frames) = (flight, 0);
    }

    pub fn step(&mut self, rigger: &mut Rigger, tower: &Tower, events: &mut Events) {
        self.frames += 1;
        self.wanted = if rigger.pressed.has(Controls::B) { BUFFER } else { self.wanted.saturating_sub(1) };
        let is_free = match self.flight {
            Flight::Carried | Flight::Returning => true,
            Flight::Thrown | Flight::Reeling => can_rescue(rigger),
            Flight::Seeking(_) | Flight::Hooked => false,
        };
        if self.wanted > 0 && is_free {
            self.throw(rigger, tower, events);
        }
        match self.flight {
            Flight::Carried => self.at = rigger.at,
            Flight::Thrown => {
                self.speed -= self.speed.with_length(TENSION);
                self.at += self.speed + Vector::new(rigger.speed.x / 2, Fixed::ZERO);
                if self.frames >= OUTWARD_FRAMES {
                    self.turn_back();
                }
            }
            Flight::Reeling => {
                // It keeps up with him, so that a miss always costs about the same time.
                self.at += rigger.speed + Vector::new(Fixed::ZERO, DROOP);
                if self.flies_to(rigger.at, REEL + Fixed::ratio(self.frames as i32, 40)) {
                    self.enter(Flight::Carried);
                }
            }
            Flight::Seeking(goal) => {
                if self.flies_to(goal.into(), FASTEST) {
                    self.enter(Flight::Hooked);
                    motion::haul(rigger, self.at, events);
                }
            }
            Flight::Hooked if rigger.haul.is_some() => {}
            Flight::Hooked if rigger.held.has(Controls::B) => rope::hang_from(rigger, self.at, false, events),
            Flight::Hooked => self.enter(Flight::Returning),
            Flight::Returning => {
                if self.flies_to(rigger.at, (Fixed::ONE * self.frames as i32).min(FASTEST)) {
                    self.enter(Flight::Carried);
                }
            }
        }
    }

    fn flies_to(&mut self, goal: Vector, speed: Fixed) -> bool {
        self.at += (goal - self.at).capped(speed);
        self.at == goal
    }

    fn throw(&mut self, rigger: &mut Rigger, tower: &Tower, events: &mut Events) {
        if let Some(goal) = target(rigger, tower) {
            rigger.has_been_rescued |= can_rescue(rigger);
            self.enter(Flight::Seeking(goal));
        } else if self.flight == Flight::Carried {
            let stick = rigger.stick();
            let way = match stick.y {
                -1 => stick,
                1 if rigger.is_in_the_air() => stick,
                _ => Point::new(rigger.facing, 0),
            };
            (self.at, self.speed) = (rigger.at, Vector::from(way).with_length(THROW));
            self.enter(Flight::Thrown);
        } else {
            return;
        }
        (self.wanted, self.has_hit) = (0, false);
        events.play(Sfx::Throw);
    }
}

/// The bag saves him from one fall into the fog in each stage, but not from fog that rises over his floor.
pub fn can_rescue(rigger: &Rigger) -> bool {
    rigger.is_in_fog && rigger.feet().y > rigger.level && !rigger.has_been_rescued
}

/// What a throw would catch now. He must push up for a ring, so that one never spoils an attack.
fn target(rigger: &Rigger, tower: &Tower) -> Option<Point> {
    let stick = rigger.stick();
    if can_rescue(rigger) {
        ring_in_range(rigger, tower, 0).or_else(|| floor_above(rigger, tower))
    } else {
        ring_in_range(rigger, tower, stick.x).filter(|_| stick.y < 0)
    }
}

/// The nearest ring that he can catch while he pushes this way across.
pub fn ring_in_range(rigger: &Rigger, tower: &Tower, push: i32) -> Option<Point> {
    let middle = rigger.at.round();
    let distance = |ring: &Point| (Vector::from(*ring) - rigger.at).length();
    let is_ahead =
        |ring: &Point| ring.y <= middle.y - RING_ABOVE && (ring.x - middle.x) * push >= -RING_BEHIND;
    tower
        .rings
        .iter()
        .copied()
        .filter(is_ahead)
        .filter(|ring| distance(ring) <= RING_RANGE)
        .min_by_key(distance)
}

fn floor_above(rigger: &Rigger, tower: &Tower) -> Option<Point> {
    let lowest = rigger.at.round() - Point::new(0, RESCUE_CLEARANCE);
    let area =
        Rect::new(lowest.x - RESCUE_AREA.x / 2, lowest.y - RESCUE_AREA.y, RESCUE_AREA.x, RESCUE_AREA.y);
    // Height costs less than width, because a steep haul lands him on the floor that he caught.
    tower
        .floors_in(area)
        .map(|(top, _)| top)
        .min_by_key(|top| 2 * (top.x - lowest.x).abs() + lowest.y - top.y)
}
