//! A game that players have asked for: whether they can have it, and what it costs. Nothing here spends a credit.

use upright_board::{Seating, Setup};
use upright_protocol::Event;
use upright_rack::Terms;
use upright_store::Daily;

use super::ranking::EventTry;
use super::seats::Entrants;
use crate::context::{Catalogue, Context, Ledger, open_events};
use crate::ui::prompts;

#[derive(Clone)]
pub struct Order {
    pub cartridge: usize,
    pub mode: String,
    pub entrants: Entrants,
    /// In credits, which the cabinet has.
    pub price: u32,
    pub event_try: Option<EventTry>,
    /// If it is the cabinet's own daily challenge.
    pub daily_seed: Option<u64>,
    pub challenge: Option<Challenge>,
}

/// Somebody else's game, to be played from the same seed. It reaches no table, since its replay can be studied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// That game's.
    pub seed: u64,
    /// The score to beat.
    pub score: u32,
    /// Its time limit in frames.
    pub limit: Option<u32>,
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
    /// A game in this mode, if the mode and the panel seat its players.
    pub fn for_game(
        context: &Context,
        cartridge: usize,
        mode: &str,
        entrants: Entrants,
    ) -> Result<Self, Refusal> {
        let info = context.library.info(cartridge);
        context.catalogue().check_mode(cartridge, mode).map_err(|objection| objection.message)?;
        match info.seating_in(mode) {
            _ if entrants.count() == 1 => {}
            Seating::Alone => return Err(format!("{} IS FOR ONE PLAYER", info.title).into()),
            Seating::Together if !context.panel.seats_two() => {
                return Err("PLAYER 2 NEEDS CONTROLS: PLUG IN A PAD".into());
            }
            _ => {}
        }
        let price = affordable_price(context, cartridge, mode, entrants.count())?;
        Ok(Self {
            cartridge,
            mode: mode.into(),
            entrants,
            price,
            event_try: None,
            daily_seed: None,
            challenge: None,
        })
    }

    /// The cabinet's own daily challenge.
    pub fn for_daily(context: &Context, seat: u8) -> Result<Self, Refusal> {
        let (cartridge, daily) =
            context.catalogue().daily(context.host.today).ok_or("THE DAILY CHALLENGE HAS ENDED")?;
        let price = affordable_price(context, cartridge, daily.mode, 1)?;
        Ok(Self {
            cartridge,
            mode: daily.mode.into(),
            entrants: Entrants::One(seat),
            price,
            event_try: None,
            daily_seed: Some(daily.seed),
            challenge: None,
        })
    }

    /// Another game like one that had this setup.
    pub fn again(
        context: &Context,
        cartridge: usize,
        setup: &Setup,
        entrants: Entrants,
    ) -> Result<Self, Refusal> {
        match entrants {
            Entrants::One(seat) if Daily::has_seed(setup.seed) => Self::for_daily(context, seat),
            _ => Self::for_game(context, cartridge, &setup.mode, entrants),
        }
    }

    /// The same order, if the cabinet still has the credits.
    pub fn once_more(&self, context: &Context) -> Result<Self, Refusal> {
        Ok(Self {
            price: affordable_price(context, self.cartridge, &self.mode, self.entrants.count())?,
            ..self.clone()
        })
    }

    /// A try at the event with this exact id. A paired cabinet has yet to ask whose try it is.
    pub fn for_event(context: &Context, id: &str, seat: u8) -> Result<Self, Refusal> {
        let (cartridge, event) = context.open_events().find(id).ok_or("THE EVENT HAS CLOSED")?;
        let is_paired = context.ledger.pairing().is_some();
        if !is_paired {
            if event.cabinets_only {
                return Err("THIS EVENT IS ONLY FOR CABINETS AT THE VENUE".into());
            }
            context.ledger.account().ok_or(Refusal::NotSignedIn)?;
        }
        let may_be_a_guests =
            takes_guests(&context.ledger, &event) || (is_paired && context.has_a_visitor_signed_in());
        if event.tries_left == Some(0) && !may_be_a_guests {
            return Err("NO TRIES LEFT".into());
        }
        let price = affordable_price(context, cartridge, &event.mode, 1)?;
        Ok(Self {
            cartridge,
            mode: event.mode.clone(),
            entrants: Entrants::One(seat),
            price,
            event_try: Some(EventTry { event, guest: None, is_new_guest: false }),
            daily_seed: None,
            challenge: None,
        })
    }

    /// The game that `--start` and an author's reload begin.
    pub fn free_game_of_the_first_cartridge(catalogue: Catalogue) -> Self {
        Self {
            cartridge: 0,
            mode: catalogue.setup(0).mode,
            entrants: Entrants::FirstToTouch,
            price: 0,
            event_try: None,
            daily_seed: None,
            challenge: None,
        }
    }

    /// What the game starts from, but for its seed.
    pub fn setup(&self, catalogue: Catalogue) -> Setup {
        let setup = match &self.event_try {
            Some(event_try) => {
                open_events::setup_of(catalogue.library.info(self.cartridge), &event_try.event)
            }
            None if self.daily_seed.is_some() => Setup::new(catalogue.library.info(self.cartridge), 0),
            None => catalogue.setup(self.cartridge),
        };
        setup.in_mode(&self.mode).for_players(self.entrants.count())
    }

    pub fn terms(&self) -> Terms {
        if let Some(challenge) = self.challenge {
            return Terms { limit: challenge.limit, ..Terms::default() };
        }
        let of_the_event = self.event_try.as_ref().and_then(|event_try| event_try.event.limit);
        Terms { limit: of_the_event.or(self.daily_seed.map(|_| Daily::FRAMES)), ..Terms::default() }
    }
}

/// Whether the cabinet offers this event to guests now. The daily challenge is one try each, so whoever is signed
/// in is not invited to have another under new initials.
pub fn takes_guests(ledger: &Ledger, event: &Event) -> bool {
    ledger.pairing().is_some() && !(open_events::is_daily(event) && ledger.account().is_some())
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
        return Err("THE OWNER HAS TURNED PRACTICE OFF".into());
    }
    affordable_price(context, cartridge, mode, 1)
}
