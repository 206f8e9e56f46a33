//! The pages in real browsers. Screenshots are left in target/tmp/site-*.png.

mod account;
mod event;
mod look;
mod play;
mod signup;
mod tables;
mod viewer;

use std::path::Path;

use upright_rack::Rack;
use upright_webdriver::{Browser, Engine};

use crate::rig::{Client, Database, Site};

const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../dist/web");

fn site_with_web(database: &Database, rack: Rack) -> Site {
    assert!(Path::new(WEB).is_dir(), "run tools/web");
    Site::configured(database, |config| {
        config.rack = rack;
        config.web = Some(WEB.into());
    })
}

fn open(browser: &Browser, site: &Client, path: &str) {
    browser.open(&format!("{}{path}", site.url));
    browser.eval("document.fonts.ready.then(() => true)");
}

fn screenshot(browser: &Browser, name: &str) {
    let suffix =
        if browser.engine() == Engine::Chromium { String::new() } else { format!("-{}", browser.engine()) };
    browser.screenshot(format!("{}/site-{name}{suffix}.png", env!("CARGO_TARGET_TMPDIR")));
}

/// The sizes that pages must fit. Only Chromium can be as narrow as a phone.
fn window_sizes(engine: Engine) -> Vec<(u32, u32)> {
    let phones = if engine == Engine::Chromium { vec![(320, 640), (390, 844)] } else { vec![(600, 844)] };
    [phones, vec![(844, 390), (1024, 768), (1280, 720), (1920, 1080)]].concat()
}

/// Nothing is wider than the window, or spills out of its frame.
#[track_caller]
fn assert_fits(browser: &Browser, name: &str, width: u32) {
    let page_width = browser.eval("document.documentElement.scrollWidth").as_u64().unwrap();
    assert!(page_width <= width.into(), "{name} is {page_width} wide at {width}");
    let spills = "$$('.screen').some((screen) => screen.scrollWidth > screen.clientWidth)";
    assert_eq!(browser.eval(spills), false, "{name} spills at {width}");
}

/// All of an element can be seen without scrolling.
#[track_caller]
fn assert_in_view(browser: &Browser, selector: &str) {
    let place = browser.eval(&format!(
        "(({{ top, bottom }}) => [top, innerHeight - bottom])($('{selector}').getBoundingClientRect())"
    ));
    assert!(place.as_array().unwrap().iter().all(|gap| gap.as_f64().unwrap() >= 0.0), "{selector}: {place}");
}
