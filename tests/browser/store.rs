//! Two tabs, and a browser whose storage is refused or full.

use upright_webdriver::{Browser, Engine, key, wait_until};

use crate::page::{Page, SHORT_GAME};
use crate::servers::PlainServer;

/// A message is cleared after ten real seconds, which a busy computer can take to get to the check.
const KEEP_MESSAGES: &str = "HTMLParagraphElement.prototype.replaceChildren = () => {};";

fn play(browser: &Browser) -> u64 {
    browser.fight_to_the_end();
    browser.sign_the_score();
    browser.status()["score"].as_u64().unwrap()
}

#[test]
#[ignore = "needs a browser"]
fn two_tabs_lose_nothing_of_each_others() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=robostorm&lives=1"));
    let first_tab = browser.tab();
    browser.new_tab();
    browser.enter(&server.url(SHORT_GAME));
    let mut scores = vec![play(&browser)];
    browser.click("#sound");
    browser.settle();

    browser.switch_to(&first_tab);
    wait_until("the other tab's score shows", || browser.kept_scores() == scores);
    browser.eval("document.activeElement.blur()");
    browser.tap_key(key::ENTER);
    scores.push(play(&browser));
    scores.sort_by(|one, other| other.cmp(one));
    browser.visit(&server.url(""));
    assert_eq!(browser.kept_scores(), scores);
    assert_eq!(browser.eval("$('#sound').ariaPressed"), "false");
}

#[test]
#[ignore = "needs a browser"]
fn refused_storage_is_named_and_fails_the_self_test_and_the_cabinet_goes_on() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.before_each_page(KEEP_MESSAGES);
    browser.before_each_page("indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }");
    browser.enter(&server.url(""));
    browser.wait_for_text("Nothing can be saved: this browser's storage is blocked");
    assert_eq!(browser.status()["failed"][0], "STORED DATA");
    for screen in ["attract", "menu", "game"] {
        browser.tap_key(key::ENTER);
        assert_eq!(browser.status()["screen"], screen);
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_score_outlasts_a_full_store_and_is_saved_once_there_is_room() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.before_each_page(KEEP_MESSAGES);
    browser.before_each_page(
        "const put = IDBObjectStore.prototype.put;
         IDBObjectStore.prototype.put = function (content, name) {
             if (window.isFull && name.startsWith('replays/')) throw new DOMException('', 'QuotaExceededError');
             return put.call(this, content, name);
         };",
    );
    browser.enter(&server.url(SHORT_GAME));
    browser.eval("window.isFull = true");
    let score = play(&browser);
    browser.wait_for_text("Nothing can be saved: this browser's storage is full");
    assert_eq!(browser.kept_scores(), [score]);

    browser.eval("window.isFull = false");
    browser.click("#sound");
    browser.settle();
    browser.wait_for_text("Scores are being saved again");
    browser.visit(&server.url(""));
    assert_eq!(browser.kept_scores(), [score]);
}

#[test]
#[ignore = "needs a browser"]
fn a_game_that_is_left_is_gone_on_with_on_the_next_visit_and_then_watched_from_its_table() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=robostorm&start"));
    browser.wait_for_screen("game");
    browser.tap_key('p');
    let first_tab = browser.tab();
    browser.new_tab();
    browser.visit(&server.url(""));
    browser.wait_for_screen("go-on");
    browser.tap_key(key::ENTER);
    browser.wait_for_screen("pause");
    browser.tap_key(key::ENTER);
    let score = play(&browser);

    browser.switch_to(&first_tab);
    assert_eq!(browser.kept_scores(), [score]);
    browser.eval("document.activeElement.blur()");
    browser.tap_key(key::ENTER);
    browser.wait_for_screen("menu");
    browser.choose("SCORES");
    // Today's table is to the left of all time's.
    browser.tap_key('a');
    browser.tap_key(key::ENTER);
    browser.wait_for_screen("replay");
    assert_eq!(browser.status()["initials"], "AAA");
}
