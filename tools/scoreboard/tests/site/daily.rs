//! The daily challenge.

use jiff::ToSpan;
use jiff::tz::TimeZone;
use serde_json::json;
use upright_board::{Info, SECOND};
use upright_protocol::{Code, Deal};
use upright_rack::Rack;

use crate::events::listed;
use crate::pages::assert_says;
use crate::rig::attempt::{Attempt, deal, tally_deal};
use crate::rig::operator::{done, paired_cabinet};
use crate::rig::{Database, Site, together, zone_far_from_midnight};

on_both_databases!(
    everyone_has_one_try_at_one_seed_and_earlier_days_stay,
    a_change_of_time_zone_leaves_no_hour_without_a_daily,
    a_stopped_game_leaves_its_day_to_the_next,
);

fn everyone_has_one_try_at_one_seed_and_earlier_days_stay(database: Database) {
    let zone = zone_far_from_midnight();
    let copies = [(); 2].map(|()| Site::configured(&database, |config| config.time_zone = zone.clone()));
    let players = [copies[0].join("Ada"), copies[1].join("Bob")];
    let dealt = together(2, |player| Attempt::at_tally(&players[player as usize], "a", Some("daily")).dealt);
    assert_eq!(dealt[0].seed, dealt[1].seed);
    assert_eq!((dealt[0].limit, dealt[0].tries_left), (Some(180 * SECOND), Some(0)));

    let (site, today) = (&copies[0], zone.to_datetime(jiff::Timestamp::now()).date());
    let daily = listed(site, "daily");
    assert_eq!([&daily["state"], &daily["exact_id"]], [&json!("open"), &json!(format!("daily-{today}"))]);
    Attempt::at_tally(&players[0], "a", Some("daily")).score(30);
    let again = players[0].ask_for_seed(&tally_deal("b", Some("daily")));
    assert_eq!(again.problem(409, "no tries left"), Code::NoTriesLeft);
    assert_eq!(copies[1].event_table("daily"), ["1 Ada 30"]);

    // A day passes.
    let yesterday = today - 1.day();
    database.change(&format!(
        "INSERT INTO events SELECT 'daily-{yesterday}', name, game, mode, options, frame_limit, tries, seed,
             cabinets_only, opens_at - 86400, opens_at FROM events;
         UPDATE live SET event_id = 'daily-{yesterday}'; UPDATE scores SET event_id = 'daily-{yesterday}';
         UPDATE bests SET board = replace(board, '{today}', '{yesterday}');
         DELETE FROM events WHERE id = 'daily-{today}'"
    ));
    assert_eq!(site.rows(&format!("/api/v1/events/daily/scores?day={yesterday}")), ["1 Ada 30"]);
    assert!(site.event_table("daily").is_empty());
    assert_ne!(Attempt::at_tally(&players[0], "b", Some("daily")).dealt.seed, dealt[0].seed);

    assert!(site.event_table("daily-2020-02-29").is_empty());
    let unplayed = Deal { guest: Some("AL".into()), ..tally_deal("c", Some("daily-2020-02-29")) };
    assert_eq!(
        paired_cabinet(site, &database).ask_for_seed(&unplayed).problem(409, "event"),
        Code::EventClosed
    );
}

fn a_change_of_time_zone_leaves_no_hour_without_a_daily(database: Database) {
    let mut latest = String::new();
    // The first is 25 hours ahead of the third, so the date goes back whatever the time is.
    for name in ["Pacific/Kiritimati", "Asia/Tokyo", "Pacific/Pago_Pago", "UTC", "Pacific/Kiritimati"] {
        let zone = TimeZone::get(name).unwrap();
        let site = Site::configured(&database, |config| config.time_zone = zone.clone());
        let daily = listed(&site, "daily");
        assert_eq!(daily["state"], "open", "{name}");
        let id = daily["exact_id"].as_str().unwrap().to_owned();
        assert!(id >= latest, "{name} went back to {id}");
        let day: jiff::civil::Date = id.strip_prefix("daily-").unwrap().parse().unwrap();
        let midnight = day.tomorrow().unwrap().to_zoned_datetime(zone).unwrap().timestamp().as_second();
        let closes_at =
            database.sql(&format!("SELECT CAST(closes_at AS TEXT) FROM events WHERE id = '{id}'"));
        assert_eq!(closes_at, [midnight.to_string()], "{name}");
        latest = id;
    }
}

fn a_stopped_game_leaves_its_day_to_the_next(database: Database) {
    let rack = Rack::built_in();
    let site = Site::configured(&database, |config| {
        config.rack = rack.clone();
        config.time_zone = zone_far_from_midnight();
    });
    let todays_game = || rack.find(listed(&site, "daily")["game"].as_str().unwrap()).unwrap();
    let stop = |game: &Info| done(&database, &["stop-revision", &game.id, &game.revision.to_string()]);
    let first = todays_game().info();
    stop(first);
    let second = todays_game();
    let mode = &second.info().lead_mode().name;
    assert_ne!(second.info().id, first.id);
    assert_eq!(listed(&site, "daily")["mode"], *mode);

    // Once somebody has had their try, the day keeps its game, and no cabinet offers it.
    site.join("Ada").ask_for_seed(&deal("a", second, mode, Some("daily"))).json(201);
    stop(second.info());
    assert_eq!(todays_game().info().id, second.info().id);
    assert_eq!(listed(&site, "daily")["state"], "closed");
    assert_says(&site, "/events/daily", 200, "has stopped this game");
}

#[test]
fn the_built_in_games_take_turns() {
    let (database, rack) = (Database::sqlite(), Rack::built_in());
    let site = Site::configured(&database, |config| config.rack = rack.clone());
    let pages: Vec<_> = (1..=rack.roms().count())
        .map(|day| site.get(&format!("/events/daily?day=2020-01-{day:02}")).text())
        .collect();
    for rom in rack.roms() {
        assert_eq!(
            pages.iter().filter(|page| page.contains(&rom.info().title)).count(),
            1,
            "{}",
            rom.info().id
        );
    }
}
