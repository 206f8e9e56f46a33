//! The kinds of actor, and the facts that every kind states about itself.

use upright_board::{Events, Point};

use crate::actor::Actor;
use crate::arena::Arena;
use crate::sounds::Sfx;
use crate::{
    electrode, glint, grunt, hive, hulk, human, mesmer, mirror, pylon, scarab, seeker, shell, sting, thrall,
    wasp,
};

/// Everybody in the arena but the hero. Each has a file of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Electrode,
    Human,
    Hulk,
    Pylon,
    Hive,
    Scarab,
    Mesmer,
    Mirror,
    Wasp,
    Thrall,
    Grunt,
    Sting,
    Shell,
    Seeker,
    Glint,
}

impl Kind {
    /// In the order in which a wave is laid out: what stands still first, the crowd last.
    pub const ALL: [Self; 15] = {
        use Kind::*;
        [
            Electrode, Human, Hulk, Pylon, Hive, Scarab, Mesmer, Mirror, Wasp, Thrall, Grunt, Sting, Shell,
            Seeker, Glint,
        ]
    };

    pub const fn spec(self) -> &'static Spec {
        match self {
            Self::Electrode => &electrode::SPEC,
            Self::Human => &human::SPEC,
            Self::Hulk => &hulk::SPEC,
            Self::Pylon => &pylon::SPEC,
            Self::Hive => &hive::SPEC,
            Self::Scarab => &scarab::SPEC,
            Self::Mesmer => &mesmer::SPEC,
            Self::Mirror => &mirror::SPEC,
            Self::Wasp => &wasp::SPEC,
            Self::Thrall => &thrall::SPEC,
            Self::Grunt => &grunt::SPEC,
            Self::Sting => &sting::SPEC,
            Self::Shell => &shell::SPEC,
            Self::Seeker => &seeker::SPEC,
            Self::Glint => &glint::SPEC,
        }
    }
}

/// What a kind means for the end of a wave, and for the next life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// The wave goes on while one is left.
    Quarry,
    /// Comes back after a death, but the wave can end without it.
    Bystander,
    /// Gone when the life or the wave ends.
    Missile,
}

/// What becomes of a shot that meets an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// The actor is destroyed and scored.
    Kills,
    /// The shot is spent and the actor lives.
    Absorbed,
    /// The shot flies on.
    Passes,
}

/// What an actor does in a frame, or as it enters the arena.
pub type Act = fn(&mut Actor, &mut Arena, &mut Events);
/// What an actor does about a shot that travels by this step.
pub type Struck = fn(&mut Actor, Point, &mut Arena, &mut Events) -> Hit;

/// A kind's page of the rule book.
pub struct Spec {
    /// Its key in the status's `counts`.
    pub key: &'static str,
    pub class: Class,
    /// Width and height in pixels, both even. The art fits inside; the rules never look at the art.
    pub size: Point,
    pub score: u32,
    /// Heard when it is destroyed.
    pub sound: Sfx,
    /// Sets its timers as it enters.
    pub enter: fn(&mut Actor, &mut Arena),
    pub act: Act,
    pub struck: Struck,
}

impl Spec {
    /// A kind that does nothing and dies of one shot.
    pub const fn new(key: &'static str, class: Class, size: (i32, i32), score: u32, sound: Sfx) -> Self {
        Self {
            key,
            class,
            size: Point::new(size.0, size.1),
            score,
            sound,
            enter: |_, _| {},
            act: |_, _, _| {},
            struck: |_, _, _, _| Hit::Kills,
        }
    }
}

/// A number for each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roster([u8; Kind::ALL.len()]);

impl Roster {
    /// Whether nothing is left that keeps a wave going.
    pub fn is_beaten(&self) -> bool {
        Kind::ALL.iter().all(|&kind| self[kind] == 0 || kind.spec().class != Class::Quarry)
    }
}

impl std::ops::Index<Kind> for Roster {
    type Output = u8;
    fn index(&self, kind: Kind) -> &u8 {
        &self.0[kind as usize]
    }
}

impl std::ops::IndexMut<Kind> for Roster {
    fn index_mut(&mut self, kind: Kind) -> &mut u8 {
        &mut self.0[kind as usize]
    }
}
