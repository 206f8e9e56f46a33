//! STILL YOU? In a kiosk, or after a sign-in by phone, whoever presses Start need not be whoever signed in.

use upright_board::{Font, Ink, SECOND, Screen, Status};
use upright_store::Change;

use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::game::order::Order;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::widgets;
use crate::ui::yes_or_no::YesOrNo;

const IDLE_FRAMES: u32 = 20 * SECOND;

pub struct StillYou {
    order: Order,
    answer: YesOrNo,
}

impl StillYou {
    pub fn new(order: Order) -> Self {
        Self { order, answer: YesOrNo::default() }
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
        let Some(is_them) = self.answer.steer(input, &mut context.feedback) else { return Next::Stay };
        if !is_them {
            context.ledger.record(Change::SignOut);
        }
        match &self.order.event_try {
            Some(event_try) if is_them && event_try.event.tries_left == Some(0) => {
                context.feedback.refuse("NO TRIES LEFT");
                return Next::DONE;
            }
            Some(_) if !is_them && context.ledger.pairing().is_some() => {
                return Next::Replace(Route::Order(self.order.clone()));
            }
            Some(_) if !is_them => {
                context.feedback.say("SIGN IN TO TAKE PART");
                return Next::DONE;
            }
            _ => {}
        }
        Next::Replace(Route::ConfirmedOrder(self.order.clone()))
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let name = context.ledger.account().map_or("", |account| &account.name);
        widgets::border(screen, age);
        widgets::heading(screen, "STILL YOU?");
        screen.caption(52, Font::Normal, Ink::CYAN, "THIS SCORE WILL BE UPLOADED AS");
        screen.caption(70, Font::Large, Ink::WHITE, format_args!("{name:.16}"));
        self.answer.draw(["YES, THAT IS ME", "NO, PLAY AS A GUEST"], &context.legend(), age, screen);
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        status["name"] = context.ledger.account().map(|account| account.name.as_str()).into();
    }
}
