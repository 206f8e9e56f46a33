//! Each browser gets the keys, clicks and touches that a test sends.

use serde_json::json;
use upright_webdriver::{Actions, Browser, Engine, in_browsers, key};

in_browsers!([chromium: Chromium, webkit: WebKit, firefox: Firefox], keys_and_clicks_arrive_in_order);

/// A page that lists these events in `window.heard`.
fn listen(browser: &Browser, events: &[&str]) {
    browser.open("data:text/html,<meta name=viewport content=width=device-width><p>Listening");
    browser.eval(&format!(
        "(document.documentElement.style = 'touch-action: none; height: 100%', window.heard = [],
          {}.forEach((type) => addEventListener(type, (event) =>
              heard.push(`${{type}} ${{event.code ?? `${{event.pointerType}} ${{event.clientX}}`}}`))))",
        json!(events)
    ));
}

fn keys_and_clicks_arrive_in_order(engine: Engine) {
    let browser = Browser::start(engine);
    browser.resize(1920, 1080);
    listen(&browser, &["keydown", "keyup", "pointerdown"]);
    browser.perform(Actions::new().key_down(key::LEFT).click((30, 40)).pause(20).press('w'));
    browser.perform(Actions::new().key_up(key::LEFT));
    let heard =
        ["keydown ArrowLeft", "pointerdown mouse 30", "keydown KeyW", "keyup KeyW", "keyup ArrowLeft"];
    assert_eq!(browser.eval("heard"), json!(heard));
    assert_eq!(browser.eval("Promise.resolve([innerWidth, innerHeight])"), json!([1920, 1080]));
}

#[test]
#[ignore = "needs a browser"]
fn two_fingers_touch_a_phone_at_once() {
    let browser = Browser::start(Engine::Chromium);
    browser.resize(844, 390);
    listen(&browser, &["pointerdown", "pointerup"]);
    browser.perform(
        Actions::new().touch(0, (100, 200)).touch(1, (700, 200)).slide(0, (150, 200)).lift(0).lift(1),
    );
    let heard =
        ["pointerdown touch 100", "pointerdown touch 700", "pointerup touch 150", "pointerup touch 700"];
    assert_eq!(browser.eval("heard"), json!(heard));
}
