//! A scripted rally, which the title page and the lesson both show.

use upright_board::{Fixed, Point, Screen, Vector};

use crate::boat::Boat;
use crate::bug::{Bug, Kind, UPSTREAM};
use crate::effect::{Effect, Sight};
use crate::river;
use crate::shell::{Flight, LANDING, Shell};
use crate::view::{boats, effects, enemies, shells};

/// A bat goes up this many frames before the shell arrives.
const BACKSWING: i32 = 4;

/// One crossing of the river. The first is from left to right, and each starts where the last ended.
#[derive(Clone, Copy)]
pub struct Leg {
    pub frames: i32,
    pub to_row: i32,
    pub flight: Flight,
    pub returns: u32,
    /// The bugs on its way, each with how far along it is, in percent.
    pub bugs: &'static [(Kind, i32)],
}

pub struct Rally {
    pub first_row: i32,
    pub legs: &'static [Leg],
    /// Whether a boat has the right-hand lane. Otherwise the gators do.
    pub has_partner: bool,
}

/// A leg, with where and when it is flown.
#[derive(Clone, Copy)]
struct Crossing {
    leg: Leg,
    side: usize,
    start: i32,
    from: Vector,
    to: Vector,
}

impl Crossing {
    fn at(&self, percent: i32) -> Vector {
        self.from + (self.to - self.from) * Fixed::ratio(percent, 100)
    }
}

impl Rally {
    fn crossings(&self) -> impl Iterator<Item = Crossing> {
        let (mut start, mut row) = (0, self.first_row);
        self.legs.iter().enumerate().map(move |(number, &leg)| {
            let end = |side, row| river::in_front(side, LANDING, Fixed::whole(row));
            let side = number % 2;
            let crossing = Crossing { leg, side, start, from: end(side, row), to: end(1 - side, leg.to_row) };
            (start, row) = (start + leg.frames, leg.to_row);
            crossing
        })
    }

    /// The number of the leg that is being flown, which is the last once all have been.
    pub fn leg_at(&self, frame: i32) -> usize {
        self.crossings().filter(|crossing| crossing.start <= frame).count().saturating_sub(1)
    }

    /// Draws it `now` frames after the first shell left. `frame` keeps the wings and wheels turning.
    pub fn draw(&self, now: i32, frame: u32, screen: &mut Screen) {
        self.draw_boat(0, now, frame, screen);
        if self.has_partner {
            self.draw_boat(1, now, frame, screen);
        } else {
            let slap = |crossing: Crossing| Effect {
                sight: Sight::Slap,
                at: crossing.from.round(),
                age: now - crossing.start,
            };
            let latest =
                self.crossings().map(slap).find(|slap| (0..Sight::Slap.frames()).contains(&slap.age));
            boats::draw_gators(1, latest.as_slice(), frame, screen);
        }
        self.crossings().for_each(|crossing| self.draw_bugs(crossing, now, frame, screen));
        self.crossings().for_each(|crossing| self.draw_shell(crossing, now, screen));
    }

    /// It moves to meet each shell while that shell is on its way.
    fn draw_boat(&self, side: usize, now: i32, frame: u32, screen: &mut Screen) {
        let mut boat = Boat { row: Fixed::whole(self.first_row), ..Boat::new(side) };
        for crossing in self.crossings().filter(|crossing| crossing.side != side && crossing.start <= now) {
            let (age, frames) = (now - crossing.start, crossing.leg.frames);
            boat.row += (crossing.to.y - boat.row) * Fixed::ratio((3 * age / 2).min(frames), frames);
            let swing = u32::try_from(age - frames + BACKSWING).ok();
            boat.bat.swing = swing.filter(|&swing| swing < crate::bat::UP).or(boat.bat.swing);
        }
        boats::draw_boat(&boat, frame, screen);
    }

    fn draw_bugs(&self, crossing: Crossing, now: i32, frame: u32, screen: &mut Screen) {
        for &(kind, percent) in crossing.leg.bugs {
            let (at, age) =
                (crossing.at(percent), now - crossing.start - crossing.leg.frames * percent / 100);
            if age < 0 {
                let slot = Point::new(0, at.y.round());
                enemies::draw_bugs(
                    &[Bug { kind, at, slot, heading: UPSTREAM, ..Bug::default() }],
                    frame,
                    screen,
                );
            }
            effects::draw(&Effect { sight: Sight::Pop(kind), at: at.round(), age }, screen);
            if !self.has_partner {
                let sight = Sight::Points { points: kind.points() << crossing.leg.returns, side: 0 };
                effects::draw(&Effect { sight, at: at.round(), age }, screen);
            }
        }
    }

    fn draw_shell(&self, crossing: Crossing, now: i32, screen: &mut Screen) {
        let Leg { frames, flight, returns, .. } = crossing.leg;
        let age = now - crossing.start;
        if flight == Flight::Ball && crossing.side == 0 && !self.has_partner {
            effects::draw(
                &Effect { sight: Sight::Return { heat: returns }, at: crossing.from.round(), age },
                screen,
            );
        }
        if (0..frames).contains(&age) {
            let velocity = (crossing.to - crossing.from) / frames;
            let at = crossing.from + velocity * age;
            shells::draw(
                &Shell { flight, at, velocity, returns, age: age as u32, ..Shell::default() },
                screen,
            );
        }
    }
}
