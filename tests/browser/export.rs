//! Pages that `upright export` has written.

use serde_json::json;
use upright_testkit::program::Desk;
use upright_webdriver::{Browser, Engine, in_browsers, key};

use crate::files::{score_once, scoring};
use crate::page::Page;
use crate::play::{listening, seconds_of_sound};
use crate::servers::{PlainServer, in_repository, web_folder};

in_browsers!(
    [chromium: Chromium, webkit: WebKit, firefox: Firefox],
    an_export_is_heard_and_keeps_its_scores_on_a_disk_and_plays_in_a_sandbox,
);

fn export(desk: &Desk, name: &str, cartridge: &[u8]) -> Vec<u8> {
    let mut command =
        desk.write("it.wasm", cartridge).command(&format!("export it.wasm --html {name} --web"));
    let output = command.arg(web_folder()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    desk.read(name)
}

fn an_export_is_heard_and_keeps_its_scores_on_a_disk_and_plays_in_a_sandbox(engine: Engine) {
    let (desk, server) = (Desk::new(), PlainServer::start());
    let page = export(&desk, "game.html", &scoring(100).bytes());
    let (browser, on_disk) =
        (listening(engine, &desk.path("heard.wav")), format!("file://{}", desk.path("game.html").display()));
    browser.enter(&on_disk);
    score_once(&browser);
    assert_eq!(
        browser.eval("[document.title, $('h1').textContent, $('#message').textContent]"),
        json!(["TEST", "TEST", ""])
    );
    browser.visit(&on_disk);
    assert_eq!(browser.kept_scores(), [100]);
    browser.tap_key(key::RIGHT);
    assert_eq!(browser.status()["cartridge"], "mine");

    server.write("game.html", &page);
    server.write(
        "frame.html",
        br#"<iframe sandbox="allow-scripts" src="game.html" width="800" height="600"></iframe>"#,
    );
    browser.open(&server.url("frame.html"));
    browser.command("POST", "/frame", Some(json!({ "id": 0 })));
    browser.take_over_clock();
    browser.wait_for_text("Nothing can be saved");
    browser.eval(
        "void (window.AudioWorkletNode = new Proxy(AudioWorkletNode, {
            construct: (kind, given) => (window.voice = new kind(...given)) }))",
    );
    browser.click("#marquee");
    browser.tap_key(key::ENTER);
    score_once(&browser);
    assert_eq!(browser.kept_scores(), [100]);
    browser.wait_for("window.voice");
    drop(browser);
    let seconds = seconds_of_sound(&desk.path("heard.wav"));
    assert!(seconds > 0.5, "{seconds} s");
}

#[test]
#[ignore = "needs a browser"]
fn exports_on_one_host_share_a_store_only_as_versions_of_one_game() {
    let (desk, server, browser) = (Desk::new(), PlainServer::start(), Browser::start(Engine::Chromium));
    let mut strangers = scoring(7);
    strangers.info["author"] = json!("BOB");
    for (name, wat) in
        [("first.html", scoring(100)), ("second.html", scoring(200)), ("strangers.html", strangers)]
    {
        server.write(name, &export(&desk, name, &wat.bytes()));
    }
    browser.enter(&server.url("first.html"));
    score_once(&browser);
    let fetched =
        "performance.getEntriesByType('resource').filter(({ name }) => !/^(blob|data):/.test(name))";
    assert_eq!(browser.eval(fetched), json!([]));
    assert_eq!(browser.console(), [""; 0]);
    browser.drop_files(&[("other.wasm", &scoring(1).bytes())]);
    browser.wait_for_text("other.wasm: this page plays only its own game");

    // A game that is saved as its tab closes waits where every page of the origin can see it.
    browser.visit(&server.url("first.html?start"));
    browser.run_until("upright.status().frames > 200");
    for other in ["strangers.html", ""] {
        browser.visit(&server.url(other));
        assert_eq!((&browser.status()["screen"], browser.kept_scores()), (&json!("notice"), vec![]));
    }

    browser.visit(&server.url("second.html"));
    assert_eq!((&browser.status()["screen"], browser.kept_scores()), (&json!("go-on"), vec![100]));
    browser.click("#show-replays");
    browser.click("#replays .watch");
    browser.wait_for_screen("replay");
}

#[test]
#[ignore = "needs a browser"]
fn an_export_is_played_by_touch() {
    let (desk, browser) = (Desk::new(), Browser::start(Engine::Chromium));
    export(&desk, "game.html", &std::fs::read(in_repository("tests/stores/1/cave-run.wasm")).unwrap());
    browser.resize(390, 844);
    browser.visit(&format!("file://{}", desk.path("game.html").display()));
    for screen in ["menu", "game"] {
        browser.put_fingers(&[browser.middle("#start")]);
        browser.settle();
        browser.lift_fingers();
        browser.settle();
        assert_eq!(browser.status()["screen"], screen);
    }
    browser.screenshot(format!("{}/play-export.png", env!("CARGO_TARGET_TMPDIR")));
}
