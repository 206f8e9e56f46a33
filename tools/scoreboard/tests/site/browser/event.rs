//! An event's page, as a projector shows it.

use serde_json::json;
use upright_board::{SECOND, Screen};
use upright_picture::Picture;
use upright_rack::{Rack, Session};
use upright_webdriver::{Browser, Engine, in_browsers, wait_until};

use super::{assert_fits, open, screenshot, site_with_web, window_sizes};
use crate::rig::attempt::Attempt;
use crate::rig::operator::done;
use crate::rig::{Database, program};

in_browsers!([chromium: Chromium, webkit: WebKit], the_game_being_played_is_re_run_and_its_player_wins);

const NAME: &str = "<i>Friday</i> & co";

/// The sum of the picture's red, green and blue bytes, each weighted by its place.
fn checksum(session: &mut Session) -> u64 {
    let (mut screen, mut picture) = (Screen::default(), Picture::default());
    screen.calm = true;
    session.draw(&mut screen).unwrap();
    picture.update(&screen);
    (0..).zip(picture.to_rgb()).map(|(place, byte)| place * u64::from(byte)).sum()
}

const CANVAS_CHECKSUM: &str = "$('#live').getContext('2d').getImageData(0, 0, 292, 240).data
    .filter((_, place) => place % 4 < 3).reduce((sum, byte, place) => sum + place * byte, 0)";

/// The pilot plays at the pace of play.
fn play_seconds(attempt: &mut Attempt, seconds: u32) {
    for _ in 0..seconds {
        std::thread::sleep(std::time::Duration::from_secs(1));
        attempt.play(SECOND, |session| session.pilot().unwrap().seats);
    }
}

fn the_game_being_played_is_re_run_and_its_player_wins(engine: Engine) {
    let (database, browser, rack) = (Database::sqlite(), Browser::start(engine), Rack::built_in());
    let site = site_with_web(&database, rack.clone());
    let rules = "--game robostorm --mode together --set wave=5 --limit 6 --tries 2 --closes +90m";
    let added =
        program().args(["--database", &database.url, "add-event", NAME]).args(rules.split(' ')).output();
    assert!(added.unwrap().status.success());
    let ada = site.join("Joystick_Wizard1");
    open(&browser, &site, "/events/1");
    assert!(browser.text().contains(&format!("{NAME} ROBOSTORM together, wave 5, 0:06 per game, 2 tries")));
    let countdown = || browser.eval("$('#countdown').textContent").as_str().unwrap().to_owned();
    let first = countdown();
    wait_until("the clock runs down", || countdown() < first && countdown().starts_with("1:2"));
    screenshot(&browser, "event-empty");

    // A second player joins in mid-game. With no more controls, the picture stands at the same frame.
    let mut attempt = Attempt::begin(&ada, "first", rack.find("robostorm").unwrap(), "together", Some("1"));
    play_seconds(&mut attempt, 2);
    attempt.is_joined = true;
    play_seconds(&mut attempt, 2);
    browser.wait_for(&format!("$('#live').dataset.frame === '{}'", 4 * SECOND));
    let wanted = checksum(&mut attempt.session);
    wait_until("the pictures agree", || browser.eval(CANVAS_CHECKSUM) == wanted);
    assert_eq!(browser.eval("$('.watched b').textContent"), "JOY");
    screenshot(&browser, "event-live");

    play_seconds(&mut attempt, 2);
    let score = attempt.upload()["score"].take();
    browser.wait_for_text(&format!("New leader JOY Joystick_Wizard1 {score}"));
    browser.wait_for("$('#live').hidden && !$('#occasion').hasChildNodes()");
    for (width, height) in window_sizes(engine) {
        browser.resize(width, height);
        screenshot(&browser, &format!("event-{width}"));
        assert_fits(&browser, "an event", width);
        if height >= 720 && width > height {
            assert_eq!(browser.eval("document.documentElement.scrollHeight"), height, "at {width}");
        }
    }

    database.close_events();
    browser.wait_for_text(&format!("Winner JOY Joystick_Wizard1 {score}"));
    screenshot(&browser, "event-over");
    assert_eq!(
        browser.eval("[$('#countdown'), $('i'), $('.qr').naturalWidth > 0]"),
        json!([null, null, true])
    );
    browser.click(".score a");
    browser.wait_for_text("Event rank 1st of 1");
    browser.click("#back");
    browser.wait_for("$('#event tr[aria-current]')");

    done(&database, &["remove-event", "1"]);
    browser.wait_for_text("it may have been removed");
}

#[test]
#[ignore = "needs a browser"]
fn the_projector_keeps_the_screen_on_with_or_without_a_wake_lock() {
    let (database, browser) = (Database::sqlite(), Browser::start(Engine::Chromium));
    let site = site_with_web(&database, Rack::built_in());
    browser.resize(1920, 1080);
    open(&browser, &site, "/events/daily");
    browser.eval("(navigator.wakeLock.request = async (kind) => (window.locked = kind), 0)");
    browser.wait_for("document.dispatchEvent(new Event('visibilitychange')) && window.locked === 'screen'");

    // As over plain HTTP.
    browser.eval("(delete Navigator.prototype.wakeLock, import('/awake.js?again').then(() => 0))");
    browser.wait_for("$('#awake').videoWidth > 0 && !$('#awake').paused");
    screenshot(&browser, "event-awake");
}
