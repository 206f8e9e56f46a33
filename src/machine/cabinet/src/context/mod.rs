//! The parts of the cabinet that outlast any screen. A helper borrows only the parts that it uses.

mod author;
mod catalogue;
mod feedback;
mod host_status;
mod installed;
mod ledger;
mod library;
pub mod open_events;
mod policy;
pub mod rules;
mod sounds;
pub mod standings;

use std::rc::Rc;

use upright_client::SiteClient;
use upright_online::Peer;
use upright_panel::{Legend, Panel, PanelContext};
use upright_rack::{Replay, Rom};

pub use self::author::AuthorState;
pub use self::catalogue::Catalogue;
pub use self::feedback::Feedback;
pub use self::host_status::{Check, HostStatus};
pub use self::installed::{Installed, stored_setup};
pub use self::ledger::Ledger;
pub use self::library::Library;
use self::open_events::OpenEvents;
pub use self::policy::{Policy, Venue};
pub use self::sounds::Sfx;
use self::standings::Standings;

/// What a screen works with. Its queries change nothing: a change goes through the part that it is made to.
pub struct Context {
    pub library: Library,
    pub ledger: Ledger,
    pub feedback: Feedback,
    pub policy: Policy,
    pub panel: Panel,
    pub site: SiteClient,
    /// Its place in a room for online play.
    pub room: Option<Peer>,
    /// The one game that is on its way from the site.
    pub download: Option<Download>,
    pub host: HostStatus,
    pub seeds: Seeds,
    /// Only while a cartridge is being written.
    pub author: Option<AuthorState>,
    pub last_game: Option<LastGame>,
}

/// Gives each game its seed.
pub struct Seeds(pub Box<dyn FnMut() -> u64>);

impl Seeds {
    pub fn fresh(&mut self) -> u64 {
        (self.0)()
    }
}

/// A game from the site, until it is in the menu.
pub struct Download {
    pub id: String,
    pub title: String,
    /// Once the host has compiled it.
    pub rom: Option<Rom>,
}

/// The last game that was played to its end.
pub struct LastGame {
    pub replay: Rc<Replay>,
    /// The team's, or the higher player's.
    pub score: u32,
}

impl Context {
    pub fn catalogue(&self) -> Catalogue<'_> {
        Catalogue { library: &self.library, ledger: &self.ledger }
    }

    pub fn standings(&self) -> Standings<'_> {
        Standings { catalogue: self.catalogue(), site: &self.site, today: self.host.today }
    }

    pub fn open_events(&self) -> OpenEvents<'_> {
        OpenEvents { catalogue: self.catalogue(), site: &self.site }
    }

    /// The names of the controls in menus.
    pub fn legend(&self) -> Legend {
        self.panel.legend(PanelContext::default())
    }

    /// Whether it is within opening hours. A page in a browser never closes.
    pub fn is_open(&self) -> bool {
        self.policy.is_web() || self.ledger.settings().hours.is_open_at(self.host.time)
    }

    /// Whether it can get games from a site.
    pub fn can_get_games(&self) -> bool {
        self.host.takes_cartridges && self.ledger.server().is_some()
    }

    /// Asks afresh for the list of the site's cartridge files, if there is a site.
    pub fn ask_for_the_sites_games(&mut self) {
        if let Some(server) = self.ledger.server() {
            self.site.list_cartridges(server);
        }
    }

    /// Whether a cartridge is a file that the site is known not to have. It then neither ranks it nor opens a room.
    pub fn site_lacks(&self, cartridge: usize) -> bool {
        let rom = self.library.rom(cartridge);
        rom.hash().is_some() && self.site.lacks_cartridge(&rom.info().id)
    }

    /// Whether the next player may well be somebody other than whoever is signed in.
    pub fn has_a_visitor_signed_in(&self) -> bool {
        self.ledger.account().is_some_and(|account| account.by_phone || self.policy.is_kiosk())
    }

    /// Whether flashing is reduced.
    pub fn is_calm(&self) -> bool {
        self.ledger.settings().flashing.reduced || self.policy.calm_for_visitor
    }
}
