//! The ways to play a cartridge that the menu has no row for.

use upright_board::Seating;

use super::ways::{Company, Way, Ways};
use crate::context::{Context, Library};
use crate::nav::{Kind, ListScreen, Next, Route, Row};

pub fn more_modes(cartridge: usize, library: &Library) -> ListScreen {
    ListScreen::new(Kind::MoreModes, &library.info(cartridge).title, move |context| {
        let info = context.library.info(cartridge);
        let row = |way: Way| {
            let mode = info.mode(&way.mode).expect("a way has one of its cartridge's modes");
            let label = match (way.company, info.seating_in(&way.mode)) {
                (Company::Alone, Seating::Together) if mode.rivals => "VERSUS: A RIVAL JOINS LATER".into(),
                (Company::Alone, Seating::Together) => "CO-OP: A FRIEND JOINS LATER".into(),
                (company, _) => format!("{}: {}", way.mode.to_uppercase(), company.label()),
            };
            let start = move |context: &mut Context| {
                Route::for_order(way.order(context, cartridge, 0), &mut context.feedback)
                    .map_or(Next::Stay, Next::Replace)
            };
            Row::choose(&label, start).help(&mode.blurb)
        };
        Ways::of(context.catalogue(), cartridge).others.into_iter().map(row).collect()
    })
}
