//! The games and modes that players are offered, and by what rules, under the owner's settings.

use upright_board::{Mode, Objection, Setup};
use upright_store::{Daily, SavedGame};

use super::ledger::Ledger;
use super::library::Library;

#[derive(Clone, Copy)]
pub struct Catalogue<'a> {
    pub library: &'a Library,
    pub ledger: &'a Ledger,
}

impl<'a> Catalogue<'a> {
    /// The mode and options of a cartridge's next game.
    pub fn setup(self, cartridge: usize) -> Setup {
        self.library.installed(cartridge).setup(self.ledger.settings())
    }

    /// A cartridge's modes that are on offer, with its default mode first.
    pub fn modes(self, cartridge: usize) -> impl Iterator<Item = &'a Mode> {
        self.library.installed(cartridge).modes(self.ledger.settings())
    }

    /// Whether a cartridge accepts the options in force in this mode.
    pub fn check_mode(self, cartridge: usize, mode: &str) -> Result<(), Objection> {
        self.library.installed(cartridge).takes(mode, self.ledger.settings())
    }

    /// The names of the modes that the attract loop shows: one at the least.
    pub fn demo_modes(self, cartridge: usize) -> Vec<String> {
        let has_any = self.modes(cartridge).any(|mode| mode.has_demo);
        self.modes(cartridge).filter(|mode| mode.has_demo || !has_any).map(|mode| mode.name.clone()).collect()
    }

    /// The cabinet's own daily challenge, and its cartridge. A site has one of its own.
    pub fn daily(self, today: jiff::civil::Date) -> Option<(usize, Daily)> {
        let daily = Daily::on(today);
        let cartridge = self.library.find(daily.game).filter(|_| self.ledger.server().is_none())?;
        let is_hidden = self.ledger.settings().menu.hides_mode(self.library.info(cartridge), daily.mode);
        (self.library.rom(cartridge).hash().is_none() && !is_hidden).then_some((cartridge, daily))
    }

    /// The names of the modes that can be practised.
    pub fn practice_modes(self, cartridge: usize) -> Vec<String> {
        let is_allowed = self.ledger.settings().practice.enabled;
        self.modes(cartridge).filter(|mode| mode.scored && is_allowed).map(|mode| mode.name.clone()).collect()
    }

    /// Whether a cartridge is in the menu. If the owner has hidden every one, all are shown.
    pub fn is_on_offer(self, cartridge: usize) -> bool {
        let is_hidden = |cartridge| self.ledger.settings().menu.hides(self.library.info(cartridge));
        !is_hidden(cartridge) || (0..self.library.count()).all(is_hidden)
    }

    /// The cartridges that are in the menu: one at the least.
    pub fn on_offer(self) -> impl Iterator<Item = usize> {
        (0..self.library.count()).filter(move |&cartridge| self.is_on_offer(cartridge))
    }

    /// The saved games that this cabinet has the cartridge for, each with that cartridge, the latest first.
    pub fn saved_games(self) -> impl Iterator<Item = (usize, &'a SavedGame)> {
        self.ledger.records().saved.games.iter().rev().filter_map(move |saved| {
            let cartridge = self.library.find(&saved.game)?;
            self.library
                .installed(cartridge)
                .has_build(saved.rom_hash.as_deref())
                .then_some((cartridge, saved))
        })
    }

    /// The credits that these players need. A mode with no score is there to be watched, and is free.
    pub fn price(self, cartridge: usize, mode: &str, players: u8) -> u32 {
        let is_free = self.ledger.settings().coins.free_play || !self.library.is_scored(cartridge, mode);
        if is_free { 0 } else { players.into() }
    }
}
