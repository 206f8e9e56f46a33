//! Cartridges and replays that are dropped on the page.

use upright_webdriver::{Browser, Engine, key, wait_until};

use crate::cartridge::{Wat, set};
use crate::page::Page;
use crate::servers::{PlainServer, in_repository};
use serde_json::json;
use upright_testkit::program::Desk;

/// A replay of five frames of this cartridge.
pub fn replay_of(cartridge: &[u8]) -> Vec<u8> {
    let desk = Desk::new();
    desk.write("it.wasm", cartridge).succeeds("capture --game it.wasm --frames 5 --record it.replay");
    desk.read("it.replay")
}

/// The cartridge `mine`, whose game has this score, and ends at a touch.
pub fn scoring(points: u32) -> Wat {
    let ends_at_a_touch = format!("(if (local.get 0) (then {}))", set(296, "(i32.const 1)"));
    Wat::version_2("mine").with("step", &(set(284, &format!("(i32.const {points})")) + &ends_at_a_touch))
}

/// From the menu at such a cartridge, to the table with its score.
pub fn score_once(browser: &Browser) {
    browser.wait_for_screen("menu");
    browser.tap_key(key::ENTER);
    browser.wait_for_screen("game");
    browser.tap_key('d');
    browser.sign_the_score();
}

#[test]
#[ignore = "needs a browser"]
fn a_dropped_cartridge_plays_and_one_that_never_returns_gets_its_rom_error() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url(""));
    browser.drop_files(&[("mine.wasm", &Wat::new("mine").bytes())]);
    browser.wait_for_screen("menu");
    browser.tap_key(key::ENTER);
    let status = browser.status();
    assert_eq!([&status["screen"], &status["cartridge"]], ["game", "mine"]);

    browser.drop_files(&[("mine.wasm", &Wat::new("mine").with("step", "(loop (br 0))").bytes())]);
    // The game on the old build was saved as it closed. Behind that offer, the menu plays the new build's demo.
    browser.wait_for_screen("go-on");
    browser.press(key::ESCAPE);
    browser.wait_for_screen("rom-error");
}

#[test]
#[ignore = "needs a browser"]
fn a_dropped_replay_plays_if_its_cartridge_is_built_in_or_comes_with_it() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url(""));
    browser
        .drop_files(&[("game", &std::fs::read(in_repository("tests/games/snake-arcade.replay")).unwrap())]);
    browser.wait_for_screen("replay");
    browser.tap_key(key::ESCAPE);
    assert_eq!(browser.status()["cartridge"], "snake");

    let cartridge = Wat::new("mine").bytes();
    let replay = replay_of(&cartridge);
    browser.drop_files(&[("mine.replay", &replay)]);
    browser.wait_for_text("mine.replay: this replay needs the .wasm file of its game");
    browser.drop_files(&[("mine.replay", &replay), ("MINE.WASM", &cartridge)]);
    browser.wait_for_screen("replay");
}

#[test]
#[ignore = "needs a browser"]
fn a_file_that_cannot_be_played_is_named_with_the_cause_and_the_game_goes_on() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=starbase&start"));
    let replay = std::fs::read(in_repository("tests/games/snake-arcade.replay")).unwrap();
    for (name, bytes, cause) in [
        ("<i>notes.txt", &b"hello"[..], "this is not an Upright replay"),
        ("cut.replay", &replay[..100], "the replay is truncated"),
        ("empty.wasm", b"", ""),
        ("twin.wasm", &Wat::new("snake").bytes(), "a built-in game already has the id snake"),
    ] {
        browser.drop_files(&[(name, bytes)]);
        browser.wait_for_text(&format!("{name}: {cause}"));
    }
    assert_eq!(browser.status()["screen"], "game");
}

#[test]
#[ignore = "needs a browser"]
fn a_dropped_cartridge_is_kept_until_it_is_removed() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.before_each_page("navigator.storage.persist = async () => (window.askedToPersist = true)");
    browser.enter(&server.url(""));
    browser.drop_files(&[("mine.wasm", &Wat::new("mine").bytes())]);
    browser.wait_for("window.askedToPersist");

    browser.visit(&server.url("?game=mine"));
    assert_eq!(browser.status()["cartridge"], "mine");
    browser.click("#show-replays");
    browser.screenshot(format!("{}/play-added-games.png", env!("CARGO_TARGET_TMPDIR")));
    browser.click("#added-games .remove");
    browser.command("POST", "/alert/accept", Some(json!({})));
    browser.wait_for_text("mine is removed");
    browser.visit(&server.url("?game=mine"));
    browser.wait_for_text("there is no cartridge \"mine\"");
}

#[test]
#[ignore = "needs a browser"]
fn a_replaced_build_is_kept_only_if_a_replay_needs_it() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    let build = |points: u32| scoring(points).bytes();
    let wait_for_stored_builds = |count: usize| {
        let stored = "new Promise((done) => (indexedDB.open('upright').onsuccess = ({ target }) => {
            const keys = target.result.transaction('files').objectStore('files').getAllKeys();
            keys.onsuccess = () => done(keys.result.filter((key) => key.startsWith('cartridges/')).length);
        }))";
        wait_until(&format!("{count} builds are stored"), || browser.eval(stored) == count);
    };
    browser.enter(&server.url(""));
    browser.drop_files(&[("mine.wasm", &build(100))]);
    score_once(&browser);
    browser.drop_files(&[("mine.wasm", &build(200)), ("mine.wasm", &build(300))]);
    wait_for_stored_builds(3);

    browser.visit(&server.url("?game=mine&start"));
    browser.run_until("upright.status().status.score === 300");
    wait_for_stored_builds(2);
    browser.visit(&server.url("?game=snake"));
    browser.click("#show-replays");
    browser.click("#replays .watch");
    browser.wait_for_screen("replay");
}

#[test]
#[ignore = "needs a browser"]
fn a_score_that_an_earlier_version_stored_moves_to_the_table_of_its_revision() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    let mut wat = scoring(100);
    wat.info["revision"] = json!(2);
    let change_records = |change: &str| {
        browser.eval(&format!(
            "new Promise((done) => (indexedDB.open('upright').onsuccess = ({{ target }}) => {{
                const files = target.result.transaction('files', 'readwrite').objectStore('files');
                files.get('records').onsuccess = ({{ target: {{ result: text }} }}) => {{
                    files.put({change}, 'records');
                    files.transaction.oncomplete = () => done(text);
                }};
            }}))"
        ))
    };
    let is_on_its_table = || change_records("text").as_str().unwrap().contains("mine/one/revision-2");
    browser.enter(&server.url(""));
    browser.drop_files(&[("mine.wasm", &wat.bytes())]);
    score_once(&browser);
    assert!(is_on_its_table());

    browser.open(&server.url("site.json"));
    change_records(r#"text.replace('/revision-2', '').replace(/"version":\s*2/, '"version":1')"#);
    assert!(!is_on_its_table());
    browser.visit(&server.url(""));
    wait_until("it has moved", is_on_its_table);
}
