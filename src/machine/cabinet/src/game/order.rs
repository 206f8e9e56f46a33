//! A game that players have asked for: whether they can have it, and what it costs. Nothing here spends a credit.

use upright_board::{Seating, Setup};
use upright_rack::Terms;

use super::ranking::EventTry;
use super::seats::Entrants;
use crate::context::{Catalogue, Context, open_events};
use crate::ui::prompts;

#[derive(Clone)]
pub struct Order {
    pub cartridge: usize,
    pub entrants: Entrants,
    /// In credits, which the cabinet has.
    pub price: u32,
    pub event_try: Option<EventTry>,
}

/// Why players cannot have a game.
pub enum Refusal {
    Because(String),
    NotSignedIn,
}

impl<T: Into<String>> From<T> for Refusal {
    fn from(reason: T) -> Self {
        Self::Because(reason.into())
    }
}

impl Order {
    /// A game in the cartridge's current mode, if the mode and the panel seat its players.
    pub fn for_game(context: &Context, cartridge: usize, entrants: Entrants) -> Result<Self, Refusal> {
        let (info, mode) = (context.library.info(cartridge), context.catalogue().setup(cartridge).mode);
        match info.seating_in(&mode) {
            _ if entrants.count() == 1 => {}
            Seating::Alone => return Err(format!("{} {mode} IS FOR ONE PLAYER", info.title).into()),
            Seating::Together if !context.panel.seats_two() => {
                return Err("TWO AT ONCE NEED A SECOND SET OF CONTROLS".into());
            }
            _ => {}
        }
        let price = affordable_price(context, cartridge, &mode, entrants.count())?;
        Ok(Self { cartridge, entrants, price, event_try: None })
    }

    /// A try at the event with this exact id. A paired cabinet has yet to ask whose try it is.
    pub fn for_event(context: &Context, id: &str, seat: u8) -> Result<Self, Refusal> {
        let (cartridge, event) = context.open_events().find(id).ok_or("THE EVENT HAS CLOSED")?;
        if context.ledger.pairing().is_none() {
            if event.cabinets_only {
                return Err("THIS EVENT IS FOR THE SITE'S OWN CABINETS".into());
            }
            context.ledger.account().ok_or(Refusal::NotSignedIn)?;
            if event.tries_left == Some(0) {
                return Err("NO TRIES LEFT".into());
            }
        }
        let price = affordable_price(context, cartridge, &event.mode, 1)?;
        Ok(Self {
            cartridge,
            entrants: Entrants::One(seat),
            price,
            event_try: Some(EventTry { event, guest: None }),
        })
    }

    /// The game that `--start` and an author's reload begin.
    pub fn free_game_of_the_first_cartridge() -> Self {
        Self { cartridge: 0, entrants: Entrants::FirstToTouch, price: 0, event_try: None }
    }

    /// What the game starts from, but for its seed.
    pub fn setup(&self, catalogue: Catalogue) -> Setup {
        let setup = match &self.event_try {
            Some(event_try) => {
                open_events::setup_of(catalogue.library.info(self.cartridge), &event_try.event)
            }
            None => catalogue.setup(self.cartridge),
        };
        setup.for_players(self.entrants.count())
    }

    pub fn terms(&self) -> Terms {
        Terms {
            limit: self.event_try.as_ref().and_then(|event_try| event_try.event.limit),
            ..Terms::default()
        }
    }
}

/// The credits that these players need, or else a line that asks for the missing coins.
pub fn affordable_price(context: &Context, cartridge: usize, mode: &str, players: u8) -> Result<u32, String> {
    let price = context.catalogue().price(cartridge, mode, players);
    if context.ledger.records().till.credits >= price {
        return Ok(price);
    }
    let coins = prompts::coins_wanted(context, price);
    Err(if players > 1 { format!("TWO PLAYERS NEED TWO CREDITS\n{coins}") } else { coins })
}

/// The same for practice, which the owner may have switched off.
pub fn price_of_practice(context: &Context, cartridge: usize, mode: &str) -> Result<u32, String> {
    if !context.ledger.settings().practice.enabled {
        return Err("THIS MACHINE HAS PRACTICE SWITCHED OFF".into());
    }
    affordable_price(context, cartridge, mode, 1)
}
