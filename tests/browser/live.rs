//! Events, and games that the site sees as they are played.

use serde_json::json;
use upright_webdriver::{Browser, Engine, in_browsers, key};

use crate::page::Page;
use crate::servers::Site;
use crate::site::{get, sign_up};

in_browsers!(
    [chromium: Chromium, webkit: WebKit, firefox: Firefox],
    an_event_heads_the_menu_and_a_signed_in_browser_plays_live,
);

/// Presses Start. Time stands still while the site deals the seed, for which an ordinary game waits little.
fn start_dealt_game(browser: &Browser) {
    browser.eval("performance.clearResourceTimings()");
    browser.press(key::ENTER);
    browser.run_until("['dealing', 'game'].includes(upright.status().status.screen)");
    browser.wait_for_reply("/api/v1/live");
    browser.wait_for_screen("game");
}

fn an_event_heads_the_menu_and_a_signed_in_browser_plays_live(engine: Engine) {
    let (site, browser) = (Site::start(&[]), Browser::start(engine));
    site.operate("add-event Friday --game robostorm --limit 3 --tries 1 --closes +90m");
    browser.enter(&site.url("?game=robostorm"));
    browser.wait_for_reply("/api/v1/events");
    // The daily challenge is open too.
    for _ in 0..2 {
        if browser.status()["event"] != "1" {
            browser.tap_key(key::LEFT);
        }
    }
    let status = browser.status();
    assert_eq!([&status["event"], &status["standing"]], ["1", "SIGN IN TO TAKE PART"]);
    browser.tap_key(key::ENTER);
    sign_up(&browser, "ada", "password");
    browser.wait_for_screen("menu");

    start_dealt_game(&browser);
    browser.run_until("upright.status().status.screen !== 'game'");
    browser.hurry_until("upright.status().status.screen === 'scores'");
    browser.run_until("upright.status().status.proof");
    let status = browser.status();
    let table = get(&browser, "/api/v1/events/1/scores");
    let entry = &table["scores"][0];
    assert_eq!(
        json!([entry["name"], entry["score"], entry["proof"]]),
        json!(["ada", status["score"], "live"])
    );

    // On a later visit, an ordinary game is streamed too.
    browser.visit(&site.url("?game=robostorm"));
    start_dealt_game(&browser);
    let sent = "performance.getEntriesByType('resource').find(({ name }) => name.endsWith('/controls'))";
    browser.run_until(sent);
    let address = browser.eval(&format!("{sent}.name"));
    let watched = get(&browser, address.as_str().unwrap().trim_end_matches("/controls"));
    assert_eq!([&watched["game"], &watched["limit"]], [&json!("robostorm"), &json!(null)]);
    assert!(watched["frames"].as_u64().unwrap() > 0);
}
