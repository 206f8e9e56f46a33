//! Shells, and how they fly. A shot that is batted becomes a ball, which is faster and pays double each time.

use upright_board::{Fixed, Rect, Vector};

use crate::river::{self, FIRST_ROW, LAST_ROW};

const SHOT_SPEED: Fixed = Fixed::whole(4);
/// A ball's speed across the river: before any return, more for each, and at the most.
const BALL_SPEED: Fixed = Fixed::ratio(11, 4);
const SPEED_A_RETURN: Fixed = Fixed::ratio(3, 10);
const TOP_SPEED: Fixed = Fixed::whole(7);
/// Frames that a ball stays on the bat, so that the hit is felt.
const ON_THE_BAT: u32 = 3;
/// However near the thing that it bounces off, a ball takes this many frames to come back.
const QUICKEST_REBOUND: i32 = 28;
/// Rebounds and lobs are aimed this far in front of the lane, where the bat is.
pub const LANDING: i32 = 12;

/// Frames that a lob is in the air, and the last of them in which it is low enough to hit.
pub const LOB: u32 = 72;
const LOB_LOW: u32 = 8;

/// The returns after which the points stop doubling.
pub const MOST_HEAT: u32 = 4;
/// From this heat on a ball is on fire, and sinks any boat that it hits.
pub const BURNING: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flight {
    /// Straight from the gun. It stops at the first thing that it hits.
    #[default]
    Shot,
    /// A shot on its way back, high over everything.
    Lob,
    /// It has been batted, and goes through bugs.
    Ball,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shell {
    pub flight: Flight,
    pub at: Vector,
    pub velocity: Vector,
    /// The side that fired it or last batted it, which gets its points.
    pub owner: usize,
    /// How often it has been batted.
    pub returns: u32,
    /// Frames since it last changed sides.
    pub age: u32,
    pub is_gone: bool,
}

impl Shell {
    pub fn shot(owner: usize, at: Vector) -> Self {
        let velocity = Vector::new(SHOT_SPEED * river::facing(owner), Fixed::ZERO);
        Self { at, velocity, owner, ..Self::default() }
    }

    pub fn heat(&self) -> u32 {
        self.returns.min(MOST_HEAT)
    }

    pub fn multiplier(&self) -> u32 {
        1 << self.heat()
    }

    pub fn area(&self) -> Rect {
        river::square(self.at, if self.flight == Flight::Ball { 7 } else { 5 })
    }

    /// Whether it can touch anything.
    pub fn is_low(&self) -> bool {
        !self.is_gone && (self.flight != Flight::Lob || self.age + LOB_LOW >= LOB)
    }

    /// Whether it is flying away from its owner, who therefore aimed it.
    pub fn is_outbound(&self) -> bool {
        river::side_ahead(self.velocity) != self.owner
    }

    /// The frames until it reaches a side's lane and the row on which it will, if it is going there.
    pub fn arrival(&self, side: usize) -> Option<(i32, i32)> {
        let frames = river::frames_to_lane(side, self.at, self.velocity)?;
        Some((frames, river::folded((self.at.y + self.velocity.y * frames).round())))
    }

    fn ball_speed(&self) -> Fixed {
        (BALL_SPEED + SPEED_A_RETURN * self.returns.min(99) as i32).min(TOP_SPEED)
    }

    pub fn batted(self, side: usize, slope: Fixed) -> Self {
        let ball = Self { flight: Flight::Ball, owner: side, returns: self.returns + 1, age: 0, ..self };
        let speed = ball.ball_speed();
        Self { velocity: Vector::new(speed * river::facing(side), speed * slope), ..ball }
    }

    /// Turns it round toward `row` of the lane that it came from: a ball flat and fast, a shot as a lob.
    pub fn rebound(&mut self, row: Fixed) {
        let side = 1 - river::side_ahead(self.velocity);
        // From close by there is no room to land in front of the lane.
        let landing = LANDING.min(river::ahead(side, self.at).floor() - LANDING);
        let way = river::in_front(side, landing, row) - self.at;
        let frames = if self.flight == Flight::Ball {
            (way.x.abs() / self.ball_speed()).round().max(QUICKEST_REBOUND)
        } else {
            self.flight = Flight::Lob;
            LOB as i32
        };
        (self.velocity, self.age) = (way / frames, 0);
    }

    /// Moves it on a frame, and says whether it bounced off the top or bottom.
    pub fn fly(&mut self) -> bool {
        self.age += 1;
        if self.flight == Flight::Ball && self.is_outbound() && self.age <= ON_THE_BAT {
            return false;
        }
        self.at += self.velocity;
        let inside = self.at.y.clamp(Fixed::whole(FIRST_ROW), Fixed::whole(LAST_ROW));
        let has_bounced = inside != self.at.y;
        if has_bounced {
            (self.at.y, self.velocity.y) = (inside * 2 - self.at.y, -self.velocity.y);
        }
        has_bounced
    }
}
