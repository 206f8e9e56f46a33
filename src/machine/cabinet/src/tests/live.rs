//! Games that the site sees as they are played.

use serde_json::{Value, json};
use upright_board::Controls;
use upright_client::{Failure, Method, Reply};
use upright_protocol::Chunk;
use upright_rack::Replay;

use super::bench::Bench;
use super::fake_site::{Answer, body, dealt, entry, no_route, ok, problem};
use crate::nav::Kind;

pub fn heard() -> Answer {
    ok(json!({"frames": 0, "live": true}))
}

fn signed_in() -> Bench {
    let mut bench = Bench::online();
    bench.sign_in("ADA").deals = true;
    bench
}

fn in_a_live_game() -> Bench {
    let mut bench = signed_in();
    bench.tap("start").answer("/live", dealt(77));
    bench.hold(Controls::NONE, 1);
    bench
}

#[test]
fn the_dealt_seed_is_played_and_the_chunks_add_up_to_the_replay() {
    let mut bench = signed_in();
    let key = body(&bench.tap("start").answer("/live", dealt(77)))["key"].take();
    let mut streamed = Vec::new();
    for taps in ["up left", "a up", "right down"] {
        bench.hold(Controls::NONE, 1).tap(taps).hold(Controls::NONE, 55);
        let chunk: Chunk = serde_json::from_value(body(&bench.answer("/controls", heard()))).unwrap();
        assert_eq!(chunk.from as usize, streamed.len());
        streamed.extend(chunk.frames());
    }
    let upload = bench.request("/v1/scores");
    assert!(upload.url.ends_with(&format!("?key={}", key.as_str().unwrap())));
    let replay = bench.cabinet.last_game().unwrap().clone();
    assert_eq!(replay.setup.seed, 77);
    assert_eq!(streamed, Vec::from_iter(replay.controls().map(|seats| seats.map(Controls::bits))));
}

#[test]
fn start_waits_for_a_slow_site_so_that_the_game_is_live() {
    let mut bench = signed_in();
    let slow = bench.hold(Controls::START, 1).request("/live");
    bench.wait(2).cabinet.answer(Reply { id: slow.id, answer: dealt(77) });
    assert_eq!(body(&bench.wait(2).request("/controls"))["from"], 0);
}

#[test]
fn start_waits_half_a_second_for_a_site_that_is_down_and_a_late_seed_is_returned() {
    let mut bench = signed_in();
    bench.answer("/events", no_route());
    let late = bench.hold(Controls::START, 1).request("/live");
    assert_eq!(bench.hold(Controls::NONE, 28).kind(), Kind::WaitForSeed);
    assert_eq!(bench.hold(Controls::NONE, 1).kind(), Kind::Game);
    bench.cabinet.answer(Reply { id: late.id, answer: dealt(77) });
    assert_eq!(bench.request("/live/g1?unused=true").method, Method::DELETE);
    assert!(bench.wait(3).uploads_nothing());
    assert!(bench.tap("down").request("/v1/scores").url.ends_with("/scores"));
}

#[test]
fn a_chunk_that_got_no_answer_goes_again_as_it_was() {
    let mut bench = in_a_live_game();
    let lost = body(&bench.wait(1).answer("/controls", no_route()));
    let again = body(&bench.wait(1).answer("/controls", problem(409, "sent_twice", "")));
    assert_eq!(again, lost);
    let frames: u64 = lost["runs"].as_array().unwrap().iter().map(|run| run[0].as_u64().unwrap()).sum();
    assert_eq!(body(&bench.wait(1).request("/controls"))["from"], frames);
}

#[test]
fn a_game_whose_controls_fail_or_are_refused_is_still_uploaded_whole() {
    for (answer, goes_on) in [(no_route(), true), (problem(422, "too_fast", ""), false)] {
        let mut bench = in_a_live_game();
        bench.tap("up").wait(1).answer("/controls", answer);
        bench.tap("up down").hold(Controls::NONE, 1);
        if goes_on {
            bench.wait(20);
        }
        let (_, replay) = bench.answer_upload(ok(entry("ADA", 1, 200)));
        assert_eq!(Replay::from_bytes(&replay).unwrap().scores[0], 200);
    }
}

#[test]
fn a_short_break_at_the_end_of_a_game_holds_its_upload_until_the_last_controls_are_in() {
    let mut bench = in_a_live_game();
    bench.tap("up down");
    for answer in [no_route(), problem(500, "internal", ""), problem(429, "rate_limited", "")] {
        bench.wait(2).answer("/controls", answer);
    }
    assert!(bench.wait(2).requests(|request| request.url.contains("/v1/scores")).is_empty());
    bench.answer("/controls", problem(409, "sent_twice", ""));
    assert!(bench.wait(1).request("/v1/scores").url.contains("?key="));
}

#[test]
fn a_game_that_is_quit_is_given_up_on_the_site() {
    assert_eq!(in_a_live_game().tap("start down down a").request("/live/g1").method, Method::DELETE);
}

#[test]
fn a_guests_game_and_an_unranked_one_ask_for_no_seed() {
    let mut guest = Bench::online();
    guest.deals = true;
    let mut unscored = signed_in();
    unscored.choose("MORE MODES");
    for mut bench in [guest, unscored] {
        assert_eq!(bench.hold(Controls::START, 1).kind(), Kind::Game);
        assert!(bench.uploads_nothing());
    }
}

pub fn short_code() -> Answer {
    ok(json!({"device_code": "secret", "user_code": "BCDF-GHJK", "expires_in": 600, "interval": 2,
              "verification_uri": "http://192.0.2.15:8082/link",
              "verification_uri_complete": "http://192.0.2.15:8082/link?code=BCDF-GHJK"}))
}

#[test]
fn a_phone_signs_a_player_in_only_while_its_code_shows() {
    for is_showing in [true, false] {
        let mut bench = Bench::online();
        bench.choose("SIGN IN").choose("SIGN IN BY PHONE").answer("/sign-ins", short_code());
        assert_eq!(bench.status()["code"], "BCDF-GHJK");
        let poll = bench.wait(2).answer("/sign-ins/token", problem(400, "authorization_pending", ""));
        assert_eq!(body(&poll), json!({"device_code": "secret"}));
        let poll = bench.wait(2).request("/sign-ins/token");
        bench.tap(if is_showing { "" } else { "b" });
        bench.cabinet.answer(Reply { id: poll.id, answer: super::fake_site::token("1", "ADA") });
        assert_eq!(bench.wait(1).context().ledger.account().is_some(), is_showing);
        let cancellations = bench.requests(|request| request.url.ends_with("/sign-ins/cancellation"));
        assert_eq!(cancellations.len(), usize::from(!is_showing));
        assert_eq!(bench.kind(), if is_showing { Kind::Menu } else { Kind::Account });
    }
}

#[test]
fn an_expired_code_says_so_and_a_press_gets_another() {
    let mut bench = Bench::online();
    bench.choose("SIGN IN").choose("SIGN IN BY PHONE").answer("/sign-ins", short_code());
    bench.wait(2).answer("/sign-ins/token", problem(410, "code_expired", "too late"));
    assert_eq!(bench.status()["complaint"], "too late");
    assert!(bench.wait(5).uploads_nothing());
    bench.tap("a").answer("/sign-ins", short_code());
    assert_ne!(bench.status()["code"], Value::Null);
}

#[test]
fn a_failure_of_the_network_is_told_in_plain_words() {
    let raw = || "io: Connection refused (os error 111)".to_owned();
    for (answer, words) in [
        (Err(Failure::NotRunning(raw())), "cannot reach the site: it is not running"),
        (Err(Failure::TimedOut(raw())), "the site took too long to answer"),
        (Err(Failure::Insecure(raw())), "cannot make a secure connection to the site"),
        (Err(Failure::Network(raw())), "cannot reach the site: check the network and the site's address"),
        (super::fake_site::page(502), "the site is down at the moment"),
    ] {
        let mut bench = Bench::online();
        bench.choose("SIGN IN").choose("SIGN IN BY PHONE").answer("/sign-ins", answer);
        assert_eq!(bench.status()["complaint"], words);
    }
    let mut bench = Bench::online();
    bench.cabinet.say("no screenshot: No space left on device (os error 28)");
    assert_eq!(bench.message(), "no screenshot: No space left on device");
}
