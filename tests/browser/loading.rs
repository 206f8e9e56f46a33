//! The cabinet starts before its games have come.

use std::fs;

use upright_rack::Rack;
use upright_webdriver::{Browser, Engine, key};

use crate::cartridge::Wat;
use crate::page::{F2, Page};
use crate::servers::{PlainServer, web_folder};

#[test]
#[ignore = "needs the web folder"]
fn no_game_is_in_the_module_that_shows_the_first_picture() {
    let module = |start: &str| {
        let mut names = web_folder().read_dir().unwrap().map(|file| file.unwrap().file_name());
        let name =
            names.find(|name| name.to_str().is_some_and(|it| it.starts_with(start) && it.ends_with(".wasm")));
        String::from_utf8_lossy(&fs::read(web_folder().join(name.unwrap())).unwrap()).into_owned()
    };
    let (machine, games) = (module("machine."), module("games."));
    for rom in Rack::built_in().roms() {
        let tagline = &rom.info().tagline;
        assert_eq!([machine.contains(tagline), games.contains(tagline)], [false, true], "{tagline}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_games_are_fetched_after_the_first_picture_and_a_link_and_a_dropped_file_wait_for_them() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.before_each_page(
        "const realFetch = fetch;
         window.fetch = async (url, ...rest) => {
             if (String(url).includes('/games.')) {
                 window.picturesBefore = performance.getEntriesByName('first picture').length;
                 await new Promise((done) => (window.letTheGamesCome = done));
             }
             return realFetch(url, ...rest);
         };",
    );
    browser.open(&server.url("?game=starbase&start"));
    browser.wait_for("window.letTheGamesCome");
    assert_eq!(browser.eval("picturesBefore"), 1);

    // Past the notice, and then at the self-test.
    for key in [key::ENTER, key::ENTER, F2, key::ESCAPE] {
        browser.press(key);
        browser.eval("new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100))");
    }
    browser.screenshot(format!("{}/play-loading.png", env!("CARGO_TARGET_TMPDIR")));
    browser.eval("letTheGamesCome()");
    browser.take_over_clock();
    let status = browser.status();
    assert_eq!([&status["screen"], &status["cartridge"]], ["game", "starbase"]);

    browser.open(&server.url(""));
    browser.wait_for("window.letTheGamesCome");
    browser.drop_files(&[("mine.wasm", &Wat::new("mine").bytes())]);
    browser.eval("letTheGamesCome()");
    browser.take_over_clock();
    browser.run_until("upright.status().status.cartridge === 'mine'");
}
