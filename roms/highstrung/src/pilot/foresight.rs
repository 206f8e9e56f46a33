//! How the pilot keeps out of harm: it plays the next moments on a copy of the stage, and if they end badly,
//! tries other moves until one does not.

use upright_board::{Controls, Events, Point, Rect};

use super::habits::{Habits, push};
use super::route::Route;
use crate::rigger::Rigger;
use crate::world::World;

/// It looks this many frames ahead, when an enemy is in an area of this size round it.
const HORIZON: u32 = 42;
const SIGHT: Point = Point::new(150, 110);

/// Controls to hold for some frames, in place of its habits.
#[derive(Clone, Copy, Default)]
pub struct Dodge {
    pub controls: Controls,
    pub frames: u32,
}

/// The copy, which is kept so that looking ahead allocates nothing.
#[derive(educe::Educe)]
#[educe(Clone)]
pub struct Foresight(World);

impl Default for Foresight {
    fn default() -> Self {
        Self(World::new(0, 0))
    }
}

impl Foresight {
    /// The first dodge that is safe, or else the one that is safe for longest. It has no frames if none is needed.
    pub fn dodge(&mut self, world: &World, rigger: &Rigger, habits: Habits, route: &Route) -> Dodge {
        let sight = Rect::around(rigger.feet(), SIGHT.x, SIGHT.y);
        if !world.enemies.iter().any(|enemy| sight.contains(enemy.feet.round())) {
            return Dodge::default();
        }
        let (ahead, back) = (push(rigger.facing), push(-rigger.facing));
        let dodges = [
            (Controls::NONE, 0),
            (ahead | Controls::B, 8),
            (ahead | Controls::A, 30),
            (Controls::NONE, HORIZON),
            (Controls::UP | Controls::B, 8),
            (back | Controls::B, 8),
            (Controls::DOWN, HORIZON),
            (back, 24),
            (ahead, 30),
            (Controls::A, 30),
            (back | Controls::A, 30),
        ];
        let mut best = (0, Dodge::default());
        for dodge in dodges.map(|(controls, frames)| Dodge { controls, frames }) {
            self.0.clone_from(world);
            let frames = safe_frames(&mut self.0, dodge, rigger.seat, habits, route);
            if frames == HORIZON {
                return dodge;
            } else if frames > best.0 {
                best = (frames, dodge);
            }
        }
        best.1
    }
}

fn safe_frames(world: &mut World, dodge: Dodge, seat: usize, own: Habits, route: &Route) -> u32 {
    let mut habits = [Habits::default(); 2];
    habits[seat] = own;
    let ends_badly = |frame: &u32| {
        let seats = [0, 1].map(|each| {
            let instead = (each == seat && *frame < dodge.frames).then_some(dodge.controls);
            habits[each].controls(&world.riggers[each], instead, world, route)
        });
        world.step(seats, &mut Events::default());
        !world.riggers[seat].is_working() || world.riggers[seat].is_in_fog
    };
    (0..HORIZON).find(ends_badly).unwrap_or(HORIZON)
}
