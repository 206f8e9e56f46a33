//! The cabinet at the site's /play/.

use serde_json::{Value, json};
use upright_webdriver::{Browser, Engine, in_browsers, key, wait_until};

use crate::cartridge::Wat;
use crate::files::replay_of;
use crate::page::Page;
use crate::servers::Site;

in_browsers!([chromium: Chromium], a_guest_plays_and_then_signs_up_to_claim_the_score);

pub fn sign_up(browser: &Browser, name: &str, password: &str) {
    browser.fill("#sign-up [name=username]", name);
    browser.fill("#sign-up [name=initials]", "ada");
    browser.fill("#sign-up [name=password]", password);
    browser.press(key::ENTER);
}

pub fn get(browser: &Browser, address: &str) -> Value {
    browser.eval(&format!("fetch('{address}').then((reply) => reply.json())"))
}

fn table(browser: &Browser) -> Value {
    let table = get(browser, "/api/v1/games/robostorm/scores");
    table["scores"].as_array().unwrap().iter().map(|entry| json!([entry["name"], entry["score"]])).collect()
}

fn a_guest_plays_and_then_signs_up_to_claim_the_score(engine: Engine) {
    let (site, browser) = (Site::start(&[]), Browser::start(engine));
    browser.enter(&site.url("?game=robostorm&start"));
    browser.fight_to_the_end();
    browser.sign_the_score();
    let score = browser.status()["score"].clone();

    browser.tap_key(' ');
    sign_up(&browser, "a", "wasd 12345");
    browser.run_until("$('#complaint').textContent && !$('#complaint.waiting')");
    sign_up(&browser, "ada", "wasd 12345");
    browser.run_until("upright.status().status.site === 'WORLD RANK 1'");
    assert_eq!(table(&browser), json!([["ada", score]]));
    assert_eq!(browser.eval("[$('#sign-in').open, $('#sign-up [name=password]').value]"), json!([false, ""]));
    let mut complaints = browser.console();
    complaints.retain(|line| !line.contains("/api/v1/users"));
    assert_eq!(complaints, [""; 0]);
}

#[test]
#[ignore = "needs a browser"]
fn a_guests_game_is_claimed_by_logging_in_on_a_later_visit() {
    let (site, browser) = (Site::start(&[]), Browser::start(Engine::Chromium));
    browser.enter(&site.url("?game=robostorm&start"));
    browser.fight_to_the_end();
    browser.sign_the_score();
    let score = browser.status()["score"].clone();
    browser.eval(
        "fetch('/api/v1/users', { method: 'POST', headers: { 'content-type': 'application/json' },
            body: JSON.stringify({ name: 'bob', initials: 'BOB', password: 'password' }) }).then(() => 0)",
    );

    browser.visit(&site.url("?game=robostorm"));
    browser.wait_for_reply("/api/v1/events");
    browser.tap_key(key::LEFT);
    assert_eq!(browser.status()["event"], "daily");
    browser.choose("SIGN IN");
    browser.tap_key(key::ESCAPE);
    browser.wait_for_screen("menu");
    browser.choose("SIGN IN");
    browser.click("[value=log-in]");
    browser.fill("#log-in [name=username]", "bob");
    browser.fill("#log-in [name=password]", "password");
    browser.click("#log-in button");
    browser.wait_for_screen("guest-scores");
    browser.tap_key(key::UP);
    browser.tap_key(key::ENTER);
    browser.let_run();
    wait_until("the game is on the table", || table(&browser) == json!([["bob", score]]));
}

#[test]
#[ignore = "needs a browser"]
fn the_sites_cartridges_are_in_the_menu_and_a_link_starts_one() {
    let cartridges = [Wat::new("one").bytes(), Wat::new("two").bytes()];
    let (site, browser) = (Site::start(&cartridges), Browser::start(Engine::Chromium));
    browser.enter(&site.url("?game=two&start"));
    let status = browser.status();
    assert_eq!([&status["screen"], &status["cartridge"]], ["game", "two"]);
    // The other waits for this game to end, so its replay has to fetch it.
    let verified = browser.eval(&format!("upright.verify({:?})", replay_of(&cartridges[0])));
    assert_eq!(verified["game"], "one");

    browser.visit(&site.url("?game=robots"));
    browser.wait_for(
        "performance.getEntriesByType('resource').filter(({ name }) => /cartridges/.test(name))[1]",
    );
    for cartridge in ["one", "two"] {
        browser.tap_key(key::RIGHT);
        assert_eq!(browser.status()["cartridge"], cartridge);
    }
}
