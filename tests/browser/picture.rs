//! What the canvas shows, and to whom it may flash.

use std::collections::BTreeSet;

use image::RgbImage;
use upright_webdriver::{Browser, Engine, in_browsers, key};

use crate::page::{F2, Page};
use crate::servers::{PlainServer, in_repository};
use upright_testkit::program::Desk;

const F11: char = '\u{e03b}';
/// A still screen with many colours.
const BARS: &str = "src/machine/cabinet/pictures/colour-bars.png";

in_browsers!([chromium: Chromium, webkit: WebKit, firefox: Firefox], the_picture_is_the_desktops);

/// The part of the window that the canvas has.
fn canvas(browser: &Browser) -> RgbImage {
    let desk = Desk::new();
    browser.settle();
    browser.screenshot(desk.path("page.png"));
    let [(left, top), (right, bottom)] = [0.0, 1.0].map(|part| browser.point_in("#screen", part, part));
    let page = image::open(desk.path("page.png")).unwrap();
    page.crop_imm(left as u32, top as u32, (right - left) as u32, (bottom - top) as u32).into_rgb8()
}

/// The share of the lit pixels of `wanted` that have their colour in the middle of their place in `shown`.
fn likeness(shown: &RgbImage, wanted: &RgbImage) -> f32 {
    let scale = [shown.width() as f32 / 292.0, shown.height() as f32 / 240.0];
    let lit: Vec<_> = wanted.enumerate_pixels().filter(|(_, _, color)| color.0 != [0; 3]).collect();
    let alike = lit.iter().filter(|&&(x, y, color)| {
        let found =
            shown.get_pixel(((x as f32 + 0.5) * scale[0]) as u32, ((y as f32 + 0.5) * scale[1]) as u32);
        found.0.iter().zip(color.0).all(|(found, wanted)| found.abs_diff(wanted) < 8)
    });
    alike.count() as f32 / lit.len() as f32
}

fn the_picture_is_the_desktops(engine: Engine) {
    let (server, browser) = (PlainServer::start(), Browser::start(engine));
    browser.resize(1100, 900);
    browser.enter(&server.url("?game=snake"));
    browser.tap_key(F2);
    browser.choose("OPTIONS");
    browser.choose("PICTURE");
    // WebKit does not let on that it has no graphics chip.
    if browser.status()["value"] == "ON" {
        browser.choose("CRT");
    }
    browser.tap_key(key::ESCAPE);
    browser.tap_key(key::ESCAPE);
    browser.choose("COLOUR BARS");
    // The message about reduced flashing has gone by then.
    let later = browser.eval("upright.status().frames + 300");
    browser.hurry_until(&format!("upright.status().frames > {later}"));
    let wanted = image::open(in_repository(BARS)).unwrap().into_rgb8();
    let likeness = likeness(&canvas(&browser), &wanted);
    assert!(likeness > 0.97, "{likeness}");
}

#[test]
#[ignore = "needs a browser"]
fn the_crt_is_a_choice_that_lasts() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    let shades = || canvas(&browser).pixels().map(|color| color.0).collect::<BTreeSet<_>>().len();
    let to_options = || {
        browser.enter(&server.url("?game=robostorm"));
        browser.choose("OPTIONS");
    };
    to_options();
    let flat = shades();
    browser.choose("PICTURE");
    browser.choose("CRT");
    assert!(shades() > 3 * flat);
    to_options();
    let glowing = shades();
    assert!(glowing > 3 * flat, "{flat} shades, and {glowing} on the CRT");
    assert_eq!(browser.console(), [""; 0]);
}

#[test]
#[ignore = "needs a browser"]
fn the_notice_comes_before_a_links_game_unless_the_browser_asks_for_less_motion() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.visit(&server.url("?game=robostorm&start"));
    assert_eq!(browser.status()["screen"], "notice");

    browser.reduce_motion();
    browser.visit(&server.url("?game=snake"));
    browser.choose("OPTIONS");
    let status = browser.status();
    assert_eq!([&status["row"], &status["value"]], ["REDUCED FLASHING", "ON"]);
}

#[test]
#[ignore = "needs a browser"]
fn full_screen_comes_and_goes_by_the_switch_and_by_its_key() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=snake"));
    browser.click("#fullscreen");
    browser.wait_for("document.fullscreenElement && $('#screen').clientHeight === innerHeight");
    browser.settle();
    browser.tap_key(F11);
    browser.wait_for("!document.fullscreenElement");
}
