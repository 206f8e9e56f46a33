//! From a press of Start to a game: who plays, and what it costs.

use upright_board::{Seating, Setup};
use upright_rack::{Playback, Recording, Terms};
use upright_store::Change;

use super::dealing::Dealing;
use super::play::Play;
use super::still_you::StillYou;
use super::who_plays::WhoPlays;
use super::{RomError, account, event_page};
use crate::scene::{Breakdown, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::ticket::{Attempt, Ticket};
use crate::widgets;

/// Who starts a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrants {
    /// One player, in this seat.
    One(u8),
    /// One player, in whichever seat is touched first.
    FirstToTouch,
    Two,
    /// Two who have just played, and need not be shown their controls.
    SameTwo,
}

impl Entrants {
    pub fn count(self) -> u8 {
        match self {
            Self::One(_) | Self::FirstToTouch => 1,
            Self::Two | Self::SameTwo => 2,
        }
    }
}

/// A game that has been asked for, and can be paid for.
#[derive(Clone)]
pub struct Order {
    pub cartridge: usize,
    pub entrants: Entrants,
    pub price: u32,
    pub attempt: Option<Attempt>,
}

impl Order {
    /// What the game starts from, but for its seed.
    pub fn setup(&self, shared: &Shared) -> Setup {
        let setup = match &self.attempt {
            Some(attempt) => event_page::setup(shared, self.cartridge, &attempt.event),
            None => shared.setup(self.cartridge),
        };
        setup.for_players(self.entrants.count())
    }
}

/// The credits that `players` must put up. A mode with no score is there to be watched, and costs nothing.
pub fn credits_for(players: u8, cartridge: usize, mode: &str, shared: &Shared) -> u32 {
    let is_scored = shared.info(cartridge).mode(mode).is_some_and(|mode| mode.scored);
    if is_scored && !shared.settings().coins.free_play { players.into() } else { 0 }
}

/// The same, if the till has them; else it says what is missing.
pub fn price_for(players: u8, cartridge: usize, mode: &str, shared: &mut Shared) -> Option<u32> {
    let price = credits_for(players, cartridge, mode, shared);
    if shared.records().till.credits < price {
        shared.out.play(Sfx::Refuse);
        let coins = widgets::coins_wanted(shared, price);
        shared.out.say(if players > 1 { format!("TWO PLAYERS NEED TWO CREDITS\n{coins}") } else { coins });
        return None;
    }
    Some(price)
}

/// A new game, if the mode and the panel seat its players and there is a credit for each; else it says why not.
pub fn buy_game(shared: &mut Shared, cartridge: usize, entrants: Entrants) -> Option<Box<dyn Scene>> {
    let mode = shared.setup(cartridge).mode;
    let obstacle = match shared.info(cartridge).seating_in(&mode) {
        _ if entrants.count() == 1 => None,
        Seating::Alone => Some(format!("{} {mode} IS FOR ONE PLAYER", shared.info(cartridge).title)),
        Seating::Together if !shared.panel.seats_two() => {
            Some("TWO AT ONCE NEED A SECOND SET OF CONTROLS".into())
        }
        _ => None,
    };
    if let Some(obstacle) = obstacle {
        shared.out.play(Sfx::Refuse);
        shared.out.say(obstacle);
        return None;
    }
    let price = price_for(entrants.count(), cartridge, &mode, shared)?;
    Some(begin_game(shared, cartridge, entrants, price))
}

/// A try at an open event, or the screen that must come first; else it says why not.
pub fn enter_event(shared: &mut Shared, id: &str, seat: u8) -> Option<Box<dyn Scene>> {
    let found = event_page::find(shared, id);
    let is_paired = shared.pairing().is_some();
    let obstacle = match &found {
        None => Some("THE EVENT HAS CLOSED"),
        Some(_) if is_paired => None,
        Some((_, event)) if event.cabinets_only => Some("THIS EVENT IS FOR THE SITE'S OWN CABINETS"),
        Some(_) if shared.account().is_none() => {
            shared.out.say("SIGN IN TO TAKE PART");
            return Some(account::screen(shared));
        }
        Some((_, event)) => (event.tries_left == Some(0)).then_some("NO TRIES LEFT"),
    };
    if let Some(obstacle) = obstacle {
        shared.out.play(Sfx::Refuse);
        shared.out.say(obstacle);
        return None;
    }
    let (cartridge, event) = found?;
    let price = price_for(1, cartridge, &event.mode, shared)?;
    let mut order = Order { cartridge, entrants: Entrants::One(seat), price, attempt: None };
    if is_paired {
        return Some(Box::new(WhoPlays::new(order, event, shared)));
    }
    order.attempt = Some(Attempt { event, guest: None });
    Some(confirm_order(shared, order))
}

/// A new game for `price` credits; or its ROM ERROR, for none. A kiosk first asks whether whoever is signed in is still there.
pub fn begin_game(shared: &mut Shared, cartridge: usize, entrants: Entrants, price: u32) -> Box<dyn Scene> {
    confirm_order(shared, Order { cartridge, entrants, price, attempt: None })
}

/// The first cartridge's unfinished game, re-run from its controls and held there; or else a new game.
pub fn restart_on_a_new_build(shared: &mut Shared) -> Next {
    let controls = shared.workbench.as_ref().and_then(|workbench| workbench.controls_so_far.as_ref());
    // The new build may lack the mode.
    let playback = controls.and_then(|replay| shared.cartridges[0].rom.play_controls_of(replay).ok());
    let Some(mut playback) = playback.map(Playback::forward_only) else {
        return Next::Push(begin_game(shared, 0, Entrants::FirstToTouch, 0));
    };
    if let Err(fault) = playback.seek(playback.frames()) {
        return Breakdown::of(0)(fault).in_game(playback.recording().replay()).show(shared);
    }
    // The author has read these lines once already.
    playback.recording().game().take_log();
    if let Some(workbench) = &mut shared.workbench {
        workbench.is_holding = true;
    }
    let entrants = if playback.replay().players() > 1 { Entrants::SameTwo } else { Entrants::FirstToTouch };
    Next::push(Play::new(shared, 0, playback.into_recording(), entrants, 0, None))
}

fn confirm_order(shared: &mut Shared, order: Order) -> Box<dyn Scene> {
    if shared.is_kiosk() && shared.account().is_some() {
        Box::new(StillYou::new(order))
    } else {
        place_order(shared, order)
    }
}

/// A game that is meant for the site first asks it for a seed.
pub fn place_order(shared: &mut Shared, order: Order) -> Box<dyn Scene> {
    match Dealing::ask(&order, shared) {
        Some(dealing) => Box::new(dealing),
        None => launch(shared, &order, None, None),
    }
}

/// Takes the credits and starts the game, from a fresh seed if it is given none.
pub fn launch(
    shared: &mut Shared,
    order: &Order,
    seed: Option<u64>,
    ticket: Option<Ticket>,
) -> Box<dyn Scene> {
    let Order { cartridge, entrants, price, .. } = *order;
    let mut setup = order.setup(shared);
    setup.seed = seed.unwrap_or_else(|| shared.fresh_seed());
    let terms =
        Terms { limit: order.attempt.as_ref().and_then(|attempt| attempt.event.limit), ..Terms::default() };
    let recording = match Recording::start(&shared.cartridges[cartridge].rom, setup, terms) {
        Ok(recording) => recording,
        Err(fault) => {
            if let Some(ticket) = &ticket {
                shared.site.quit_game(&ticket.key);
            }
            return Box::new(RomError::new(shared, cartridge, fault, None));
        }
    };
    shared.out.silence();
    shared.out.play(Sfx::Start);
    shared.cartridges[cartridge].broken = false;
    if let Some(workbench) = &mut shared.workbench {
        workbench.is_holding = false;
    }
    if price > 0 {
        shared.record(Change::Spend { credits: price });
    }
    if let Some(ticket) = &ticket {
        shared.site.begin_game(&ticket.key);
    }
    let play = Play::new(shared, cartridge, recording, entrants, price, ticket);
    play.announce(shared);
    Box::new(play)
}
