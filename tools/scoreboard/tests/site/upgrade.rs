//! A database as the first release left it opens whole.
//!
//! Its players are Ada L, Bob and Cyd. It has scores 1 to 4, and score 5 was removed.

use std::process::Command;

use std::collections::BTreeSet;

use serde_json::{Value, json};
use upright_engine::Wasmtime;
use upright_rack::{Rack, Replay, Rom};

use crate::rig::operator::{done, refused};
use crate::rig::{Database, PASSWORD, Site, played_on, stored};

on_both_databases!(
    every_released_answer_is_still_given,
    old_scores_get_their_revision_and_hash,
    old_scores_are_re_runs_and_new_ones_rank_among_them,
    only_the_server_upgrades_a_database,
    a_damaged_replay_does_not_stop_the_migration,
    old_players_keep_their_log_ins_and_a_removed_game_stays_out,
);

/// Fills the database, and gives Ada's token, Cyd's password and the tables as the release gave them.
fn restore(database: &Database) -> Value {
    let notes = match database.file() {
        Some(file) => {
            std::fs::write(file, std::fs::read(stored("site.db")).unwrap()).unwrap();
            "site-sqlite.json"
        }
        None => {
            let dump = std::fs::read_to_string(stored("site.sql")).unwrap();
            // A backslash begins a command for psql.
            let statements: Vec<_> = dump.lines().filter(|line| !line.starts_with('\\')).collect();
            database.execute(&statements.join("\n"));
            "site-postgres.json"
        }
    };
    database.execute("UPDATE tokens SET expires_at = 99999999999");
    serde_json::from_slice(&std::fs::read(stored(notes)).unwrap()).unwrap()
}

fn start(database: &Database) -> Site {
    Site::configured(database, |config| {
        config.rack = Rack::built_in();
        config.add_roms(&stored("")).unwrap();
    })
}

fn every_released_answer_is_still_given(database: Database) {
    let released = restore(&database);
    let site = start(&database);
    let mut compared = 0;
    for (path, then) in released["answers"].as_object().unwrap() {
        let now = site.get(path).json(200);
        let (then, now) = (then["scores"].as_array().unwrap(), now["scores"].as_array().unwrap());
        assert_eq!(then.len(), now.len(), "{path}");
        for (then, now) in then.iter().zip(now) {
            then.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&now[key], value, "{key}"));
            compared += 1;
        }
    }
    assert_eq!(compared, 4);
}

fn old_scores_get_their_revision_and_hash(database: Database) {
    restore(&database);
    let site = start(&database);
    for id in 1..=4 {
        let entry = site.get(&format!("/api/v1/scores/{id}")).json(200);
        let replay = Replay::from_bytes(&site.get(&format!("/api/v1/scores/{id}/replay")).body).unwrap();
        assert_eq!([&entry["revision"], &entry["hash"]], [&json!(1), &json!(replay.rom_hash)]);
        assert_eq!(entry["hash"].is_string(), entry["game"] == "cave-run");
    }
}

fn old_scores_are_re_runs_and_new_ones_rank_among_them(database: Database) {
    restore(&database);
    let site = start(&database);
    let table = site.get("/api/v1/games/cave-run/scores").json(200)["scores"].take();
    for row in table.as_array().unwrap() {
        assert_eq!(row["proof"], "re-run");
        assert_eq!(&site.get(&format!("/api/v1/scores/{}", row["id"])).json(200), row);
    }
    assert!(site.table_of("cave-run", "proof=live").is_empty());
    let worst = played_on(
        &Rom::from_wasm(&std::fs::read(stored("cave-run.wasm")).unwrap(), &Wasmtime::UNCACHED).unwrap(),
        99,
        0,
    );
    assert_eq!(site.join("Dee").upload(&worst).json(201)["rank"], table.as_array().unwrap().len() + 1);
}

fn a_damaged_replay_does_not_stop_the_migration(database: Database) {
    restore(&database);
    database.execute("UPDATE replays SET file = substr(file, 1, 30) WHERE score_id = 1");
    let site = start(&database);
    let entry = site.get("/api/v1/scores/1").json(200);
    assert_eq!([&entry["score"], &entry["revision"]], [&json!(57), &Value::Null]);
}

fn old_players_keep_their_log_ins_and_a_removed_game_stays_out(database: Database) {
    let released = restore(&database);
    let site = start(&database);
    let bob = site.log_in("Bob", PASSWORD).json(201);
    let cyd = site.log_in("Cyd", &released["made_up_password"].as_str().unwrap().to_lowercase()).json(201);
    let ada = site.with("authorization", &format!("Bearer {}", released["token"].as_str().unwrap()));
    let me = ada.get("/api/v1/users/me").json(200);
    let ids = BTreeSet::from([&me, &bob, &cyd].map(|player| player["id"].as_str().unwrap()));
    assert_eq!(ids.len(), 3, "each has an id of their own");
    let own = site.get("/api/v1/scores/3/replay").body;
    assert_eq!(ada.send("POST", "/api/v1/scores", &own).json(200)["id"], 3);
    let removed = std::fs::read(stored("site-removed.replay")).unwrap();
    ada.send("POST", "/api/v1/scores", &removed).problem(409, "removed");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_dump_from_before_an_update_is_restored_into_an_empty_database() {
    let (old, empty, folder) = (Database::postgres(), Database::postgres(), tempfile::tempdir().unwrap());
    let dump = folder.path().join("scores.dump");
    restore(&old);
    assert!(Command::new("pg_dump").args(["-Fc", &old.url, "-f"]).arg(&dump).status().unwrap().success());
    assert!(Command::new("pg_restore").args(["-d", &empty.url]).arg(&dump).status().unwrap().success());
    let tables = [old, empty].map(|database| start(&database).table_of("robostorm", ""));
    assert!(!tables[0].is_empty() && tables[0] == tables[1], "{tables:?}");
}

fn versions(database: &Database) -> Vec<String> {
    database.sql("SELECT description FROM _sqlx_migrations ORDER BY version")
}

fn only_the_server_upgrades_a_database(database: Database) {
    restore(&database);
    let released = versions(&database);
    for command in [&["players"][..], &["remove-score", "1"], &["close-signup"], &["events"]] {
        refused(&database.url, command, "start the server once to upgrade it");
    }
    assert_eq!(versions(&database), released);

    drop(start(&database));
    assert!(done(&database, &["players"]).contains("Ada L"));
    database.execute("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1");
    for arguments in [&["players"][..], &["--listen", "127.0.0.1:0"]] {
        refused(&database.url, arguments, "from a newer version of Upright");
    }
}

#[test]
fn backup_changes_nothing_and_the_server_copies_a_file_before_it_upgrades_it() {
    let [database, by_hand, by_server] = [(); 3].map(|()| Database::sqlite());
    restore(&database);
    let (file, released) = (database.file().unwrap(), versions(&database));
    let before = std::fs::read(&file).unwrap();
    done(&database, &["backup", by_hand.file().unwrap().to_str().unwrap()]);
    assert!(std::fs::read(&file).unwrap() == before);

    let copy = file.with_file_name("scores.db.version-1.backup");
    std::fs::create_dir(&copy).unwrap();
    refused(&database.url, &["--listen", "127.0.0.1:0"], "must be copied before it is upgraded");
    assert_eq!(versions(&database), released);
    std::fs::remove_dir(&copy).unwrap();

    drop(start(&database));
    std::fs::rename(&copy, by_server.file().unwrap()).unwrap();
    for backup in [by_hand, by_server] {
        assert_eq!(versions(&backup), released);
        assert_eq!(start(&backup).table_of("robostorm", ""), start(&database).table_of("robostorm", ""));
    }
    assert!(!copy.exists(), "a database that is up to date is not copied");
}
