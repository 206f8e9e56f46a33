//! What is only seen. No rule reads it.

use upright_board::{Point, Pool, Vector};

use crate::bug::Kind;

const MOST: usize = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Sparks,
    Splash,
    /// A bug bursts.
    Pop(Kind),
    Blast,
    /// A boat or the flagship blows up.
    Wreck,
    /// A bat meets a shell.
    Return {
        heat: u32,
    },
    /// A spider catches a ball.
    Web,
    /// A gator returns a shell, or eats one.
    Slap,
    Gulp,
    Points {
        points: u32,
        side: usize,
    },
}

impl Sight {
    pub const fn frames(self) -> i32 {
        match self {
            Self::Sparks | Self::Slap | Self::Gulp => 16,
            Self::Splash | Self::Pop(_) | Self::Blast => 26,
            Self::Return { .. } | Self::Web | Self::Points { .. } => 36,
            Self::Wreck => 70,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    pub sight: Sight,
    pub at: Point,
    pub age: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects(pub Pool<Effect, MOST>);

impl Effects {
    pub fn show(&mut self, sight: Sight, at: Vector) {
        self.0.push(Effect { sight, at: at.round(), age: 0 });
    }

    pub fn step(&mut self) {
        self.0.retain(|effect| {
            effect.age += 1;
            effect.age < effect.sight.frames()
        });
    }
}
