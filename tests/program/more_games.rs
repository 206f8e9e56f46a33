//! The real cabinet fetches games from the real site.

use serde_json::{Value, json};
use upright_rack::{Rack, sha256_hex};
use upright_scoreboard::{Config, Server};
use upright_testkit::program::{Desk, NO_NOTICE, TO_LAST_GAME, TO_MENU};

use crate::cartridge::{Wat, add_to_score, set};

fn build(id: &str, author: &str, version: &str, points: u32) -> Vec<u8> {
    let mut wat = Wat::version_2(id).with("step", &add_to_score(&format!("(i32.const {points})")));
    (wat.info["author"], wat.info["version"]) = (json!(author), json!(version));
    wat.bytes()
}

/// From the menu, by way of SWITCH OFF, SIGN IN and OPTIONS, to this row of MORE GAMES.
fn at_row(row: usize, desk: &Desk, steps: &str) -> (Value, String) {
    desk.cabinet(&format!("{TO_MENU} up up up up a {} {steps}", "down ".repeat(row)), "")
}

/// Starts a site with the files in `site`, and makes it the cabinet's.
fn site_of(desk: &Desk) -> Server {
    let mut config = Config::new(desk.path("scores.db").to_str().unwrap(), Rack::built_in());
    config.add_roms(&desk.path("site")).unwrap();
    let site = Server::start(config).unwrap();
    desk.write("data/settings.toml", format!("{NO_NOTICE}[site]\nserver = \"{}\"\n", site.url()));
    site
}

#[test]
fn a_game_from_the_site_plays_at_once_is_kept_and_replaces_no_file() {
    let desk = Desk::new();
    let (new, update) = (build("a-new", "ADA", "1", 1), build("b-update", "ADA", "1.10", 1000));
    desk.write("site/a.wasm", &new).write("site/b.wasm", &update);
    desk.write("site/c.wasm", build("c-older", "ADA", "1", 1))
        .write("site/d.wasm", build("d-taken", "ADA", "9", 1));
    let own = [
        ("b-update.wasm", build("b-update", "ADA", "1.9", 0)),
        ("c-older.wasm", build("c-older", "ADA", "2", 1)),
        ("d-taken.wasm", build("d-taken", "BOB", "1", 1)),
    ];
    for (name, file) in &own {
        desk.write(&format!("data/roms/{name}"), file);
    }
    let _site = site_of(&desk);

    let values = || [0, 1, 2, 3].map(|row| at_row(row, &desk, "").0["value"].take());
    assert_eq!(values(), ["GET", "UPDATE", "OLDER", "CANNOT ADD"]);
    for (row, id, least_score) in [(0, "a-new", 1), (1, "b-update", 1000)] {
        let (status, _) = at_row(row, &desk, "a 5 start 5");
        assert_eq!([&status["screen"], &status["cartridge"]], ["game", id]);
        assert!(status["score"].as_u64().unwrap() >= least_score, "{status}");
    }
    assert_eq!(values(), ["IN THE MENU", "IN THE MENU", "OLDER", "CANNOT ADD"]);
    assert_eq!(desk.read(&format!("data/roms/a-new-{}.wasm", &sha256_hex(&new)[..12])), new);
    assert!(own.iter().all(|(name, file)| desk.read(&format!("data/roms/{name}")) == *file));

    // A file stands where the folder would be.
    std::fs::remove_dir_all(desk.path("data/roms")).unwrap();
    let (status, complaints) = at_row(0, desk.write("data/roms", ""), "a 5");
    assert_eq!(status["cartridge"], "a-new");
    assert!(complaints.contains("the new game lasts only until you switch off"), "{complaints}");
}

#[test]
fn a_guest_is_asked_to_sign_in_only_for_a_game_that_the_site_has() {
    const OVER: u32 = 296;
    let file = Wat::version_2("short").with("step", &set(OVER, "(i32.const 1)")).bytes();
    for (name, news) in [("short.wasm", "TO UPLOAD THIS SCORE"), ("short.txt", "DOES NOT HAVE THIS GAME")] {
        let desk = Desk::new();
        desk.write("data/roms/short.wasm", &file).write(&format!("site/{name}"), &file);
        let _site = site_of(&desk);
        let (status, _) = desk.cabinet(&format!("{TO_LAST_GAME} start 900"), "");
        assert!(status["site"].as_str().is_some_and(|line| line.ends_with(news)), "{status}");
    }
}
