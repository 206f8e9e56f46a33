//! A score's page plays the whole game.

use serde_json::{Value, json};
use upright_board::{Controls, SECOND, Setup};
use upright_engine::Wasmtime;
use upright_rack::{Rack, Rom, Session, Terms};
use upright_webdriver::{Actions, Browser, Engine, in_browsers, key, wait_until};

use super::{assert_fits, open, screenshot, site_with_web, window_sizes};
use crate::rig::{Database, Site, real_game, strobe, tally};

in_browsers!(
    [chromium: Chromium, webkit: WebKit, firefox: Firefox],
    a_game_plays_pauses_seeks_and_is_linked_to,
);
in_browsers!([chromium_layout: Chromium, webkit_layout: WebKit], the_controls_fit_every_window);

fn open_viewer(browser: &Browser, site: &Site, path: &str) {
    open(browser, site, path);
    browser.wait_for("!$('#viewer').disabled || !$('#viewer-fault').hidden");
    assert_eq!(browser.eval("$('#viewer-fault').textContent"), "");
    browser.wait_for("$('#winding').hidden");
}

fn frame(browser: &Browser) -> u32 {
    browser.eval("$('#seek').valueAsNumber").as_u64().unwrap() as u32
}

fn is_playing(browser: &Browser) -> bool {
    browser.eval("$('#play').getAttribute('aria-label')") == "Pause"
}

/// Each seat's sticks, as steps across and down.
fn sticks(browser: &Browser) -> Value {
    browser
        .eval("$$('.stick').map(({ style }) => ['--x', '--y'].map((axis) => +style.getPropertyValue(axis)))")
}

fn a_game_plays_pauses_seeks_and_is_linked_to(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    let site = site_with_web(&database, Rack::built_in());
    let replay = real_game(1, 20 * SECOND);
    site.join("Ada").upload(&replay).json(201);

    open_viewer(&browser, &site, "/scores/1");
    assert!(!is_playing(&browser) && frame(&browser) == 0);
    browser.click("#watch");
    wait_until("the game plays", || frame(&browser) > 10);
    browser.click("#play");
    let paused_at = frame(&browser);
    browser.perform(Actions::new().pause(200));
    assert!(!is_playing(&browser) && frame(&browser) == paused_at);

    browser.perform(Actions::new().press(key::RIGHT).press(key::RIGHT).press(',').press(key::LEFT));
    browser.wait_for("$('#winding').hidden");
    assert_eq!(frame(&browser), paused_at + 5 * SECOND - 1);

    browser.perform(Actions::new().click(browser.middle("#seek")));
    browser.wait_for("$('#winding').hidden");
    let middle = frame(&browser);
    assert!(middle.abs_diff(replay.frames() / 2) < replay.frames() / 50, "{middle}");
    browser.click("#share");
    let link = browser.eval("$('#link').value").as_str().unwrap().replace(&site.url, "");
    open_viewer(&browser, &site, &link);
    assert!(!is_playing(&browser) && frame(&browser) == middle, "{link}");

    // It stops at the end, and plays again from the start.
    open_viewer(&browser, &site, &format!("/scores/1?t={}", replay.frames() / SECOND - 2));
    browser.click("#speed [value='4']");
    browser.click("#watch");
    wait_until("the game ends", || frame(&browser) == replay.frames() && !is_playing(&browser));
    browser.click("#play");
    wait_until("it begins again", || (1..middle).contains(&frame(&browser)));
}

fn the_controls_fit_every_window(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    let site = site_with_web(&database, Rack::built_in());
    site.join("Joystick_Wizard1").upload(&real_game(1, 60 * SECOND)).json(201);
    for (name, path) in
        [("viewer", "/scores/1?t=0:41"), ("home-play", "/"), ("game-play", "/games/robostorm")]
    {
        if name == "viewer" {
            open_viewer(&browser, &site, path)
        } else {
            open(&browser, &site, path)
        }
        for (width, height) in window_sizes(engine) {
            browser.resize(width, height);
            screenshot(&browser, &format!("{name}-{width}"));
            assert_fits(&browser, name, width);
            if name == "viewer" {
                let top = browser.point_in(".stage", 0.0, 0.0).1;
                let bottom = browser.point_in(".transport", 0.0, 1.0).1;
                assert!(bottom - top <= height as i32, "the picture and the bar show together at {width}");
            }
        }
    }
    if engine == Engine::Chromium {
        assert_eq!(browser.console(), [""; 0]);
    }
    browser.click("[href^='/play/']");
    browser.wait_for("window.upright?.status()");
    assert!(browser.url().ends_with("/play/?game=robostorm&mode=standard"), "{}", browser.url());
}

/// Keeps the loudest sample that has reached the speakers in `window.peak`.
const LISTEN: &str = "
    window.peak = 0;
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target, ...rest) {
        if (target instanceof AudioDestinationNode) {
            const analyser = connect.call(this, new AnalyserNode(this.context));
            const samples = new Float32Array(analyser.fftSize);
            setInterval(() => {
                analyser.getFloatTimeDomainData(samples);
                window.peak = Math.max(window.peak, ...samples);
            }, 20);
        }
        return connect.call(this, target, ...rest);
    };";

#[test]
#[ignore = "needs a browser"]
fn a_game_sounds_unless_muted_and_its_speed_is_the_one_chosen() {
    let (database, browser) = (Database::sqlite(), Browser::start(Engine::Chromium));
    let site = site_with_web(&database, Rack::built_in());
    site.join("Ada").upload(&real_game(1, 60 * SECOND)).json(201);
    browser.before_each_page(LISTEN);
    open_viewer(&browser, &site, "/scores/1?t=5");
    browser.click("#sound");
    browser.click("#watch");
    wait_until("a second has played", || frame(&browser) > 6 * SECOND);
    assert_eq!(browser.eval("peak"), 0);
    browser.click("#sound");
    browser.wait_for("peak > 0.01");

    // A slow machine can only make it slower still.
    browser.click("#speed [value='0.25']");
    let (began, first) = (std::time::Instant::now(), frame(&browser));
    wait_until("half a second has played", || frame(&browser) > first + SECOND / 2);
    assert!(began.elapsed().as_secs_f32() > 1.5);
}

#[test]
#[ignore = "needs a browser"]
fn the_sticks_show_what_each_seat_held() {
    let (database, browser) = (Database::sqlite(), Browser::start(Engine::Chromium));
    let rack = Rack::built_in();
    let rom = rack.find("robostorm").unwrap();
    let setup = Setup::new(rom.info(), 1).in_mode("together").for_players(2);
    let mut session = Session::start(rom, setup, Terms::default()).unwrap();
    let held = [Controls::UP | Controls::LEFT | Controls::AIM_RIGHT, Controls::DOWN | Controls::AIM_UP];
    while !session.ended() {
        let is_held = (SECOND..3 * SECOND).contains(&session.replay().frames());
        session.step(if is_held { held } else { [Controls::NONE; 2] }.into()).unwrap();
    }
    let site = site_with_web(&database, Rack::built_in());
    site.join("Ada").upload(session.replay()).json(201);

    open_viewer(&browser, &site, "/scores/1?t=2");
    assert_eq!(sticks(&browser), json!([[-1, -1], [1, 0], [0, 1], [0, -1]]));
    for (width, height) in window_sizes(Engine::Chromium) {
        browser.resize(width, height);
        screenshot(&browser, &format!("team-{width}"));
        assert_fits(&browser, "a team's score", width);
    }
    browser.press(key::RIGHT);
    wait_until("the sticks are let go", || sticks(&browser) == json!(vec![[0, 0]; 4]));
}

#[test]
#[ignore = "needs a browser"]
fn a_dropped_in_strobe_is_fetched_by_its_hash_and_flashes_only_when_asked() {
    let (database, browser) = (Database::sqlite(), Browser::start(Engine::Chromium));
    let (file, roms) = (strobe::wasm(20 * SECOND), tempfile::TempDir::new().unwrap());
    std::fs::write(roms.path().join("strobe.wasm"), &file).unwrap();
    let earlier = Site::configured(&database, |config| config.add_roms(roms.path()).map(drop).unwrap());
    earlier.join("Ada").upload(&strobe::game(&Rom::from_wasm(&file, &Wasmtime::UNCACHED).unwrap())).json(201);
    // The cartridge has since been taken out, and only the database has it.
    let site = site_with_web(&database, Rack::built_in());
    // How often the picture turns white in 120 frames, stepped one at a time as the key does it.
    let flashes = "(async () => {
        let [flashes, wasWhite] = [0, true];
        const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
        for (let frame = 0; frame < 120; frame++) {
            dispatchEvent(new KeyboardEvent('keydown', { key: '.' }));
            do await new Promise(requestAnimationFrame); while (!$('#winding').hidden);
            pixel.drawImage($('#canvas'), 146, 120, 1, 1, 0, 0, 1, 1);
            const isWhite = pixel.getImageData(0, 0, 1, 1).data[0] > 200;
            if (isWhite && !wasWhite) flashes++;
            wasWhite = isWhite;
        }
        return flashes;
    })()";
    open_viewer(&browser, &site, "/scores/1");
    let held_back = browser.eval(flashes).as_u64().unwrap();
    assert!(held_back < 15, "{held_back}");
    browser.click("#calm");
    assert!(browser.eval(flashes).as_u64().unwrap() >= 19);
}

#[test]
#[ignore = "needs a browser"]
fn the_gif_stays_where_the_game_cannot_be_played() {
    let (database, browser) = (Database::sqlite(), Browser::start(Engine::Chromium));
    // The server has this cartridge built in, and the web folder does not.
    let site = site_with_web(&database, tally::rack());
    site.join("Ada").upload(&tally::game(1, 123)).json(201);
    let shown = "['img', '#viewer', '#watch'].map((part) => $(part).checkVisibility())";
    open(&browser, &site, "/scores/1");
    browser.wait_for_text("The game cannot be played here: ");
    assert_eq!(browser.eval(shown), json!([true, false, false]));
    screenshot(&browser, "viewer-fault");

    browser.disable_scripts();
    browser.reload();
    assert_eq!(browser.eval(shown), json!([true, false, false]));
    assert!(browser.text().contains("upright watch tally-1.replay"));
}
