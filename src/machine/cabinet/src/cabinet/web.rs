//! The calls that only a web page needs.

use upright_board::Panel;
use upright_client::Credentials;
use upright_protocol::Token;
use upright_rack::Playback;
use upright_store::{Account, Change, Settings};

use super::Cabinet;
use crate::context::Installed;
use crate::game::order::{Challenge, Order};
use crate::game::seats::Entrants;
use crate::nav::{Kind, Next, Route};

/// Where a link or a dropped file leads.
pub enum Destination {
    /// The menu, at the cartridge. A saved game of it is offered first.
    Menu,
    /// The menu, at the site's event with this exact id while that is open, or else at the cartridge.
    Event(String),
    /// A game of it, unless it has a saved game to offer.
    Game,
    /// An unranked game of it from somebody's seed, with their score to beat.
    Challenge(Challenge),
    /// One of its replays.
    Replay(Box<Playback>),
}

impl Cabinet {
    /// The place in the menu of the cartridge with this id.
    pub fn cartridge(&self, id: &str) -> Option<usize> {
        self.context.library.find(id)
    }

    /// Adds a cartridge to the menu, and gives its place. It may replace one with its id.
    pub fn plug_in(&mut self, cartridge: Installed) -> usize {
        if let Some(place) = self.cartridge(&cartridge.rom.info().id) {
            self.close_screens_of(place);
        }
        self.context.library.install(cartridge)
    }

    /// A screen may hold a page or a mode that a new build lacks. A player who is at another game stays there.
    fn close_screens_of(&mut self, cartridge: usize) {
        match self.stack.cartridge_in_menu(&self.context) {
            Some(shown) if shown != cartridge && self.is_between_games() => {}
            None if self.is_between_games() => {
                self.stack.under_the_notice(|stack| stack.go(Next::Home, &mut self.context));
            }
            _ => self.go_to(cartridge, Destination::Menu),
        }
    }

    /// Leaves every screen but the notice about flashing, which must be read first.
    pub fn go_to(&mut self, cartridge: usize, destination: Destination) {
        let context = &mut self.context;
        self.stack.under_the_notice(|stack| {
            let event = if let Destination::Event(id) = &destination { Some(id.clone()) } else { None };
            // Asked first, so that a game which this very call closes is not offered back at once.
            let has_a_saved_game = context.catalogue().saved_games().any(|(its, _)| its == cartridge);
            stack.go(Next::Home, context);
            stack.go(Next::Push(Route::Menu { cartridge, event }), context);
            context.feedback.silence();
            let route = match destination {
                Destination::Menu | Destination::Game if has_a_saved_game => {
                    Some(Route::ResumeMenu { cartridge })
                }
                Destination::Menu | Destination::Event(_) => None,
                Destination::Game | Destination::Challenge(_) => {
                    let challenge = if let Destination::Challenge(challenge) = destination {
                        Some(challenge)
                    } else {
                        None
                    };
                    let mode = context.catalogue().setup(cartridge).mode;
                    let order = Order::for_game(context, cartridge, &mode, Entrants::FirstToTouch);
                    Route::for_order(order.map(|order| Order { challenge, ..order }), &mut context.feedback)
                }
                Destination::Replay(playback) => {
                    Some(Route::Replay { cartridge, playback: *playback, initials: None })
                }
            };
            stack.go(route.map_or(Next::Stay, Next::Push), context);
        });
    }

    /// What the sticks and buttons do in the game that is being played.
    pub fn labels_in_play(&self) -> Option<&Panel> {
        self.stack.top().labels()
    }

    /// Changes the settings, as a player might.
    pub fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        self.context.ledger.adjust(change);
    }

    /// Signs in as whoever is logged in to the site's pages, or out if nobody is. True if it signed somebody in.
    pub fn follow_site_log_in(&mut self, log_in: Option<Token>) -> bool {
        let ledger = &mut self.context.ledger;
        let Some(server) = ledger.server().cloned() else { return false };
        let held = ledger.account().and_then(|account| account.token.clone());
        match (log_in, held) {
            (Some(Token { token, id, name, initials, .. }), held) if held.as_ref() != Some(&token) => {
                ledger.record(Change::SignIn(Account {
                    server,
                    id: Some(id),
                    name,
                    initials,
                    token: Some(token),
                    by_phone: false,
                }));
                return true;
            }
            (None, Some(token)) => ledger.record(Change::ForgetToken { token }),
            _ => {}
        }
        false
    }

    /// Takes what was typed into the [form](crate::SignInForm), unless that has closed.
    pub fn sign_in(&mut self, credentials: Credentials) {
        if let (Kind::Form, Some(server)) = (self.stack.top().kind(), self.context.ledger.server()) {
            self.context.site.log_in(server.clone(), credentials);
        }
    }
}
