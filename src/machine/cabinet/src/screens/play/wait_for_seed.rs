//! The moment between Start and a game that is meant for the site, in which the site picks its seed.

use upright_board::{Font, Ink, SECOND, Screen};
use upright_client::SiteError;
use upright_protocol::{Deal, Dealt};
use upright_store::{Account, Change, OpenTry};

use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::game::order::Order;
use crate::game::ranking::Ranking;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT};

/// A game that can do without the site's seed waits no longer for it.
const SHORT_WAIT_FRAMES: u32 = SECOND / 2;
const LONG_WAIT_FRAMES: u32 = 15 * SECOND;
const ASK_AGAIN_FRAMES: u32 = 2 * SECOND;

pub struct WaitForSeed {
    order: Order,
    account: Account,
    deal: Deal,
    bearer: String,
    /// The age at which to ask again, after a failure.
    ask_again_at: Option<u32>,
    is_settled: bool,
}

impl WaitForSeed {
    /// None if the game is not for the site.
    pub fn ask(order: &Order, context: &mut Context) -> Option<Self> {
        let (rom, setup) = (context.library.rom(order.cartridge).clone(), order.setup(context.catalogue()));
        let server = context.ledger.server()?.clone();
        let guest = order.event_try.as_ref().and_then(|event_try| event_try.guest.clone());
        let account = match &guest {
            Some(initials) => Account::guest(server.clone(), initials),
            None => context.ledger.account()?.clone(),
        };
        if order.event_try.is_none() && rom.unranked_because(&setup).is_some() {
            return None;
        }
        let bearer = context.ledger.records().site.bearer(account.token.as_deref(), &server)?;
        // With the count, two captures from one seed do not ask for the same game.
        let games_played: u64 =
            context.ledger.records().books.games.values().map(|usage| usage.plays).fold(0, u64::wrapping_add);
        let deal = Deal {
            key: format!("{:016x}-{games_played}", context.seeds.fresh()),
            game: rom.info().id.clone(),
            revision: setup.revision,
            hash: rom.hash().map(String::from),
            mode: setup.mode,
            players: setup.players,
            event: order.event_try.as_ref().map(|event_try| event_try.event.exact_id.clone()),
            guest,
            began_ago: None,
        };
        context.site.ask_for_seed(&server, &bearer, &deal);
        Some(Self { order: order.clone(), account, deal, bearer, ask_again_at: None, is_settled: false })
    }

    /// Only a paired cabinet's word is taken for a try that the site did not deal.
    fn can_do_without(&self, context: &Context) -> bool {
        match &self.order.event_try {
            Some(event_try) => {
                context.ledger.pairing().is_some()
                    && (event_try.event.seed.is_some() || !event_try.event.same_seed)
            }
            None => true,
        }
    }

    fn begin(&mut self, dealt: Option<Dealt>, context: &mut Context) -> Next {
        let event_try = self.order.event_try.clone();
        self.is_settled = true;
        if dealt.is_none() {
            context.site.cancel_seed_request(event_try.is_some());
        }
        if let Some(event_try) = &event_try {
            context.site.count_try(&event_try.event.exact_id, event_try.guest.as_deref());
            if dealt.is_none() {
                context.ledger.record(Change::OpenTry(OpenTry {
                    deal: self.deal.clone(),
                    token: self.account.token.clone(),
                }));
            }
        }
        let seed = dealt
            .as_ref()
            .map(|dealt| dealt.seed)
            .or(event_try.as_ref().and_then(|event_try| event_try.event.seed));
        let ranking = Ranking {
            account: self.account.clone(),
            key: self.deal.key.clone(),
            is_known_by_key: dealt.is_some() || event_try.is_some(),
            event_try,
        };
        Next::Replace(Route::NewGame { order: self.order.clone(), seed, ranking: Some(ranking) })
    }
}

fn refuse(reason: impl ToString, context: &mut Context) -> Next {
    context.feedback.refuse(reason.to_string());
    Next::DONE
}

impl Scene for WaitForSeed {
    fn kind(&self) -> Kind {
        Kind::WaitForSeed
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let is_a_try = self.order.event_try.is_some();
        match context.site.take_seed() {
            Some(Ok(dealt)) => return self.begin(Some(dealt), context),
            Some(Err(error @ (SiteError::Refused(_) | SiteError::Unauthorized(_)))) if is_a_try => {
                return refuse(error, context);
            }
            Some(Err(_)) if self.can_do_without(context) => return self.begin(None, context),
            Some(Err(_)) => self.ask_again_at = Some(input.age + ASK_AGAIN_FRAMES),
            None => {}
        }
        if self.can_do_without(context) {
            return if input.age + 1 < SHORT_WAIT_FRAMES { Next::Stay } else { self.begin(None, context) };
        }
        if input.backs_out() {
            return Next::DONE;
        }
        if input.age >= LONG_WAIT_FRAMES {
            return refuse("CANNOT START: THE SITE IS NOT ANSWERING", context);
        }
        if self.ask_again_at.take_if(|age| *age <= input.age).is_some() {
            context.site.ask_for_seed(&self.account.server, &self.bearer, &self.deal);
        }
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        // A usual wait is a few frames, and words would only flicker.
        if age >= SHORT_WAIT_FRAMES {
            widgets::border(screen, age);
            screen.caption(110, Font::Bold, Ink::CYAN, "CONNECTING...");
            widgets::hints(screen, FOOT, &[(widgets::back_key(&context.legend()), "BACK")]);
        }
        Ok(())
    }

    fn leave(&mut self, context: &mut Context) {
        if !self.is_settled {
            context.site.cancel_seed_request(false);
        }
    }
}
