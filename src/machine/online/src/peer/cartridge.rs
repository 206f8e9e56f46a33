//! Getting the cartridge of a room's game: from the cabinet, or else from the site by its hash.

use upright_protocol::rooms::{Offer, Trouble};
use upright_protocol::routes;
use upright_rack::Rom;

use super::link::{Link, NetOrder};
use crate::offer::trouble_with;

#[derive(Default)]
pub struct Cartridge {
    offer: Offer,
    /// None while it is being fetched.
    found: Option<Result<Rom, Trouble>>,
}

impl Cartridge {
    /// Looks for the offer's cartridge, unless it has already.
    pub fn follow(&mut self, offer: &Offer, find: impl FnOnce(&Offer) -> Option<Rom>, link: &mut Link) {
        if self.offer == *offer {
            return;
        }
        let last = self.found.take().and_then(Result::ok);
        self.offer.clone_from(offer);
        match (
            last.filter(|rom| self.is(rom)).or_else(|| find(offer)).filter(|rom| self.is(rom)),
            &offer.hash,
        ) {
            (Some(rom), _) => self.take(Some(rom)),
            (None, None) => self.found = Some(Err(Trouble::Older)),
            (None, Some(hash)) if hash.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
                let url = format!("{}{}", link.invitation.site, routes::cartridge(hash));
                link.orders.push(NetOrder::FetchCartridge(url));
            }
            (None, Some(_)) => self.take(None),
        }
    }

    fn is(&self, rom: &Rom) -> bool {
        rom.info().id == self.offer.game && rom.hash() == self.offer.hash.as_deref()
    }

    /// Takes the host's answer. Another cartridge is one that was fetched for an earlier offer.
    pub fn take(&mut self, rom: Option<Rom>) {
        match rom {
            Some(rom) if self.is(&rom) => {
                self.found = Some(trouble_with(&rom, &self.offer).map_or(Ok(rom), Err))
            }
            None if self.found.is_none() => self.found = Some(Err(Trouble::NoCartridge)),
            _ => {}
        }
    }

    /// The cartridge, or why it cannot be had. None until that is known of this offer.
    pub fn of(&self, offer: &Offer) -> Option<Result<&Rom, Trouble>> {
        let found = self.found.as_ref().filter(|_| self.offer == *offer)?;
        Some(found.as_ref().map_err(|&trouble| trouble))
    }
}
