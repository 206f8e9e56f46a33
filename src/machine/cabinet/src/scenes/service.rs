//! The service menu, for whoever has the key to the coin door.

use upright_store::{Change, MAX_COINS_PER_CREDIT, MAX_PRACTICE_MINUTES};

use super::patterns::{Pattern, SwitchTest};
use super::sound_test::sound_test;
use super::{account, books, game_options, geometry, house, options};
use crate::list::{List, Row};
use crate::scene::{Kind, Next};
use crate::shared::Shared;

pub fn service() -> List {
    List::new(Kind::Service, "SERVICE MENU", |shared| {
        let mut rows = vec![
            Row::opens("ADJUSTMENTS", adjustments).help("PRICE, ATTRACT LOOP AND EACH GAME'S RULES"),
            Row::opens("OPTIONS", options::options).help("SOUND, PICTURE, FLASHING AND CONTROLS"),
            Row::opens("BOOKKEEPING", books::bookkeeping).help("COINS TAKEN AND GAMES PLAYED"),
            Row::opens("SWITCH TEST", SwitchTest::default).help("EACH CONTROL LIGHTS ITS LAMP"),
            Row::opens("SOUND TEST", sound_test).help("EVERY SOUND AND TUNE OF EVERY CARTRIDGE"),
            Row::opens("COLOUR BARS", Pattern::colour_bars).help("THEN FULL RED, GREEN AND BLUE"),
            Row::opens("CROSS-HATCH", Pattern::cross_hatch).help("FOR THE MONITOR'S SIZE AND SHAPE"),
            Row::opens("SIZE AND POSITION", geometry::size_and_position)
                .help("FIT THE PICTURE TO A TUBE, AGAINST THE CROSS-HATCH"),
            Row::opens("YOUR NAME ON IT", house::name_and_message)
                .help("A NAME AND A MESSAGE IN THE ATTRACT LOOP"),
            Row::opens("GAMES ON OFFER", house::games_on_the_menu).help("TAKE A GAME OR A MODE OFF THE MENU"),
        ];
        if !shared.is_web() {
            rows.push(
                Row::opens("NIGHT AND DAY", house::night_and_day)
                    .help("OPENING HOURS, DIMMING AND THE LOOP'S VOLUME"),
            );
        }
        rows.extend([
            Row::choose("SERVICE CREDIT", give_a_credit)
                .showing(shared.records().till.credits.to_string())
                .help("A CREDIT WITH NO COIN. THE BOOKS COUNT IT APART"),
            Row::opens("REMOVE A SCORE", house::remove_a_score).help("ONE ENTRY FROM ONE TABLE"),
            Row::opens("RESET", resets).help("SCORES, BOOKS, CREDITS OR ADJUSTMENTS"),
            Row::choose("SWITCH OFF", |shared| {
                shared.out.switch_off();
                Next::Stay
            })
            .help(if shared.is_kiosk() && shared.settings().hours.power_down {
                "POWER THE COMPUTER DOWN"
            } else {
                "LEAVE UPRIGHT"
            }),
        ]);
        rows
    })
}

fn give_a_credit(shared: &mut Shared) -> Next {
    shared.record(Change::ServiceCredit { date: shared.host.today });
    Next::Stay
}

fn adjustments() -> List {
    List::new(Kind::Adjustments, "ADJUSTMENTS", |shared| {
        let (coins, attract) = (&shared.settings().coins, &shared.settings().attract);
        let prices = (1..=MAX_COINS_PER_CREDIT).collect();
        let mut rows = vec![
            Row::switch("FREE PLAY", coins.free_play, |settings| settings.coins.free_play ^= true)
                .help("OFF: EACH PLAYER NEEDS A CREDIT"),
            Row::choice("COINS PER CREDIT", &coins.per_credit, prices, u8::to_string, |settings, price| {
                settings.coins.per_credit = price;
            }),
            options::attract_sound_row(shared),
        ];
        for info in shared.cartridges.iter().map(|cartridge| cartridge.rom.info()) {
            let (id, skipped) = (info.id.clone(), attract.skips(&info.id));
            let row = Row::switch(&format!("{} IN LOOP", info.title), !skipped, move |settings| {
                settings.attract.skip.retain(|other| !other.eq_ignore_ascii_case(&id));
                settings.attract.skip.extend((!skipped).then(|| id.clone()));
            });
            rows.push(row.help("WHETHER THE ATTRACT LOOP SHOWS IT"));
        }
        rows.extend(game_options::cartridge_rows(shared));
        rows.extend(practice_rows(shared));
        if !shared.is_web() {
            rows.extend(account::site_rows(shared));
        }
        rows
    })
}

fn practice_rows(shared: &Shared) -> [Row; 2] {
    let practice = &shared.settings().practice;
    let lengths = (1..=MAX_PRACTICE_MINUTES).collect();
    [
        Row::switch("PRACTICE", practice.enabled, |settings| settings.practice.enabled ^= true)
            .help("OFF: NO PRACTICE, AND NO TAKING OVER A REPLAY"),
        Row::choice("PRACTICE MINUTES", &practice.minutes, lengths, u8::to_string, |settings, minutes| {
            settings.practice.minutes = minutes;
        })
        .help("WHAT A CREDIT BUYS. FREE PLAY HAS NO LIMIT."),
    ]
}

fn resets() -> List {
    List::new(Kind::Reset, "RESET", |_| {
        vec![
            reset_row("HIGH SCORES", "EVERY TABLE, WITH ITS REPLAYS", |shared| {
                shared.record(Change::ClearScores)
            }),
            reset_row("BOOKKEEPING", "COINS TAKEN AND GAMES PLAYED", |shared| {
                shared.record(Change::ClearBooks)
            }),
            reset_row("CREDITS", "THE CREDITS IN HAND", |shared| shared.record(Change::ClearCredits)),
            reset_row("REFUSED GAMES", "THOSE THAT THE SITE WOULD NOT TAKE", |shared| {
                shared.record(Change::ClearRefused)
            }),
            reset_row("ADJUSTMENTS", "PRICE, ATTRACT LOOP AND EVERY GAME'S RULES", |shared| {
                (0..shared.cartridges.len())
                    .for_each(|cartridge| game_options::restore_defaults(shared, cartridge));
                shared.adjust(|settings| {
                    settings.coins = Default::default();
                    settings.practice = Default::default();
                    settings.menu = Default::default();
                    settings.attract = Default::default();
                });
            }),
        ]
    })
}

fn reset_row(what: &'static str, help: &'static str, reset: fn(&mut Shared)) -> Row {
    let question = move || {
        confirm(format!("YES, RESET {what}"), move |shared| {
            reset(shared);
            shared.out.say(format!("{what} RESET"));
        })
    };
    Row::opens(what, question).help(help)
}

/// Asks before doing what cannot be undone.
pub fn confirm(yes: String, deed: impl Fn(&mut Shared) + Clone + 'static) -> List {
    let rows = move |_: &Shared| {
        let deed = deed.clone();
        let go_ahead = move |shared: &mut Shared| {
            deed(shared);
            Next::Back
        };
        vec![Row::choose(&yes, go_ahead).help("THIS CANNOT BE UNDONE")]
    };
    List::new(Kind::Confirm, "ARE YOU SURE?", rows).wary()
}
