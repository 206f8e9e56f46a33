//! Thumbs, pads, and two at one keyboard.

use serde_json::json;
use upright_board::Controls;
use upright_rack::Replay;
use upright_webdriver::{Actions, Browser, Engine, key};

use crate::page::{Page, SHORT_GAME};
use crate::servers::PlainServer;
use upright_testkit::program::Desk;

const PHONE_SCREENS: [(u32, u32); 3] = [(390, 844), (844, 390), (320, 568)];
const TOGETHER: &str = "?game=robostorm&mode=together&lives=1";

/// All that each seat held at some time in the last game, which must verify on the desktop.
fn held_in_last_game(browser: &Browser) -> [Controls; 2] {
    let replay = browser.last_game();
    assert_eq!(Desk::new().write("game", &replay).json("verify game")["over"], true);
    let mut all = [Controls::NONE; 2];
    for [first, second] in Replay::from_bytes(&replay).unwrap().controls() {
        all = [all[0] | first, all[1] | second];
    }
    all
}

fn wait_for_the_end(browser: &Browser) {
    browser.hurry_until("upright.lastGame()");
}

/// To be looked at, in target/tmp.
fn keep_screenshot(browser: &Browser, name: &str) {
    browser.settle();
    browser.screenshot(format!("{}/play-{name}.png", env!("CARGO_TARGET_TMPDIR")));
}

fn tap(browser: &Browser, selector: &str) {
    browser.perform(Actions::new().tap(browser.middle(selector)));
    browser.settle();
}

#[test]
#[ignore = "needs a browser"]
fn two_thumbs_play_a_game_and_the_page_stays_still() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.resize(390, 844);
    browser.visit(&server.url(SHORT_GAME));
    tap(&browser, "#a");
    browser.run_until("!$('#aim').hidden");
    tap(&browser, "#start");
    assert_eq!(browser.status()["screen"], "pause");
    tap(&browser, "#start");

    // One thumb lands on its stick and the other beside its own. They draw apart, as in a pinch.
    let (left, right) = (browser.middle("#move .stick"), browser.point_in("#aim", 0.5, 0.03));
    browser.put_fingers(&[left, right]);
    browser.slide_fingers(&[(left.0 - 60, left.1), (right.0 + 50, right.1 - 50)]);
    browser.settle();
    browser.lift_fingers();
    browser.perform(Actions::new().tap(right).tap(right));
    wait_for_the_end(&browser);

    let expected = Controls::LEFT | Controls::AIM_UP | Controls::AIM_RIGHT;
    assert_eq!(held_in_last_game(&browser), [expected, Controls::NONE]);
    let view = browser.eval("[scrollX, scrollY, visualViewport.scale, visualViewport.offsetTop]");
    assert_eq!(view, json!([0, 0, 1, 0]));
}

#[test]
#[ignore = "needs a browser"]
fn each_modes_controls_are_on_the_screen_under_the_thumbs_and_off_the_picture() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    for (game, shown) in
        [("robostorm", "move start aim"), ("snake", "move start"), ("deadweight", "move start b a")]
    {
        browser.resize(390, 844);
        browser.enter(&server.url(&format!("?game={game}&start")));
        browser.run_until("$('.in-play') && upright.status().frames > 200");
        for (width, height) in PHONE_SCREENS {
            browser.resize(width, height);
            let controls = browser.eval(
                "$$('.stick, .button').filter((control) => control.offsetWidth).map((control) => {
                    const [it, picture] = [control, $('#screen')].map((each) => each.getBoundingClientRect());
                    const isInView = it.left >= 0 && it.right <= innerWidth && it.top >= 0 && it.bottom <= innerHeight;
                    const isClear = it.right <= picture.left || it.left >= picture.right || it.top >= picture.bottom;
                    const isLow = control.matches('#starts *') || it.top + it.height / 2 > innerHeight * 0.45;
                    const isGood = isInView && isClear && isLow && it.width >= 40;
                    return control.closest('[id]').id + (isGood ? '' : JSON.stringify(it));
                }).join(' ')",
            );
            assert_eq!(controls, shown, "{game} at {width}×{height}");
            keep_screenshot(&browser, &format!("{game}-{width}"));
        }
        browser.resize(1920, 1080);
        keep_screenshot(&browser, &format!("{game}-1920"));
    }
}

#[test]
#[ignore = "needs a browser"]
fn two_pads_play_together_and_losing_one_pauses() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.before_each_page(
        "window.rumbled = new Set();
         window.pads = [0, 1].map((index) => ({
             index, id: 'Pad', connected: true, mapping: 'standard', axes: [0, 0, 0, 0],
             buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
             vibrationActuator: { playEffect: async () => rumbled.add(index) },
         }));
         navigator.getGamepads = () => pads;",
    );
    let press_start = |pad: u8| {
        for pressed in [true, false] {
            browser.eval(&format!("pads[{pad}].buttons[9].pressed = {pressed}"));
            browser.settle();
        }
    };
    browser.visit(&server.url(TOGETHER));
    press_start(0);
    press_start(1);
    browser.wait_for_screen("game");

    browser.eval("pads[1].connected = false");
    browser.wait_for_screen("pause");
    browser.eval("pads[1].connected = true");
    press_start(1);
    browser.eval("(pads[0].axes = [-1, 0, 0, 0], pads[1].axes = [0, 1, 1, 0])");
    wait_for_the_end(&browser);
    assert_eq!(held_in_last_game(&browser), [Controls::LEFT, Controls::DOWN | Controls::AIM_RIGHT]);
    assert_eq!(browser.eval("[...rumbled].sort()"), json!([0, 1]));
}

#[test]
#[ignore = "needs a browser"]
fn two_share_the_keyboard_after_a_click_on_the_panels_button() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url(TOGETHER));
    browser.click("#start2");
    browser.wait_for_screen("game");
    browser.perform(Actions::new().key_down('a').key_down(key::DOWN));
    wait_for_the_end(&browser);
    assert_eq!(held_in_last_game(&browser), [Controls::LEFT, Controls::DOWN]);
}

#[test]
#[ignore = "needs a browser"]
fn two_take_turns_on_one_phone() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.resize(844, 390);
    browser.visit(&server.url("?game=robostorm&lives=1"));
    tap(&browser, "#a");
    tap(&browser, "#start2");
    browser.hurry_until("upright.status().status.screen === 'game'");
    wait_for_the_end(&browser);
    let verified = Desk::new().write("game", browser.last_game()).json("verify game");
    assert_eq!(verified["scores"].as_array().unwrap().len(), 2);
    assert_eq!(verified["scores"], browser.eval("upright.status().scores"));
}

#[test]
#[ignore = "needs a browser"]
fn the_wizard_maps_a_hat_that_is_one_axis() {
    const REST: f64 = 3.2857;
    let [up, down, left, right] = [-1.0, 0.142857, 0.714286, -0.428571];
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=robostorm"));
    browser.eval(&format!(
        "void (window.pad = {{
            index: 0, id: 'USB Gamepad (Vendor: 0810 Product: 0001)', connected: true, mapping: '',
            axes: [...Array(9).fill(0), {REST}], buttons: Array.from({{ length: 12 }}, () => ({{ pressed: false }})),
        }}, navigator.getGamepads = () => [pad])"
    ));
    let wait = |frames: u32| {
        let later = browser.eval(&format!("upright.status().frames + {frames}"));
        browser.hurry_until(&format!("upright.status().frames > {later}"));
    };
    let set_hat = |value: f64| {
        browser.eval(&format!("pad.axes[9] = {value}"));
        wait(30);
        browser.eval(
            "['--across', '--down'].map((way) => Math.sign($('#move .stick').style.getPropertyValue(way)))",
        )
    };
    browser.wait_for_screen("wizard");
    browser.tap_key(key::ENTER);
    // Upside down, to tell the answers from the pad's usual layout.
    for value in [down, up, right, left] {
        set_hat(value);
        set_hat(REST);
    }
    for pressed in [true, false] {
        browser.eval(&format!("pad.buttons[9].pressed = {pressed}"));
        wait(30);
    }
    // Tab skips the other questions, and then holding Start saves the answers.
    browser.screenshot(format!("{}/play-hat.png", env!("CARGO_TARGET_TMPDIR")));
    for _ in 0..30 {
        browser.press(key::TAB);
        wait(5);
    }
    browser.eval("pad.buttons[9].pressed = true");
    browser.hurry_until("upright.status().status.screen !== 'wizard'");
    browser.eval("pad.buttons[9].pressed = false");
    let leans = [up, down, left, right, REST].map(set_hat);
    assert_eq!(json!(leans), json!([[0, 1], [0, -1], [1, 0], [-1, 0], [0, 0]]));
}

#[test]
#[ignore = "needs a browser"]
fn a_finger_on_the_picture_chooses_a_game_and_how_to_play_it() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.resize(390, 844);
    browser.visit(&server.url("?game=robostorm"));
    let tap_picture = |x: f64, y: f64| {
        browser.perform(Actions::new().tap(browser.point_in("#screen", x / 292.0, y / 240.0)));
        browser.settle();
    };
    tap(&browser, "#a");
    tap_picture(270.0, 50.0);
    assert_eq!(browser.status()["cartridge"], "deadweight");
    keep_screenshot(&browser, "menu-by-finger");
    tap_picture(60.0, 99.0);
    browser.wait_for_screen("game");
    assert_eq!(browser.status()["cartridge"], "deadweight");
}
