//! What the site knows of a score, and the stream of controls that makes one live.

use serde_json::json;
use upright_board::{Controls, SECOND};
use upright_protocol::{Chunk, Code, Deal, Run, Watched, routes};

use crate::pages::assert_says;
use crate::rig::attempt::{Attempt, tally_deal};
use crate::rig::operator::{done, pair_cabinet};
use crate::rig::tally::{game, play, setup};
use crate::rig::{Database, Site, pair, wait_until};

on_both_databases!(
    each_score_has_its_proof_and_tables_are_filtered_by_it,
    bad_controls_each_get_their_own_refusal,
    a_replay_must_be_the_game_that_was_streamed,
    a_pause_or_a_break_only_lowers_the_proof,
    a_player_has_one_game_open_and_abandoned_ones_are_counted,
    a_watcher_gets_the_controls_from_any_frame,
    a_second_player_may_join_a_live_game,
    old_controls_are_forgotten_and_their_games_are_not,
    a_bad_deal_is_refused,
);

fn each_score_has_its_proof_and_tables_are_filtered_by_it(database: Database) {
    let site = Site::start(&database);
    let (ada, bob, cyd) = (site.join("Ada"), site.join("Bob"), site.join("Cyd"));
    assert_eq!(ada.upload(&game(1, 90)).json(201)["proof"], "re-run");
    assert_eq!(Attempt::at_tally(&ada, "a", None).score(5)["proof"], "live");
    let bobs = Attempt::at_tally(&bob, "b", None).score(50);
    let at_the_bar = cyd.bearing(&pair_cabinet(&site, &database));
    assert_eq!(Attempt::at_tally(&at_the_bar, "c", None).score(20)["proof"], "cabinet");
    assert_eq!(at_the_bar.upload(&game(2, 30)).json(201)["proof"], "cabinet", "played with no network");

    for period in ["all", "today"] {
        assert_eq!(site.table(&format!("period={period}")), ["1 Ada 90", "2 Bob 50", "3 Cyd 30"]);
        assert_eq!(site.table(&format!("period={period}&proof=live")), ["1 Bob 50", "2 Cyd 30", "3 Ada 5"]);
        assert_eq!(site.table(&format!("period={period}&proof=cabinet")), ["1 Cyd 30"]);
    }
    assert_eq!(site.table("proof=re-run"), site.table(""));
    done(&database, &["remove-score", &bobs["id"].to_string()]);
    assert_eq!(site.table("proof=live"), ["1 Cyd 30", "2 Ada 5"]);
}

fn bad_controls_each_get_their_own_refusal(database: Database) {
    let site = Site::start(&database);
    let mut attempt = Attempt::at_tally(&site.join("Ada"), "a", None);
    let first = attempt.play_unheard(10, |_| [Controls::A; 2]);
    assert_eq!(attempt.send(&first).json(200), json!({ "frames": 10, "live": true }));

    let chunk = |from, frames, bits| Chunk { from, runs: vec![Run(frames, bits, 0)], joined: None };
    let a = Controls::A.bits();
    for (chunk, status, words, code) in [
        (first.clone(), 409, "these controls already", Code::SentTwice),
        (chunk(0, 10, 0), 409, "cannot be changed", Code::Rewritten),
        (chunk(5, 10, a), 409, "cannot be changed", Code::Rewritten),
        (chunk(11, 10, a), 409, "must be from frame 10", Code::OutOfOrder),
        (chunk(u32::MAX, 10, a), 409, "must be from frame 10", Code::OutOfOrder),
        (Chunk { joined: Some(3), ..chunk(10, 10, a) }, 409, "cannot have joined", Code::Rewritten),
        (chunk(10, Chunk::MAX_FRAMES, a), 422, "faster than the game can be played", Code::TooFast),
        (chunk(10, u32::MAX, a), 413, "at most 3600 frames", Code::TooLarge),
        (chunk(10, 0, a), 400, "at least one frame", Code::BadRequest),
        (chunk(10, 1, u16::MAX), 400, "only the switches of play", Code::BadRequest),
    ] {
        assert_eq!(attempt.send(&chunk).problem(status, words), code, "{chunk:?}");
    }
    let (path, next) = (routes::controls(&attempt.dealt.id), json!(chunk(10, 1, a)));
    let bob = site.join("Bob");
    assert_eq!(bob.post(&path, next.clone()).problem(403, "another player's game"), Code::NotYourGame);
    assert_eq!(bob.send("DELETE", &attempt.path(), &[]).problem(403, "another player's"), Code::NotYourGame);
    site.post(&path, next.clone()).problem(401, "log in");
    bob.post(&routes::controls("1"), next.clone()).problem(404, "no such live game");

    attempt.finish(5);
    let entry = attempt.upload();
    assert_eq!([&entry["proof"], &entry["score"]], [&json!("live"), &json!(15)], "no refusal spoilt it");
    assert_eq!(attempt.send(&chunk(16, 1, a)).problem(409, "has ended"), Code::GameEnded);
    assert_eq!(attempt.try_upload().json(200), entry);
}

fn a_replay_must_be_the_game_that_was_streamed(database: Database) {
    let site = Site::start(&database);
    let (ada, deal) = (site.join("Ada"), tally_deal("a", None));
    let mut attempt = Attempt::at_tally(&ada, "a", None);
    attempt.finish(10);
    let seed = attempt.dealt.seed;
    for (replay, words) in [
        (game(seed, 11), "its controls are not those that were sent"),
        (game(seed, 9), "its controls are not those that were sent"),
        (game(seed + 1, 10), "another seed"),
        (play(setup(seed).in_mode("hard"), 10, true), "another cartridge, mode"),
    ] {
        assert_eq!(ada.upload_as(&deal, &replay).problem(422, words), Code::NotAsStreamed);
    }
    // A watcher sees the seed, and could otherwise use it up first.
    let copied = site.join("Bob").upload(&game(seed, 10));
    assert_eq!(copied.problem(409, "dealt for another player's game"), Code::Duplicate);
    assert_eq!(attempt.upload()["proof"], "live");
}

fn a_pause_or_a_break_only_lowers_the_proof(database: Database) {
    let site = Site::start(&database);
    let ada = site.join("Ada");
    let mut paused = Attempt::at_tally(&ada, "paused", None);
    paused.play(10, |_| [Controls::A; 2]);
    database.fall_silent(151);
    let late = paused.play_unheard(10, |_| [Controls::A; 2]);
    assert_eq!(paused.send(&late).json(200)["live"], false);
    assert_eq!(paused.score(10)["proof"], "re-run");

    for (unheard, proof) in [(SECOND, "live"), (3 * SECOND, "re-run")] {
        let mut cut_off = Attempt::at_tally(&ada, proof, None);
        cut_off.play(10, |_| [Controls::A; 2]);
        cut_off.play_unheard(unheard, |_| [Controls::A; 2]);
        cut_off.play_unheard(1, |_| [Controls::B; 2]);
        assert_eq!(cut_off.upload()["proof"], proof);
    }

    // The seed came too late, and the cabinet went on with its own.
    let deal = tally_deal("late", None);
    ada.ask_for_seed(&deal).json(201);
    assert_eq!(ada.upload_as(&deal, &game(1, 500)).json(201)["proof"], "re-run");
    assert_eq!(site.table(""), ["1 Ada 500"]);
    assert_eq!(site.table("proof=live"), ["1 Ada 70"]);
}

fn a_player_has_one_game_open_and_abandoned_ones_are_counted(database: Database) {
    let site = Site::start(&database);
    let ada = site.join("Ada");
    let mut first = Attempt::at_tally(&ada, "first", None);
    assert_eq!(Attempt::at_tally(&ada, "first", None).dealt, first.dealt, "a deal that is sent again");
    let second = Attempt::at_tally(&ada, "second", None);
    assert_ne!(second.dealt.seed, first.dealt.seed);
    let chunk = first.play_unheard(1, |_| [Controls::A; 2]);
    assert_eq!(first.send(&chunk).problem(409, "has begun another"), Code::GameEnded);
    assert_eq!(ada.send("DELETE", &second.path(), &[]).status, 204);
    assert_says(&site, "/players/ada", 200, "2 live games left unfinished");

    for key in ["free", "counted"] {
        let path = Attempt::at_tally(&ada, key, None).path();
        assert_eq!(ada.send("DELETE", &format!("{path}?unused=true"), &[]).status, 204);
    }
    Attempt::at_tally(&ada, "finished", None).score(1);
    assert_says(&site, "/players/ada", 200, "3 live games left unfinished");

    Attempt::at_tally(&ada, "switched-off", None);
    database.fall_silent(3601);
    assert_says(&Site::start(&database), "/players/ada", 200, "4 live games left unfinished");
}

fn a_watcher_gets_the_controls_from_any_frame(database: Database) {
    let (site, other_copy) = (Site::start(&database), Site::start(&database));
    let mut attempt = Attempt::at_tally(&site.join("Ada"), "a", None);
    // Early frames are read for each watcher, and the latest for all at once.
    database.execute("UPDATE live SET began_ms = began_ms - 5000");
    attempt.play(10, |_| [Controls::LEFT; 2]);
    attempt.play(300, |_| [Controls::UP; 2]);
    attempt.player = attempt.player.at(&other_copy);
    attempt.finish(20);
    let watch = |from: u32| -> Watched {
        serde_json::from_value(site.get(&format!("{}?from={from}", attempt.path())).json(200)).unwrap()
    };
    let played = Vec::from_iter(attempt.session.replay().controls().map(|seats| seats.map(Controls::bits)));
    for from in [0, 4, 10, 200, 315, 330, 331, u32::MAX] {
        let watched = watch(from);
        assert_eq!((watched.seed, watched.frames, watched.ended), (attempt.dealt.seed, 331, false));
        assert_eq!(Vec::from_iter(watched.controls.frames()), played[played.len().min(from as usize)..]);
    }
    assert_eq!(attempt.upload()["proof"], "live");
    wait_until("the watcher is told of the end", || watch(331).ended);
}

fn a_second_player_may_join_a_live_game(database: Database) {
    let site = Site::configured(&database, |config| config.rack.insert(pair::rom()));
    let mut attempt = Attempt::begin(&site.join("Ada"), "a", &pair::rom(), "team", None);
    attempt.play(10, |_| [Controls::A, Controls::NONE]);
    attempt.is_joined = true;
    attempt.finish(5);
    assert_eq!(site.get(&attempt.path()).json(200)["controls"]["joined"], 10);
    attempt.upload();
    assert_eq!(site.table_of("pair", "players=2&proof=live"), ["1 Ada 20"]);
}

fn old_controls_are_forgotten_and_their_games_are_not(database: Database) {
    const DAY: i64 = 24 * 60 * 60;
    let site = Site::start(&database);
    let ada = site.join("Ada");
    let [uploaded, late, very_late] = ["a", "b", "c"].map(|key| {
        let mut attempt = Attempt::at_tally(&ada, key, None);
        attempt.finish(5);
        attempt
    });
    let entry = uploaded.upload();
    // A site clears up as it starts, and then each minute.
    let games_with_controls_after = |days: i64| {
        database.fall_silent(days * DAY);
        drop(Site::start(&database));
        database.execute("SELECT DISTINCT live_id FROM chunks").len()
    };
    assert_eq!([0, 2].map(games_with_controls_after), [3, 2]);
    assert_eq!(uploaded.try_upload().json(200), entry);
    assert_eq!(late.upload()["proof"], "live");
    assert_eq!(games_with_controls_after(29), 0);
    assert_eq!(very_late.upload()["proof"], "re-run");
}

fn a_bad_deal_is_refused(database: Database) {
    let site = Site::start(&database);
    let (ada, good) = (site.join("Ada"), || tally_deal("a", None));
    site.ask_for_seed(&good()).problem(401, "log in");
    for (deal, status, words, code) in [
        (tally_deal("", None), 400, "1 to 64 letters", Code::BadRequest),
        (tally_deal("a\0", None), 400, "1 to 64 letters", Code::BadRequest),
        (Deal { game: "pong\0".into(), ..good() }, 422, "does not have the", Code::MissingCartridge),
        (Deal { revision: 2, ..good() }, 422, "this version", Code::MissingRevision),
        (Deal { hash: Some("\0".into()), ..good() }, 422, "this version", Code::MissingRevision),
        (Deal { mode: "practice".into(), ..good() }, 422, "has no score", Code::Unranked),
        (Deal { players: 0, ..good() }, 422, "one or two", Code::Unranked),
        (Deal { players: 2, ..good() }, 422, "two-player", Code::Unranked),
        (Deal { began_ago: Some(5), ..good() }, 403, "only a paired cabinet", Code::CabinetsOnly),
        (Deal { seed: Some(5), ..good() }, 403, "only a paired cabinet", Code::CabinetsOnly),
        (tally_deal("a", Some("7")), 409, "no such event", Code::EventClosed),
    ] {
        assert_eq!(ada.ask_for_seed(&deal).problem(status, words), code, "{deal:?}");
    }
    ada.ask_for_seed(&good()).json(201);
    ada.ask_for_seed(&tally_deal("a", Some("daily"))).problem(400, "another game's");
}

#[test]
fn deals_and_chunks_are_rate_limited() {
    let database = Database::sqlite();
    let site = Site::configured(&database, |_| ());
    let ada = site.join("Ada");
    let attempt = Attempt::at_tally(&ada, "first", None);
    assert!((0..5000).any(|_| attempt.send(&Chunk::default()).status == 429));
    assert!((0..200).any(|key| ada.ask_for_seed(&tally_deal(&key.to_string(), None)).status == 429));
}
