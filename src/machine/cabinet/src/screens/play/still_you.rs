//! STILL YOU? In a kiosk, whoever presses Start need not be whoever signed in.

use upright_board::{Font, Ink, SECOND, Screen, Status};
use upright_store::Change;

use crate::context::{Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::order::Order;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT};

const IDLE_FRAMES: u32 = 20 * SECOND;

pub struct StillYou {
    order: Order,
    /// None until the stick is pushed, so that pressing Start again and again answers nothing.
    is_them: Option<bool>,
}

impl StillYou {
    pub fn new(order: Order) -> Self {
        Self { order, is_them: None }
    }
}

impl Scene for StillYou {
    fn kind(&self) -> Kind {
        Kind::StillYou
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.backs_out() {
            return Next::DONE;
        }
        if input.down() != 0 {
            self.is_them = Some(input.down() < 0);
            context.feedback.play(Sfx::Move);
        }
        let tapped = input.tapped_row(widgets::choice_area(116, 40), 2);
        self.is_them = tapped.map(|row| row == 0).or(self.is_them);
        if !input.chooses() && !input.any_start() && tapped.is_none() {
            return Next::Stay;
        }
        let Some(is_them) = self.is_them else {
            context.feedback.play(Sfx::Refuse);
            return Next::Stay;
        };
        if !is_them {
            context.ledger.record(Change::SignOut);
            if self.order.event_try.is_some() {
                context.feedback.say("SIGN IN TO TAKE PART");
                return Next::DONE;
            }
        }
        Next::Replace(Route::ConfirmedOrder(self.order.clone()))
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let name = context.ledger.account().map_or("", |account| &account.name);
        widgets::border(screen, age);
        widgets::heading(screen, "STILL YOU?");
        screen.caption(52, Font::Normal, Ink::CYAN, "THIS SCORE WILL BE UPLOADED AS");
        screen.caption(70, Font::Large, Ink::WHITE, format_args!("{name:.16}"));
        widgets::choice(screen, 116, "YES, THAT IS ME", self.is_them == Some(true));
        widgets::choice(screen, 156, "NO, PLAY AS A GUEST", self.is_them == Some(false));
        let legend = context.legend();
        if self.is_them.is_some() {
            widgets::hints(screen, 190, &[(legend.start.as_deref(), "PLAY")]);
        } else if screen.blink(age, 30) {
            screen.caption(136, Font::Bold, Ink::YELLOW, "↑ PUSH THE STICK ↓");
        }
        widgets::hints(screen, FOOT, &[(widgets::back_key(&legend), "BACK")]);
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        status["name"] = context.ledger.account().map(|account| account.name.as_str()).into();
    }
}
