//! Installing the page, and opening it with no connection.

use serde_json::json;
use upright_webdriver::{Browser, Engine, in_browsers, key, wait_until};

use crate::page::Page;
use crate::servers::{PlainServer, Site};

in_browsers!(
    [chromium: Chromium, webkit: WebKit, firefox: Firefox],
    after_one_visit_a_link_plays_with_its_server_gone,
);

fn wait_until_stored(browser: &Browser) {
    browser.eval("navigator.serviceWorker.ready.then(() => true)");
}

fn after_one_visit_a_link_plays_with_its_server_gone(engine: Engine) {
    let (server, browser) = (PlainServer::start(), Browser::start(engine));
    browser.enter(&server.url(""));
    wait_until_stored(&browser);
    let link = server.url("?game=deadweight");
    drop(server);
    browser.enter(&link);
    browser.tap_key(key::ENTER);
    browser.wait_for_screen("game");
    assert_eq!(browser.eval("$('#message').textContent"), "");
}

#[test]
#[ignore = "needs a browser"]
fn a_new_version_shows_at_once_and_one_that_came_in_part_is_not_used_offline() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    let link = server.url("");
    browser.visit(&link);
    wait_until_stored(&browser);

    // The new version has a new title and a new icon, which the server has yet to receive.
    server.edit("index.html", "<title>Upright", "<title>Newer");
    server.edit("service_worker.js", "\"icon_192.", "\"missing.");
    server.edit("service_worker.js", "\"page\":\"index.", "\"page\":\"newer.");
    browser.visit(&link);
    assert_eq!(browser.eval("document.title"), "Newer");
    browser.eval("navigator.serviceWorker.ready.then((it) => it.update()).then(() => true)");
    wait_until("the new version has failed to install", || {
        browser.eval("navigator.serviceWorker.ready.then(async (it) => !it.installing && (await caches.keys()).length)")
            == 2
    });
    drop(server);
    browser.visit(&link);
    assert_eq!(browser.eval("document.title"), "Upright");
}

#[test]
#[ignore = "needs a browser"]
fn the_sites_page_can_be_installed_and_its_api_is_never_cached() {
    let (site, browser) = (Site::start(&[]), Browser::start(Engine::Chromium));
    let link = site.url("?game=snake");
    browser.enter(&link);
    wait_until_stored(&browser);
    browser.visit(&link);
    browser.wait_for_reply("/api/v1/games");
    assert_eq!(browser.cdp("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
    let cached = browser.eval(
        "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
            .then((requests) => [...new Set(requests.map(({ url }) => new URL('.', url).pathname))])",
    );
    assert_eq!(cached, json!(["/play/"]));

    drop(site);
    browser.visit(&link);
    browser.wait_for_text("The high-score site cannot be reached");
    assert_eq!(browser.status()["cartridge"], "snake");
}
