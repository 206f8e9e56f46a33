//! Glints: the hero's own shots, thrown back by a mirror. They cannot be shot, only stepped out of.

use upright_board::{Events, Fixed};

use crate::actor::{Actor, hundredths};
use crate::arena::Arena;
use crate::kind::{Class, Hit, Kind, Spec};
use crate::sounds::Sfx;

pub const SPEC: Spec = Spec {
    act,
    struck: |_, _, _, _| Hit::Passes,
    ..Spec::new("glints", Class::Missile, (8, 8), 0, Sfx::GlintThrown)
};

pub const MOST: u8 = 12;
/// Pixels a frame.
const SPEED: Fixed = hundredths(170);

pub fn throw(mirror: &Actor, arena: &mut Arena, events: &mut Events) {
    if arena.counts[Kind::Glint] < MOST {
        let mut glint = Actor::new(Kind::Glint, mirror.at);
        glint.march(mirror.facing, SPEED);
        arena.add(glint);
        events.play(SPEC.sound);
    }
}

fn act(glint: &mut Actor, arena: &mut Arena, _: &mut Events) {
    if glint.advance() != (false, false) {
        arena.remove(glint);
    }
}
