//! Signing in on a web page, where the host shows a form that a phone and a password manager can fill.

use upright_board::{Ink, Screen};

use super::welcome;
use crate::context::{Context, Feedback, Sfx};
use crate::effect::{Effect, SignInForm};
use crate::game::breakdown::Breakdown;
use crate::nav::{Kind, Next, Scene};
use crate::ui::input::Input;
use crate::ui::widgets;

pub struct HostForm;

impl HostForm {
    pub fn open(feedback: &mut Feedback) -> Self {
        feedback.emit(Effect::SignInForm(SignInForm::Open));
        Self
    }
}

impl Scene for HostForm {
    fn kind(&self) -> Kind {
        Kind::Form
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        match context.site.take_log_in() {
            Some(Ok(())) => welcome::greet(context),
            Some(Err(error)) => {
                context.feedback.play(Sfx::Refuse);
                context.feedback.emit(Effect::SignInForm(SignInForm::Refused(error.to_string())));
                Next::Stay
            }
            None if input.backs_out() => Next::BACK,
            None => Next::Stay,
        }
    }

    fn draw(&mut self, _: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        // Still, since somebody is typing in front of it.
        widgets::border(screen, 0);
        widgets::heading(screen, "WORLD SCORES");
        widgets::paragraph(screen, 116, 1, Ink::CYAN, "FILL IN THE FORM");
        Ok(())
    }

    fn leave(&mut self, context: &mut Context) {
        context.site.cancel_log_in();
        context.feedback.emit(Effect::SignInForm(SignInForm::Closed));
    }
}
