//! Online play from end to end, in real time, through a proxy that delays. Screenshots are left in
//! target/tmp/online-*.png.

use serde_json::json;
use upright_board::Setup;
use upright_rack::{Rack, Replay};
use upright_testkit::SlowLink;
use upright_testkit::program::NO_NOTICE;
use upright_webdriver::{Actions, Browser, Engine, key};

use crate::page::Page;
use crate::servers::Site;
use crate::window_rig::{Desk, Running, eventually};

/// Robostorm, where two who stand still are soon dead.
const SHORT_GAME: &str = "/play/?game=robostorm&lives=1";

fn slow_link(site: &Site) -> SlowLink {
    SlowLink::to(site.url("").trim_end_matches("/play/"), 150, 30)
}

fn wait_for(browser: &Browser, condition: &str) {
    browser.wait_for(&format!("window.upright && upright.status().status.{condition}"));
}

/// Presses a key, and waits until the cabinet has seen it.
fn tap(browser: &Browser, key: char) {
    browser.press(key);
    browser.eval("(async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame); })()");
}

fn enter(browser: &Browser, url: &str) {
    browser.open(url);
    wait_for(browser, "screen === 'notice'");
    tap(browser, key::ENTER);
}

fn screenshot(browser: &Browser, name: &str) {
    browser.screenshot(format!("{}/online-{name}.png", env!("CARGO_TARGET_TMPDIR")));
}

/// Gives the link, which is also the page's address.
fn invite(browser: &Browser, link: &SlowLink) -> String {
    enter(browser, &(link.url() + SHORT_GAME));
    for _ in 0..20 {
        if browser.status()["tab"] != "ONLINE" {
            tap(browser, key::DOWN);
        }
    }
    (0..2).for_each(|_| tap(browser, ' '));
    wait_for(browser, "link && !$('#invite').hidden");
    assert_eq!(browser.status()["link"], browser.url());
    browser.url()
}

fn finished_game(browser: &Browser) -> Replay {
    browser.wait_for("upright.lastGame()");
    assert_eq!(browser.status()["online"]["desyncs"], 0);
    Replay::from_bytes(&browser.last_game()).unwrap()
}

fn assert_both_played(replay: &Replay) {
    assert!(Rack::built_in().verify(replay).unwrap().over);
    assert!((0..2).all(|seat| replay.controls().any(|held| !held[seat].is_empty())));
}

#[test]
#[ignore = "needs Firefox and WebKit"]
fn firefox_plays_webkit_through_a_hidden_tab_and_a_reload() {
    let (site, host, friend) =
        (Site::start(&[]), Browser::start(Engine::Firefox), Browser::start(Engine::WebKit));
    let link = slow_link(&site);
    enter(&friend, &invite(&host, &link));
    for browser in [&host, &friend] {
        browser.perform(Actions::new().key_down('w'));
    }
    wait_for(&friend, "frame > 10");

    let tab = host.tab();
    host.new_tab();
    wait_for(&friend, "hold === 'PAUSED BY PLAYER 1'");
    let frame = friend.status()["frame"].take();
    friend.reload();
    wait_for(&friend, "screen === 'online-game'");
    wait_for(&friend, &format!("frame === {frame} && upright.status().status.seat === 2"));
    host.switch_to(&tab);
    tap(&host, key::ENTER);

    let replay = finished_game(&host);
    assert_eq!(replay, finished_game(&friend));
    assert_both_played(&replay);
    assert_eq!(friend.kept_scores(), [u64::from(replay.scores[0] + replay.scores[1])]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_guest_who_closes_the_tab_gets_the_seat_back_and_a_second_tab_does_not() {
    let (site, browser) = (Site::start(&[]), Browser::start(Engine::Chromium));
    let address = invite(&browser, &slow_link(&site));
    let first = browser.tab();
    browser.new_tab();
    let second = browser.tab();
    browser.switch_to(&first);
    browser.command("DELETE", "/window", None);
    browser.switch_to(&second);
    for seat in [1, 2] {
        browser.open(&address);
        wait_for(&browser, "seat");
        assert_eq!(browser.status()["seat"], seat);
        browser.new_tab();
    }
}

#[test]
#[ignore = "needs Chromium and a display"]
fn the_window_plays_chromium_through_a_broken_connection() {
    let (site, browser, desk) = (Site::start(&[]), Browser::start(Engine::Chromium), Desk::silent(320, 240));
    let link = slow_link(&site);
    let address = invite(&browser, &link);
    screenshot(&browser, "invitation");
    desk.write_settings(NO_NOTICE);
    let _window: Running = desk.switch_on(&mut desk.upright(&format!("--no-crt --join {address}")));
    desk.xdotool("keydown s");
    browser.perform(Actions::new().key_down('w'));
    wait_for(&browser, "frame > 10");
    link.cut();
    wait_for(&browser, "hold === 'CONNECTION LOST'");
    wait_for(&browser, "hold === null");
    screenshot(&browser, "game");

    let replay = finished_game(&browser);
    assert_both_played(&replay);
    eventually("the window to keep the same replay", || {
        let mut files = desk.data().join("replays").read_dir().ok()?.flatten();
        files.find(|file| std::fs::read(file.path()).is_ok_and(|bytes| bytes == replay.to_bytes()))
    });
    assert_eq!(desk.complaints().lines().filter(|line| *line == address).count(), 1);
}

#[test]
#[ignore = "needs Chromium"]
fn beat_this_plays_a_scores_seed_unranked() {
    let (site, browser, rack) = (Site::start(&[]), Browser::start(Engine::Chromium), Rack::built_in());
    let rom = rack.find("robostorm").unwrap();
    let mut game = rom.start(&Setup::new(rom.info(), u64::MAX - 7)).unwrap();
    while !game.ended() {
        game.step([upright_board::Controls::AIM_LEFT; 2].into()).unwrap();
    }
    browser.open(&site.url("../signup"));
    let player = json!({ "name": "Ada", "initials": "AL", "password": "correct horse" });
    browser.eval(&format!(
        "(async () => {{
            const post = (path, body, headers) => fetch('/api/v1/' + path, {{ method: 'POST', body, headers }});
            await post('users', JSON.stringify({player}));
            const {{ token }} = await (await post('tokens', JSON.stringify({player}))).json();
            await post('scores', new Uint8Array({}), {{ Authorization: 'Bearer ' + token }});
        }})()",
        json!(game.replay().to_bytes())
    ));
    browser.open(&site.url("../scores/1"));
    screenshot(&browser, "beat-this");
    browser.enter(browser.eval("$('#beat').href").as_str().unwrap());
    browser.wait_for_screen("game");
    assert_eq!(browser.status()["record"], game.replay().scores[0]);
    browser.hurry_until("upright.lastGame()");
    let mine = Replay::from_bytes(&browser.last_game()).unwrap();
    assert!(mine.setup == game.replay().setup && mine.practice);
}
