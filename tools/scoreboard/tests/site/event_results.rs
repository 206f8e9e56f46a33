//! What decides an event: pauses, ties, and when the result is final.

use serde_json::json;
use upright_board::{Controls, SECOND};
use upright_protocol::{Chunk, Code, Deal};

use crate::guests::guest_deal;
use crate::pages::words;
use crate::rig::attempt::Attempt;
use crate::rig::operator::{done, paired_cabinet, tally_event};
use crate::rig::tally::{self, game};
use crate::rig::{Database, Site, wait_until};

on_both_databases!(
    a_try_may_be_paused_for_two_minutes_in_all,
    the_result_is_not_final_while_a_paused_game_can_count,
    the_result_waits_for_a_cabinet_that_is_out_of_reach,
    a_tie_goes_to_the_game_that_began_first,
    a_cabinet_that_did_not_wait_for_its_answer_is_watched_all_the_same,
    a_new_guest_cannot_take_the_initials_of_another,
);

#[track_caller]
fn wait_for_words(site: &Site, event: &str, wanted: &str) {
    wait_until(wanted, || words(site, &format!("/events/{event}"), 200).contains(wanted));
}

fn a_try_may_be_paused_for_two_minutes_in_all(database: Database) {
    let site = Site::start(&database);
    let (ada, event) = (site.join("Ada"), tally_event(&database, &[]));
    for (key, pauses, rank) in [("one", &[120][..], json!(1)), ("many", &[60, 60, 60], json!(null))] {
        let mut attempt = Attempt::at_tally(&ada, key, Some(&event));
        let mut paused = 0;
        for &seconds in pauses {
            database.fall_silent(seconds);
            paused += seconds;
            let heard = attempt.send(&Chunk { from: attempt.session.frame(), ..Chunk::default() }).json(200);
            assert!(heard["pause_left"].as_i64().unwrap() <= (121 - paused).max(0), "{heard}");
            assert_eq!(heard["live"], paused <= 120);
            attempt.play(1, |_| [Controls::A; 2]);
        }
        assert_eq!(attempt.score(10)["event"]["rank"], rank);
    }
}

fn the_result_is_not_final_while_a_paused_game_can_count(database: Database) {
    let site = Site::start(&database);
    let event = tally_event(&database, &[]);
    let [first, paused, mut held_back, mut quit] =
        ["Ada", "Bob", "Cyd", "Dee"].map(|name| Attempt::at_tally(&site.join(name), "a", Some(&event)));
    first.score(10);
    held_back.finish(50);
    quit.finish(60);
    assert_eq!(quit.player.send("DELETE", &quit.path(), &[]).status, 204);
    database.close_events();
    database.fall_silent(100);
    wait_for_words(&site, &event, "In the lead ADA Ada 10 Waiting for scores from Bob, Cyd.");
    assert_eq!(quit.upload()["event"], json!({ "id": event }));

    paused.score(20);
    database.fall_silent(60);
    database.change("UPDATE events SET closes_at = closes_at - 60");
    wait_for_words(&site, &event, "Winner BOB Bob 20");
    assert_eq!(held_back.upload()["event"], json!({ "id": event }), "a final result cannot change");
}

fn the_result_waits_for_a_cabinet_that_is_out_of_reach(database: Database) {
    let site = Site::start(&database);
    let (cabinet, event) = (paired_cabinet(&site, &database), tally_event(&database, &[]));
    let check_in = |unsent: u32| cabinet.get(&format!("/api/v1/events?unsent={unsent}")).json(200);
    check_in(0);
    database.change("UPDATE events SET opens_at = 1; UPDATE cabinets SET all_sent_ms = all_sent_ms - 60000");
    database.close_events();
    wait_for_words(&site, &event, "Waiting for scores from the cabinet");
    database.change("UPDATE events SET closes_at = closes_at - 3601; UPDATE cabinets SET all_sent_ms = 0");
    wait_for_words(&site, &event, "Nobody finished a game.");

    database.close_events();
    check_in(1);
    wait_for_words(&site, &event, "Not final");
    cabinet
        .upload_as(&Deal { began_ago: Some(600), ..guest_deal("a", &event, "AL") }, &game(1, 70))
        .json(201);
    check_in(0);
    wait_for_words(&site, &event, "Winner AL 70");
}

fn a_tie_goes_to_the_game_that_began_first(database: Database) {
    let site = Site::start(&database);
    let (cabinet, event) = (paired_cabinet(&site, &database), tally_event(&database, &[]));
    database.change("UPDATE events SET opens_at = 1");
    let upload = |initials, began_ago: u32| {
        let deal =
            Deal { began_ago: Some(began_ago), ..guest_deal(&began_ago.to_string(), &event, initials) };
        cabinet.upload_as(&deal, &game(began_ago.into(), 50)).json(201)
    };
    assert_eq!([upload("AL", 5)["rank"].take(), upload("BO", 1800)["rank"].take()], [1, 1]);
    assert_eq!(upload("CY", 900)["rank"], 2);
    assert_eq!(site.event_table(&event), ["1 BO 50", "2 CY 50", "3 AL 50"]);
    let earliest = upload("AL", 3000);
    upload("AL", 1000);
    assert_eq!(site.event_table(&event), ["1 AL 50", "2 BO 50", "3 CY 50"]);
    done(&database, &["remove-score", &earliest["id"].to_string()]);
    assert_eq!(site.event_table(&event), ["1 BO 50", "2 AL 50", "3 CY 50"]);

    let early = Attempt::at_tally(&site.join("Ada"), "a", None);
    database.fall_silent(1);
    Attempt::at_tally(&site.join("Bob"), "a", None).score(9);
    early.score(9);
    assert_eq!(site.table(""), ["1 Ada 9", "2 Bob 9"]);
}

fn a_cabinet_that_did_not_wait_for_its_answer_is_watched_all_the_same(database: Database) {
    let site = Site::start(&database);
    let (cabinet, event) = (paired_cabinet(&site, &database), tally_event(&database, &[]));
    let deal = Deal { seed: Some(77), ..guest_deal("a", &event, "AL") };
    let mut attempt = Attempt::from_deal(&cabinet, &tally::rom(), deal);
    attempt.play(30 * SECOND, |_| [Controls::NONE; 2]);
    let watched = site.get(&attempt.path()).json(200);
    assert_eq!([&watched["seed"], &watched["frames"]], [77, 30 * SECOND]);
    assert_eq!(attempt.score(5)["event"]["rank"], 1);
}

fn a_new_guest_cannot_take_the_initials_of_another(database: Database) {
    let site = Site::start(&database);
    let (cabinet, event) = (paired_cabinet(&site, &database), tally_event(&database, &[]));
    let as_new = |key| cabinet.ask_for_seed(&Deal { new_guest: true, ..guest_deal(key, &event, "AL") });
    assert_eq!(as_new("a").json(201), as_new("a").json(201));
    assert_eq!(as_new("b").problem(409, "somebody else has those initials"), Code::NameTaken);
    cabinet.ask_for_seed(&guest_deal("b", &event, "AL")).json(201);
}
