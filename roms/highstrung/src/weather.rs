//! The fog that rises behind the riggers, and the gusts of the windy stages.

use upright_board::{Events, Fixed, SECOND};

use crate::rigger::Rigger;
use crate::sounds::Sfx;
use crate::stages::{self, Goal};

/// The fog hurries to stay this near below the lowest rigger's floor.
pub const FOG_TRAIL: i32 = 104;
const FOG_HURRY: Fixed = Fixed::ONE;
/// Its own speed, in thousandths of a pixel a frame: in the first stage, and more for each one after.
const FOG_SPEED: i32 = 72;
const FOG_SPEED_A_STAGE: i32 = 7;
/// It starts this far below the lowest floor, and further in the first stages, while the controls are new.
const FOG_START: i32 = 36;
const FIRST_FOG_STARTS: [i32; 3] = [FOG_TRAIL, 80, 56];
/// In a bout with the Gaffer it takes this long to reach the lowest floor.
const BOUT_SECONDS: i32 = 60;

/// A frame in the fog adds this much choking, of which one wears off in each frame outside.
const CHOKE: u32 = 3;
const MOST_CHOKING: u32 = CHOKE * 56;
/// He sinks slowly in the fog, which leaves time to catch him.
const SINKING: Fixed = Fixed::ratio(2, 3);

/// Frames from one gust to the next. Each is seen coming, and then blows, at the end of that time.
const GUST_CYCLE: u32 = 6 * SECOND;
const GUST_WARNING: u32 = SECOND;
const GUST_FRAMES: u32 = 3 * SECOND / 2;
const GUST_PUSH: Fixed = Fixed::ratio(7, 10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fog {
    /// The height of its top.
    pub top: Fixed,
    start: Fixed,
    speed: Fixed,
    trails: bool,
}

impl Fog {
    pub fn new(number: u32, base: i32) -> Self {
        let speed = Fixed::ratio(FOG_SPEED + FOG_SPEED_A_STAGE * (number as i32 - 1), 1000);
        let top = Fixed::whole(base + FIRST_FOG_STARTS.get(number as usize - 1).unwrap_or(&FOG_START));
        let goal = stages::stage(number).goal;
        let speed = match goal {
            Goal::Bell => speed,
            Goal::Gaffer { .. } => Fixed::ratio(FOG_START, BOUT_SECONDS * SECOND as i32),
            Goal::Break => Fixed::ZERO,
        };
        Self { top, start: top, speed, trails: goal == Goal::Bell }
    }

    /// `level` is the floor of the lowest rigger.
    pub fn rise(&mut self, level: i32) {
        let is_far_behind = self.trails && self.top.round() > level + FOG_TRAIL;
        self.top -= if is_far_behind { FOG_HURRY } else { self.speed };
    }

    /// Falls back, to give a rigger who starts again on this floor a fair chance.
    pub fn retreat(&mut self, level: i32) {
        self.top = self.top.max(Fixed::whole(level + FOG_TRAIL).min(self.start));
    }

    /// Says whether he has been in it too long.
    pub fn chokes(&self, rigger: &mut Rigger, events: &mut Events) -> bool {
        let was_in_fog = rigger.is_in_fog;
        rigger.is_in_fog = rigger.at.y >= self.top && rigger.haul.is_none();
        if !rigger.is_in_fog {
            rigger.choking = rigger.choking.saturating_sub(1);
            return false;
        }
        if !was_in_fog {
            events.play(Sfx::Help);
        }
        rigger.choking += CHOKE;
        rigger.speed.y = rigger.speed.y.min(SINKING);
        rigger.choking >= MOST_CHOKING
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gust {
    /// −1 toward the left, 1 toward the right.
    pub way: i32,
    /// Frames since it began to blow; below 0 while it is only seen coming.
    pub age: i32,
}

impl Gust {
    /// The gust at a frame of a windy stage. They come from each side in turn.
    pub fn at(frame: u32) -> Option<Self> {
        let age = (frame % GUST_CYCLE) as i32 - (GUST_CYCLE - GUST_FRAMES) as i32;
        let way = if (frame / GUST_CYCLE).is_multiple_of(2) { -1 } else { 1 };
        (age >= -(GUST_WARNING as i32)).then_some(Self { way, age })
    }

    pub fn has_just_shown(self) -> bool {
        self.age == -(GUST_WARNING as i32)
    }

    pub fn push(self) -> Fixed {
        if self.age >= 0 { GUST_PUSH * self.way } else { Fixed::ZERO }
    }
}
