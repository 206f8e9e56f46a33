//! The cartridges that the cabinet has. A screen names one by its place here.

use upright_board::{Chapters, Info, Setup};
use upright_rack::{Rack, Rom};
use upright_store::Settings;

use super::installed::Installed;

pub struct Library {
    /// In the menu's order. Empty only while the host is loading them.
    cartridges: Vec<Installed>,
}

impl Library {
    pub fn new(cartridges: Vec<Installed>) -> Self {
        Self { cartridges }
    }

    pub fn count(&self) -> usize {
        self.cartridges.len()
    }

    pub fn roms(&self) -> impl Iterator<Item = &Rom> {
        self.cartridges.iter().map(|installed| &installed.rom)
    }

    pub fn rom(&self, cartridge: usize) -> &Rom {
        &self.cartridges[cartridge].rom
    }

    pub fn info(&self, cartridge: usize) -> &Info {
        self.rom(cartridge).info()
    }

    pub fn chapters(&self, cartridge: usize, mode: &str) -> Option<&Chapters> {
        self.info(cartridge).mode(mode)?.chapters.as_ref()
    }

    /// Whether a mode has score tables.
    pub fn is_scored(&self, cartridge: usize, mode: &str) -> bool {
        self.info(cartridge).mode(mode).is_some_and(|mode| mode.scored)
    }

    /// The place of the cartridge with this id.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.roms().position(|rom| rom.info().id == id)
    }

    /// A rack that plays this cartridge's replays, on whichever of its builds they need.
    pub fn rack_of(&self, cartridge: usize) -> Rack {
        self.cartridges[cartridge].rack()
    }

    /// Whether it has broken down since it last started a game. The attract loop then leaves it out.
    pub fn is_broken(&self, cartridge: usize) -> bool {
        self.cartridges[cartridge].broken
    }

    pub fn set_broken(&mut self, cartridge: usize, broken: bool) {
        self.cartridges[cartridge].broken = broken;
    }

    /// Counts a turn in the attract loop, and gives how many it had before.
    pub fn count_showing(&mut self, cartridge: usize) -> usize {
        self.cartridges[cartridge].count_showing()
    }

    /// Adds a cartridge, in place of any with its id, and gives its place.
    pub fn install(&mut self, cartridge: Installed) -> usize {
        let Some(place) = self.find(&cartridge.rom.info().id) else {
            self.cartridges.push(cartridge);
            return self.count() - 1;
        };
        self.cartridges[place] = cartridge;
        place
    }

    /// The build of the cartridge with this id whose file has this hash, or with none, that is built in.
    pub fn build(&self, id: &str, hash: Option<&str>) -> Option<&Rom> {
        self.cartridges[self.find(id)?].build(hash)
    }

    /// Keeps a build beside the cartridge with its id. If there is none, it goes in the menu.
    pub fn keep_build(&mut self, rom: Rom) {
        match self.find(&rom.info().id) {
            Some(cartridge) => self.cartridges[cartridge].keep_build(rom),
            None => {
                let mut cartridge = Installed::new(rom);
                cartridge.is_from_a_room = true;
                self.cartridges.push(cartridge);
            }
        }
    }

    /// Whether [`Self::keep_build`] put it in the menu, where it is only until the cabinet is switched off.
    pub fn is_from_a_room(&self, cartridge: usize) -> bool {
        self.cartridges[cartridge].is_from_a_room
    }

    /// Puts a new build in a cartridge's place, and keeps the old one for its replays.
    pub fn reload(&mut self, cartridge: usize, rom: Rom) {
        self.cartridges[cartridge].replace(rom);
    }

    /// Has a cartridge play by `setup` until the cabinet is switched off, whatever `settings` hold.
    pub fn use_for_this_run(&mut self, cartridge: usize, setup: &Setup, settings: &Settings) {
        self.cartridges[cartridge].use_for_this_run(setup, settings);
    }

    pub(super) fn installed(&self, cartridge: usize) -> &Installed {
        &self.cartridges[cartridge]
    }
}
