//! A player's rigger, and what is known of him. `motion` moves him, and `rope` pulls him.

use upright_board::{Controls, Fixed, JumpButton, Point, Rect, SECOND, Vector};

use crate::tower::Floor;

pub const SIZE: Point = Point::new(8, 14);
/// From his middle to the floor on which he stands.
pub const TO_FEET: Point = Point::new(0, SIZE.y / 2);
/// A jump still counts this many frames after an edge, and this many before a landing.
const GRACE: u8 = 6;
const BUFFER: u8 = 7;
const DUCKED_HEIGHT: i32 = 7;
pub const SHIELD: u32 = 3 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Nobody has taken this seat.
    Absent,
    Working,
    /// He has been hit, so many frames ago.
    Down {
        frames: u32,
    },
    /// He waits for the crew to win a spare life.
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Floor(Floor),
    /// A place in the tower's trolleys.
    Trolley(usize),
}

/// The rope is hauling him in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haul {
    pub to: Vector,
    pub frames: u32,
}

/// What he has done, for the summary and for the hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    pub jumps: u32,
    pub swept: u32,
    pub best_sweep: u32,
    pub flights: u32,
    pub rivets: u32,
    pub catches: u32,
    pub deaths: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rigger {
    pub seat: usize,
    pub state: State,
    pub score: u32,
    pub deeds: Deeds,
    /// His middle.
    pub at: Vector,
    pub speed: Vector,
    /// −1 for left, 1 for right.
    pub facing: i32,
    pub footing: Option<Footing>,
    /// The height of the last floor that he stood on, and his feet on the last that was safe to come back to.
    pub level: i32,
    pub safe_spot: Point,
    pub held: Controls,
    pub pressed: Controls,
    pub jump_button: JumpButton,
    /// He is rising in a jump, which letting go of A cuts short.
    pub is_jumping: bool,
    /// Where he holds on while he is clamped.
    pub grip: Option<Vector>,
    /// He has jumped out of a clamp, and must press B anew for the next.
    pub has_let_go: bool,
    pub haul: Option<Haul>,
    /// The rope bears his weight.
    pub is_swinging: bool,
    /// How far the rope drags his feet in the next frame.
    pub drag: Fixed,
    /// Frames for which he has borne a dangling partner without clamping.
    pub strain: u32,
    pub is_in_fog: bool,
    /// The bag has pulled him out of it in this stage and life.
    pub has_been_rescued: bool,
    /// Grows in the fog, and shrinks out of it.
    pub choking: u32,
    /// Frames left: of a somersault after a haul, of passing down through floors, of a shock, of being safe
    /// from harm, and of bent knees after a landing.
    pub flying: u32,
    pub dropping: u32,
    pub stunned: u32,
    pub shield: u32,
    pub landing: u32,
}

impl Rigger {
    pub fn new(seat: usize) -> Self {
        Self {
            seat,
            state: State::Absent,
            score: 0,
            deeds: Deeds::default(),
            at: Vector::ZERO,
            speed: Vector::ZERO,
            facing: 1,
            footing: None,
            level: 0,
            safe_spot: Point::default(),
            held: Controls::NONE,
            pressed: Controls::NONE,
            jump_button: JumpButton::new(GRACE, BUFFER),
            is_jumping: false,
            grip: None,
            has_let_go: false,
            haul: None,
            is_swinging: false,
            drag: Fixed::ZERO,
            strain: 0,
            is_in_fog: false,
            has_been_rescued: false,
            choking: 0,
            flying: 0,
            dropping: 0,
            stunned: 0,
            shield: 0,
            landing: 0,
        }
    }

    /// Sets him to work with his feet here. He keeps only his score and deeds.
    pub fn stand_at(&mut self, feet: Point, facing: i32) {
        let Self { seat, score, deeds, held, .. } = *self;
        *self = Self { score, deeds, held, facing, state: State::Working, ..Self::new(seat) };
        (self.at, self.level, self.safe_spot) = ((feet - TO_FEET).into(), feet.y, feet);
        self.footing = Some(Footing::Floor(Floor::Girder));
    }

    pub fn read(&mut self, controls: Controls) {
        let controls = if self.stunned > 0 { Controls::NONE } else { controls };
        (self.pressed, self.held) = (controls.without(self.held), controls);
    }

    /// Where the stick points: −1, 0 or 1 each way.
    pub fn stick(&self) -> Point {
        self.held.movement().map_or(Point::default(), |way| way.step())
    }

    pub fn is_working(&self) -> bool {
        self.state == State::Working
    }

    pub fn is_clamped(&self) -> bool {
        self.grip.is_some()
    }

    pub fn is_in_the_air(&self) -> bool {
        self.footing.is_none() && !self.is_clamped()
    }

    /// The rope has flung him, and he knocks gremlins over.
    pub fn is_flying(&self) -> bool {
        self.haul.is_some() || self.flying > 0
    }

    /// Only straight down ducks, so that a sloppy stick does not stop a run.
    pub fn is_ducking(&self) -> bool {
        self.footing.is_some() && self.stick() == Point::new(0, 1)
    }

    pub fn feet(&self) -> Point {
        self.at.round() + TO_FEET
    }

    /// Where he can be hurt.
    pub fn body(&self) -> Rect {
        body_at(self.feet(), self.is_ducking())
    }

    pub fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }
}

pub fn body_at(feet: Point, is_ducking: bool) -> Rect {
    let height = if is_ducking { DUCKED_HEIGHT } else { SIZE.y - 1 };
    Rect::new(feet.x - 3, feet.y - height, 6, height)
}
