//! Keys that the browser or the system also has a use for.

use serde_json::json;
use upright_webdriver::{Actions, Browser, Engine, key};

use crate::page::Page;
use crate::servers::PlainServer;

fn in_a_game() -> (PlainServer, Browser) {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=robostorm&lives=9&start"));
    browser.wait_for_screen("game");
    (server, browser)
}

/// The stick on the page leans as the machine has it.
fn is_right_held(browser: &Browser) -> bool {
    browser.settle();
    browser.eval("$('#move .stick').style.getPropertyValue('--across') > 0") == true
}

#[test]
#[ignore = "needs a browser"]
fn no_key_stays_held_after_command_or_the_browsers_menu() {
    let (_server, browser) = in_a_game();
    let send =
        |kind: &str, event| browser.eval(&format!("dispatchEvent(new KeyboardEvent('{kind}', {event}))"));
    send("keydown", json!({ "code": "KeyD", "key": "d" }));
    assert!(is_right_held(&browser));
    // macOS sends no keyup for D.
    send("keydown", json!({ "code": "MetaLeft", "key": "Meta", "metaKey": true }));
    send("keyup", json!({ "code": "MetaLeft", "key": "Meta" }));
    assert!(!is_right_held(&browser));

    browser.perform(Actions::new().key_down('d').right_click(browser.middle("#screen")));
    assert!(is_right_held(&browser), "the picture has no menu, since the right button may be a control");
    browser.perform(Actions::new().right_click((20, 300)));
    assert!(!is_right_held(&browser));
    assert_eq!(browser.status()["screen"], "pause");
}

#[test]
#[ignore = "needs a browser"]
fn the_tab_asks_before_it_closes_only_while_ctrl_is_held_as_a_button() {
    let (_server, browser) = in_a_game();
    let asks = || browser.eval("!dispatchEvent(new Event('beforeunload', { cancelable: true }))") == true;
    browser.tap_key(key::CONTROL);
    assert!(!asks());
    browser.perform(Actions::new().key_down(key::CONTROL));
    assert!(asks());
    browser.wait_for_screen("pause");
    browser.wait_for_text("Use Space instead of Ctrl");
}

#[test]
#[ignore = "needs a browser"]
fn esc_in_full_screen_pauses() {
    let (_server, browser) = in_a_game();
    browser.click("#fullscreen");
    browser.wait_for("document.fullscreenElement");
    browser.settle();
    assert_eq!(browser.status()["screen"], "game");
    // This is all that a page sees of Esc there.
    browser.eval("document.exitFullscreen()");
    browser.wait_for_screen("pause");
}
