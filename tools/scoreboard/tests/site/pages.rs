//! What the pages say, read without a browser.

use upright_rack::Rack;

use crate::rig::crowd::crowded;
use crate::rig::tally::game;
use crate::rig::{Database, Site, pair};

on_both_databases!(
    the_pages_count_find_and_place_players,
    teams_have_tables_of_their_own,
    tabs_keep_a_search_and_lead_to_a_table_with_scores
);

/// A page's text, with single spaces where its tags were.
#[track_caller]
pub fn words(site: &Site, path: &str, status: u16) -> String {
    let page = site.get(path);
    let html = page.text();
    assert_eq!(page.status, status, "{html}");
    let between_tags = html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
    between_tags.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_says(site: &Site, path: &str, status: u16, wanted: &str) {
    let words = words(site, path, status);
    assert!(words.contains(wanted), "{path} lacks {wanted:?}: {words}");
}

fn the_pages_count_find_and_place_players(database: Database) {
    let site = crowded(&database);
    for (path, wanted) in [
        ("/", "24 players"),
        ("/games/tally?period=today", "12 players since midnight UTC"),
        ("/games/tally?Period=Today+&MODE=Plain&offset=", "1 NEW New01 re-run 99"),
        ("/games/tally?offset=24", "past the end. The table stops at rank 24."),
        ("/games/tally?mode=hard&offset=10", "Nobody is on this table yet."),
        (
            "/games/tally?find=+new11",
            "Score 21 NEW New09 re-run 91 22 NEW New10 re-run 90 23 NEW New11 re-run 89",
        ),
        ("/games/tally?find=new11&period=today", "Score 11 NEW New11 re-run 89"),
        (
            "/games/tally?find=12",
            "Score 12 OLD Old12 re-run 488 24 NEW New12 re-run 88 ← Top ten 2 of 24 players match",
        ),
        ("/games/tally?find=old", "10 OLD Old10 re-run 490 ← Top ten More names match"),
        ("/games/tally?find=Old01&period=today", "Nobody on this table is called Old01"),
        ("/games/tally?find=%25", "Nobody on this table is called %"),
        ("/games/tally?find=_", "Nobody on this table is called _"),
        ("/games/tally?find=%00", "Nobody on this table"),
        ("/games/tally?find=%22%3E%3Ci%3E", "called &quot;&gt;&lt;i&gt;"),
        ("/games/tally?find=a-name-of-more-than-sixteen", "No name is that long."),
        ("/scores/23?period=today", "Today 11th of 12 All time 23rd of 24"),
        ("/scores/23", "All time 23rd of 24 Today 11th of 12"),
        ("/scores/2?period=today", "All time 2nd of 24 Mode"),
    ] {
        assert_says(&site, path, 200, wanted);
    }
    assert!(site.get("/games/tally?offset=900").text().contains("mode=plain&amp;offset=20\""));

    let old = site.join("Old");
    old.upload(&game(200, 95)).json(201);
    old.upload(&game(201, 1)).json(201);
    assert_says(
        &site,
        "/games/tally?find=old",
        200,
        "17 NEW New05 re-run 95 18 OLD Old re-run 95 19 NEW New06 re-run 94",
    );
    assert_says(&site, "/", 200, "25 players");
    assert_says(&site, "/scores/26", 200, "All time Not this player's best Mode");
}

fn teams_have_tables_of_their_own(database: Database) {
    let site = Site::configured(&database, |config| config.rack.insert(pair::rom()));
    let (ada, bob) = (site.join("Ada"), site.join("Bob"));
    ada.upload(&pair::finish(pair::start("team", 2, 1), [30, 12])).json(201);
    bob.upload(&pair::finish(pair::start("team", 2, 2), [1, 50])).json(201);
    ada.upload(&pair::finish(pair::start("team", 1, 3), [70, 0])).json(201);
    for (path, wanted) in [
        ("/", "1 player PAIR"),
        ("/", "Score 1 BOB Bob re-run 51 2 ADA Ada re-run 42 3 ---"),
        ("/games/pair", "turns team duel All time"),
        (
            "/games/pair?mode=team",
            "1 player Co-op All time Today Rank Initials Name Proof Score 1 ADA Ada re-run 70 2 ---",
        ),
        ("/games/pair?players=2&period=today", "2 teams since midnight"),
        ("/games/pair?players=2&find=ada", "1 BOB Bob re-run 51 2 ADA Ada re-run 42"),
        ("/scores/1", "Co-op ADA Ada and a partner Scores 1P 30 2P 12 All time 2nd of 2"),
        ("/scores/3", "Player ADA Ada All time 1st of 1"),
    ] {
        assert_says(&site, path, 200, wanted);
    }
    assert_says(&site, "/games/pair?players=two", 400, "Players must be 1, or 2 for co-op.");
    assert!(site.get("/scores/1").text().contains("/games/pair?mode=team&amp;players=2&amp;find=Ada"));

    // No tab or filter leads to a table that does not exist.
    let teams = site.get("/games/pair?players=2").text();
    let links = teams.split("href=\"/games/").skip(1).map(|rest| rest.split('"').next().unwrap());
    let statuses = links.map(|link| site.get(&format!("/games/{}", link.replace("&amp;", "&"))).status);
    assert_eq!(statuses.collect::<Vec<_>>(), [200; 10]);
}

fn tabs_keep_a_search_and_lead_to_a_table_with_scores(database: Database) {
    let site = Site::configured(&database, |config| config.rack.insert(pair::rom()));
    let ada = site.join("Ada");
    let link = |path: &str, label: &str| {
        let page = site.get(path).text();
        let (before, _) = page.split_once(&format!("data-key=\"{label}\"")).unwrap();
        before.rsplit_once("href=\"").unwrap().1.split('"').next().unwrap().replace("&amp;", "&")
    };
    assert_eq!(link("/games/pair?find=a+b", "Today"), "/games/pair?mode=turns&period=today&find=a+b");
    assert_eq!(link("/games/pair?find=ada", "Live"), "/games/pair?mode=turns&proof=live&find=ada");

    ada.upload(&pair::finish(pair::start("team", 2, 1), [30, 12])).json(201);
    assert_eq!(link("/games/pair", "team"), "/games/pair?mode=team&players=2");
    ada.upload(&pair::finish(pair::start("team", 1, 2), [30, 0])).json(201);
    assert_eq!(link("/games/pair", "team"), "/games/pair?mode=team");
}

#[test]
fn a_games_table_opens_on_its_default_mode() {
    let database = Database::sqlite();
    let site = Site::configured(&database, |config| config.rack = Rack::built_in());
    let home = site.get("/").text();
    for game in Rack::built_in().roms().map(|rom| rom.info()) {
        let table = format!("/games/{}?mode={}", game.id, game.lead_mode().name);
        assert_eq!(site.get(&format!("/games/{}", game.id)).text(), site.get(&table).text());
        assert!(home.contains(&format!("href=\"{table}\" data-key=\"title\"")), "{table}");
    }
}

#[test]
fn only_a_site_with_a_web_folder_offers_to_play_and_every_score_has_a_preview() {
    let (database, web) = (Database::sqlite(), tempfile::TempDir::new().unwrap());
    std::fs::write(web.path().join("index.html"), "").unwrap();
    let without = Site::start(&database);
    let with = Site::configured(&database, |config| config.web = Some(web.path().into()));
    with.join("Ada").upload(&game(1, 5)).json(201);
    for path in ["/", "/games/tally", "/scores/1"] {
        assert!(with.get(path).text().contains("href=\"/play/?game=tally&amp;mode=plain\""), "{path}");
        let page = without.get(path).text();
        assert!(!page.contains("/play/") && !page.contains("viewer"), "{path}");
    }
    for site in [with, without] {
        let page = site.get("/scores/1").text();
        assert!(page.contains(&format!("\"og:image\" content=\"{}/scores/1/ending.gif\"", site.url)));
        assert!(page.contains("\"og:title\" content=\"5 by Ada in &lt;b&gt;Tally&lt;/b&gt;\""));
    }
}

#[test]
fn what_is_wrong_or_missing_is_said_in_plain_words() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    site.join("Ada").upload(&game(1, 5)).json(201);
    assert_eq!(site.get("/scores/1/replay").body, game(1, 5).to_bytes());
    assert_says(&site, "/games/tally?period=week", 400, "the periods are: all, today.");
    assert_says(&site, "/games/tally?offset=-1", 400, "The offset must be a number of rows");
    assert_says(&site, "/scores/2/replay", 404, "There is no such score");

    let without_the_cartridge = Site::configured(&database, |config| config.rack = Default::default());
    assert_says(&without_the_cartridge, "/scores/1", 200, "no longer has the cartridge");
    database.sql("DELETE FROM replays");
    assert_says(&site, "/scores/1", 200, "The replay of this game is missing");
    assert!(!words(&site, "/scores/1", 200).contains("Download"));
}

#[test]
fn the_pages_name_the_sites_time_zone() {
    let database = Database::sqlite();
    let zone = jiff::tz::TimeZone::get("America/New_York").unwrap();
    let site = Site::configured(&database, |config| config.time_zone = zone);
    site.join("Ada").upload(&game(1, 5)).json(201);
    // 2026-01-01 02:30 UTC.
    database.sql("UPDATE scores SET uploaded_at = 1767234600");
    assert_says(&site, "/", 200, "Today tables start afresh at midnight America/New_York.");
    assert_says(&site, "/games/tally?period=today", 200, "1 player since midnight America/New_York");
    assert_says(&site, "/scores/1", 200, "2025-12-31 21:30 America/New_York");
}
