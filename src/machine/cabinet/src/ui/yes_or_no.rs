//! Two answers, of which neither is marked until the stick is pushed. Pressing Start again and again answers nothing.

use upright_board::{Font, Ink, Screen};
use upright_panel::Legend;

use super::input::Input;
use super::widgets::{self, FOOT};
use crate::context::{Feedback, Sfx};

const YES_Y: i32 = 116;
const NO_Y: i32 = 156;

#[derive(Default)]
pub struct YesOrNo {
    is_yes: Option<bool>,
}

impl YesOrNo {
    /// The answer, once it is given.
    pub fn steer(&mut self, input: &Input, feedback: &mut Feedback) -> Option<bool> {
        if input.down() != 0 {
            self.is_yes = Some(input.down() < 0);
            feedback.play(Sfx::Move);
        }
        let tapped = input.tapped_row(widgets::choice_area(YES_Y, NO_Y - YES_Y), 2);
        self.is_yes = tapped.map(|row| row == 0).or(self.is_yes);
        if !input.chooses() && !input.any_start() && tapped.is_none() {
            return None;
        }
        if self.is_yes.is_none() {
            feedback.play(Sfx::Refuse);
        }
        self.is_yes
    }

    /// Fills the lower half of the screen.
    pub fn draw(&self, [yes, no]: [&str; 2], legend: &Legend, age: u32, screen: &mut Screen) {
        widgets::choice(screen, YES_Y, yes, self.is_yes == Some(true));
        widgets::choice(screen, NO_Y, no, self.is_yes == Some(false));
        if self.is_yes.is_some() {
            widgets::hints(screen, 190, &[(widgets::choose_key(legend), "OK")]);
        } else if screen.blink(age, 30) {
            screen.caption(136, Font::Bold, Ink::YELLOW, "↑ PUSH THE STICK ↓");
        }
        widgets::hints(screen, FOOT, &[(widgets::back_key(legend), "BACK")]);
    }
}
