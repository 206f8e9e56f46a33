//! The options for sound, picture, controls and each game's rules.

mod dead_zones;
mod game_rules;
mod lists;
pub mod wizard;

use crate::context::Library;
use crate::nav::ListScreen;
use crate::nav::route::OptionsPage;

pub fn open(page: OptionsPage, library: &Library) -> ListScreen {
    match page {
        OptionsPage::Main => lists::options(),
        OptionsPage::Picture => lists::picture(),
        OptionsPage::Controls => lists::controls(),
        OptionsPage::DeadZones => dead_zones::dead_zones(),
        OptionsPage::Rules(cartridge) => game_rules::game_rules(cartridge, &library.info(cartridge).title),
    }
}
