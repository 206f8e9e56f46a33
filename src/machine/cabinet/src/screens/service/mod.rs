//! The service menu, for whoever has the key to the coin door.

mod books;
mod geometry;
mod main_menu;
mod owner;
mod patterns;
mod sound_test;

use self::patterns::{Pattern, SwitchTest};
use self::sound_test::TuneTest;
use crate::context::Context;
use crate::nav::Scene;
use crate::nav::route::ServicePage;

pub fn open(page: ServicePage, context: &Context) -> Box<dyn Scene> {
    match page {
        ServicePage::Main => Box::new(main_menu::service()),
        ServicePage::Adjustments => Box::new(main_menu::adjustments()),
        ServicePage::Reset => Box::new(main_menu::resets()),
        ServicePage::Bookkeeping => Box::new(books::bookkeeping()),
        ServicePage::TakingsByDay => Box::new(books::by_day()),
        ServicePage::SwitchTest => Box::new(SwitchTest::default()),
        ServicePage::ColourBars => Box::new(Pattern::colour_bars()),
        ServicePage::CrossHatch => Box::new(Pattern::cross_hatch()),
        ServicePage::SoundTest => Box::new(sound_test::sound_test()),
        ServicePage::Sounds(None) => Box::new(sound_test::sounds("CABINET", &context.feedback.sounds, &[])),
        ServicePage::Sounds(Some(cartridge)) => {
            let rom = context.library.rom(cartridge);
            Box::new(sound_test::sounds(&rom.info().title, rom.sounds(), rom.tunes()))
        }
        ServicePage::Tune(tune) => Box::new(TuneTest::new(tune)),
        ServicePage::SizeAndPosition => Box::new(geometry::size_and_position()),
        ServicePage::NameAndMessage => Box::new(owner::name_and_message()),
        ServicePage::GamesOnOffer => Box::new(owner::games_on_the_menu()),
        ServicePage::NightAndDay => Box::new(owner::night_and_day()),
        ServicePage::ScoreTables => Box::new(owner::remove_a_score()),
        ServicePage::Scores(table) => Box::new(owner::entries_of(table)),
    }
}
