//! The moment between Start and a game that is meant for the site, in which the site picks its seed.

use upright_board::{Dice, Font, Ink, SECOND, Screen};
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
/// Or this long, if it would not be live without it, and the site has been answering.
const SLOW_SITE_FRAMES: u32 = 3 * SECOND;
const LONG_WAIT_FRAMES: u32 = 15 * SECOND;
const ASK_AGAIN_FRAMES: u32 = 2 * SECOND;
/// The site may have counted the try, so a request that has stalled must not be the only one.
const STALL_FRAMES: u32 = 4 * SECOND;
/// The site's seeds fit a JavaScript number.
const SEED_BITS: u32 = 53;

pub struct WaitForSeed {
    order: Order,
    account: Account,
    deal: Deal,
    bearer: String,
    /// The age at which to ask again.
    ask_again_at: u32,
    is_settled: bool,
}

impl WaitForSeed {
    /// None if the game is not for the site.
    pub fn ask(order: &Order, context: &mut Context) -> Option<Self> {
        let (rom, setup) = (context.library.rom(order.cartridge).clone(), order.setup(context.catalogue()));
        let server = context.ledger.server().filter(|_| order.challenge.is_none())?.clone();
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
        let fresh = context.seeds.fresh();
        let own_seed = Dice::new(fresh.wrapping_add(games_played << 32)).roll() >> (u64::BITS - SEED_BITS);
        // Only a paired cabinet's word is taken for a try that the site did not deal.
        let paired_try = order.event_try.as_ref().filter(|_| context.ledger.pairing().is_some());
        let deal = Deal {
            key: format!("{fresh:016x}-{games_played}"),
            game: rom.info().id.clone(),
            revision: setup.revision,
            hash: rom.hash().map(String::from),
            mode: setup.mode,
            players: setup.players,
            event: order.event_try.as_ref().map(|event_try| event_try.event.exact_id.clone()),
            guest,
            began_ago: None,
            seed: paired_try.and_then(|it| if it.event.same_seed { it.event.seed } else { Some(own_seed) }),
            new_guest: paired_try.is_some_and(|event_try| event_try.is_new_guest),
        };
        context.site.ask_for_seed(&server, &bearer, &deal);
        Some(Self {
            order: order.clone(),
            account,
            deal,
            bearer,
            ask_again_at: STALL_FRAMES,
            is_settled: false,
        })
    }

    fn can_do_without(&self) -> bool {
        self.order.event_try.is_none() || self.deal.seed.is_some()
    }

    fn begin(&mut self, dealt: Option<Dealt>, context: &mut Context) -> Next {
        let event_try = self.order.event_try.clone();
        self.is_settled = true;
        match (&dealt, &event_try) {
            (Some(_), _) => {}
            (None, Some(_)) => {
                context.site.play_without_an_answer(&self.account.server, &self.bearer, &self.deal)
            }
            (None, None) => context.site.cancel_seed_request(),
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
        let seed = dealt.as_ref().map(|dealt| dealt.seed).or(self.deal.seed);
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
            Some(Err(_)) if self.can_do_without() => return self.begin(None, context),
            Some(Err(_)) => self.ask_again_at = input.age + ASK_AGAIN_FRAMES,
            None => {}
        }
        if input.backs_out() && (input.age >= SHORT_WAIT_FRAMES || !self.can_do_without()) {
            return Next::DONE;
        }
        if self.can_do_without() {
            let frames =
                if !is_a_try && context.site.is_answering() { SLOW_SITE_FRAMES } else { SHORT_WAIT_FRAMES };
            return if input.age + 1 < frames { Next::Stay } else { self.begin(None, context) };
        }
        if input.age >= LONG_WAIT_FRAMES {
            return refuse("CANNOT START: THE SITE IS NOT ANSWERING", context);
        }
        if input.age >= self.ask_again_at {
            self.ask_again_at = input.age + STALL_FRAMES;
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
            context.site.cancel_seed_request();
        }
    }
}
