//! What all enemies and hazards share. Each kind's own rules are in `enemies/`.

use upright_board::{Dice, Events, Fixed, Point, Pool, Rect, Vector};

use crate::enemies::{ball, gaffer, gull, jumper, stoker, vent, walkers};
use crate::rigger::Rigger;
use crate::stages::TOWER_WIDTH;
use crate::tower::Tower;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Gremlin,
    Jumper,
    Tinhead,
    Stoker,
    Gull,
    LiveWire,
    /// A red-hot rivet that a stoker or the Gaffer has thrown.
    Ember,
    /// It runs along a floor from where the Gaffer has landed.
    Tremor,
    Vent,
    Ball,
    Gaffer,
}

impl Kind {
    pub fn of_letter(letter: u8) -> Option<Self> {
        use Kind::*;
        let place = b"gjtswvbG".iter().position(|&known| known == letter)?;
        Some([Gremlin, Jumper, Tinhead, Stoker, LiveWire, Vent, Ball, Gaffer][place])
    }

    /// Its points as the first of a sweep, if the rope can knock it off.
    pub fn worth(self) -> Option<u32> {
        match self {
            Self::Gremlin => Some(100),
            Self::Jumper | Self::Gull => Some(200),
            Self::Tinhead | Self::Stoker => Some(300),
            _ => None,
        }
    }

    pub fn can_be_stomped(self) -> bool {
        self.worth().is_some() && self != Self::Tinhead
    }

    /// The part of it that hurts and can be hit. It is smaller than its picture.
    fn size(self) -> Point {
        match self {
            Self::Gremlin | Self::Jumper => Point::new(8, 10),
            Self::Tinhead | Self::Stoker => Point::new(10, 13),
            Self::Gull => Point::new(12, 5),
            Self::LiveWire | Self::Tremor => Point::new(6, 7),
            Self::Ember => Point::new(4, 4),
            Self::Vent => Point::new(8, vent::JET_HEIGHT),
            Self::Ball => Point::new(13, 13),
            Self::Gaffer => Point::new(20, 24),
        }
    }
}

/// A jump along an arc to a chosen spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    pub from: Point,
    pub to: Point,
    pub height: i32,
    pub frames: i32,
}

impl Leap {
    pub fn at(self, frame: i32) -> Point {
        let frame = frame.clamp(0, self.frames);
        let lift = 4 * self.height * frame * (self.frames - frame) / (self.frames * self.frames);
        self.from.toward(self.to, frame as u32, self.frames as u32) - Point::new(0, lift)
    }
}

/// What an enemy is doing. Not every kind does each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Waiting,
    /// It shows what it is about to do.
    Warning,
    Attacking,
    Leaping(Leap),
    Dazed,
    /// The Gaffer has been hit or has come round, and then leaps away.
    Recovering,
    Fleeing(Leap),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Enemy {
    pub kind: Kind,
    /// The middle of its bottom edge.
    pub feet: Vector,
    pub speed: Vector,
    /// Where it began. A ball hangs from here.
    pub home: Point,
    /// −1 for left, 1 for right.
    pub facing: i32,
    pub action: Action,
    /// Frames since the action began, and since it woke.
    pub timer: i32,
    pub age: i32,
    /// The hits that the Gaffer has taken, and those after which he has called for help.
    pub hits: u32,
    pub answered_hits: u32,
    pub is_gone: bool,
}

pub type Enemies = Pool<Enemy, 40>;

/// What an enemy sees and can do in its step.
pub struct Surroundings<'a> {
    pub tower: &'a Tower,
    /// The nearest rigger who is working.
    pub prey: Option<&'a Rigger>,
    /// How fast enemies are, in percent.
    pub pace: i32,
    /// Which bout with the Gaffer this is, from 0.
    pub bout: u32,
    pub dice: &'a mut Dice,
    pub born: &'a mut Pool<Enemy, 8>,
    pub events: &'a mut Events,
}

impl Surroundings<'_> {
    pub fn faster(&self, speed: Fixed) -> Fixed {
        speed * Fixed::ratio(self.pace, 100)
    }

    pub fn sooner(&self, frames: i32) -> i32 {
        frames * 100 / self.pace
    }

    /// From an enemy's feet to those of its prey.
    pub fn to_prey(&self, enemy: &Enemy) -> Option<Point> {
        self.prey.map(|rigger| rigger.feet() - enemy.feet.round())
    }
}

impl Enemy {
    pub fn new(kind: Kind, feet: Point, facing: i32) -> Self {
        Self { kind, feet: feet.into(), home: feet, facing, ..Self::default() }
    }

    pub fn begin(&mut self, action: Action) {
        (self.action, self.timer) = (action, 0);
    }

    pub fn face(&mut self, across: i32) {
        if across != 0 {
            self.facing = across.signum();
        }
    }

    pub fn step(&mut self, around: &mut Surroundings) {
        self.timer += 1;
        self.age += 1;
        match self.kind {
            Kind::Gremlin => walkers::gremlin(self, around),
            Kind::Tinhead => walkers::tinhead(self, around),
            Kind::LiveWire => walkers::live_wire(self, around),
            Kind::Tremor => walkers::tremor(self, around),
            Kind::Jumper => jumper::step(self, around),
            Kind::Stoker => stoker::step(self, around),
            Kind::Ember => self.feet = stoker::ember_at(self),
            Kind::Gull => gull::step(self, around),
            Kind::Vent => vent::step(self, around),
            Kind::Ball => self.feet = ball::feet(self),
            Kind::Gaffer => gaffer::step(self, around),
        }
        self.is_gone |= !(-gull::MARGIN * 2..TOWER_WIDTH + gull::MARGIN * 2).contains(&self.feet.x.round());
    }

    pub fn body(&self) -> Rect {
        let (feet, size) = (self.feet.round(), self.kind.size());
        Rect::new(feet.x - size.x / 2, feet.y - size.y, size.x, size.y)
    }

    /// Whether it fells a rigger who touches it now.
    pub fn is_harmful(&self) -> bool {
        match self.kind {
            Kind::Vent | Kind::Gull => self.action == Action::Attacking,
            _ => !matches!(self.action, Action::Dazed | Action::Recovering | Action::Fleeing(_)),
        }
    }
}
