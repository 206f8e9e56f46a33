//! The sign-up form, and the site with scripts off.

use serde_json::json;
use upright_webdriver::{Browser, Engine, in_browsers};

use super::{assert_in_view, open, screenshot};
use crate::rig::tally::game;
use crate::rig::{Database, PASSWORD, Site};

in_browsers!([chromium: Chromium, webkit: WebKit], every_complaint_comes_at_once_beside_its_field, the_next_person_cannot_get_back_into_an_account);

fn submit(browser: &Browser, name: &str, initials: &str, password: &str) {
    for (field, text) in [("#name", name), ("#initials", initials), ("#password", password)] {
        browser.fill(field, text);
    }
    browser.click("button");
}

fn every_complaint_comes_at_once_beside_its_field(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    let site = Site::start(&database);
    site.join("Ada");
    // Each field at fault: what it holds, and the words just above it.
    let complaints = || {
        let list =
            "$$('[aria-invalid]').map((field) => `${field.value}: ${field.previousSibling.textContent}`)";
        serde_json::from_value::<Vec<String>>(browser.eval(list)).unwrap()
    };
    open(&browser, &site, "/signup");

    submit(&browser, "Maximilian Overdrive", "MAXI", "café au lait");
    browser.wait_for("$('.complaint')");
    let [name, initials, password] = &complaints()[..] else { panic!("{:?}", complaints()) };
    assert!(name.starts_with("Maximilian Overdrive: A name must be 3 to 16"), "{name}");
    assert!(initials.starts_with("MAXI: Initials must be 1 to 3"), "{initials}");
    assert!(password.starts_with(": A password"), "{password}");
    browser.wait_for("document.activeElement.id === 'name'");
    screenshot(&browser, "complaints");

    submit(&browser, "ADA", "", PASSWORD);
    browser.wait_for_text("That name is taken.");
    assert_eq!(complaints().len(), 2);
    submit(&browser, "\"><i>", "zp", PASSWORD);
    browser.wait_for_text("A name may have only");
    assert_eq!(browser.eval("[$('#name').value, $('i')]"), json!(["\"><i>", null]));

    browser.resize(844, 390);
    submit(&browser, "Zap", "zp", "café au lait");
    browser.wait_for_text("A password may have only");
    browser.wait_for("document.activeElement.id === 'password'");
    screenshot(&browser, "complaint-sideways");
    assert_in_view(&browser, ".complaint");

    submit(&browser, "Zap", "zp", PASSWORD);
    browser.wait_for_text("Welcome ZP");
    screenshot(&browser, "welcome");
    assert!(browser.text().contains(&format!("upright --server {}", site.url)));
    browser.click("[href='/account']");
    browser.wait_for_text("Logged in as ZP Zap");
}

fn the_next_person_cannot_get_back_into_an_account(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    let site = Site::start(&database);
    open(&browser, &site, "/signup");
    submit(&browser, "Zap", "zp", PASSWORD);
    browser.wait_for_text("Welcome ZP");
    browser.click("[href='/account']");
    browser.wait_for_text("Logged in as ZP Zap");
    browser.click("#log-out");
    browser.wait_for_text("You are logged out.");

    for _ in 0..3 {
        browser.command("POST", "/back", Some(json!({})));
        let is_blank = "$('#password') && !$('#password').value && !document.body.innerText.includes('Zap')";
        browser.wait_for(is_blank);
        browser.reload();
        browser.wait_for(is_blank);
    }
    assert!(browser.url().ends_with("/signup"), "{}", browser.url());
    assert_eq!(database.sql("SELECT hash FROM tokens"), [""; 0]);
}

#[test]
#[ignore = "needs a browser"]
fn sign_up_tables_and_error_pages_work_with_scripts_off() {
    let (database, browser) = (Database::sqlite(), Browser::start(Engine::Chromium));
    let site = Site::start(&database);
    let ada = site.join("Ada");
    browser.disable_scripts();
    open(&browser, &site, "/no/such/page");
    assert!(browser.text().contains("Something went wrong Error 404"));
    screenshot(&browser, "404");
    browser.click(".button");
    ada.upload(&game(1, 123)).json(201);
    browser.wait_for_text("1 ADA Ada re-run 123");

    browser.click("[href='/signup']");
    submit(&browser, "Zap", "zp", PASSWORD);
    browser.wait_for_text("Welcome ZP");
    browser.reload();
    assert!(browser.text().contains("Welcome ZP"));
    site.log_in("Zap", PASSWORD).json(201);

    database.sql("DROP TABLE bests");
    open(&browser, &site, "/");
    assert!(browser.text().contains("Something went wrong Error 500"));
    screenshot(&browser, "500");
}
