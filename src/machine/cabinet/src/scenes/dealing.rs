//! The moment between Start and a game that is meant for the site, in which the site deals its seed.

use upright_board::{Font, Ink, SECOND, Screen};
use upright_client::SiteError;
use upright_protocol::{Deal, Dealt};
use upright_store::{Account, Change, OpenTry};

use super::start::{Order, launch};
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::ticket::Ticket;
use crate::widgets::{self, FOOT};

/// A game that can do without the site's seed waits no longer for it.
const SHORT_WAIT_FRAMES: u32 = SECOND / 2;
const LONG_WAIT_FRAMES: u32 = 15 * SECOND;
const ASK_AGAIN_FRAMES: u32 = 2 * SECOND;

pub struct Dealing {
    order: Order,
    account: Account,
    deal: Deal,
    bearer: String,
    /// The age at which to ask again, after a failure.
    ask_again_at: Option<u32>,
    is_settled: bool,
}

impl Dealing {
    /// None if the game is not for the site.
    pub fn ask(order: &Order, shared: &mut Shared) -> Option<Self> {
        let (rom, setup) = (shared.cartridges[order.cartridge].rom.clone(), order.setup(shared));
        let server = shared.server()?.clone();
        let guest = order.attempt.as_ref().and_then(|attempt| attempt.guest.clone());
        let account = match &guest {
            Some(initials) => Account::guest(server.clone(), initials),
            None => shared.account()?.clone(),
        };
        if order.attempt.is_none() && rom.unranked_because(&setup).is_some() {
            return None;
        }
        let bearer = shared.records().site.bearer(account.token.as_deref(), &server)?;
        // With the count, two captures from one seed do not ask for the same game.
        let games_played: u64 =
            shared.records().books.games.values().map(|usage| usage.plays).fold(0, u64::wrapping_add);
        let deal = Deal {
            key: format!("{:016x}-{games_played}", shared.fresh_seed()),
            game: rom.info().id.clone(),
            revision: setup.revision,
            hash: rom.hash().map(String::from),
            mode: setup.mode,
            players: setup.players,
            event: order.attempt.as_ref().map(|attempt| attempt.event.exact_id.clone()),
            guest,
            began_ago: None,
        };
        shared.site.ask_for_seed(&server, &bearer, &deal);
        Some(Self { order: order.clone(), account, deal, bearer, ask_again_at: None, is_settled: false })
    }

    /// Only a paired cabinet's word is taken for a try that the site did not deal.
    fn can_do_without(&self, shared: &Shared) -> bool {
        match &self.order.attempt {
            Some(attempt) => {
                shared.pairing().is_some() && (attempt.event.seed.is_some() || !attempt.event.same_seed)
            }
            None => true,
        }
    }

    fn begin(&mut self, dealt: Option<Dealt>, shared: &mut Shared) -> Next {
        let attempt = self.order.attempt.clone();
        self.is_settled = true;
        if dealt.is_none() {
            shared.site.cancel_seed_request(attempt.is_some());
        }
        if let Some(attempt) = &attempt {
            shared.site.count_try(&attempt.event.exact_id, attempt.guest.as_deref());
            if dealt.is_none() {
                shared.record(Change::OpenTry(OpenTry {
                    deal: self.deal.clone(),
                    token: self.account.token.clone(),
                }));
            }
        }
        let seed = dealt
            .as_ref()
            .map(|dealt| dealt.seed)
            .or(attempt.as_ref().and_then(|attempt| attempt.event.seed));
        let ticket = Ticket {
            account: self.account.clone(),
            key: self.deal.key.clone(),
            is_dealt_or_a_try: dealt.is_some() || attempt.is_some(),
            attempt,
        };
        Next::Replace(launch(shared, &self.order, seed, Some(ticket)))
    }
}

fn refuse(reason: impl ToString, shared: &mut Shared) -> Next {
    shared.out.play(Sfx::Refuse);
    shared.out.say(reason.to_string());
    Next::Close
}

impl Scene for Dealing {
    fn kind(&self) -> Kind {
        Kind::Dealing
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        let is_a_try = self.order.attempt.is_some();
        match shared.site.take_seed() {
            Some(Ok(dealt)) => return self.begin(Some(dealt), shared),
            Some(Err(error @ (SiteError::Refused(_) | SiteError::Unauthorized(_)))) if is_a_try => {
                return refuse(error, shared);
            }
            Some(Err(_)) if self.can_do_without(shared) => return self.begin(None, shared),
            Some(Err(_)) => self.ask_again_at = Some(input.age + ASK_AGAIN_FRAMES),
            None => {}
        }
        if self.can_do_without(shared) {
            return if input.age + 1 < SHORT_WAIT_FRAMES { Next::Stay } else { self.begin(None, shared) };
        }
        if input.backs_out() {
            return Next::Close;
        }
        if input.age >= LONG_WAIT_FRAMES {
            return refuse("THE SITE DOES NOT ANSWER, AND AN EVENT NEEDS IT", shared);
        }
        if self.ask_again_at.take_if(|age| *age <= input.age).is_some() {
            shared.site.ask_for_seed(&self.account.server, &self.bearer, &self.deal);
        }
        Next::Stay
    }

    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        // A usual wait is a few frames, and words would only flicker.
        if age >= SHORT_WAIT_FRAMES {
            widgets::border(screen, age);
            screen.caption(110, Font::Bold, Ink::CYAN, "ASKING THE SITE...");
            widgets::hints(screen, FOOT, &[(widgets::back_key(&shared.legend()), "BACK")]);
        }
        Ok(())
    }

    fn leave(&mut self, shared: &mut Shared) {
        if !self.is_settled {
            shared.site.cancel_seed_request(false);
        }
    }
}
