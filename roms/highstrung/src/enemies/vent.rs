//! A vent sputters, and then blows a jet of steam that is too tall to jump safely. Wait for it to stop.

use crate::enemy::{Action, Enemy, Surroundings};
use crate::sounds::Sfx;

pub const JET_HEIGHT: i32 = 26;
const CYCLE: i32 = 170;
const SPUTTERS: i32 = 90;
const BLOWS: i32 = 122;

pub fn step(vent: &mut Enemy, around: &mut Surroundings) {
    // Vents on one floor blow one after another, from left to right.
    let action = match (vent.age - vent.home.x / 2).rem_euclid(CYCLE) {
        BLOWS.. => Action::Attacking,
        SPUTTERS.. => Action::Warning,
        _ => Action::Waiting,
    };
    if action != vent.action {
        vent.begin(action);
        if action == Action::Attacking && around.to_prey(vent).is_some_and(|span| span.y.abs() < JET_HEIGHT) {
            around.events.play(Sfx::Steam);
        }
    }
}
