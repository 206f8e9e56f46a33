//! Signing in and uploading, with the test standing in for the site.

use serde_json::{Value, json};
use upright_client::{Body, Reply};

use super::bench::Bench;
use super::fake_site::{self, Answer, busy, entry, expired, no_route, ok, problem, token};
use crate::Venue;
use crate::nav::Kind;

fn ranked(rank: u64) -> Answer {
    ok(entry("ADA", rank, 0))
}

#[test]
fn a_signed_in_game_goes_up_once_and_shows_its_rank() {
    let mut bench = Bench::online();
    bench.sign_in("ADA").play(2).tap("a a a").answer_upload(ranked(4));
    assert_eq!(bench.status()["site"], "WORLD RANK 4");
    assert_eq!(bench.table(), ["ADA 200"]);
    assert!(bench.wait(15).uploads_nothing());
    assert_eq!(bench.context().ledger.records().site.waiting, []);
}

#[test]
fn a_guest_signs_in_after_the_game_and_claims_it() {
    let mut bench = Bench::online();
    assert!(bench.play(1).tap("a a a").uploads_nothing());
    assert_eq!(bench.tap("a").log_in("BOB").hold(Default::default(), 1).answer_upload(ranked(1)).0, "BOB");
    assert_eq!(bench.status()["site"], "WORLD RANK 1");
}

#[test]
fn a_game_with_changed_rules_is_not_sent() {
    let mut bench = Bench::online();
    bench.sign_in("ADA").choose("OPTIONS").choose("TALLY RULES").tap("right b b").play(1).tap("a a a");
    assert_eq!(bench.status()["site"], "NOT RANKED: bonus is not at its default");
    assert!(bench.uploads_nothing());
}

#[test]
fn a_game_waits_for_the_site_and_goes_up_under_whoever_played_it() {
    let mut bench = Bench::online();
    let (_, first) = bench.sign_in("ADA").play(1).tap("a a a b").answer_upload(no_route());
    bench.choose("ACCOUNT").choose("SIGN OUT").sign_in("BOB");
    assert!(bench.uploads_nothing(), "the token is needed until the game has gone up");
    assert_eq!(bench.wait(10).answer_upload(ranked(1)), ("ADA".into(), first));
    assert_eq!(bench.request("/tokens/current").token.unwrap(), "ADA");
}

#[test]
fn a_refused_game_is_kept_and_blocks_no_other() {
    let mut bench = Bench::online();
    let (_, refused) = bench.sign_in("ADA").play(0).answer_upload(problem(422, "not_as_claimed", "no"));
    assert_eq!(bench.status()["site"], "REFUSED: no");
    assert_ne!(bench.play(0).answer_upload(ranked(1)).1, refused);
    assert!(bench.wait(15).uploads_nothing());
    assert_eq!(bench.context().ledger.records().replays().len(), 1);
}

#[test]
fn a_busy_site_is_left_alone_for_as_long_as_it_says() {
    let mut bench = Bench::online();
    let sent = bench.sign_in("ADA").play(0).answer_upload(busy(15));
    assert!(bench.play(0).wait(10).uploads_nothing());
    assert_eq!(bench.status()["site"], "WILL UPLOAD LATER: the site is busy for 15 seconds");
    assert_eq!(bench.wait(3).answer_upload(ranked(1)), sent);
}

#[test]
fn a_game_held_up_by_the_answer_to_an_earlier_one_shows_the_cause() {
    for (answer, cause) in
        [(busy(15), "the site is busy for 15 seconds"), (expired(), "your sign-in has expired")]
    {
        let mut bench = Bench::online();
        bench.sign_in("ADA").play(0).play(0).answer_upload(answer);
        assert_eq!(bench.status()["site"], format!("WILL UPLOAD LATER: {cause}"));
    }
}

#[test]
fn after_a_token_expires_its_games_wait_for_their_own_player() {
    let mut bench = Bench::online();
    let sent = bench.sign_in("ADA").play(0).answer_upload(expired());
    assert!(bench.context().ledger.account().is_none());
    assert!(bench.tap("b").sign_in("BOB").wait(1).uploads_nothing());
    bench.choose("ACCOUNT").choose("SIGN OUT").choose("SIGN IN");
    bench.answer("/tokens/current", ok(Value::Null));
    assert_eq!(bench.log_in("ADA").answer_upload(ranked(1)), sent);
}

#[test]
fn signing_up_with_the_stick_asks_for_the_server_first() {
    let mut bench = Bench::attracting(|_| {});
    bench.tap("start").choose("SIGN IN").choose("NEW ACCOUNT");
    assert_eq!(bench.enter("no good").status()["field"], "ADDRESS");
    bench
        .tap(&"b ".repeat(7))
        .enter("pi:8082")
        .tap("a right a down a start a start up up left left left left");
    bench.tap("a down").tap(&"a ".repeat(8)).tap("start");
    let request = bench.answer("/users", ok(Value::Null));
    assert_eq!(request.url, "https://pi:8082/api/v1/users");
    let Body::Json(body) = request.body else { panic!("a sign-up is JSON") };
    let expected = json!({"name": "abp", "initials": "p", "password": "BBBBBBBB"});
    assert_eq!(serde_json::from_str::<Value>(&body).unwrap(), expected);
    bench.answer("/tokens", token("1", "abp"));
    assert_eq!(bench.wait(1).kind(), Kind::Menu);
}

#[test]
fn a_log_in_that_was_given_up_signs_nobody_in() {
    let mut bench = Bench::online();
    let late = bench.choose("SIGN IN").choose("SIGN IN").enter("ADA").enter("password").request("/tokens");
    bench.tap("b").cabinet.answer(Reply { id: late.id, answer: token("ADA", "ADA") });
    assert!(bench.context().ledger.account().is_none());
}

#[test]
fn only_a_kiosk_signs_out_a_player_who_has_left() {
    for kiosk in [true, false] {
        let mut bench = Bench::online();
        bench.sign_in("ADA").context().policy.venue = if kiosk { Venue::Kiosk } else { Venue::Home };
        assert!(bench.tap("b").wait(59).context().ledger.account().is_some());
        assert_eq!(bench.wait(2).context().ledger.account().is_none(), kiosk);
    }
}

#[test]
fn only_the_sites_own_last_word_refuses_a_game_or_ends_a_sign_in() {
    let gateways =
        |status: u16| json!({"type": "about:blank", "title": "No", "status": status, "detail": "no"});
    for answer in [
        fake_site::json(403, json!({"message": "Forbidden"})),
        fake_site::json(401, json!({"detail": "Not authenticated"})),
        fake_site::json(403, gateways(403)),
        fake_site::json(401, gateways(401)),
        problem(422, "missing_cartridge", "not yet"),
        problem(422, "missing_revision", "not yet"),
        problem(418, "from_the_future", "who knows"),
    ] {
        let mut bench = Bench::online();
        let sent = bench.sign_in("ADA").play(0).answer_upload(answer);
        assert!(bench.status()["site"].as_str().unwrap().starts_with("WILL UPLOAD LATER"));
        assert_eq!(bench.wait(10).answer_upload(ranked(1)), sent);
    }
}

#[test]
fn a_waiting_game_follows_its_players_id_and_not_the_name() {
    let mut bench = Bench::online();
    let (_, replay) = bench.sign_in("ADA").play(0).answer_upload(expired());
    assert!(bench.tap("b").choose("SIGN IN").log_in_as("somebody else", "ADA").wait(1).uploads_nothing());
    bench.choose("ACCOUNT").choose("SIGN OUT").choose("SIGN IN").answer("/tokens/current", ok(Value::Null));
    assert_eq!(bench.log_in_as("ADA", "LOVELACE").answer_upload(ranked(1)).1, replay);
}

#[test]
fn a_rename_is_learnt_from_an_upload_and_at_power_on() {
    let player = |name: &str| ok(json!({"id": "ADA", "name": name, "initials": "AL"}));
    let mut bench = Bench::online();
    bench.sign_in("ADA").play(0).answer_upload(ok(entry("LOVELACE", 1, 0)));
    bench.answer("/users/me", player("LOVELACE"));
    assert_eq!(bench.context().ledger.account().unwrap().name, "LOVELACE");

    let mut next_day = bench.after_a_cut();
    next_day.answer("/users/me", player("COUNTESS"));
    assert_eq!(next_day.context().ledger.account().unwrap().name, "COUNTESS");
}

#[test]
fn a_player_can_send_a_refused_game_again() {
    let mut bench = Bench::online();
    bench.sign_in("ADA").play(0).answer_upload(problem(413, "too_large", "too long"));
    bench.tap("b").choose("ACCOUNT").point_at("ADA tally-0");
    assert_eq!(bench.status()["value"], "SEND AGAIN");
    bench.tap("a").answer_upload(ranked(1));
    assert_eq!(bench.context().ledger.records().site.waiting, []);
}

#[test]
fn a_kiosk_asks_before_each_game_and_pressing_on_is_no_answer() {
    let mut bench = Bench::online();
    bench.sign_in("ADA").context().policy.venue = Venue::Kiosk;
    assert_eq!(bench.tap("start start a start").status()["name"], "ADA");
    assert_eq!(bench.tap("up").play(0).answer_upload(ranked(1)).0, "ADA");
    assert_eq!(
        bench.tap("start up start start down a").kind(),
        Kind::StillYou,
        "after the tables and a restart"
    );
    bench.tap("down").play(0);
    assert!(
        bench.context().ledger.account().is_none()
            && bench.context().ledger.records().site.waiting.is_empty()
    );
}
