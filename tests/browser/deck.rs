//! The control panel on the page: its labels, and a finger that slides over it.

use serde_json::json;
use upright_webdriver::{Browser, Engine, key};

use crate::cartridge::Wat;
use crate::page::Page;
use crate::servers::PlainServer;

/// Those of phones, which are touched.
const PHONES: [(u32, u32); 4] = [(390, 844), (844, 390), (320, 568), (568, 320)];
const WINDOWS: [(u32, u32); 3] = [(640, 560), (1366, 650), (1920, 1080)];

/// What is wrong with the labels that show.
const FAULTS: &str = "$$('#deck .label').filter((label) => label.offsetWidth).flatMap((label) => {
    const box = label.getBoundingClientRect();
    const hits = $$('#deck .label, .button, .stick, #screen, #switches > *').filter((other) => {
        const it = other.getBoundingClientRect();
        return other !== label && it.left < box.right && box.left < it.right && it.top < box.bottom && box.top < it.bottom;
    });
    const faults = hits.map((other) => `overlaps ${other.closest('[id]').id}`);
    if (box.left < 0 || box.right > innerWidth || box.bottom > innerHeight) faults.push('is cut off');
    if (parseFloat(getComputedStyle(label).fontSize) < 9) faults.push('is too small');
    return faults.map((fault) => `${label.closest('[id]').id} ${fault}`);
})";

/// Leaves screenshots in target/tmp, to be looked at.
fn faults_on_each_screen(browser: &Browser, name: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for (width, height) in PHONES.into_iter().chain(WINDOWS) {
        let is_touched = PHONES.contains(&(width, height));
        browser.resize(width, height);
        browser.eval(&format!("document.body.classList.toggle('touch', {is_touched})"));
        browser.eval("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
        if width < 1000 {
            browser.screenshot(format!("{}/labels-{name}-{width}.png", env!("CARGO_TARGET_TMPDIR")));
        }
        let found: Vec<String> = serde_json::from_value(browser.eval(FAULTS)).unwrap();
        faults.extend(found.iter().map(|fault| format!("{name} at {width}×{height}: {fault}")));
    }
    faults
}

#[test]
#[ignore = "needs a browser"]
fn labels_of_twelve_letters_fit_on_every_screen() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=deadweight"));
    let mut faults = faults_on_each_screen(&browser, "menu");
    browser.tap_key(key::ENTER);
    browser.wait_for_screen("game");
    faults.extend(faults_on_each_screen(&browser, "deadweight"));
    for (id, aim) in [("one-stick", None), ("two-sticks", Some("COUNTERPUNCH"))] {
        let mut wat = Wat::new(id);
        wat.info["panel"] =
            json!({ "stick": "SOMERSAULTED", "aim": aim, "a": "FLAMETHROWER", "b": "HOOK, THROW!" });
        browser.drop_files(&[("it.wasm", &wat.bytes())]);
        browser.wait_for_screen("menu");
        browser.tap_key(key::ENTER);
        browser.run_until("$('#a .label').textContent === 'FLAMETHROWER'");
        faults.extend(faults_on_each_screen(&browser, id));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
#[ignore = "needs a browser"]
fn a_finger_that_slides_from_b_to_a_presses_a() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.resize(390, 844);
    browser.enter(&server.url("?game=deadweight&start"));
    browser.wait_for_screen("game");
    let held = || {
        browser.settle();
        browser.eval("$$('.held').map((button) => button.id).join()")
    };
    browser.put_fingers(&[browser.middle("#b")]);
    assert_eq!(held(), "b");
    browser.slide_fingers(&[browser.point_in("#b", 0.5, 1.6)]);
    assert_eq!(held(), "b", "a thumb that drifts off a button still holds it");
    browser.slide_fingers(&[browser.middle("#a")]);
    assert_eq!(held(), "a");
    browser.lift_fingers();
    assert_eq!(held(), "");
}
