//! The rows that stand on the lists of more than one folder of screens.

use upright_client::Purpose;
use upright_picture::Scaling;
use upright_rack::Rom;
use upright_store::Settings;

use super::route::{Field, OptionsPage, Route};
use super::row::Row;
use super::scene::Next;
use crate::context::{Ledger, Library};

pub fn attract_sound_row(settings: &Settings) -> Row {
    Row::switch("DEMO SOUND", settings.attract.sound, |s| s.attract.sound ^= true)
        .help("WHETHER DEMO GAMES ARE HEARD")
}

pub fn scaling_row(settings: &Settings) -> Row {
    let scaling = &settings.picture.scaling;
    Row::choice(
        "SCALING",
        scaling,
        Scaling::ALL.into(),
        |it| it.name().into(),
        |s, it| s.picture.scaling = it,
    )
    .help("4:3 IS THE ARCADE SHAPE. INTEGER HAS SQUARE PIXELS. STRETCH FILLS THE SCREEN")
}

/// A row for each cartridge that has options, which opens them.
pub fn rules_rows(library: &Library) -> impl Iterator<Item = Row> {
    let with_options = library.roms().map(Rom::info).enumerate().filter(|(_, info)| !info.options.is_empty());
    with_options.map(|(cartridge, info)| {
        Row::opens(&format!("{} RULES", info.title), OptionsPage::Rules(cartridge))
            .help("GAMES WITH CHANGED RULES GET THEIR OWN SCORE TABLES, AND ARE NOT UPLOADED")
    })
}

/// The owner's rows: which site, and whether it knows this cabinet.
pub fn site_rows(ledger: &Ledger) -> Vec<Row> {
    let pairing = match ledger.pairing() {
        Some(paired) => Row::fact("PAIRED AS", upright_store::fold_to_cabinet_letters(&paired.name))
            .help("THE SITE'S OPERATOR CAN UNPAIR IT"),
        None => Row::choose("PAIR THIS CABINET", |_| Next::Push(Route::Code(Purpose::Pairing)))
            .help("FOR TOURNAMENTS: GUESTS CAN THEN ENTER WITH JUST THEIR INITIALS"),
    };
    let can_pair = ledger.server().is_some();
    [server_row(ledger)].into_iter().chain(can_pair.then_some(pairing)).collect()
}

fn server_row(ledger: &Ledger) -> Row {
    Row::choose("HIGH-SCORE SITE", |_| {
        Next::Push(Route::Form { title: "HIGH-SCORE SITE", fields: vec![Field::Server] })
    })
    .showing(ledger.server().map_or("NOT SET".into(), ToString::to_string))
    .help("WHERE SCORES ARE UPLOADED. WITH NO SITE, THE CABINET STAYS OFFLINE")
}
