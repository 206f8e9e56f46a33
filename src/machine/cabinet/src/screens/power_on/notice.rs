//! The still notice about flashing, before anything has flashed at the very first power-on.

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
        let has_chosen = input.chooses() || input.any_start();
        let wait =
            if self.is_attended || context.policy.is_web() { ATTENDED_FRAMES } else { UNTOUCHED_FRAMES };
        if !has_chosen && input.steady < wait {
            return Next::Stay;
        }
        // A visitor to a page who chooses nothing is asked again next time.
        if has_chosen || !context.policy.is_web() {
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
        if context.policy.is_web() && context.ledger.settings().flashing.notice {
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
        widgets::choice(screen, 130, "FULL FLASHING", !self.wants_less);
        widgets::choice(screen, 144, "LESS FLASHING", self.wants_less);
        let start = context.legend().start.unwrap_or("START".into());
        widgets::hints(screen, 165, &[(Some("↑ ↓"), "CHOOSE"), (Some(&start), "GO ON")]);
        screen.caption(182, Font::Normal, Ink::GREY, "THE PAUSE SCREEN CAN CHANGE IT LATER");
        Ok(())
    }
}
