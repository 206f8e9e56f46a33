//! Games of two at once.

use serde_json::json;
use upright_board::{Controls, SECOND};

use crate::rig::pair::{finish, rom, start};
use crate::rig::{Database, Site, program};

const JOIN: upright_rack::Tick = upright_rack::Tick { seats: [Controls::NONE; 2], joins: true };

on_both_databases!(a_team_has_tables_of_its_own, a_removed_team_score_gives_way_to_the_teams_next_best);

fn site(database: &Database) -> Site {
    Site::configured(database, |config| config.rack.insert(rom()))
}

fn a_team_has_tables_of_its_own(database: Database) {
    let site = site(&database);
    assert_eq!(site.get("/api/v1/games").json(200)["games"][1]["team_modes"], json!(["team"]));
    let (ada, bob) = (site.join("Ada"), site.join("Bob"));
    let alone = ada.upload(&finish(start("team", 1, 1), [50, 0])).json(201);
    let together = finish(start("team", 2, 2), [10, 20]);
    let team = ada.upload(&together).json(201);
    let facts =
        |entry: &serde_json::Value| json!([entry["players"], entry["score"], entry["rank"], entry["best"]]);
    assert_eq!([facts(&alone), facts(&team)], [json!([1, 50, 1, true]), json!([2, 30, 1, true])]);
    assert_eq!(site.get(&format!("/api/v1/scores/{}/replay", team["id"])).body, together.to_bytes());

    let mut joined = start("team", 1, 3);
    joined.step([Controls::A, Controls::NONE].into()).unwrap();
    joined.step(JOIN).unwrap();
    bob.upload(&finish(joined, [30, 40])).json(201);
    for period in ["all", "today"] {
        assert_eq!(site.table_of("pair", &format!("players=2&period={period}")), ["1 Bob 71", "2 Ada 30"]);
        assert_eq!(site.table_of("pair", &format!("mode=team&period={period}")), ["1 Ada 50"]);
    }
}

fn a_removed_team_score_gives_way_to_the_teams_next_best(database: Database) {
    let site = site(&database);
    let ada = site.join("Ada");
    for (seed, players, points) in [(1, 2, [30, 30]), (2, 2, [5, 5]), (3, 1, [40, 0])] {
        ada.upload(&finish(start("team", players, seed), points)).json(201);
    }
    assert!(
        program().args(["--database", &database.url, "remove-score", "1"]).output().unwrap().status.success()
    );
    assert_eq!(site.table_of("pair", "players=2"), ["1 Ada 10"]);
    assert_eq!(site.table_of("pair", "mode=team"), ["1 Ada 40"]);
}

#[test]
fn rivals_and_turns_have_no_table_for_two() {
    let database = Database::sqlite();
    let site = site(&database);
    let ada = site.join("Ada");
    let mut joined = start("duel", 1, 1);
    joined.step(JOIN).unwrap();
    for session in [joined, start("duel", 2, 2), start("turns", 2, 3)] {
        ada.upload(&finish(session, [1, 2])).problem(422, "two-player");
    }
    site.get("/api/v1/games/pair/scores?mode=duel&players=2").problem(404, "co-op tables are: team");
    site.get("/api/v1/games/tally/scores?players=2").problem(404, "no co-op mode");
    site.get("/api/v1/games/pair/scores?players=3").problem(400, "players must be");
}

#[test]
fn six_hours_of_two_restless_players_fit() {
    let mut session = start("team", 2, 1);
    for frame in 1..6 * 60 * 60 * SECOND {
        session.step([if frame % 2 == 0 { Controls::A } else { Controls::NONE }; 2].into()).unwrap();
    }
    let replay = finish(session, [0, 0]);
    assert!(replay.to_bytes().len() > 5_000_000);
    let database = Database::sqlite();
    site(&database).join("Ada").upload(&replay).json(201);
}
