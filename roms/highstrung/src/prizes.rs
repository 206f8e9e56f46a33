//! Golden rivets and lunch pails. The bag picks them up too.

use upright_board::{Events, Point, Rect};

use crate::sounds::Sfx;
use crate::view::art;
use crate::world::World;

pub const RIVET: u32 = 50;
/// A rivet is worth more to a rigger whom the rope has flung.
pub const FLYING_RIVET: u32 = 200;
pub const LUNCH: u32 = 1000;
/// A prize is taken from within a square of this size.
const REACH: i32 = 22;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prize {
    pub at: Point,
    pub is_lunch: bool,
}

pub fn collect(world: &mut World, events: &mut Events) {
    let bag = world.bag.is_taut().then_some(world.bag.at.round());
    for rigger in world.riggers.iter_mut().filter(|rigger| rigger.is_working()) {
        world.prizes.retain(|prize| {
            let reach = Rect::around(prize.at, REACH, REACH);
            if !reach.contains(rigger.at.round()) && !bag.is_some_and(|bag| reach.inset(3).contains(bag)) {
                return true;
            }
            let (points, sound) = match (prize.is_lunch, rigger.is_flying()) {
                (true, _) => (LUNCH, Sfx::Lunch),
                (false, true) => (FLYING_RIVET, Sfx::FlyingRivet),
                (false, false) => (RIVET, Sfx::Rivet),
            };
            rigger.earn(points);
            rigger.deeds.rivets += u32::from(!prize.is_lunch);
            world.particles.burst(prize.at, art::GLITTER);
            if points > RIVET {
                world.particles.score(prize.at, points, art::ink_of(rigger.seat));
            }
            events.play(sound);
            false
        });
    }
}
