//! Layout, letters and motion.

use serde_json::json;
use upright_board::{Font, Ink, Pen, Screen};
use upright_rack::Rack;
use upright_webdriver::{Browser, Engine, in_browsers};

use super::{assert_fits, open, screenshot, site_with_web, window_sizes};
use crate::rig::attempt::Attempt;
use crate::rig::tally::game;
use crate::rig::{Database, Site, pair, real_game, tally, wait_until};

in_browsers!(
    [chromium: Chromium, webkit: WebKit],
    every_page_fits_a_phone_and_a_projector_and_needs_no_other_host,
    the_pages_letters_are_the_cabinets_dot_for_dot,
    a_picture_that_fails_gives_way_to_words,
    nothing_is_cut_off_on_a_co_op_table_or_the_dailys_card,
);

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

fn every_page_fits_a_phone_and_a_projector_and_needs_no_other_host(engine: Engine) {
    let database = Database::sqlite();
    let site = Site::configured(&database, |config| config.rack = Rack::built_in());
    let mut top = String::new();
    for (number, name) in (0..).zip(PLAYERS) {
        let replay = real_game(number.into(), 400 * (12 - number));
        site.join(name).upload(&replay).json(201);
        top = format!("/games/{}?period=today", replay.game);
    }
    let browser = Browser::start(engine);
    for (name, path) in
        [("home", "/"), ("game", &top), ("score", "/scores/2"), ("signup", "/signup"), ("games", "/games")]
    {
        open(&browser, &site, path);
        for (width, height) in window_sizes(engine) {
            browser.resize(width, height);
            screenshot(&browser, &format!("{name}-{width}"));
            assert_fits(&browser, name, width);
            if name == "game" && height >= 720 && width > height {
                assert_eq!(browser.eval("document.documentElement.scrollHeight"), height, "at {width}");
            }
        }
        let hosts =
            "[...new Set(performance.getEntriesByType('resource').map((r) => new URL(r.name).origin))]";
        assert_eq!(browser.eval(hosts), json!([site.url]));
        assert!(browser.text().contains("cannot tell a person from a program"));
    }
    if engine == Engine::Chromium {
        assert_eq!(browser.console(), [""; 0]);
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_frame_and_the_picture_move_unless_motion_is_reduced() {
    let (database, browser) = (Database::sqlite(), Browser::start(Engine::Chromium));
    let site = Site::start(&database);
    site.join("Ada").upload(&game(1, 123)).json(201);
    let picture = "[$('img').currentSrc.split('/').pop(), $('img').naturalWidth]";
    open(&browser, &site, "/");
    let frame_color = || browser.eval("getComputedStyle($('.screen'), '::before').borderTopColor");
    let first = frame_color();
    wait_until("the frame changes colour", || frame_color() != first);
    browser.click(".score a");
    assert_eq!(browser.eval(picture), json!(["ending.gif", 292]));
    assert!(!browser.text().contains("The picture did not load"));
    let download =
        "fetch($('#download').href).then((r) => r.arrayBuffer()).then((b) => [...new Uint8Array(b)])";
    assert_eq!(browser.eval(download), json!(game(1, 123).to_bytes()));

    browser.reduce_motion();
    for path in ["/", "/games/tally", "/scores/1"] {
        open(&browser, &site, path);
        assert_eq!(browser.eval("document.getAnimations().length"), 0, "{path}");
    }
    assert_eq!(browser.eval(picture), json!(["still.gif", 292]));
}

fn nothing_is_cut_off_on_a_co_op_table_or_the_dailys_card(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    // The date chooses the daily's game, so it is first played on a site that has only one.
    let tally_alone = Site::start(&database);
    Attempt::at_tally(&tally_alone.join("MMMMMMMMMMMMMMMM"), "daily", Some("daily")).score(40);
    drop(tally_alone);
    let site = site_with_web(&database, tally::rack_with(pair::rom()));
    let player = site.join("WWWWWWWWWWWWWWWW");
    player.upload(&pair::finish(pair::start("team", 2, 1), [30, 12])).json(201);
    database.change("UPDATE scores SET score = 1234500, bot = 1");
    // Whether each element lies inside its parent, and holds all its own content.
    let is_whole = |selector: &str| {
        browser.eval(&format!(
            "$$('{selector}').map((part) => {{
                const [own, parent] = [part, part.parentElement].map((it) => it.getBoundingClientRect());
                return own.right <= parent.right + 1 && own.bottom <= parent.bottom + 1 && own.top >= parent.top - 1
                    && part.scrollWidth <= part.clientWidth + 1;
            }}).reduce((all, one) => all && one)"
        ))
    };
    for (width, height) in [window_sizes(engine), vec![(1366, 650)]].concat() {
        browser.resize(width, height);
        open(&browser, &site, "/games/pair?players=2");
        screenshot(&browser, &format!("co-op-{width}"));
        assert_fits(&browser, "co-op", width);
        assert_eq!(is_whole(".cpu, .find .button, .foot > *"), true, "at {width}");
        assert_eq!(browser.eval("$('[name=find]').clientWidth >= 100"), true, "at {width}");
        if height >= 720 && width > height {
            assert_eq!(browser.eval("document.documentElement.scrollHeight"), height, "at {width}");
        }
        open(&browser, &site, "/events/daily");
        screenshot(&browser, &format!("daily-{width}"));
        assert_fits(&browser, "daily", width);
        assert_eq!(is_whole(".card > *, .find .button, .foot > *"), true, "at {width}");
    }
}

fn a_picture_that_fails_gives_way_to_words(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    Site::start(&database).join("Ada").upload(&game(1, 123)).json(201);
    let site = Site::configured(&database, |config| config.rerun_time = std::time::Duration::ZERO);
    open(&browser, &site, "/scores/1");
    browser.wait_for_text("The picture did not load. Reload the page");
    screenshot(&browser, "no-picture");
}

fn the_pages_letters_are_the_cabinets_dot_for_dot(engine: Engine) {
    let (database, browser) = (Database::sqlite(), Browser::start(engine));
    let site = Site::start(&database);
    open(&browser, &site, "/");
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
