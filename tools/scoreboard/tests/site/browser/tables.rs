//! Clicking through the tables, and their refreshing.

use serde_json::json;
use upright_webdriver::{Actions, Browser, Engine, in_browsers, key};

use super::{open, screenshot};
use crate::rig::crowd::crowded;
use crate::rig::tally::{game, play, setup};
use crate::rig::{Database, Site};

in_browsers!(
    [chromium: Chromium, webkit: WebKit],
    each_click_opens_what_is_under_it_and_the_way_back_keeps_the_place,
    a_refresh_keeps_the_focus_and_rides_out_an_outage,
);

fn each_click_opens_what_is_under_it_and_the_way_back_keeps_the_place(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    let site = crowded(&database);
    let click_at = |selector| browser.perform(Actions::new().click(browser.middle(selector)));
    let color_of_first_row = || browser.eval("getComputedStyle($('tbody tr')).color");

    open(&browser, &site, "/games/tally");
    let gold = color_of_first_row();
    click_at("[data-score='3'] .name");
    browser.wait_for_text("Player OLD Old03");
    open(&browser, &site, "/games/tally");
    click_at(".tabs [data-key='Today']");
    browser.wait_for_text("1 NEW New01 re-run 99");
    browser.click("[rel=next]");
    browser.wait_for_text("11 NEW New11 re-run 89");
    assert_ne!(color_of_first_row(), gold);

    click_at("[data-score='23'] .rank");
    browser.wait_for_text("Today 11th of 12 All time 23rd of 24");
    browser.click("#back");
    browser.wait_for("$('tr[aria-current]')?.dataset.score === '23'");
    assert!(browser.text().contains("11 NEW New11 re-run 89"));
    screenshot(&browser, "found");

    browser.fill("[name=find]", &format!("new02{}", key::ENTER));
    browser.wait_for("$('tr[aria-current] .rank')?.textContent === '2'");
    for (name, query) in [("matches", "find=12"), ("nobody", "find=Zed"), ("past-the-end", "offset=90")] {
        open(&browser, &site, &format!("/games/tally?{query}"));
        screenshot(&browser, name);
    }
    browser.click("[rel=prev]");
    browser.wait_for_text("24 NEW New12 re-run 88");
}

fn a_refresh_keeps_the_focus_and_rides_out_an_outage(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    let site = Site::start(&database);
    let ada = site.join("Ada");
    let hard_game = |seed, points| play(setup(seed).in_mode("hard"), points, true);
    ada.upload(&hard_game(1, 7)).json(201);
    open(&browser, &site, "/");
    assert!(browser.text().contains("<b>Tally</b>"));

    // A new table comes in above the focused row, whose player gets a better score.
    browser.eval("$('.score a').focus()");
    ada.upload(&hard_game(2, 8)).json(201);
    ada.upload(&game(3, 123)).json(201);
    browser.wait_for_text("1 ADA Ada re-run 123");
    assert_eq!(browser.eval("document.activeElement.textContent"), "8");

    open(&browser, &site, "/games/tally");
    browser.fill("[name=find]", "half a na");
    let address = site.url.replace("http://", "");
    drop(site);
    browser.wait_for_text("No connection");
    screenshot(&browser, "no-signal");
    assert!(browser.text().contains("1 ADA Ada re-run 123"));
    let is_larger_than_the_title =
        "parseInt(getComputedStyle($('#offline')).fontSize) > parseInt(getComputedStyle($('h1')).fontSize)";
    assert_eq!(browser.eval(is_larger_than_the_title), true);

    let site = Site::configured(&database, |config| config.listen = address);
    site.join("Bob").upload(&game(4, 456)).json(201);
    browser.wait_for_text("1 BOB Bob re-run 456 2 ADA Ada re-run 123");
    assert!(browser.text().contains("2 players") && !browser.text().contains("No connection"));
    let kept = "[document.activeElement.value, $$('.fresh .name').map((name) => name.textContent)]";
    assert_eq!(browser.eval(kept), json!(["half a na", ["Bob"]]));
}
