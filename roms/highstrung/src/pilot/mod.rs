//! The demo pilot, for either seat. It follows its habits, looks ahead for danger, and now and then fails to look.

mod climb;
mod foresight;
mod habits;
mod rope_work;
pub mod route;

use upright_board::{Controls, Dice};

use self::foresight::{Dodge, Foresight};
use self::habits::Habits;
use self::route::Route;
use crate::game::{Highstrung, Phase};

/// It looks ahead once in this many frames.
const LOOK_EVERY: u32 = 8;
/// In one of so many spells of this many frames, it does not look.
const LAPSE_ODDS: u32 = 6;
const LAPSE_FRAMES: u32 = 48;

#[derive(Default, educe::Educe)]
#[educe(Clone)]
pub struct Pilot {
    route: Option<Route>,
    habits: Habits,
    foresight: Foresight,
    dodge: Dodge,
}

impl Pilot {
    pub fn controls(&mut self, game: &Highstrung, seat: usize) -> Controls {
        let (world, rigger) = (&game.world, &game.world.riggers[seat]);
        if game.phase != Phase::Climbing || !rigger.is_working() {
            self.dodge = Dodge::default();
            return Controls::NONE;
        }
        self.route.take_if(|route| route.number != world.number);
        let route = &*self.route.get_or_insert_with(|| Route::new(world.number));
        // The seats look in different frames, so that each sees what the other has decided.
        if game.frames % LOOK_EVERY == seat as u32 * LOOK_EVERY / 2 {
            let spell = u64::from(game.frames / LAPSE_FRAMES) * 2 + seat as u64;
            if !Dice::new(spell ^ world.dice.clone().roll()).chance(1, LAPSE_ODDS) {
                self.dodge = self.foresight.dodge(world, rigger, self.habits, route);
            }
        }
        let instead = (self.dodge.frames > 0).then_some(self.dodge.controls);
        self.dodge.frames = self.dodge.frames.saturating_sub(1);
        self.habits.controls(rigger, instead, world, route)
    }
}
