//! Cartridges and replays that are dropped on the page.

use upright_webdriver::{Browser, Engine, key};

use crate::cartridge::Wat;
use crate::page::Page;
use crate::servers::{PlainServer, in_repository};
use upright_testkit::program::Desk;

/// A replay of five frames of this cartridge.
pub fn replay_of(cartridge: &[u8]) -> Vec<u8> {
    let desk = Desk::new();
    desk.write("it.wasm", cartridge).succeeds("capture --game it.wasm --frames 5 --record it.replay");
    desk.read("it.replay")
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
    browser.wait_for_text("mine.replay: the replay needs the .wasm cartridge that it was played on");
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
        ("twin.wasm", &Wat::new("snake").bytes(), "the id snake is that of a built-in game"),
    ] {
        browser.drop_files(&[(name, bytes)]);
        browser.wait_for_text(&format!("{name}: {cause}"));
    }
    assert_eq!(browser.status()["screen"], "game");
}
