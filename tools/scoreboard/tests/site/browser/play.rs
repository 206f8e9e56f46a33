//! The pages and the cabinet at /play/ share one log-in.

use serde_json::Value;
use upright_rack::Rack;
use upright_webdriver::{Browser, Engine, in_browsers, key, wait_until};

use super::{assert_in_view, open, screenshot, site_with_web};
use crate::rig::{Database, PASSWORD, Site};

in_browsers!([chromium: Chromium], a_log_in_or_log_out_on_either_holds_on_both);

/// Presses a key, and waits until the cabinet has seen it.
fn tap(browser: &Browser, key: char) {
    browser.press(key);
    browser.eval("(async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame); })()");
}

/// Presses PLAY on the daily challenge, which only a player who is logged in may start.
fn play_daily(browser: &Browser, site: &Site) {
    open(browser, site, "/events/daily");
    browser.click(".play");
    browser.wait_for("window.upright");
    if browser.eval("upright.status().status.screen") == "notice" {
        tap(browser, key::ENTER);
    }
    browser.wait_for("upright.status().status.event === 'daily'");
}

fn wait_for_cabinet_player(browser: &Browser, name: &str, is_signed_in: bool) {
    browser.wait_for(&format!(
        "Boolean(upright.status().status.standing?.includes('{name}')) === {is_signed_in}"
    ));
}

fn pages_show(browser: &Browser, words: &str) -> bool {
    let page: Value = browser.eval("fetch('/account').then((page) => page.text())");
    page.as_str().unwrap().contains(words)
}

fn a_log_in_or_log_out_on_either_holds_on_both(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    let site = site_with_web(&database, Rack::built_in());
    browser.resize(844, 390);

    open(&browser, &site, "/signup");
    for (field, text) in [("#name", "Ada"), ("#initials", "al"), ("#password", PASSWORD)] {
        browser.fill(field, text);
    }
    browser.click(".fields button");
    browser.wait_for_text("Welcome");
    play_daily(&browser, &site);
    wait_for_cabinet_player(&browser, "Ada", true);

    // A log-out in another tab.
    let cabinet = browser.tab();
    browser.new_tab();
    open(&browser, &site, "/account");
    browser.click("#log-out");
    browser.wait_for_text("You are logged out.");
    browser.switch_to(&cabinet);
    wait_for_cabinet_player(&browser, "Ada", false);

    tap(&browser, key::ENTER);
    browser.wait_for("$('#sign-in').open");
    let sign_up = |name: &str| {
        for (field, text) in [("username", name), ("initials", "bo"), ("password", PASSWORD)] {
            browser.fill(&format!("#sign-up [name={field}]"), text);
        }
        browser.press(key::ENTER);
    };
    sign_up("Ada");
    browser.wait_for("$('#complaint').textContent.includes('taken')");
    screenshot(&browser, "cabinet-complaint-sideways");
    assert_in_view(&browser, "#complaint");
    sign_up("Bob");
    wait_for_cabinet_player(&browser, "Bob", true);
    wait_until("the pages know Bob", || pages_show(&browser, "Bob"));

    // The account is the menu's last row.
    browser.wait_for("upright.status().status.screen === 'menu'");
    tap(&browser, key::UP);
    tap(&browser, key::ENTER);
    browser.wait_for("upright.status().status.screen === 'account'");
    wait_until("the row that logs out is marked", || {
        tap(&browser, key::DOWN);
        browser.eval("upright.status().status.row.endsWith(' OUT')") == true
    });
    tap(&browser, key::ENTER);
    wait_until("the pages forget Bob", || !pages_show(&browser, "Bob"));
    play_daily(&browser, &site);
    wait_for_cabinet_player(&browser, "Bob", false);
}
