//! Closing or reloading the tab in the middle of a game.

use serde_json::Value;
use upright_webdriver::{Browser, Engine, in_browsers, key, wait_until};

use crate::cartridge::{Wat, add_to_score};
use crate::page::Page;
use crate::servers::PlainServer;

in_browsers!(
    [chromium: Chromium, webkit: WebKit, firefox: Firefox],
    a_game_resumes_from_the_frame_at_which_its_tab_was_closed_or_reloaded,
);

/// From now on IndexedDB finishes no write, as when the browser ends a closing page early.
const STALL_WRITES: &str = "void (IDBObjectStore.prototype.getAllKeys = () => ({}))";

/// Starts a game whose score is the number of frames that it has run.
fn start_counting(browser: &Browser, server: &PlainServer) {
    let counter = Wat::version_2("counter").with("step", &add_to_score("(i32.const 1)"));
    browser.enter(&server.url(""));
    browser.drop_files(&[("counter.wasm", &counter.bytes())]);
    browser.wait_for_screen("menu");
    browser.tap_key(key::ENTER);
}

/// Plays on for less than the time between two automatic saves, and gives the score.
fn play_a_little(browser: &Browser) -> Value {
    browser.wait_for_screen("game");
    let later = browser.eval("upright.status().status.score + 70");
    browser.hurry_until(&format!("upright.status().status.score > {later}"));
    browser.status()["score"].clone()
}

/// Resumes the game that is offered, and gives the score at which it was saved.
fn resume(browser: &Browser) -> Value {
    browser.hurry_until("upright.status().status.screen === 'go-on'");
    let score = browser.status()["score"].clone();
    browser.tap_key(key::ENTER);
    browser.wait_for_screen("pause");
    browser.tap_key(key::ENTER);
    score
}

fn a_game_resumes_from_the_frame_at_which_its_tab_was_closed_or_reloaded(engine: Engine) {
    let (server, browser) = (PlainServer::start(), Browser::start(engine));
    let first_tab = browser.tab();
    let blank_tab = browser.new_tab();
    browser.switch_to(&first_tab);
    start_counting(&browser, &server);
    let closed_at = play_a_little(&browser);
    browser.close_tab();

    browser.switch_to(&blank_tab);
    browser.visit(&server.url(""));
    assert_eq!(resume(&browser), closed_at);

    let reloaded_at = play_a_little(&browser);
    browser.eval(STALL_WRITES);
    browser.reload();
    browser.take_over_clock();
    assert_eq!(resume(&browser), reloaded_at);
    assert_eq!(browser.eval("localStorage.length"), 0);
}

#[test]
#[ignore = "needs a browser"]
fn another_open_tab_stores_the_game_that_a_hidden_tab_could_not() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=snake"));
    let other_tab = browser.tab();
    browser.new_tab();
    start_counting(&browser, &server);
    let left_at = play_a_little(&browser);
    browser.eval(STALL_WRITES);

    // A phone may end the hidden tab at any time from now on.
    browser.switch_to(&other_tab);
    let stored_score = "new Promise((done) => (indexedDB.open('upright').onsuccess = ({ target }) => {
        const records = target.result.transaction('files').objectStore('files').get('records');
        records.onsuccess = () => done(JSON.parse(records.result ?? '{}').content?.kept?.games[0]?.score);
    }))";
    wait_until("the game is stored", || browser.eval(stored_score) == left_at);
    browser.wait_for("localStorage.length === 0");
}
