//! Tournaments: the operator's commands, tries, and what counts.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde_json::{Value, json};
use upright_board::{Controls, SECOND};
use upright_protocol::{Code, Deal, routes};
use upright_rack::{Rack, Replay, Terms};

use crate::rig::attempt::{Attempt, tally_deal};
use crate::rig::operator::{done, refused, run, tally_event};
use crate::rig::tally::{game, play_on, setup};
use crate::rig::{Client, Database, Site, together, wait_until};

on_both_databases!(
    events_are_added_listed_extended_and_removed,
    coming_events_hide_neither_the_open_one_nor_the_daily,
    house_rules_count_at_the_event_and_nowhere_else,
    only_live_games_count,
    a_try_counts_when_it_starts,
    the_last_try_goes_to_one_of_many_who_ask_at_once,
    a_game_begun_before_the_close_may_finish_and_then_the_result_stays,
    games_of_one_seed_are_hidden_until_nobody_can_copy_them,
);

pub fn listed(client: &Client, id: &str) -> Value {
    let events = client.get(routes::EVENTS).json(200)["events"].take();
    events.as_array().unwrap().iter().find(|event| event["id"] == id).cloned().unwrap_or_default()
}

fn events_are_added_listed_extended_and_removed(database: Database) {
    let site = Site::configured(&database, |config| config.rack = Rack::built_in());
    let name = "<b>Joe's</b> \"Cup\"";
    let rules =
        "--game ROBOSTORM --set lives=5 --closes +1h --limit 90 --tries 3 --same-seed --cabinets-only";
    let report = done(&database, &[vec!["add-event", name], rules.split(' ').collect()].concat());
    assert!(report.ends_with("/events/1"), "{report}");
    done(
        &database,
        &["add-event", "Later", "--game", "snake", "--mode", "Arcade", "--opens", "+2h", "--closes", "+3h"],
    );

    let first = listed(&site, "1");
    for (key, value) in [
        ("name", json!(name)),
        ("game", json!("robostorm")),
        ("state", json!("open")),
        ("options", json!({ "lives": 5 })),
        ("limit", json!(90 * SECOND)),
        ("tries", json!(3)),
        ("same_seed", json!(true)),
        ("seed", Value::Null),
        ("cabinets_only", json!(true)),
    ] {
        assert_eq!(first[key], value, "{key}");
    }
    let later = listed(&site, "2");
    assert_eq!([&later["mode"], &later["state"]], ["arcade", "coming"]);
    assert!(done(&database, &["events"]).contains("2 coming snake arcade Later: from"));
    assert!(!site.get("/events/1").text().contains("<b>Joe"));

    done(&database, &["extend-event", "1", "--closes", "+5h"]);
    assert!(listed(&site, "1")["seconds_left"].as_u64().unwrap() > 4 * 3600);
    done(&database, &["remove-event", "2"]);
    assert!(listed(&site, "2").is_null());
    refused(&database.url, &["remove-event", "2"], "there is no event");
    let report = done(&database, &["add-event", "Next", "--game", "snake", "--closes", "+1h"]);
    assert!(report.ends_with("/events/3"), "an id is never used twice");
}

#[test]
fn a_bad_event_is_refused_with_its_reason() {
    let database = Database::sqlite();
    drop(Site::start(&database));
    for (rules, words) in [
        ("--game snake --opens +2h --closes +1h", "must come after the opening"),
        ("--game snake --opens 2001-01-01T20:00 --closes 2001-01-01T23:00", "has passed"),
        ("--game snake --closes late", "is not a time"),
        ("--game pong --closes +1h", "the cartridges are"),
        ("--game snake --mode duet --closes +1h", "mode must be"),
        ("--game robostorm --set lives --closes +1h", "KEY=VALUE"),
        ("--game robostorm --set lifes=3 --closes +1h", "has no option"),
        ("--game robostorm --set lives=999 --closes +1h", "lives must be"),
    ] {
        refused(&database.url, &[vec!["add-event", "Cup"], rules.split(' ').collect()].concat(), words);
    }
    for (name, more) in [("", "--tries=1"), ("a\nb", "--tries=1"), ("Cup", "--tries=0"), ("Cup", "--limit=0")]
    {
        let output = run(&database.url, &["add-event", name, "--game", "snake", "--closes", "+1h", more], "");
        assert_eq!(output.status.code(), Some(2), "{output:?}");
    }
    refused(&database.url, &["remove-event", "daily"], "cannot be changed");
    assert_eq!(done(&database, &["events"]), "ID STATE GAME MODE NAME");
}

fn coming_events_hide_neither_the_open_one_nor_the_daily(database: Database) {
    let site = Site::start(&database);
    let open = tally_event(&database, &[]);
    let copy = |day: u32| {
        format!(
            "INSERT INTO events SELECT '{}', name, game, mode, options, frame_limit, tries, seed, cabinets_only,
                 opens_at + {day} * 86400, closes_at + {day} * 86400 FROM events WHERE id = '{open}'",
            100 + day
        )
    };
    database.change(&Vec::from_iter((1..=60).map(copy)).join(";"));
    let states = [&open, "daily", "101", "160"].map(|id| listed(&site, id)["state"].take());
    assert_eq!(json!(states), json!(["open", "open", "coming", null]));
}

#[test]
fn a_close_moves_only_the_way_that_its_command_says() {
    let database = Database::sqlite();
    drop(Site::start(&database));
    let add = |times: &[&str]| done(&database, &[&["add-event", "Cup", "--game", "snake"], times].concat());
    assert!(add(&["--opens", "2090-03-15 20:00", "--closes", "11pm"]).contains("to Wed 2090-03-15 23:00"));
    assert!(
        add(&["--opens", "2090-03-15", "--closes", "2090-03-15"])
            .contains("00:00 UTC to Thu 2090-03-16 00:00")
    );
    let lead_mode = Rack::built_in().find("snake").unwrap().info().lead_mode().name.clone();
    assert_eq!(database.sql("SELECT DISTINCT mode FROM events"), [lead_mode]);

    for sooner in ["22:00", "2090-03-15 21:00"] {
        refused(&database.url, &["extend-event", "1", "--closes", sooner], "use close-event");
    }
    assert!(done(&database, &["extend-event", "1", "--closes", "0:30"]).contains("to Thu 2090-03-16 00:30"));
    refused(&database.url, &["close-event", "1", "--at", "1:00"], "use extend-event");
    assert!(done(&database, &["close-event", "1", "--at", "22:00"]).contains("to Wed 2090-03-15 22:00"));

    assert!(done(&database, &["extend-event", "1", "--closes", "18:00"]).contains("to Thu 2090-03-16 18:00"));

    let clock = |minutes: i64| (Timestamp::now() + minutes.minutes()).strftime("%H:%M").to_string();
    let tonight = ["add-event", "Cup", "--game", "snake", "--opens", &clock(-30), "--closes", &clock(30)];
    refused(&database.url, &tonight, "leave out --opens");
    database.change("UPDATE events SET opens_at = 1");
    done(&database, &["close-event", "1"]);
    database.change("UPDATE events SET closes_at = closes_at - 3600");
    refused(&database.url, &["extend-event", "1", "--closes", &clock(-5)], "has passed");
    assert!(done(&database, &["extend-event", "1", "--closes", &clock(30)]).contains("is open again"));
}

#[test]
fn times_are_in_the_zone_that_the_site_runs_in() {
    let database = Database::sqlite();
    drop(Site::configured(&database, |config| config.time_zone = TimeZone::get("Asia/Tokyo").unwrap()));
    assert!(
        done(&database, &["add-event", "Cup", "--game", "snake", "--closes", "23:00"]).contains("23:00 JST.")
    );
    assert_eq!(database.sql("SELECT time(closes_at, 'unixepoch') FROM events"), ["14:00:00"]);
}

fn house_rules_count_at_the_event_and_nowhere_else(database: Database) {
    let site = Site::start(&database);
    let (ada, event) = (site.join("Ada"), tally_event(&database, &["--limit", "1"]));
    database.change(r#"UPDATE events SET options = '{"easy":1}'"#);
    let mut attempt = Attempt::at_tally(&ada, "a", Some(&event));
    assert_eq!((attempt.dealt.options["easy"], attempt.dealt.limit), (1, Some(SECOND)));

    let (deal, seed) = (tally_deal("a", Some(&event)), attempt.dealt.seed);
    let terms = Terms { limit: Some(SECOND), ..Terms::default() };
    for (replay, words) in [
        (play_on(terms, setup(seed), 5, true), "not played by the event's rules"),
        (play_on(Terms::default(), setup(seed).with("easy", 1), 5, true), "not played by the event's rules"),
        (play_on(Terms { practice: true, ..terms }, setup(seed).with("easy", 1), 5, true), "it is practice"),
        (play_on(terms, setup(seed).with("easy", 1), 5, false), "not finished"),
    ] {
        assert_eq!(ada.upload_as(&deal, &replay).problem(422, words), Code::Unranked);
    }
    ada.ask_for_seed(&Deal { mode: "hard".into(), ..tally_deal("b", Some(&event)) })
        .problem(422, "played in");

    attempt.play(SECOND, |_| [Controls::A; 2]);
    let entry = attempt.upload();
    assert_eq!(entry["event"], json!({ "id": event, "rank": 1 }));
    assert_eq!(site.event_table(&event), ["1 Ada 60"]);
    assert!(site.table("").is_empty());
    let file = site.get(&routes::replay(entry["id"].as_i64().unwrap())).body;
    assert_eq!(&Replay::from_bytes(&file).unwrap(), attempt.session.replay());
}

fn only_live_games_count(database: Database) {
    let site = Site::start(&database);
    let (ada, bob, event) = (site.join("Ada"), site.join("Bob"), tally_event(&database, &[]));
    ada.upload(&game(1, 900)).json(201);
    let made_at_home = ada.upload_as(&tally_deal("home", Some(&event)), &game(2, 999));
    assert_eq!(made_at_home.problem(403, "did not deal"), Code::CabinetsOnly);

    let paused = Attempt::at_tally(&ada, "paused", Some(&event));
    database.fall_silent(151);
    assert_eq!(paused.score(90)["event"], json!({ "id": event }));
    Attempt::at_tally(&ada, "again", Some(&event)).score(10);
    Attempt::at_tally(&bob, "first", Some(&event)).score(20);
    assert_eq!(site.event_table(&event), ["1 Bob 20", "2 Ada 10"]);

    // By the usual rules, a try is on the game's table too, and so outlasts its event.
    let mut unfinished = Attempt::at_tally(&bob, "second", Some(&event));
    unfinished.finish(30);
    done(&database, &["remove-event", &event]);
    assert_eq!(site.table(""), ["1 Ada 900", "2 Bob 20"]);
    assert_eq!(unfinished.upload()["rank"], 2);
}

fn a_try_counts_when_it_starts(database: Database) {
    let site = Site::start(&database);
    let (ada, event) = (site.join("Ada"), tally_event(&database, &["--tries", "2"]));
    assert_eq!(listed(&ada, &event)["tries_left"], 2);
    let first = Attempt::at_tally(&ada, "first", Some(&event));
    assert_eq!(Attempt::at_tally(&ada, "first", Some(&event)).dealt.tries_left, Some(1), "sent again");
    assert_eq!(ada.send("DELETE", &format!("{}?unused=true", first.path()), &[]).status, 204);
    assert_eq!(listed(&ada, &event)["tries_left"], 1);

    let entry = Attempt::at_tally(&ada, "second", Some(&event)).score(10);
    done(&database, &["remove-score", &entry["id"].to_string()]);
    let third = ada.ask_for_seed(&tally_deal("third", Some(&event)));
    assert_eq!(third.problem(409, "no tries left"), Code::NoTriesLeft);
    assert_eq!(listed(&site.join("Bob"), &event)["tries_left"], 2);
    assert!(listed(&site, &event)["tries_left"].is_null() && site.event_table(&event).is_empty());
}

fn the_last_try_goes_to_one_of_many_who_ask_at_once(database: Database) {
    let copies = [Site::start(&database), Site::start(&database)];
    let ada = copies[0].join("Ada");
    for round in 0..3 {
        let event = tally_event(&database, &["--tries", "1"]);
        let mut statuses = together(8, |cabinet| {
            let deal = tally_deal(&format!("{round}-{cabinet}"), Some(&event));
            ada.at(&copies[cabinet as usize % 2]).ask_for_seed(&deal).status
        });
        statuses.sort();
        assert_eq!(statuses, [201, 409, 409, 409, 409, 409, 409, 409]);
    }
}

fn a_game_begun_before_the_close_may_finish_and_then_the_result_stays(database: Database) {
    let site = Site::start(&database);
    let (ada, bob, event) =
        (site.join("Ada"), site.join("Bob"), tally_event(&database, &["--opens", "+30m"]));
    let ask = || ada.ask_for_seed(&tally_deal("outside", Some(&event)));
    assert_eq!(ask().problem(409, "not opened yet"), Code::EventNotOpen);
    database.change("UPDATE events SET opens_at = 1");
    let in_time = Attempt::at_tally(&ada, "a", Some(&event));
    let mut held_back = Attempt::at_tally(&bob, "b", Some(&event));
    held_back.finish(50);

    database.close_events();
    assert_eq!(listed(&site, &event)["state"], "closed");
    assert_eq!(ask().problem(409, "has closed"), Code::EventClosed);
    assert_eq!(in_time.score(10)["event"]["rank"], 1);

    database.fall_silent(3700);
    database.change("UPDATE events SET closes_at = closes_at - 3700");
    assert_eq!(held_back.upload()["event"], json!({ "id": event }));
    assert_eq!(site.event_table(&event), ["1 Ada 10"]);
    assert_eq!(site.table("proof=live"), ["1 Bob 50", "2 Ada 10"]);
}

fn games_of_one_seed_are_hidden_until_nobody_can_copy_them(database: Database) {
    let site = Site::start(&database);
    let (ada, bob, event) = (site.join("Ada"), site.join("Bob"), tally_event(&database, &["--same-seed"]));
    let first = Attempt::at_tally(&ada, "a", Some(&event));
    let (seed, watched) = (first.dealt.seed, first.path());
    let replay = routes::replay(first.score(10)["id"].as_i64().unwrap());
    // The very same controls count for another player.
    Attempt::at_tally(&bob, "b", Some(&event)).score(10);
    let mut last = Attempt::at_tally(&bob, "c", Some(&event));
    assert_eq!(last.dealt.seed, seed);
    for path in [&replay, &watched, &last.path()] {
        assert_eq!(site.get(path).problem(403, "hidden until it is over"), Code::Hidden);
    }
    ada.upload(&game(seed, 99)).problem(409, "or for an event");

    database.close_events();
    last.play(1, |_| [Controls::NONE; 2]);
    // Who is on is known within half a second.
    wait_until("the last game hides the others", || site.get(&replay).status == 403);
    last.score(20);
    wait_until("the games are shown", || site.get(&replay).status == 200);
    assert_eq!(site.get(&watched).json(200)["seed"], seed);
    assert_eq!(site.event_table(&event), ["1 Bob 20", "2 Ada 10"]);
    assert!(site.table("").is_empty(), "a known seed is on no other table");
}
