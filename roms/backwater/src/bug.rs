//! The kinds of bug, and what happens when one dies.

use upright_board::{Angle, Events, Fixed, Point, Rect, Vector};

use crate::blast;
use crate::effect::Sight;
use crate::river;
use crate::sounds::Sfx;
use crate::world::World;

/// What a shell or the bat hits, and the smaller part that sinks a boat.
const BODY: i32 = 11;
const CORE: i32 = 7;
/// The two midges from a moth take places this far above and below its own.
const BROOD_SPACING: i32 = 5;

/// The way that a bug faces in formation.
pub const UPSTREAM: Angle = Angle::degrees(-90);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Weaves as it dives.
    #[default]
    Midge,
    /// Fires stings, which no bat stops.
    Wasp,
    /// Shots glance off it. It takes a ball or a swat.
    Beetle,
    /// Blows up its neighbours when it dies, and blows itself up at the end of a dive.
    Firefly,
    /// Hovers, takes aim, and dashes.
    Darter,
    /// Catches a ball, and ends the rally. It takes a shot or a swat.
    Spider,
    /// Bursts into two midges.
    Moth,
    /// Harmless. It only flies by.
    Mayfly,
}

impl Kind {
    pub const fn points(self) -> u32 {
        match self {
            Self::Midge => 50,
            Self::Wasp => 80,
            Self::Firefly | Self::Moth | Self::Mayfly => 100,
            Self::Darter => 120,
            Self::Beetle => 150,
            Self::Spider => 200,
        }
    }

    /// Pixels a frame in a dive, at the start of a game.
    pub const fn speed(self) -> Fixed {
        match self {
            Self::Beetle | Self::Moth | Self::Spider => Fixed::ONE,
            Self::Wasp | Self::Firefly => Fixed::ratio(9, 8),
            Self::Midge | Self::Mayfly => Fixed::ratio(5, 4),
            Self::Darter => Fixed::ratio(7, 2),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// Off the screen, until this frame of the stage.
    Waiting(u32),
    /// Looping the loop on the way in.
    Entering,
    /// Flying to its place in the formation.
    Homing,
    #[default]
    Home,
    /// Just out of a moth, and not yet solid.
    Hatching,
    /// Turning out of the formation, which is the warning of a dive.
    Peeling,
    /// A darter takes up its place, and then holds its aim.
    Hovering,
    Aiming,
    Diving,
    /// A mayfly on its way through.
    Passing,
    Gone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bug {
    pub kind: Kind,
    pub state: State,
    /// Frames in this state.
    pub age: u32,
    pub at: Vector,
    /// How it moved in the last frame.
    pub velocity: Vector,
    pub heading: Angle,
    /// Its place, from the middle of the formation.
    pub slot: Point,
    /// The side that it attacks, or on which it comes in.
    pub side: usize,
}

impl Bug {
    pub fn enter(&mut self, state: State) {
        (self.state, self.age) = (state, 0);
    }

    /// Whether it comes in at the top. Each half of a formation comes from its own end of the river.
    pub fn is_from_top(&self) -> bool {
        self.slot.y <= 0
    }

    pub fn is_shown(&self) -> bool {
        !matches!(self.state, State::Waiting(_) | State::Gone)
    }

    pub fn is_solid(&self) -> bool {
        self.is_shown() && self.state != State::Hatching
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.state, State::Peeling | State::Hovering | State::Aiming | State::Diving)
    }

    pub fn area(&self) -> Rect {
        river::square(self.at, BODY)
    }

    pub fn core(&self) -> Rect {
        river::square(self.at, CORE)
    }
}

/// A side kills the bug at `place`, for its points times `multiplier`.
pub fn kill(world: &mut World, place: usize, side: usize, multiplier: u32, events: &mut Events) {
    let bug = world.bugs[place];
    world.bugs[place].state = State::Gone;
    world.boats[side].deeds.bugs += 1;
    world.kills += 1;
    world.effects.show(Sight::Pop(bug.kind), bug.at);
    if multiplier > 1 {
        world.pay(side, bug.kind.points() * multiplier, bug.at);
    } else {
        world.boats[side].earn(bug.kind.points());
    }
    events.play(match bug.kind {
        Kind::Midge => Sfx::MidgeDies,
        Kind::Mayfly => Sfx::MayflyDies,
        Kind::Moth => Sfx::Hatch,
        _ => Sfx::BugDies,
    });
    match bug.kind {
        Kind::Firefly => blast::start(world, bug.at, Some((side, multiplier)), events),
        Kind::Moth => hatch(world, bug, side),
        _ => {}
    }
}

fn hatch(world: &mut World, moth: Bug, side: usize) {
    for way in [-1, 1] {
        let (slot, heading) = (moth.slot + Point::new(0, way * BROOD_SPACING), Angle::QUARTER * way);
        world.bugs.push(Bug {
            kind: Kind::Midge,
            state: State::Hatching,
            age: 0,
            heading,
            slot,
            side,
            ..moth
        });
    }
}
