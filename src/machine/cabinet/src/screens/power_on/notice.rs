//! The still notice about flashing, before anything has flashed. It shows at each power-on until somebody chooses.

use upright_board::{Font, Ink, Rect, SECOND, Screen};
use upright_panel::Command;

use crate::context::{Context, Policy};
use crate::game::breakdown::Breakdown;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::widgets;

/// Left alone, a cabinet must go on by itself.
const UNTOUCHED_FRAMES: u32 = 5 * SECOND;
/// Somebody is there, and may take their time.
const ATTENDED_FRAMES: u32 = 20 * SECOND;

const FIRST_CHOICE_Y: i32 = 128;
const CHOICE_HEIGHT: i32 = 16;

pub struct Notice {
    wants_less: bool,
    is_attended: bool,
}

impl Notice {
    /// In a page, a press by habit must not be taken for a choice of full flashing.
    pub fn new(policy: &Policy) -> Self {
        Self { wants_less: policy.is_web(), is_attended: false }
    }
}

impl Scene for Notice {
    fn kind(&self) -> Kind {
        Kind::Notice
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.has(Command::Back) {
            return Next::BACK;
        }
        if input.down() != 0 || input.right() != 0 {
            self.wants_less = input.down() + input.right() >= 0;
            self.is_attended = true;
        }
        let tapped = input.tapped_row(widgets::choice_area(FIRST_CHOICE_Y, CHOICE_HEIGHT), 2);
        self.wants_less = tapped.map_or(self.wants_less, |row| row == 1);
        let has_chosen = input.chooses() || input.any_start() || tapped.is_some();
        let wait =
            if self.is_attended || context.policy.is_web() { ATTENDED_FRAMES } else { UNTOUCHED_FRAMES };
        if !has_chosen && input.steady < wait {
            return Next::Stay;
        }
        // Only a choice is stored. With none, the notice shows again at the next power-on.
        if has_chosen {
            context.ledger.adjust(|settings| {
                settings.flashing.notice = false;
                settings.flashing.reduced |= self.wants_less;
            });
        }
        if self.wants_less {
            context.feedback.say("REDUCED FLASHING IS ON");
        }
        if input.is_alone { Next::Replace(Route::Boot) } else { Next::DONE }
    }

    fn leave(&mut self, context: &mut Context) {
        if (self.wants_less || context.policy.is_web()) && context.ledger.settings().flashing.notice {
            context.ledger.reduce_flashing_for_this_run();
        }
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        screen.outline(Rect::new(14, 40, 264, 160), 2, Ink::YELLOW);
        screen.caption(58, Font::Large, Ink::YELLOW, "FLASHING LIGHTS");
        widgets::paragraph(
            screen,
            86,
            3,
            Ink::WHITE,
            "LIKE THE MACHINES OF 1982, THIS ONE\nFLASHES FAST AND BRIGHT. THAT CAN\nCAUSE SEIZURES IN SOME PEOPLE.",
        );
        widgets::choice(screen, FIRST_CHOICE_Y, "FULL FLASHING", !self.wants_less);
        widgets::choice(screen, FIRST_CHOICE_Y + CHOICE_HEIGHT, "LESS FLASHING", self.wants_less);
        let start = context.legend().start.unwrap_or("START".into());
        widgets::hints(screen, 165, &[(Some("↑ ↓"), "CHOOSE"), (Some(&start), "OK")]);
        screen.caption(182, Font::Normal, Ink::GREY, "YOU CAN CHANGE THIS ON THE PAUSE SCREEN");
        Ok(())
    }
}
