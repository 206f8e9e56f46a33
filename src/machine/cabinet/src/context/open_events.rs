//! The site's events that can be played on this cabinet now.

use upright_board::{Info, Setup};
use upright_client::SiteClient;
use upright_protocol::{DAILY, Event};

use super::catalogue::Catalogue;

#[derive(Clone, Copy)]
pub struct OpenEvents<'a> {
    pub catalogue: Catalogue<'a>,
    pub site: &'a SiteClient,
}

impl OpenEvents<'_> {
    /// Those whose exact build is installed, each with that cartridge.
    pub fn playable(self) -> impl Iterator<Item = (usize, Event)> {
        self.site.open_events().filter_map(move |event| {
            let cartridge = self.catalogue.library.find(&event.game)?;
            let rom = self.catalogue.library.rom(cartridge);
            let is_its_build =
                rom.info().revisions().contains(&event.revision) && rom.hash() == event.hash.as_deref();
            // The site picks the day's game, which may be one that the owner has hidden.
            let is_unwanted =
                is_daily(&event) && self.catalogue.ledger.settings().menu.hides_mode(rom.info(), &event.mode);
            (is_its_build && rom.mode(&event.mode).is_some() && !is_unwanted).then_some((cartridge, event))
        })
    }

    pub fn find(self, exact_id: &str) -> Option<(usize, Event)> {
        self.playable().find(|(_, event)| event.exact_id == exact_id)
    }
}

pub fn is_daily(event: &Event) -> bool {
    event.id == DAILY
}

/// What an event's games start from, but for the seed. The owner's own rules do not apply.
pub fn setup_of(info: &Info, event: &Event) -> Setup {
    let mut setup = Setup::new(info, 0).in_mode(&event.mode);
    setup.revision = event.revision;
    setup.options.extend(event.options.clone());
    setup
}
