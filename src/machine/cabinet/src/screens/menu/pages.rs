//! What left and right go through in the menu: the open events, each game, and the daily challenge.

use upright_protocol::Event;

use crate::context::Context;

#[derive(Clone, PartialEq)]
pub enum MenuPage {
    /// By its exact id.
    Event(String),
    Game(usize),
    /// The cabinet's own, where there is no site.
    Daily,
}

/// What a page offers.
pub struct Offer {
    pub cartridge: usize,
    /// That of its game for one.
    pub mode: String,
    pub name: String,
    pub event: Option<Event>,
}

pub fn all(context: &Context) -> Vec<MenuPage> {
    let events = context.open_events().playable().map(|(_, event)| MenuPage::Event(event.exact_id));
    let daily = context.catalogue().daily(context.host.today).map(|_| MenuPage::Daily);
    events.chain(context.catalogue().on_offer().map(MenuPage::Game)).chain(daily).collect()
}

impl MenuPage {
    /// None once its event has closed, or the owner has hidden its game.
    pub fn offer(&self, context: &Context) -> Option<Offer> {
        let catalogue = context.catalogue();
        Some(match self {
            Self::Event(id) => {
                let (cartridge, event) = context.open_events().find(id)?;
                Offer { cartridge, mode: event.mode.clone(), name: event.name.clone(), event: Some(event) }
            }
            &Self::Game(cartridge) if catalogue.is_on_offer(cartridge) => {
                let name = context.library.info(cartridge).title.clone();
                Offer { cartridge, mode: catalogue.setup(cartridge).mode, name, event: None }
            }
            Self::Game(_) => return None,
            Self::Daily => {
                let (cartridge, daily) = catalogue.daily(context.host.today)?;
                Offer { cartridge, mode: daily.mode.into(), name: "DAILY CHALLENGE".into(), event: None }
            }
        })
    }
}
