//! The part of the facade that only a web page needs.

use upright_board::Panel;
use upright_client::Credentials;
use upright_rack::Playback;
use upright_store::{Records, Settings};

use crate::scene::Kind;
use crate::{Cabinet, Plugged};

/// Where a link or a dropped file leads.
pub enum Destination {
    /// The menu, at the cartridge.
    Menu,
    /// The menu, at the site's event with this exact id while that is open, or else at the cartridge.
    Event(String),
    /// A game of it.
    Game,
    /// One of its replays.
    Replay(Box<Playback>),
}

impl Cabinet {
    /// The place in the menu of the cartridge with this id.
    pub fn cartridge(&self, id: &str) -> Option<usize> {
        self.shared.cartridges.iter().position(|plugged| plugged.rom.info().id == id)
    }

    /// Adds a cartridge to the menu, and gives its place. If it replaces one with its id, the menu shows.
    pub fn plug_in(&mut self, cartridge: Plugged) -> usize {
        let Some(place) = self.cartridge(&cartridge.rom.info().id) else {
            self.shared.cartridges.push(cartridge);
            return self.shared.cartridges.len() - 1;
        };
        // A screen may hold a page or a mode that the new one lacks.
        self.go_to(place, Destination::Menu);
        self.shared.cartridges[place] = cartridge;
        place
    }

    /// Leaves every screen but the notice about flashing, which must be read first.
    pub fn go_to(&mut self, cartridge: usize, destination: Destination) {
        self.stack.go_to(cartridge, destination, &mut self.shared);
    }

    /// What the sticks and buttons do in the game that is being played.
    pub fn labels_in_play(&self) -> Option<&Panel> {
        self.stack.showing().labels(&self.shared)
    }

    /// Changes the settings, as a player might.
    pub fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        self.shared.adjust(change);
    }

    /// The records as they stand.
    pub fn records(&self) -> &Records {
        self.shared.records()
    }

    /// Goes on from these records, which have another tab's changes as well as all of its own.
    pub fn take_up(&mut self, records: Records) {
        self.shared.take_up(records);
    }

    /// Takes what was typed into the [form](crate::SignInForm), unless that has closed.
    pub fn sign_in(&mut self, credentials: Credentials) {
        if let (Kind::Form, Some(server)) = (self.stack.top_kind(), self.shared.server()) {
            self.shared.site.log_in(server.clone(), credentials);
        }
    }
}
