//! Signing in on a web page, where the host shows a form that a phone and a password manager can fill.

use upright_board::{Ink, Screen};

use super::account;
use crate::effect::{Effect, SignInForm};
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::widgets;

pub struct HostForm;

impl HostForm {
    pub fn open(shared: &mut Shared) -> Self {
        shared.out.emit(Effect::SignInForm(SignInForm::Open));
        Self
    }
}

impl Scene for HostForm {
    fn kind(&self) -> Kind {
        Kind::Form
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        match shared.site.take_log_in() {
            Some(Ok(())) => {
                account::welcome(shared);
                Next::Close
            }
            Some(Err(error)) => {
                shared.out.play(Sfx::Refuse);
                shared.out.emit(Effect::SignInForm(SignInForm::Refused(error.to_string())));
                Next::Stay
            }
            None if input.backs_out() => Next::Back,
            None => Next::Stay,
        }
    }

    fn draw(&mut self, _: &Shared, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        // Still, since somebody is typing in front of it.
        widgets::border(screen, 0);
        widgets::heading(screen, "WORLD SCORES");
        widgets::paragraph(screen, 116, 1, Ink::CYAN, "FILL IN THE FORM");
        Ok(())
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.site.cancel_log_in();
        shared.out.emit(Effect::SignInForm(SignInForm::Closed));
    }
}
