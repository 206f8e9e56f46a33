//! Limits of rate, size and time.

use std::sync::atomic::Ordering;
use std::time::Duration;

use upright_protocol::Code;
use upright_rack::Replay;

use crate::rig::tally::{AT_GATE, GATE, GATED_SEED, HELD, HELD_SEED, HOLD, SLOW_SEED, game};
use crate::rig::{Answer, Client, Database, PASSWORD, Process, Site, Visitor, together, wait_until};

on_both_databases!(a_class_behind_one_address_gets_in_at_once, a_player_over_their_quota_waits_a_day);

fn a_class_behind_one_address_gets_in_at_once(database: Database) {
    let site = Site::configured(&database, |_| ());
    together(35, |pupil| {
        let name = format!("Pupil {pupil}");
        site.sign_up(&name, "P", "short").problem(422, "password");
        site.log_in(&name, "mistyped").problem(401, "wrong");
        let client = site.join(&name);
        (0..3).for_each(|go| _ = client.upload(&game(3 * pupil + go, 10)).json(201));
    });
    assert_eq!(site.table("limit=100").len(), 35);
}

/// Asserts that at least `allowed` tries get through and that a 429 follows.
#[track_caller]
fn exhaust(allowed: usize, words: &str, attempt: impl FnMut(usize) -> Answer) {
    let mut answers = (0..10 * allowed).map(attempt).enumerate();
    let (got_through, refusal) = answers.find(|(_, answer)| answer.status == 429).expect("no limit");
    assert!(got_through >= allowed, "only {got_through} got through");
    assert_eq!(refusal.problem(429, words), Code::RateLimited);
    assert!(refusal.headers.contains_key("retry-after"));
}

#[test]
fn log_in_and_upload_are_rate_limited() {
    let database = Database::sqlite();
    let site = Site::configured(&database, |_| ());
    let (ada, bob) = (site.join("Ada"), site.join("Bob"));
    exhaust(30, "uploads by this player", |_| ada.send("POST", "/api/v1/scores", b"x"));
    bob.upload(&game(1, 1)).json(201);
    exhaust(160, "uploads from this address", |_| site.upload(&game(1, 1)));
    exhaust(9, "log-ins under this name", |n| site.log_in(["ada", "ADA"][n % 2], "a guess"));
    site.log_in("Bob", PASSWORD).json(201);
    exhaust(100, "log-ins from this address", |n| site.log_in(&format!("Nobody {n}"), PASSWORD));
    assert!(site.get("/api/v1/games/tally/scores").status == 200);
}

#[test]
fn only_sign_ups_that_are_in_order_count_and_the_form_shares_their_limit() {
    let database = Database::sqlite();
    let site = Site::configured(&database, |_| ());
    site.join("Ada");
    for _ in 0..100 {
        site.sign_up("", "", "").problem(422, "a name");
        site.sign_up("Ada", "A", PASSWORD).problem(409, "taken");
    }
    // All at once, so that little of the allowance comes back while the passwords are hashed.
    let pages = together(100, |pupil| {
        let form = [("name", &*format!("Pupil{pupil}")), ("initials", "P"), ("password", PASSWORD)];
        Visitor::new(&site).submit("/signup", &form)
    });
    assert!(pages.iter().filter(|page| page.contains("Welcome")).count() >= 79);
    let refusal = pages.iter().find(|page| page.contains("Too many sign-ups")).unwrap();
    assert!(refusal.contains("try again in") && refusal.contains("value=\"Pupil"));
}

fn a_player_over_their_quota_waits_a_day(database: Database) {
    let two_games = 2 * game(1, 10).to_bytes().len() as u64;
    let site = Site::configured(&database, |config| config.daily_quota = two_games);
    let (ada, bob) = (site.join("Ada"), site.join("Bob"));
    let mut statuses = together(4, |seed| ada.upload(&game(seed, 10)).status);
    statuses.sort();
    assert_eq!(statuses, [201, 201, 429, 429]);
    let refusal = ada.upload(&game(4, 10));
    assert_eq!(refusal.problem(429, "for 24 hours"), Code::OverQuota);
    assert_eq!(refusal.headers["retry-after"], "3600");
    bob.upload(&game(5, 10)).json(201);
    database.execute("UPDATE scores SET uploaded_at = uploaded_at - 86400");
    ada.upload(&game(4, 10)).json(201);
}

#[test]
fn a_short_game_does_not_wait_out_long_ones() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let players: Vec<_> = (0..10).map(|player| site.join(&format!("Player {player}"))).collect();
    let (ada, long) = (site.join("Ada"), game(HELD_SEED, 10_000));
    std::thread::scope(|scope| {
        let _shut = HOLD.write().unwrap();
        players.iter().for_each(|player| _ = scope.spawn(|| player.upload(&long)));
        wait_until("the re-runs have all begun", || HELD.load(Ordering::SeqCst) > 10);
        ada.upload(&game(1, 5)).json(201);
        assert_eq!(site.table(""), ["1 Ada 5"]);
    });
}

#[test]
fn forwarded_addresses_count_only_from_a_trusted_proxy() {
    let limited = |options: &[&str], forwarded: fn(u32) -> String| {
        let database = Database::sqlite();
        let server = Process::serve(&database, options);
        let guess = |n| server.client.with("x-forwarded-for", &forwarded(n)).log_in("Nobody", "a guess");
        (0..30).any(|n| guess(n).status == 429)
    };
    assert!(limited(&[], |n| format!("192.0.2.{n}")));
    assert!(limited(&["--trusted-proxy", "10.0.0.0/8"], |n| format!("192.0.2.{n}")));
    assert!(!limited(&["--trusted-proxy", "127.0.0.1"], |n| format!("192.0.2.{n}")));
    assert!(limited(&["--trusted-proxy", "127.0.0.1"], |n| format!("192.0.2.{n}, 198.51.100.1")));
    assert!(!limited(&["--no-rate-limit"], |_| "192.0.2.1".into()));
}

#[test]
fn a_client_that_sends_too_much_still_hears_why() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let (ada, largest) = (site.join("Ada"), vec![0; Replay::MAX_BYTES]);
    let chunked = |client: &Client| client.with("transfer-encoding", "chunked");
    for client in [ada.clone(), chunked(&ada)] {
        client.send("POST", "/api/v1/scores", &largest).problem(413, "6144 KiB");
        client.send("POST", "/api/v1/users", &largest[..4097]).problem(413, "4 KiB");
    }
    site.send("POST", "/api/v1/scores", &largest).problem(401, "log in");
}

#[test]
fn a_game_may_last_six_hours_and_no_longer() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let (ada, frames) = (site.join("Ada"), 6 * 60 * 60 * 60);
    ada.upload(&game(1, frames)).problem(413, "6 hours");
    ada.upload(&game(1, frames - 1)).json(201);
}

#[test]
fn a_rerun_is_refused_for_its_work_and_never_for_its_time() {
    let database = Database::sqlite();
    let site = Site::configured(&database, |config| config.rerun_time = Duration::from_millis(50));
    let ada = site.join("Ada");
    ada.upload(&game(SLOW_SEED, 20)).json(201);
    for _ in 0..2 {
        assert!(!ada.upload(&game(1, 20_000)).problem(413, "longer to re-run").is_final());
    }
    drop(site);
    ada.at(&Site::start(&database)).upload(&game(1, 20_000)).json(201);
}

#[test]
fn a_game_is_recorded_even_if_its_client_gives_up_waiting() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    site.join("Ada");
    let token = site.log_in("Ada", PASSWORD).json(201)["token"].take();
    let upload = ureq::post(format!("{}/api/v1/scores", site.url))
        .header("authorization", format!("Bearer {}", token.as_str().unwrap()));
    let impatient = upload.config().proxy(None).timeout_recv_response(Some(Duration::from_secs(1))).build();
    assert!(matches!(impatient.send(game(SLOW_SEED, 200).to_bytes()), Err(ureq::Error::Timeout(_))));
    wait_until("it is on the table", || site.table("") == ["1 Ada 200"]);
}

#[test]
fn stuck_reruns_hold_up_neither_readers_nor_log_ins() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let players: Vec<_> = (0..10).map(|player| site.join(&format!("Player {player}"))).collect();
    let replay = game(GATED_SEED, 1);
    AT_GATE.store(0, Ordering::SeqCst);
    std::thread::scope(|scope| {
        let _shut = GATE.write().unwrap();
        players.iter().for_each(|player| _ = scope.spawn(|| player.upload(&replay)));
        wait_until("the re-runs begin", || AT_GATE.load(Ordering::SeqCst) >= 2);
        assert!(site.table("").is_empty());
        site.join("Latecomer");
        assert!(AT_GATE.load(Ordering::SeqCst) <= 8, "the pool is bounded");
    });
    assert_eq!(site.table("").len(), 1);
}
