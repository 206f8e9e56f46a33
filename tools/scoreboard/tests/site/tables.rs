//! The order of the tables, and the pictures behind them.

use std::cmp::Reverse;

use serde_json::json;
use upright_board::Dice;

use crate::rig::tally::{game, play, setup};
use crate::rig::{Database, Site, program, zone_far_from_midnight};

on_both_databases!(
    modes_and_days_have_their_own_tables,
    tables_and_ranks_match_a_plain_sort_through_uploads_and_removals,
    ranks_hold_for_scores_of_every_size,
    a_score_has_a_moving_and_a_still_picture,
    today_begins_at_midnight_in_the_sites_zone,
);

fn modes_and_days_have_their_own_tables(database: Database) {
    let site = Site::start(&database);
    let games = json!({ "games": [{ "id": "tally", "title": "<b>Tally</b>", "modes": ["plain", "hard"] }] });
    assert_eq!(site.get("/api/v1/games").json(200), games);
    let (ada, bob) = (site.join("Ada"), site.join("Bob"));
    ada.upload(&game(1, 50)).json(201);
    database.sql(
        "UPDATE scores SET uploaded_at = uploaded_at - 86400; DELETE FROM bests WHERE board LIKE 'day/%'",
    );
    ada.upload(&game(2, 10)).json(201);
    ada.upload(&game(3, 5)).json(201);
    bob.upload(&game(4, 20)).json(201);
    bob.upload(&play(setup(5).in_mode("hard"), 99, true)).json(201);

    assert_eq!(site.table(""), ["1 Ada 50", "2 Bob 20"]);
    assert_eq!(site.table("mode=plain&period=all"), site.table(""));
    assert_eq!(site.table("period=today"), ["1 Bob 20", "2 Ada 10"]);
    assert_eq!(site.table("mode=HARD"), ["1 Bob 99"]);
    let home = site.get("/").text();
    assert!(home.contains(">50</a>") && home.contains(">99</a>"), "the home page has every played mode");
    assert!(
        program().args(["--database", &database.url, "remove-score", "2"]).output().unwrap().status.success()
    );
    assert_eq!(site.table("period=today"), ["1 Bob 20", "2 Ada 5"]);
}

fn today_begins_at_midnight_in_the_sites_zone(database: Database) {
    let now = jiff::Timestamp::now().to_zoned_datetime(zone_far_from_midnight());
    let midnight = now.start_of_day().unwrap().timestamp().as_second();
    let in_utc = Site::start(&database);
    let ada = in_utc.join("Ada");
    for (id, points, uploaded_at) in [(1, 50, midnight - 1), (2, 30, midnight), (3, 20, midnight)] {
        ada.upload(&game(id, points)).json(201);
        database.execute(&format!("UPDATE scores SET uploaded_at = {uploaded_at} WHERE id = {id}"));
    }

    let site = Site::configured(&database, |config| config.time_zone = now.time_zone().clone());
    assert_eq!(site.get("/api/v1/games").json(200)["time_zone"], now.time_zone().iana_name().unwrap());
    site.join("Bob").upload(&game(4, 25)).json(201);
    assert_eq!(site.table("period=today"), ["1 Ada 30", "2 Bob 25"]);
    assert_eq!(site.table(""), ["1 Ada 50", "2 Bob 25"]);
    assert!(
        program().args(["--database", &database.url, "remove-score", "2"]).output().unwrap().status.success()
    );
    assert_eq!(site.table("period=today"), ["1 Bob 25", "2 Ada 20"]);
}

fn tables_and_ranks_match_a_plain_sort_through_uploads_and_removals(database: Database) {
    let site = Site::start(&database);
    let players: Vec<_> = (0..12).map(|player| site.join(&format!("P{player:02}"))).collect();
    // Score, id and player: their natural order is the table's.
    let mut scores: Vec<(Reverse<u32>, u64, usize)> = Vec::new();
    let bests = |scores: &[(Reverse<u32>, u64, usize)]| {
        let best = |player| scores.iter().filter(|score| score.2 == player).min().copied();
        let mut bests: Vec<_> = (0..players.len()).filter_map(best).collect();
        bests.sort();
        bests
    };
    let mut dice = Dice::new(6);
    for seed in 0..80 {
        if seed % 8 == 7 {
            let (_, id, _) = bests(&scores)[dice.below(3) as usize];
            let removal =
                program().args(["--database", &database.url, "remove-score", &id.to_string()]).output();
            assert!(removal.unwrap().status.success());
            scores.retain(|score| score.1 != id);
        } else {
            // Few different scores, so that there are many ties.
            let (player, points) = (dice.below(12) as usize, dice.below(6));
            let entry = players[player].upload(&game(seed, points)).json(201);
            let score = (Reverse(points), entry["id"].as_u64().unwrap(), player);
            scores.push(score);
            let ahead = bests(&scores).iter().filter(|best| best.2 != player && **best < score).count();
            let is_best = bests(&scores).contains(&score);
            assert_eq!(entry["rank"], if is_best { ahead + 1 } else { 0 });
            assert_eq!(entry["best"], is_best);
        }
        let row = |(rank, (Reverse(points), _, player))| format!("{rank} P{player:02} {points}");
        let rows: Vec<_> = (1..).zip(bests(&scores)).map(row).collect();
        assert_eq!(site.table("limit=1000"), rows);
        assert_eq!(site.table(""), rows[..rows.len().min(10)]);
        assert_eq!(site.table("limit=3&offset=2"), rows[rows.len().min(2)..rows.len().min(5)]);
    }
    assert_eq!(bests(&scores).len(), 12, "the top ten left somebody out");
}

/// A rank is a sum of tallies, one for each byte of the score.
fn ranks_hold_for_scores_of_every_size(database: Database) {
    let site = Site::start(&database);
    let mut scores = vec![0, 1, 255, 256, 256, 257, 511, 65_535, 65_536, 1 << 24, (1 << 24) - 1, u32::MAX];
    let mut dice = Dice::new(15);
    scores.extend((0..40).map(|_| dice.below(u32::MAX) >> dice.below(32)));
    let mut statements = String::new();
    for (id, score) in (1..).zip(&scores) {
        statements += &format!(
            "INSERT INTO players (name, name_key, initials, password_hash, joined_at) VALUES ('P{id}', 'P{id}', 'P', '', 0);
             INSERT INTO scores (player_id, game, mode, seed, score, frames, bot, fingerprint, uploaded_at)
             VALUES ({id}, 'tally', 'plain', {id}, {score}, 1, 0, '', 0);
             INSERT INTO bests VALUES ({id}, 'all/tally/plain/1/0', {score}, {id}, 0);"
        );
    }
    database.change(&format!("{statements} DELETE FROM players WHERE id % 7 = 0"));
    let mut sorted: Vec<_> = (1..).zip(scores).filter(|(id, _)| id % 7 != 0).collect();
    sorted.sort_by_key(|&(id, score)| (Reverse(score), id));
    for (rank, (id, score)) in (1..).zip(sorted) {
        assert_eq!(site.get(&format!("/api/v1/scores/{id}")).json(200)["rank"], rank, "{score}");
    }
}

fn a_score_has_a_moving_and_a_still_picture(database: Database) {
    let site = Site::start(&database);
    let ada = site.join("Ada");
    let pictures = |path: &str| {
        let file = site.get(path).body;
        gif::Decoder::new(&file[..])
            .unwrap()
            .into_iter()
            .map(|frame| frame.unwrap().buffer)
            .collect::<Vec<_>>()
    };
    ada.upload(&game(1, 1000)).json(201);
    ada.upload(&game(2, 0)).json(201);
    ada.upload(&game(3, 900)).json(201);
    assert_eq!(pictures("/scores/1/ending.gif").len(), (8 + 2) * 20, "eight seconds, and a rest at each end");
    assert_ne!(
        pictures("/scores/1/ending.gif")[0],
        pictures("/scores/3/ending.gif")[0],
        "not their beginnings"
    );
    assert_eq!(pictures("/scores/1/still.gif").len(), 1);
    assert_eq!(pictures("/scores/2/ending.gif")[..1], pictures("/scores/2/still.gif"));

    let without_the_cartridge = Site::configured(&database, |config| config.rack = Default::default());
    assert_eq!(without_the_cartridge.get("/scores/1").status, 200);
    assert_eq!(without_the_cartridge.get("/scores/1/ending.gif").status, 404);
}
