//! The service menu's screens that make the cabinet its owner's: name, hours, games on offer, and tables.

use std::collections::BTreeSet;

use upright_rack::Rom;
use upright_store::{Change, Entry, Hours, MAX_VOLUME, TimeOfDay};

use crate::context::Context;
use crate::nav::route::{Field, ServicePage};
use crate::nav::{Kind, ListScreen, Next, Route, Row};

const DIM_MINUTES: [u8; 9] = [0, 1, 2, 5, 10, 20, 30, 60, 120];

pub fn name_and_message() -> ListScreen {
    ListScreen::new(Kind::Owner, "NAME AND MESSAGE", |context| {
        let row = |label: &'static str, field, text: &String| {
            Row::choose(label, move |_| Next::Push(Route::Form { title: label, fields: vec![field] }))
                .showing(if text.is_empty() { "NOT SET".into() } else { text.clone() })
                .help("SHOWN BETWEEN THE DEMO GAMES")
        };
        let owner = &context.ledger.settings().owner;
        vec![row("NAME", Field::OwnerName, &owner.name), row("MESSAGE", Field::Message, &owner.message)]
    })
}

pub fn night_and_day() -> ListScreen {
    ListScreen::new(Kind::Hours, "OPENING HOURS", |context| {
        let (hours, attract) = (&context.ledger.settings().hours, &context.ledger.settings().attract);
        let now = context.host.time.strftime("%H:%M");
        let about_hours = if hours.opens == hours.closes {
            format!("WITH BOTH TIMES THE SAME, THE CABINET NEVER CLOSES. THE TIME IS {now}")
        } else {
            format!(
                "WHEN CLOSED, THE CABINET IS DARK AND SILENT UNTIL SOMEBODY TOUCHES IT. THE TIME IS {now}"
            )
        };
        let time_row = |label, time: TimeOfDay, of: fn(&mut Hours) -> &mut TimeOfDay| {
            let turn = move |context: &mut Context, by: i64| {
                context
                    .ledger
                    .adjust(|settings| *of(&mut settings.hours) = time.plus_half_hours(by.signum()));
            };
            Row::count(label, time, turn).help(&about_hours)
        };
        let minutes = |&minutes: &u8| if minutes == 0 { "NEVER".into() } else { format!("{minutes} MIN") };
        let volumes = [None].into_iter().chain((0..=MAX_VOLUME).map(Some)).collect();
        let volume = |volume: &Option<u8>| volume.map_or("SAME AS GAMES".into(), |volume| volume.to_string());
        vec![
            time_row("OPENS", hours.opens, |hours| &mut hours.opens),
            time_row("CLOSES", hours.closes, |hours| &mut hours.closes),
            Row::choice("DIM AFTER", &hours.dim_after, DIM_MINUTES.into(), minutes, |s, it| {
                s.hours.dim_after = it
            })
            .help("HOW LONG THE ATTRACT LOOP RUNS UNTOUCHED BEFORE IT DIMS"),
            Row::choice("DEMO VOLUME", &attract.volume, volumes, volume, |s, it| s.attract.volume = it)
                .help("HOW LOUD THE DEMO GAMES ARE"),
            Row::switch("POWER DOWN", hours.power_down, |settings| settings.hours.power_down ^= true)
                .help("IN A KIOSK, SWITCH OFF ALSO POWERS THE COMPUTER DOWN"),
        ]
    })
}

pub fn games_on_the_menu() -> ListScreen {
    ListScreen::new(Kind::GamesOnOffer, "SHOW OR HIDE GAMES", |context| {
        let mut rows = Vec::new();
        for info in context.library.roms().map(Rom::info) {
            rows.push(offer_row(context, &info.title, info.id.clone()));
            if info.modes.len() > 1 && !context.ledger.settings().menu.is_hidden(&info.id) {
                let modes = info.modes.iter().map(|mode| &mode.name);
                rows.extend(
                    modes.map(|mode| offer_row(context, &format!("  {mode}"), format!("{}/{mode}", info.id))),
                );
            }
        }
        rows
    })
}

fn offer_row(context: &Context, label: &str, name: String) -> Row {
    let value = if context.ledger.settings().menu.is_hidden(&name) { "OFF" } else { "ON" };
    let flip = move |context: &mut Context, _| {
        let mut menu = context.ledger.settings().menu.clone();
        menu.toggle(&name);
        if context.library.roms().all(|rom| menu.hides(rom.info())) {
            context.feedback.say("YOU CANNOT HIDE EVERY GAME");
        } else {
            context.ledger.adjust(|settings| settings.menu = menu);
        }
    };
    Row::turn(label, value, flip).help("OFF: NOT IN THE MENU OR THE ATTRACT LOOP. ITS SCORES ARE KEPT")
}

pub fn remove_a_score() -> ListScreen {
    ListScreen::new(Kind::RemoveScore, "REMOVE A SCORE", |context| {
        let tables =
            context.ledger.records().tables.iter().filter(|(_, tables)| tables.entries().next().is_some());
        let row = |key: &String| {
            Row::opens(&key.replace('/', " "), ServicePage::Scores(key.clone())).help(key.replace('/', " "))
        };
        tables.map(|(key, _)| row(key)).collect()
    })
}

pub fn entries_of(table: String) -> ListScreen {
    ListScreen::new(Kind::RemoveScore, "REMOVE A SCORE", move |context| {
        let Some(tables) = context.ledger.records().tables.get(&table) else { return Vec::new() };
        let mut listed = BTreeSet::new();
        let entries = tables.all_time().iter().chain(tables.on(context.host.today));
        let once_each = entries.filter(|entry| listed.insert((&entry.replay, entry.player)));
        once_each.map(|entry| entry_row(&table, entry)).collect()
    })
}

fn entry_row(table: &str, entry: &Entry) -> Row {
    let name = format!("{} {}", entry.initials, entry.score);
    let change = Change::RemoveScore { table: table.into(), entry: entry.clone() };
    Row::confirms(&name, format!("YES, REMOVE {name}"), move |context| context.ledger.record(change.clone()))
        .showing(entry.date.to_string())
        .help("REMOVES IT FROM THIS CABINET, NOT FROM THE SITE")
}
