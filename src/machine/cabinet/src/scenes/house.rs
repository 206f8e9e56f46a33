//! The service menu's screens that make the cabinet its owner's: name, hours, games on offer, and tables.

use std::collections::BTreeSet;

use upright_store::{Change, Entry, Hours, MAX_VOLUME, TimeOfDay};

use super::form::{Field, Form};
use super::service::confirm;
use crate::list::{List, Row};
use crate::scene::{Kind, Next};
use crate::shared::Shared;

const DIM_MINUTES: [u8; 9] = [0, 1, 2, 5, 10, 20, 30, 60, 120];

pub fn name_and_message() -> List {
    List::new(Kind::Owner, "YOUR NAME ON IT", |shared| {
        let row = |label: &'static str, field, text: &String| {
            Row::choose(label, move |shared| Next::push(Form::new(label, &[field], shared)))
                .showing(if text.is_empty() { "NONE".into() } else { text.clone() })
                .help("IT GETS A PAGE IN THE ATTRACT LOOP")
        };
        let owner = &shared.settings().owner;
        vec![row("NAME", Field::OwnerName, &owner.name), row("MESSAGE", Field::Message, &owner.message)]
    })
}

pub fn night_and_day() -> List {
    List::new(Kind::Hours, "NIGHT AND DAY", |shared| {
        let (hours, attract) = (&shared.settings().hours, &shared.settings().attract);
        let now = shared.host.time.strftime("%H:%M");
        let about_hours = if hours.opens == hours.closes {
            format!("WHILE THE TWO ARE THE SAME IT NEVER CLOSES. IT IS {now} NOW")
        } else {
            format!("CLOSED, IT IS DARK AND SILENT UNTIL A CONTROL OR COIN WAKES IT. IT IS {now} NOW")
        };
        let time_row = |label, time: TimeOfDay, of: fn(&mut Hours) -> &mut TimeOfDay| {
            let turn = move |shared: &mut Shared, by: i64| {
                shared.adjust(|settings| *of(&mut settings.hours) = time.plus_half_hours(by.signum()));
            };
            Row::count(label, time, turn).help(&about_hours)
        };
        let minutes = |&minutes: &u8| if minutes == 0 { "NEVER".into() } else { format!("{minutes} MIN") };
        let volumes = [None].into_iter().chain((0..=MAX_VOLUME).map(Some)).collect();
        let volume = |volume: &Option<u8>| volume.map_or("AS GAMES".into(), |volume| volume.to_string());
        vec![
            time_row("OPENS", hours.opens, |hours| &mut hours.opens),
            time_row("CLOSES", hours.closes, |hours| &mut hours.closes),
            Row::choice("DIM AFTER", &hours.dim_after, DIM_MINUTES.into(), minutes, |s, it| {
                s.hours.dim_after = it
            })
            .help("HOW LONG THE ATTRACT LOOP RUNS UNTOUCHED BEFORE IT DIMS"),
            Row::choice("ATTRACT VOLUME", &attract.volume, volumes, volume, |s, it| s.attract.volume = it)
                .help("HOW LOUD THE ATTRACT LOOP IS"),
            Row::switch("POWER DOWN", hours.power_down, |settings| settings.hours.power_down ^= true)
                .help("IN A KIOSK, SWITCH OFF ALSO POWERS THE COMPUTER DOWN"),
        ]
    })
}

pub fn games_on_the_menu() -> List {
    List::new(Kind::GamesOnOffer, "GAMES ON OFFER", |shared| {
        let mut rows = Vec::new();
        for info in shared.cartridges.iter().map(|cartridge| cartridge.rom.info()) {
            rows.push(offer_row(shared, &info.title, info.id.clone()));
            if info.modes.len() > 1 && !shared.settings().menu.is_hidden(&info.id) {
                let modes = info.modes.iter().map(|mode| &mode.name);
                rows.extend(
                    modes.map(|mode| offer_row(shared, &format!("  {mode}"), format!("{}/{mode}", info.id))),
                );
            }
        }
        rows
    })
}

fn offer_row(shared: &Shared, label: &str, name: String) -> Row {
    let value = if shared.settings().menu.is_hidden(&name) { "OFF" } else { "ON" };
    let flip = move |shared: &mut Shared, _| {
        let mut menu = shared.settings().menu.clone();
        menu.toggle(&name);
        if shared.cartridges.iter().all(|cartridge| menu.hides(cartridge.rom.info())) {
            shared.out.say("ONE GAME HAS TO STAY");
        } else {
            shared.adjust(|settings| settings.menu = menu);
        }
    };
    Row::turn(label, value, flip).help("OFF: NOT IN THE MENU OR THE ATTRACT LOOP. ITS SCORES ARE KEPT")
}

pub fn remove_a_score() -> List {
    List::new(Kind::RemoveScore, "REMOVE A SCORE", |shared| {
        let tables = shared.records().tables.iter().filter(|(_, tables)| tables.entries().next().is_some());
        let row = |key: &String| {
            let table = key.clone();
            Row::opens(&key.replace('/', " "), move || entries_of(table.clone())).help(key.replace('/', " "))
        };
        tables.map(|(key, _)| row(key)).collect()
    })
}

fn entries_of(table: String) -> List {
    List::new(Kind::RemoveScore, "REMOVE A SCORE", move |shared| {
        let Some(tables) = shared.records().tables.get(&table) else { return Vec::new() };
        let mut listed = BTreeSet::new();
        let entries = tables.all_time().iter().chain(tables.on(shared.host.today));
        let once_each = entries.filter(|entry| listed.insert((&entry.replay, entry.player)));
        once_each.map(|entry| entry_row(&table, entry)).collect()
    })
}

fn entry_row(table: &str, entry: &Entry) -> Row {
    let name = format!("{} {}", entry.initials, entry.score);
    let (label, change) =
        (format!("YES, REMOVE {name}"), Change::RemoveScore { table: table.into(), entry: entry.clone() });
    let question = move || {
        let change = change.clone();
        confirm(label.clone(), move |shared| shared.record(change.clone()))
    };
    Row::opens(&name, question)
        .showing(entry.date.to_string())
        .help("FROM THIS CABINET'S TABLES, NOT THE SITE'S")
}
