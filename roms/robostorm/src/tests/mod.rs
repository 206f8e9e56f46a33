//! Tests of the rules, on arenas that hold only what each test puts there.

mod allocation;
mod art;
mod flock;
mod game;
mod hero;
mod missiles;
mod robots;
mod team;
mod waves;
mod whole_games;
mod whole_team_games;

use upright_board::{Cartridge, Controls, Direction, Events, Point, Setup, Vector};

use crate::Robostorm;
use crate::actor::{Actor, FIELD};
use crate::arena::{Arena, SHIELD};
use crate::hero::{SHOT_SPEED, Shot};
use crate::kind::Kind;
use crate::tempo::{Tempo, USUAL_DIFFICULTY};

fn setup(seed: u64) -> Setup {
    Setup::new(&Robostorm::info(), seed)
}

/// The place this far from the middle of the field, where the hero starts.
fn spot(x: i32, y: i32) -> Vector {
    (FIELD.centre() + Point::new(x, y)).into()
}

/// A fight that is under way, with these actors at these spots.
fn stage(wave: u32, seed: u64, cast: &[(Kind, i32, i32)]) -> Arena {
    let mut arena = Arena::empty(wave, Tempo::new(wave, USUAL_DIFFICULTY, false), seed);
    arena.frames = SHIELD;
    for &(kind, x, y) in cast {
        arena.add(Actor { tag: arena.counts[kind], ..Actor::new(kind, spot(x, y)) });
    }
    arena
}

impl Arena {
    fn hold(&mut self, controls: Controls, frames: u32) -> Events {
        let mut events = Events::default();
        for _ in 0..frames {
            self.effects.age();
            self.step([controls, Controls::NONE], &mut events);
        }
        events
    }

    fn wait(&mut self, frames: u32) -> Events {
        self.hold(Controls::NONE, frames)
    }

    /// Waits for something to come true, and returns the frames that it took.
    #[track_caller]
    fn until(&mut self, limit: u32, is_true: impl Fn(&Self) -> bool) -> u32 {
        let frames = (1..=limit).find(|_| {
            self.wait(1);
            is_true(self)
        });
        frames.expect("it happens in time")
    }

    #[track_caller]
    fn first(&self, kind: Kind) -> Actor {
        *self.enemies().chain(&self.humans).find(|actor| actor.kind == kind).expect("there is one")
    }

    /// Plays one frame, in which a shot going `way` lands on the first of a kind.
    fn shoot(&mut self, kind: Kind, way: Direction) -> Events {
        let at = self.first(kind).at.round() - way.step() * SHOT_SPEED;
        self.heroes[0].shots.push(Shot { at, way });
        self.wait(1)
    }
}
