//! The service menu's first list, its adjustments and its resets.

use upright_rack::Rom;
use upright_store::{Change, MAX_COINS_PER_CREDIT, MAX_PRACTICE_MINUTES};

use crate::context::{Context, rules};
use crate::nav::route::{OptionsPage, ServicePage};
use crate::nav::{Kind, ListScreen, Next, Route, Row, common_rows};

pub fn service() -> ListScreen {
    ListScreen::new(Kind::Service, "SERVICE MENU", |context| {
        let mut rows = vec![
            Row::opens("ADJUSTMENTS", ServicePage::Adjustments)
                .help("PRICE, ATTRACT LOOP AND EACH GAME'S RULES"),
            Row::opens("OPTIONS", OptionsPage::Main).help("SOUND, PICTURE, FLASHING AND CONTROLS"),
            Row::opens("BOOKKEEPING", ServicePage::Bookkeeping).help("COINS TAKEN AND GAMES PLAYED"),
            Row::opens("SWITCH TEST", ServicePage::SwitchTest).help("EACH CONTROL LIGHTS ITS LAMP"),
            Row::opens("SOUND TEST", ServicePage::SoundTest).help("EVERY SOUND AND TUNE OF EVERY CARTRIDGE"),
            Row::opens("COLOUR BARS", ServicePage::ColourBars).help("THEN FULL RED, GREEN AND BLUE"),
            Row::opens("CROSS-HATCH", ServicePage::CrossHatch).help("FOR THE MONITOR'S SIZE AND SHAPE"),
        ];
        if !context.policy.is_in_a_front_end() {
            rows.push(
                Row::opens("SIZE AND POSITION", ServicePage::SizeAndPosition)
                    .help("FIT THE PICTURE TO A CRT MONITOR"),
            );
        }
        rows.extend([
            Row::opens("NAME AND MESSAGE", ServicePage::NameAndMessage)
                .help("A NAME AND A MESSAGE IN THE ATTRACT LOOP"),
            Row::opens("SHOW OR HIDE GAMES", ServicePage::GamesOnOffer)
                .help("TAKE A GAME OR A MODE OFF THE MENU"),
        ]);
        // Anywhere else, it is in the players' menu.
        if context.policy.is_kiosk() && context.can_get_games() {
            rows.push(
                Row::choose("MORE GAMES", |_| Next::Push(Route::MoreGames))
                    .showing("→".into())
                    .help("GET NEW GAMES FROM THE HIGH-SCORE SITE"),
            );
        }
        if !context.policy.is_web() {
            rows.push(
                Row::opens("OPENING HOURS", ServicePage::NightAndDay)
                    .help("WHEN TO CLOSE, WHEN TO DIM, AND HOW LOUD DEMOS ARE"),
            );
        }
        rows.extend([
            Row::choose("SERVICE CREDIT", give_a_credit)
                .showing(context.ledger.records().till.credits.to_string())
                .help("ADDS A FREE CREDIT. BOOKKEEPING COUNTS IT SEPARATELY"),
            Row::opens("REMOVE A SCORE", ServicePage::ScoreTables).help("ONE ENTRY FROM ONE TABLE"),
            Row::opens("RESET", ServicePage::Reset).help("SCORES, BOOKS, CREDITS OR ADJUSTMENTS"),
            Row::choose("SWITCH OFF", |context| {
                context.feedback.switch_off();
                Next::Stay
            })
            .help(if context.policy.is_kiosk() && context.ledger.settings().hours.power_down {
                "POWER THE COMPUTER DOWN"
            } else {
                "QUIT UPRIGHT"
            }),
        ]);
        rows
    })
}

fn give_a_credit(context: &mut Context) -> Next {
    context.ledger.record(Change::ServiceCredit { date: context.host.today });
    Next::Stay
}

pub fn adjustments() -> ListScreen {
    ListScreen::new(Kind::Adjustments, "ADJUSTMENTS", |context| {
        let (coins, attract) = (&context.ledger.settings().coins, &context.ledger.settings().attract);
        let prices = (1..=MAX_COINS_PER_CREDIT).collect();
        let mut rows = vec![
            Row::switch("FREE PLAY", coins.free_play, |settings| settings.coins.free_play ^= true)
                .help("OFF: EACH PLAYER NEEDS A CREDIT"),
            Row::choice("COINS PER CREDIT", &coins.per_credit, prices, u8::to_string, |settings, price| {
                settings.coins.per_credit = price;
            }),
            common_rows::attract_sound_row(context.ledger.settings()),
        ];
        for info in context.library.roms().map(Rom::info) {
            let (id, skipped) = (info.id.clone(), attract.skips(&info.id));
            let row = Row::switch(&format!("{} DEMO", info.title), !skipped, move |settings| {
                settings.attract.skip.retain(|other| !other.eq_ignore_ascii_case(&id));
                settings.attract.skip.extend((!skipped).then(|| id.clone()));
            });
            rows.push(row.help("WHETHER THIS GAME IS SHOWN WHILE NOBODY PLAYS"));
        }
        rows.extend(common_rows::rules_rows(&context.library));
        rows.extend(practice_rows(context));
        if !context.policy.is_web() {
            rows.extend(common_rows::site_rows(&context.ledger));
        }
        rows
    })
}

fn practice_rows(context: &Context) -> [Row; 2] {
    let practice = &context.ledger.settings().practice;
    let lengths = (1..=MAX_PRACTICE_MINUTES).collect();
    [
        Row::switch("PRACTICE", practice.enabled, |settings| settings.practice.enabled ^= true)
            .help("OFF: NO PRACTICE, AND NO PLAYING ON FROM A REPLAY"),
        Row::choice("PRACTICE MINUTES", &practice.minutes, lengths, u8::to_string, |settings, minutes| {
            settings.practice.minutes = minutes;
        })
        .help("WHAT A CREDIT BUYS. FREE PLAY HAS NO LIMIT."),
    ]
}

pub fn resets() -> ListScreen {
    ListScreen::new(Kind::Reset, "RESET", |_| {
        vec![
            reset_row("HIGH SCORES", "EVERY TABLE, WITH ITS REPLAYS", |context| {
                context.ledger.record(Change::ClearScores)
            }),
            reset_row("BOOKKEEPING", "COINS TAKEN AND GAMES PLAYED", |context| {
                context.ledger.record(Change::ClearBooks)
            }),
            reset_row("CREDITS", "THE CREDITS THAT HAVE NOT BEEN USED", |context| {
                context.ledger.record(Change::ClearCredits)
            }),
            reset_row("REFUSED GAMES", "SCORES THAT THE SITE REFUSED", |context| {
                context.ledger.record(Change::ClearRefused)
            }),
            reset_row("ADJUSTMENTS", "PRICE, ATTRACT LOOP AND EVERY GAME'S RULES", |context| {
                (0..context.library.count()).for_each(|cartridge| {
                    rules::restore_defaults(&mut context.library, &mut context.ledger, cartridge)
                });
                context.ledger.adjust(|settings| {
                    settings.coins = Default::default();
                    settings.practice = Default::default();
                    settings.menu = Default::default();
                    settings.attract = Default::default();
                });
            }),
        ]
    })
}

fn reset_row(what: &'static str, help: &'static str, reset: fn(&mut Context)) -> Row {
    let deed = move |context: &mut Context| {
        reset(context);
        context.feedback.say(format!("{what} RESET"));
    };
    Row::confirms(what, format!("YES, RESET {what}"), deed).help(help)
}
