//! A phone logs in, signs a cabinet in, and looks after its account.

use serde_json::{Value, json};
use upright_protocol::routes;
use upright_webdriver::{Browser, Engine, in_browsers};

use super::{assert_fits, open, screenshot, window_sizes};
use crate::rig::attempt::Attempt;
use crate::rig::tally::game;
use crate::rig::{Answer, Database, PASSWORD, Site};

in_browsers!([chromium: Chromium, webkit: WebKit], a_newcomer_signs_a_cabinet_in_and_changes_their_password);

fn poll(site: &Site, code: &Value) -> Answer {
    site.post(routes::SIGN_IN_TOKEN, json!({ "device_code": code["device_code"] }))
}

fn a_newcomer_signs_a_cabinet_in_and_changes_their_password(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    let site = Site::start(&database);
    let (width, height) = window_sizes(engine)[0];
    browser.resize(width, height);
    let shows = |name: &str, words: &str| {
        browser.wait_for_text(words);
        screenshot(&browser, name);
        assert_fits(&browser, name, width);
    };
    let submit = |fields: &[(&str, &str)]| {
        fields.iter().for_each(|(field, text)| browser.fill(field, text));
        browser.click(".fields button");
    };
    let new_code = || site.send("POST", routes::SIGN_INS, &[]).json(201);

    // The QR code's link leads through sign-up to the question.
    let code = new_code();
    browser.open(code["verification_uri_complete"].as_str().unwrap());
    shows("link-log-in", "Log in here");
    browser.click("#sign-up");
    browser.wait_for("$('#initials')");
    submit(&[("#name", "Zap"), ("#initials", "zp"), ("#password", PASSWORD)]);
    shows(
        "link",
        &format!("Sign in as Zap on the cabinet that shows {}", code["user_code"].as_str().unwrap()),
    );
    browser.click("#approve");
    shows("link-done", "Ready to play");
    browser.reload();
    browser.wait_for_text("Ready to play");
    let token = poll(&site, &code).json(200);
    assert_eq!(token["name"], "Zap");
    let zap = site.with("authorization", &format!("Bearer {}", token["token"].as_str().unwrap()));
    zap.upload(&game(1, 700)).json(201);
    Attempt::at_tally(&zap, "first", None).score(40);

    // A code can be typed, and turned down.
    let code = new_code();
    open(&browser, &site, "/link");
    submit(&[("#code", "\"><i>")]);
    shows("link-wrong", "No cabinet is showing that code");
    submit(&[("#code", &code["user_code"].as_str().unwrap().replace('-', " ").to_lowercase())]);
    browser.wait_for("$('#deny')");
    browser.click("#deny");
    browser.wait_for_text("Turned down");
    assert_eq!(poll(&site, &code).status, 403);

    for (name, path, words) in [
        ("player", "/players/Zap", "Recent games"),
        ("events", "/events", "Daily"),
        ("proof", "/proof", "several tries"),
    ] {
        open(&browser, &site, path);
        shows(name, words);
    }
    open(&browser, &site, "/account");
    submit(&[("#old", "not my password"), ("#password", "battery staple")]);
    shows("account", "That is not your current password.");
    submit(&[("#old", PASSWORD), ("#password", "battery staple")]);
    browser.wait_for_text("Your password is changed");
    browser.click("#log-out");
    browser.wait_for("$('#name')");
    submit(&[("#name", "zap"), ("#password", PASSWORD)]);
    shows("log-in", "Wrong name or password.");
    submit(&[("#password", "battery staple")]);
    shows("logged-in", "Logged in as ZP Zap");
    browser.click("#delete-account");
    shows("delete", "It cannot be undone.");
    submit(&[("#password", "battery staple")]);
    shows("deleted", "The account is deleted");
    assert_eq!(database.sql("SELECT name FROM players"), [""; 0]);
}
