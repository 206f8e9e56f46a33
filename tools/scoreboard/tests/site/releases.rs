//! A cartridge's new release: old builds, fresh tables, and revisions that are no longer taken.

use serde_json::json;
use tempfile::TempDir;
use upright_engine::Wasmtime;
use upright_protocol::{Code, routes};
use upright_rack::{Rack, Replay, Rom};

use crate::pages::assert_says;
use crate::rig::attempt::{Attempt, deal};
use crate::rig::operator::{done, refused};
use crate::rig::{Client, Database, Site, played_on, tally};

on_both_databases!(
    a_replaced_build_still_shows_and_takes_its_games,
    a_game_whose_build_is_gone_counts_on_another_if_it_matches,
    fresh_tables_leave_the_old_ones_readable,
    a_revision_is_stopped_and_taken_again,
    revisions_share_tables_only_while_the_label_says_that_they_compare,
);

/// A build of the cartridge `strobe`.
struct Build {
    file: Vec<u8>,
    rom: Rom,
}

impl Build {
    /// Each of its games scores `points`. The `title` changes nothing but the hash.
    fn new(revision: u32, points: u32, title: &str) -> Self {
        Self::comparing_since(revision, revision, points, title)
    }

    fn comparing_since(oldest: u32, revision: u32, points: u32, title: &str) -> Self {
        let text = include_str!("rig/strobe.wat")
            .replace("(i32.const 600)", "(i32.const 10)")
            .replace("(i32.const 5)", &format!("(i32.const {points})"))
            .replace(
                r#"\"T\",\"revision\":1"#,
                &format!(r#"\"{title}\",\"revision\":{revision},\"scores_compare_since\":{oldest}"#),
            );
        let file = wat::parse_str(text).unwrap();
        Self { rom: Rom::from_wasm(&file, &Wasmtime::UNCACHED).unwrap(), file }
    }

    /// A site with just this file in its folder.
    fn serve(&self, database: &Database) -> Site {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("strobe.wasm"), &self.file).unwrap();
        Site::configured(database, |config| config.add_roms(folder.path()).unwrap())
    }

    fn game(&self, seed: u64) -> Replay {
        played_on(&self.rom, seed, 0)
    }
}

/// Verifies a score with nothing but what the site serves.
fn score_as_served(site: &Client, id: i64) -> u32 {
    let replay = Replay::from_bytes(&site.get(&routes::replay(id)).body).unwrap();
    let mut rack = Rack::default();
    rack.insert(
        Rom::from_wasm(
            &site.get(&routes::cartridge(replay.rom_hash.as_ref().unwrap())).body,
            &Wasmtime::UNCACHED,
        )
        .unwrap(),
    );
    rack.verify(&replay).unwrap().score
}

fn a_replaced_build_still_shows_and_takes_its_games(database: Database) {
    let (old, new) = (Build::new(1, 5, "OLD"), Build::new(2, 7, "NEW"));
    let before = old.serve(&database);
    let ada = before.join("Ada");
    ada.upload(&old.game(1)).json(201);
    let site = new.serve(&database);
    assert_eq!(score_as_served(&site, 1), 5);
    assert_eq!(site.get("/scores/1/ending.gif").status, 200);
    for (build, seed) in [(&old, 2), (&new, 3)] {
        assert_eq!(ada.at(&site).upload(&build.game(seed)).json(201)["hash"], build.rom.hash().unwrap());
    }

    let without_the_game = Site::start(&database);
    assert_eq!(score_as_served(&without_the_game, 3), 7);
    assert_eq!(without_the_game.get("/scores/3/ending.gif").status, 200);
    assert_eq!(
        ada.at(&without_the_game).upload(&new.game(4)).problem(422, "not have"),
        Code::MissingCartridge
    );
}

fn a_game_whose_build_is_gone_counts_on_another_if_it_matches(database: Database) {
    let (typo, mended, other) =
        (Build::new(1, 5, "TPYO"), Build::new(1, 5, "TYPO"), Build::new(1, 9, "TYPO"));
    let site = mended.serve(&database);
    let ada = site.join("Ada");
    let entry = ada.upload(&typo.game(1)).json(201);
    assert_eq!(entry["hash"], mended.rom.hash().unwrap());
    assert_eq!(ada.upload(&typo.game(1)).json(200), entry);
    assert_eq!(score_as_served(&site, 1), 5);
    for unknown in [other.game(2), Build::new(3, 5, "TYPO").game(2)] {
        assert_eq!(ada.upload(&unknown).problem(422, "this version"), Code::MissingRevision);
    }

    let mut live = Attempt::begin(&ada, "a", &typo.rom, "m", None);
    live.play(10, |_| Default::default());
    assert_eq!(site.get(&live.path()).json(200)["hash"], mended.rom.hash().unwrap());
    assert_eq!(live.upload()["proof"], "live");

    let site = Build::new(2, 7, "NEW").serve(&database);
    assert_eq!(ada.at(&site).upload(&typo.game(3)).json(201)["hash"], mended.rom.hash().unwrap());
}

fn fresh_tables_leave_the_old_ones_readable(database: Database) {
    let builds = [Build::new(1, 50, "T"), Build::new(1, 40, "T"), Build::comparing_since(1, 2, 7, "T")];
    let [.., site] = builds.each_ref().map(|build| build.serve(&database));
    let (ada, bob) = (site.join("Ada"), site.join("Bob"));
    refused(&database.url, &["fresh-tables", "strobe"], "empty already");
    refused(&database.url, &["fresh-tables", "pong"], "there is no cartridge");
    for (seed, (player, build)) in (1..).zip([(&bob, 1), (&ada, 0), (&ada, 1)]) {
        player.upload(&builds[build].game(seed)).json(201);
    }
    ada.upload(&tally::game(1, 3)).json(201);

    assert!(done(&database, &["fresh-tables", "STROBE"]).ends_with("/games/strobe?archive=1"));
    assert!(site.table_of("strobe", "").is_empty() && site.table_of("strobe", "period=today").is_empty());
    assert_eq!(site.table(""), ["1 Ada 3"], "another game's");
    assert_eq!(bob.upload(&builds[2].game(4)).json(201)["rank"], 1);
    bob.upload(&builds[0].game(2)).problem(409, "another player");
    assert_eq!(site.table_of("strobe", "period=today"), ["1 Bob 7"]);
    assert_eq!(site.table_of("strobe", "archive=1"), ["1 Ada 50", "2 Bob 40"]);
    let old = site.get(&routes::score(1)).json(200);
    assert_eq!([&old["archive"], &old["rank"], &old["best"]], [&json!(1), &json!(2), &json!(true)]);
    assert_says(&site, "/games/strobe", 200, "Old tables: Until");
    assert_says(&site, "/games/strobe?archive=1", 200, "2 players");
    assert_says(&site, "/games/strobe?archive=2", 404, "no old tables");
    assert_says(&site, "/scores/1?period=today", 200, "Old table 2nd of 2");

    done(&database, &["remove-score", "2"]);
    done(&database, &["fresh-tables", "strobe"]);
    assert_eq!(site.table_of("strobe", "archive=1"), ["1 Bob 40", "2 Ada 40"]);
    assert_eq!(site.table_of("strobe", "archive=2"), ["1 Bob 7"]);
    assert_eq!(site.get(routes::GAMES).json(200)["games"][1]["archives"][1]["number"], 2);
}

fn a_revision_is_stopped_and_taken_again(database: Database) {
    let (old, new) = (Build::new(1, 5, "T"), Build::new(2, 7, "T"));
    drop(old.serve(&database));
    let site = new.serve(&database);
    let ada = site.join("Ada");
    ada.upload(&old.game(1)).json(201);
    refused(&database.url, &["stop-revision", "strobe", "3"], "no revision 3");
    done(&database, &["stop-revision", "strobe", "1"]);
    assert_eq!(done(&database, &["revisions", "strobe"]), "REVISION SCORES STATE 1 1 stopped 2 0 accepted");

    assert_eq!(ada.upload(&old.game(2)).problem(422, "no longer accepts revision 1"), Code::Unranked);
    ada.ask_for_seed(&deal("a", &old.rom, "m", None)).problem(422, "no longer accepts revision 1");
    ada.upload(&old.game(1)).json(200);
    assert_eq!(site.table_of("strobe", "archive=1"), ["1 Ada 5"]);
    ada.upload(&new.game(3)).json(201);
    done(&database, &["stop-revision", "strobe", "2"]);
    refused(&database.url, &["add-event", "Friday", "--game", "strobe", "--closes", "+1h"], "is stopped");
    done(&database, &["take-revision", "strobe", "1"]);
    ada.upload(&old.game(2)).json(201);
}

fn revisions_share_tables_only_while_the_label_says_that_they_compare(database: Database) {
    let (first, better, second) = (Build::new(1, 50, "T"), Build::new(1, 60, "T"), Build::new(2, 7, "T"));
    drop(better.serve(&database));
    let old_server = first.serve(&database);
    let (ada, bob) = (old_server.join("Ada"), old_server.join("Bob"));
    ada.upload(&first.game(1)).json(201);

    let site = second.serve(&database);
    let tables = |queries: [&str; 2]| queries.map(|query| site.table_of("strobe", query).join(", "));
    assert_eq!(tables(["", "period=today"]), ["", ""]);
    assert_eq!(ada.at(&site).upload(&second.game(2)).json(201)["rank"], 1);
    // A game by the old rules joins the old tables, even at a server that has not been restarted yet.
    let late = bob.upload(&better.game(3)).json(201);
    assert_eq!([&late["archive"], &late["rank"]], [1, 1]);
    assert_eq!(tables(["", "archive=1"]), ["1 Ada 7", "1 Bob 60, 2 Ada 50"]);
    assert_eq!(site.get(routes::GAMES).json(200)["games"][1]["archives"][0]["revision"], 1);
    assert_says(&site, "/games/strobe", 200, "Old tables: Rules version 1");
    assert_says(&site, "/scores/1", 200, "Old table 2nd of 2");

    // The update is undone.
    drop(first.serve(&database));
    assert_eq!(tables(["period=today", "archive=2"]), ["1 Bob 60, 2 Ada 50", "1 Ada 7"]);

    drop(Build::comparing_since(1, 2, 7, "T").serve(&database));
    assert_eq!(tables(["", "period=today"]), ["1 Bob 60, 2 Ada 50"; 2]);
    assert_eq!(site.get(routes::GAMES).json(200)["games"][1]["archives"], json!(null));

    // The operator's own archives never change.
    done(&database, &["fresh-tables", "strobe"]);
    drop(Build::new(3, 1, "T").serve(&database));
    assert_eq!(tables(["", "archive=1"]), ["", "1 Bob 60, 2 Ada 50"]);
}
