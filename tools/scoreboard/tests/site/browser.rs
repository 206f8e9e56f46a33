//! The pages in real Chromium. Screenshots are left in target/tmp/site-*.png.

use serde_json::json;
use upright_board::{Font, Ink, Pen, Screen};
use upright_rack::Rack;

use crate::rig::chromium::Chromium;
use crate::rig::tally::game;
use crate::rig::{Database, PASSWORD, Site, real_game, wait_until};

const PLAYERS: [&str; 11] = [
    "Zap",
    "Joystick_Wizard1",
    "Pixel",
    "High Voltage",
    "Nova",
    "Quarters",
    "Blip",
    "Mr. Tilt",
    "Vector",
    "Last Life",
    "Rookie",
];

#[test]
#[ignore = "needs Chromium"]
fn every_page_fits_a_phone_and_a_projector_and_needs_no_other_host() {
    let database = Database::sqlite();
    let site = Site::configured(&database, |config| config.rack = Rack::built_in());
    let mut top = String::new();
    for (number, name) in (0..).zip(PLAYERS) {
        let replay = real_game(number.into(), 400 * (12 - number));
        site.join(name).upload(&replay).json(201);
        top = format!("/games/{}", replay.game);
    }
    let browser = Chromium::start();
    for (width, height) in [(320, 640), (390, 844), (1024, 768), (1280, 720), (1920, 1080)] {
        browser.resize(width, height);
        for (name, path) in [("home", "/"), ("game", &top), ("score", "/scores/2"), ("signup", "/signup")] {
            browser.open(&site, path);
            browser.eval("document.fonts.ready.then(() => true)");
            browser.screenshot(&format!("{name}-{width}"));
            assert_eq!(browser.eval("document.documentElement.scrollWidth"), width, "{name}");
            let spilt = "[...document.querySelectorAll('.screen')].some(s => s.scrollWidth > s.clientWidth)";
            assert_eq!(browser.eval(spilt), false, "{name} at {width}");
            if name == "game" && height >= 720 && width > height {
                assert_eq!(browser.eval("document.documentElement.scrollHeight"), height);
            }
            let hosts =
                "[...new Set(performance.getEntriesByType('resource').map(r => new URL(r.name).origin))]";
            assert_eq!(browser.eval(hosts), json!([site.url]));
            assert!(browser.text().contains("reachable, not that a human played"));
        }
    }
    browser.open(&site, &top);
    browser.click("[rel=next]");
    assert_eq!(browser.eval("$('tr[data-score] .rank').innerText"), "11");
    assert_eq!(browser.complaints(), json!([]));
}

#[test]
#[ignore = "needs Chromium"]
fn the_table_refreshes_itself_and_rides_out_an_outage() {
    let (database, browser) = (Database::sqlite(), Chromium::start());
    let site = Site::start(&database);
    let ada = site.join("Ada");
    browser.open(&site, "/games/tally");
    assert!(browser.text().contains("<b>Tally</b>") && browser.text().contains("No scores yet"));
    browser.eval("window.neverReloaded = true");
    ada.upload(&game(1, 123)).json(201);
    wait_until("the score shows", || browser.text().contains("1 ADA Ada 123"));

    let address = site.url.replace("http://", "");
    drop(site);
    wait_until("the outage shows", || browser.text().contains("No signal"));
    assert!(browser.text().contains("1 ADA Ada 123"));
    let site = Site::configured(&database, |config| config.listen = address);
    site.join("Bob").upload(&game(2, 456)).json(201);
    wait_until("the next score shows", || browser.text().contains("1 BOB Bob 456 2 ADA Ada 123"));
    assert!(!browser.text().contains("No signal"));
    assert_eq!(browser.eval("[window.neverReloaded, $('.fresh .name').innerText]"), json!([true, "Bob"]));
}

#[test]
#[ignore = "needs Chromium"]
fn the_frame_and_the_picture_move_unless_motion_is_reduced() {
    let (database, browser) = (Database::sqlite(), Chromium::start());
    let site = Site::start(&database);
    site.join("Ada").upload(&game(1, 123)).json(201);
    let picture = "[$('img').currentSrc.split('/').pop(), $('img').naturalWidth]";
    browser.open(&site, "/");
    let frame_color = || browser.eval("getComputedStyle($('.screen'), '::before').borderTopColor");
    let first = frame_color();
    wait_until("the frame changes colour", || frame_color() != first);
    browser.click(".score a");
    assert_eq!(browser.eval(picture), json!(["ending.gif", 292]));
    let download =
        "fetch($('a[download]').href).then(r => r.arrayBuffer()).then(b => [...new Uint8Array(b)])";
    assert_eq!(browser.eval(download), json!(game(1, 123).to_bytes()));

    browser.reduce_motion();
    for path in ["/", "/games/tally", "/scores/1"] {
        browser.open(&site, path);
        assert_eq!(browser.eval("document.getAnimations().length"), 0, "{path}");
    }
    assert_eq!(browser.eval(picture), json!(["still.gif", 292]));
}

#[test]
#[ignore = "needs Chromium"]
fn sign_up_tables_and_error_pages_work_with_scripts_off() {
    let (database, browser) = (Database::sqlite(), Chromium::start());
    let site = Site::start(&database);
    let ada = site.join("Ada");
    browser.disable_scripts();
    browser.open(&site, "/no/such/page");
    assert!(browser.text().contains("Something went wrong Error 404"));
    browser.screenshot("404");
    browser.click(".button");
    ada.upload(&game(1, 123)).json(201);
    wait_until("the page reloads", || browser.text().contains("1 ADA Ada 123"));

    browser.click("[href='/signup']");
    browser.fill("#initials", "zp");
    for (name, reply) in
        [("\"><i>", "A name may have only"), ("ADA", "That name is taken."), ("Zap", "Welcome ZP")]
    {
        browser.fill("#name", name);
        browser.fill("#password", PASSWORD);
        browser.click("button");
        wait_until(reply, || browser.text().contains(reply));
        browser.screenshot(if name == "Zap" { "welcome" } else { "complaint" });
        assert_eq!(browser.eval("$('#name')?.value ?? 'Zap'"), name);
    }
    assert!(browser.text().contains(&format!("upright --server {}", site.url)));
    site.log_in("Zap", PASSWORD).json(201);

    database.sql("DROP TABLE bests");
    browser.open(&site, "/");
    assert!(browser.text().contains("Something went wrong Error 500"));
    browser.screenshot("500");
}

#[test]
#[ignore = "needs Chromium"]
fn the_pages_letters_are_the_cabinets_dot_for_dot() {
    let (database, browser) = (Database::sqlite(), Chromium::start());
    let site = Site::start(&database);
    browser.open(&site, "/");
    let letters: Vec<_> = (' '..='~').chain("←↑→↓©×".chars()).collect();
    for (font, weight) in [(Font::Normal, "normal"), (Font::Bold, "bold")] {
        let on_the_cabinet = |&letter: &char| {
            let mut screen = Screen::default();
            screen.text((0, 0), Pen::new(font, Ink::WHITE), letter);
            (0..64)
                .map(|dot| if screen.ink_at((dot % 8, dot / 8)) == Ink::WHITE { '#' } else { '.' })
                .collect()
        };
        let in_the_browser = browser.eval(&format!(
            "document.fonts.load('{weight} 64px Upright').then(() => {}.map(letter => {{
                const canvas = new OffscreenCanvas(64, 64).getContext('2d');
                canvas.font = '{weight} 64px Upright';
                canvas.fillText(letter, 0, 56);
                const lit = (dot) => canvas.getImageData(dot % 8 * 8 + 4, (dot >> 3) * 8 + 4, 1, 1).data[3];
                return Array.from({{ length: 64 }}, (_, dot) => lit(dot) ? '#' : '.').join('');
            }}))",
            json!(letters)
        ));
        assert_eq!(in_the_browser, json!(letters.iter().map(on_the_cabinet).collect::<Vec<String>>()));
    }
}
