//! The menu in one frame: its pages and rows, what is marked, and the game that Start would begin.

use upright_board::Setup;
use upright_store::{Daily, TableId};

use super::pages::{MenuPage, Offer};
use super::rows::MenuRow;
use crate::context::standings::Standing;
use crate::context::{Context, open_events};
use crate::ui::{event_card, prompts};

pub struct Shown {
    pub pages: Vec<MenuPage>,
    pub page: usize,
    pub offer: Offer,
    pub rows: Vec<MenuRow>,
    pub row: usize,
}

impl Shown {
    pub fn page(&self) -> &MenuPage {
        &self.pages[self.page]
    }

    pub fn marked(&self) -> &MenuRow {
        &self.rows[self.row]
    }

    /// That of the marked row's game, or else of the page's game for one.
    pub fn setup(&self, context: &Context) -> Setup {
        let (cartridge, info) = (self.offer.cartridge, context.library.info(self.offer.cartridge));
        match (self.page(), &self.offer.event, self.marked()) {
            (_, Some(event), _) => open_events::setup_of(info, event),
            (MenuPage::Daily, ..) => {
                Setup::new(info, Daily::on(context.host.today).seed).in_mode(&self.offer.mode)
            }
            (.., MenuRow::Play(way)) => {
                context.catalogue().setup(cartridge).in_mode(&way.mode).for_players(way.company.players())
            }
            _ => context.catalogue().setup(cartridge),
        }
    }

    pub fn table(&self, context: &Context) -> TableId {
        TableId::of(context.library.rom(self.offer.cartridge), &self.setup(context))
    }

    pub fn score_to_beat(&self, context: &Context) -> Option<Standing> {
        let rows = match &self.offer.event {
            Some(event) => context.standings().of_event(event),
            None => context.standings().to_beat(self.offer.cartridge, &self.table(context)),
        };
        rows.into_iter().next()
    }

    /// Whether the next game counts, and for whom.
    pub fn standing(&self, context: &Context) -> Option<String> {
        if let Some(event) = &self.offer.event {
            return Some(event_card::tries(&context.ledger, event));
        }
        if *self.page() == MenuPage::Daily {
            return Some(prompts::streak(context.ledger.records(), context.host.today));
        }
        context.ledger.server()?;
        let unranked = context.library.rom(self.offer.cartridge).unranked_because(&self.setup(context));
        Some(match (context.ledger.account(), unranked) {
            (_, Some(reason)) => format!("NOT RANKED: {reason}"),
            _ if context.site_lacks(self.offer.cartridge) => {
                "NOT RANKED: THE SITE DOES NOT HAVE THIS GAME".into()
            }
            (Some(account), None) => format!("SIGNED IN AS {}", account.name),
            (None, None) => "SIGN IN TO GET A WORLD RANK".into(),
        })
    }
}
