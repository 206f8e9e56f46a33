//! Whole games, their sound, and their pace.

use std::path::Path;

use serde_json::{Map, Value, json};
use upright_webdriver::{Browser, Engine, in_browsers, key};

use crate::page::{F2, Page, SHORT_GAME};
use crate::servers::{PlainServer, in_repository};
use upright_testkit::program::Desk;

in_browsers!(
    [chromium: Chromium, webkit: WebKit, firefox: Firefox],
    a_game_by_keys_is_heard_verifies_on_the_desktop_and_is_kept,
    every_recorded_game_gives_its_result,
);

pub fn listening(engine: Engine, wav: &Path) -> Browser {
    let rig = in_repository("tools/rig/with_audio.sh");
    Browser::start_under(engine, &[rig.to_str().unwrap(), wav.to_str().unwrap()])
}

/// For how many seconds a recording is well above silence.
pub fn seconds_of_sound(wav: &Path) -> f32 {
    let samples: Vec<i16> = hound::WavReader::open(wav).unwrap().samples().map(Result::unwrap).collect();
    let is_loud = |hundredth: &&[i16]| hundredth.iter().any(|sample| sample.unsigned_abs() > 500);
    samples.chunks(480).filter(is_loud).count() as f32 / 100.0
}

fn a_game_by_keys_is_heard_verifies_on_the_desktop_and_is_kept(engine: Engine) {
    let (server, desk) = (PlainServer::start(), Desk::new());
    let browser = listening(engine, &desk.path("heard.wav"));
    browser.resize(800, 600);
    browser.enter(&server.url(SHORT_GAME));
    browser.fight_to_the_end();
    browser.sign_the_score();

    let score = browser.status()["score"].as_u64().unwrap();
    let verified = desk.write("game.replay", browser.last_game()).json("verify game.replay");
    assert_eq!((&verified["score"], &verified["over"]), (&json!(score), &json!(true)));
    let fetched = browser.eval("performance.getEntriesByType('resource').map((entry) => entry.name)");
    for url in fetched.as_array().unwrap() {
        assert!(url.as_str().unwrap().starts_with(&server.url("")), "it fetched {url}");
    }

    browser.visit(&server.url(""));
    // The cabinet runs on while its games load.
    let screen = browser.status()["screen"].take();
    assert!(screen == "boot" || screen == "self-test", "the notice has been answered, but it shows {screen}");
    assert_eq!(browser.kept_scores(), [score]);
    browser.click("#show-replays");
    browser.click("#replays .watch");
    browser.wait_for_screen("replay");
    drop(browser);
    assert!(seconds_of_sound(&desk.path("heard.wav")) > 0.5);
}

fn every_recorded_game_gives_its_result(engine: Engine) {
    let (server, browser) = (PlainServer::start(), Browser::start(engine));
    browser.visit(&server.url(""));
    let files = in_repository("tests/games").read_dir().unwrap().map(|file| file.unwrap().path());
    let replays: Vec<_> = files.filter(|path| path.extension().unwrap() == "replay").collect();
    assert!(replays.len() >= 9);
    for replay in replays {
        let outcome = browser.eval(&format!("upright.verify({:?})", std::fs::read(&replay).unwrap()));
        // Through the browser too, where 0.0 is 0.
        let recorded = std::fs::read_to_string(replay.with_extension("json")).unwrap();
        for (key, value) in
            serde_json::from_value::<Map<String, Value>>(browser.eval(&format!("({recorded})"))).unwrap()
        {
            assert_eq!(outcome[&key], value, "{key} of {}", replay.display());
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_tune_is_heard_with_no_other_sound() {
    let (server, desk) = (PlainServer::start(), Desk::new());
    let browser = listening(Engine::Chromium, &desk.path("heard.wav"));
    browser.enter(&server.url("?game=deadweight"));
    browser.tap_key(F2);
    browser.choose("SOUND TEST");
    browser.choose("DEADWEIGHT");
    // Round the top of the list, to the last tune.
    [key::UP, key::UP, ' '].into_iter().for_each(|key| browser.tap_key(key));
    let later = browser.eval("upright.status().frames + 420");
    browser.run_until(&format!("upright.status().frames > {later}"));
    drop(browser);
    let seconds = seconds_of_sound(&desk.path("heard.wav"));
    assert!(seconds > 4.0, "{seconds} s");
}

#[test]
#[ignore = "needs a browser"]
fn a_page_that_is_not_secure_is_heard_and_keeps_scores() {
    let (server, desk) = (PlainServer::start(), Desk::new());
    let browser = listening(Engine::Chromium, &desk.path("heard.wav"));
    browser.enter(&server.insecure_url(SHORT_GAME));
    assert_eq!(browser.eval("[isSecureContext, 'locks' in navigator]"), json!([false, false]));
    browser.fight_to_the_end();
    browser.sign_the_score();
    browser.visit(&server.insecure_url(""));
    assert_eq!(browser.kept_scores().len(), 1);
    drop(browser);
    assert!(seconds_of_sound(&desk.path("heard.wav")) > 0.5);
}

#[test]
#[ignore = "needs a browser"]
fn status_is_what_capture_prints() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.visit(&server.url(""));
    let mut in_page = browser.eval("upright.status()");
    in_page["frames"] = 1.into();
    assert_eq!(in_page, Desk::new().json("capture --frames 1 --data-dir data"));
}

#[test]
#[ignore = "needs a browser"]
fn every_display_gets_sixty_steps_a_second_and_a_stall_is_not_made_up() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.resize(640, 600);
    browser.enter(&server.url("?game=snake"));
    // The test becomes the display, and time stands still within each of its frames.
    browser.eval("void (window.requestAnimationFrame = (animate) => (window.animate = animate))");
    browser.wait_for("window.animate");
    browser.eval("(window.now = performance.now(), performance.now = () => 0, animate(now))");
    let steps_in_each_frame = |hertz: f64, frames: u32| -> Vec<u32> {
        let steps = browser.eval(&format!(
            "Array.from({{ length: {frames} }}, (_, frame) => {{
                const before = upright.status().frames;
                now += 1000 / {hertz};
                const jitter = frame % 2 ? 0.5 : -0.5;
                animate(now + jitter);
                return upright.status().frames - before;
            }})"
        ));
        serde_json::from_value(steps).unwrap()
    };
    for hertz in [30, 50, 75, 144, 240] {
        let steps: u32 = steps_in_each_frame(hertz.into(), hertz).iter().sum();
        assert!((59..=61).contains(&steps), "{steps} steps at {hertz} Hz");
    }
    assert_eq!(steps_in_each_frame(60.0, 60), [1; 60]);
    assert_eq!(steps_in_each_frame(0.2, 1), [12]);
}

#[test]
#[ignore = "needs a browser"]
fn a_hidden_tab_pauses_the_game() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=robostorm&start"));
    browser.wait_for_screen("game");
    let playing = browser.tab();
    browser.new_tab();
    browser.switch_to(&playing);
    browser.wait_for_screen("pause");
    browser.tap_key(key::ENTER);
    assert_eq!(browser.status()["screen"], "game");
}

#[test]
#[ignore = "needs a browser"]
fn a_link_opens_its_game_and_mode_or_says_what_is_wrong() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=Snake&mode=arcade&utm_source=friend"));
    let status = browser.status();
    assert_eq!([&status["screen"], &status["cartridge"], &status["mode"]], ["menu", "snake", "arcade"]);
    assert_eq!(browser.eval("$('#message').textContent"), "");

    browser.visit(&server.url("?game=robostorm&lives=many&start"));
    browser.wait_for_text("lives must be");
    assert_eq!(browser.status()["screen"], "menu");
    browser.visit(&server.url("?game=<b>pong"));
    browser.wait_for_text("there is no cartridge \"<b>pong\"");
}

#[test]
#[ignore = "needs a browser"]
fn an_iphone_is_heard_with_its_silent_switch_on_and_after_a_call() {
    let (server, desk) = (PlainServer::start(), Desk::new());
    let browser = listening(Engine::Chromium, &desk.path("heard.wav"));
    // As Safari does: an output that a call has interrupted refuses to resume.
    browser.before_each_page(
        "navigator.audioSession = { type: 'auto' };
         window.AudioContext = class extends AudioContext {
             constructor() { super(); window.output = this; }
             get state() { return this.isInCall ? 'interrupted' : super.state; }
             resume() { return this.isInCall ? Promise.reject(new DOMException('', 'InvalidStateError')) : super.resume(); }
         };",
    );
    browser.enter(&server.url("?game=robostorm&lives=1"));
    browser.wait_for("window.output?.state === 'running'");
    assert_eq!(browser.eval("navigator.audioSession.type"), "playback");
    browser.eval("(output.isInCall = true, output.suspend())");

    browser.tap_key(key::ENTER);
    browser.fight_to_the_end();
    assert_eq!(browser.eval("$('#message').textContent"), "");
    browser.click("#sound");
    browser.run_until("navigator.audioSession.type === 'ambient'");
    drop(browser);
    assert!(seconds_of_sound(&desk.path("heard.wav")) > 0.5);
}

#[test]
#[ignore = "needs a browser"]
fn the_screen_is_kept_awake_only_in_play() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.before_each_page(
        "window.locks = 0;
         navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });",
    );
    browser.enter(&server.url("?game=robostorm"));
    for (key, locks) in [('x', 0), (key::ENTER, 1), ('p', 0), ('p', 1)] {
        browser.tap_key(key);
        assert_eq!(browser.eval("locks"), locks, "at {}", browser.status()["screen"]);
    }
}
