//! Which replays count, and that each counts once.

use serde_json::json;
use upright_board::{Controls, Dice, Setup};
use upright_protocol::Code;
use upright_rack::{Rack, Replay, Session, Terms};

use crate::rig::operator::done;
use crate::rig::tally::{game, play, play_on, setup};
use crate::rig::{Database, Process, Site, real_game, together};

on_both_databases!(
    a_score_is_recorded_with_its_replay,
    only_true_finished_ranked_games_count,
    bots_count_only_where_they_are_accepted,
    a_seed_counts_once,
    where_the_seed_is_ignored_the_same_controls_count_once,
    copies_of_the_server_agree_at_once,
    a_score_that_got_its_201_survives_kill_9,
);

fn a_score_is_recorded_with_its_replay(database: Database) {
    let site = Site::start(&database);
    let replay = play(setup(u64::MAX).with("grid", 1), 42, true);
    let entry = site.join("Ada").upload(&replay).json(201);
    assert_eq!([&entry["game"], &entry["score"], &entry["rank"]], [&json!("tally"), &json!(42), &json!(1)]);
    let path = format!("/api/v1/scores/{}", entry["id"]);
    assert_eq!(site.get(&path).json(200), entry);
    assert_eq!(site.get("/api/v1/games/tally/scores").json(200), json!({ "scores": [entry] }));
    assert_eq!(site.get(&format!("{path}/replay")).body, replay.to_bytes());
}

fn only_true_finished_ranked_games_count(database: Database) {
    let site = Site::start(&database);
    let ada = site.join("Ada");
    let altered = |alter: fn(&mut Replay)| {
        let mut replay = game(1, 5);
        alter(&mut replay);
        replay
    };
    let mut said_to_be_over = play(setup(1), 5, false);
    said_to_be_over.over = true;
    for (replay, reason) in [
        (play(setup(1), 5, false), "not finished"),
        (play_on(Terms { practice: true, ..Terms::default() }, setup(1), 5, true), "it is practice"),
        (play_on(Terms { limit: Some(5), ..Terms::default() }, setup(1), 5, false), "a time limit"),
        (said_to_be_over, "not over"),
        (play(setup(1).with("easy", 1), 5, true), "easy is not at its default"),
        (play(setup(1).in_mode("practice"), 5, true), "practice has no score"),
        (altered(|replay| replay.setup.players = 2), "two-player"),
        (altered(|replay| replay.scores[0] = 999), "claims a score of 999"),
        (altered(|replay| replay.scores[1] = 999), "claims scores of 5 and 999"),
        (altered(|replay| replay.game = "pong".into()), "does not have the cartridge"),
        (altered(|replay| replay.revision = 2), "does not have this version"),
        (altered(|replay| replay.setup.mode = "other".into()), "there is no mode"),
        (altered(|replay| replay.setup.mode = "\0".into()), "damaged"),
        (altered(|replay| _ = replay.setup.options.insert("cheat".into(), 1)), "no option"),
    ] {
        ada.upload(&replay).problem(422, reason);
    }

    let (file, mut dice) = (game(1, 5).to_bytes(), Dice::new(1));
    ada.send("POST", "/api/v1/scores", b"").problem(422, "not an Upright replay");
    for _ in 0..40 {
        let (mut damaged, place) = (file.clone(), dice.below(file.len() as u32) as usize);
        ada.send("POST", "/api/v1/scores", &file[..place]).problem(422, "replay");
        damaged[place] ^= 1;
        assert!(matches!(ada.send("POST", "/api/v1/scores", &damaged).status, 413 | 422));
    }
    assert!(site.table("").is_empty());
    ada.upload(&game(1, 5)).json(201);
}

fn bots_count_only_where_they_are_accepted(database: Database) {
    let (strict, lenient) = (Site::start(&database), Site::configured(&database, |c| c.accept_bots = true));
    let (ada, mut replay) = (strict.join("Ada"), game(1, 5));
    replay.bot = true;
    ada.upload(&replay).problem(422, "CPU");
    assert_eq!(ada.at(&lenient).upload(&replay).json(201)["bot"], true);
}

fn a_seed_counts_once(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.join("Ada"), site.join("Bob"));
    let entry = ada.upload(&game(7, 10)).json(201);
    assert_eq!(ada.upload(&game(7, 10)).json(200), entry);
    bob.upload(&game(7, 10)).problem(409, "another player");
    ada.upload(&game(7, 11)).problem(409, "seed");
    bob.upload(&game(7, 12)).problem(409, "seed");
    bob.upload(&play(setup(7).in_mode("hard"), 12, true)).json(201);
    bob.upload(&game(7 | 1 << 63, 9)).json(201);
    assert_eq!(site.table(""), ["1 Ada 10", "2 Bob 9"]);
}

fn where_the_seed_is_ignored_the_same_controls_count_once(database: Database) {
    let rom = Rack::built_in().find("starbase").unwrap().clone();
    let start = || Site::configured(&database, |config| config.rack.insert(rom.clone()));
    let classic = |seed, idle_frames| {
        let setup = Setup::new(rom.info(), seed).in_mode("classic");
        let mut session = Session::start(&rom, setup, Terms::default()).unwrap();
        while !session.ended() {
            let is_idle = session.replay().frames() < idle_frames;
            let controls = if is_idle { [Controls::NONE; 2].into() } else { session.pilot().unwrap() };
            session.step(controls).unwrap();
        }
        session.replay().clone()
    };
    let copy = |seed| {
        let mut replay = classic(1, 0);
        replay.setup.seed = seed;
        replay
    };
    let site = start();
    let (ada, bob) = (site.join("Ada"), site.join("Bob"));
    let entry = ada.upload(&copy(1)).json(201);
    assert_eq!(ada.upload(&copy(1)).json(200), entry);
    for player in [&ada, &bob] {
        assert_eq!(player.upload(&copy(2)).problem(409, "exactly these moves"), Code::Duplicate);
    }
    bob.upload(&classic(3, 30)).json(201);

    // As an earlier release stored them.
    database.execute("UPDATE scores SET controls_hash = NULL");
    let _restarted = start();
    bob.upload(&copy(4)).problem(409, "exactly these moves");
    done(&database, &["remove-score", "1"]);
    assert_eq!(bob.upload(&copy(5)).problem(409, "removed"), Code::Removed);

    for seed in [1, 2] {
        ada.upload(&game(seed, 5)).json(201);
    }
}

fn copies_of_the_server_agree_at_once(database: Database) {
    // Only PostgreSQL can be migrated by several at a time.
    let _first = database.url.starts_with("sqlite").then(|| Site::start(&database));
    let copies = together(3, |_| Site::start(&database));
    let ada = copies[0].join("Ada");
    for round in 1..=5 {
        let replay = game(round.into(), round);
        let mut statuses = together(9, |n| ada.at(&copies[n as usize % 3]).upload(&replay).status);
        statuses.sort();
        assert_eq!(statuses, [200, 200, 200, 200, 200, 200, 200, 200, 201]);
        copies.iter().for_each(|copy| assert_eq!(copy.table(""), [format!("1 Ada {round}")]));
    }
    together(12, |n| ada.at(&copies[n as usize % 3]).upload(&game(100 + n, 100 + n as u32)).json(201));
    assert_eq!(copies[1].table(""), ["1 Ada 111"]);
}

fn a_score_that_got_its_201_survives_kill_9(database: Database) {
    let (server, replay) = (Process::serve(&database, &[]), real_game(1, 600));
    let ada = server.client.join("Ada");
    let entry = ada.upload(&replay).json(201);
    drop(server);

    let server = Process::serve(&database, &[]);
    assert_eq!(
        server.client.get(&format!("/api/v1/games/{}/scores", replay.game)).json(200)["scores"][0],
        entry
    );
    let file = server.client.get(&format!("/api/v1/scores/{}/replay", entry["id"])).body;
    assert_eq!(Rack::built_in().verify(&Replay::from_bytes(&file).unwrap()).unwrap().score, entry["score"]);
    ada.at(&server.client).upload(&replay).json(200);
}

#[test]
fn a_code_tells_a_refusal_from_a_reason_to_try_again() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    let ada = site.join("Ada");
    let code = |alter: fn(&mut Replay)| {
        let mut replay = game(1, 5);
        alter(&mut replay);
        ada.upload(&replay).problem(422, "")
    };
    assert_eq!(code(|replay| replay.game = "pong".into()), Code::MissingCartridge);
    assert_eq!(code(|replay| replay.revision = 2), Code::MissingRevision);
    assert_eq!(code(|replay| replay.rom_hash = Some("0".repeat(64))), Code::MissingRevision);
    assert_eq!(code(|replay| replay.scores[0] = 6), Code::NotAsClaimed);
    assert_eq!(code(|replay| replay.bot = true), Code::Bot);
    assert_eq!(code(|replay| replay.practice = true), Code::Unranked);
    let send = |file: &[u8]| ada.send("POST", "/api/v1/scores", file).problem(422, "replay");
    assert_eq!([send(b"UPRIGHT\x1a\x63\0"), send(b"UPRIGHT")], [Code::NewerFormat, Code::Damaged]);
}
