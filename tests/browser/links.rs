//! Cartridges that come from `?cart=URL`, or from MORE GAMES.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, RwLock};
use std::thread;

use serde_json::json;
use upright_rack::{Rom, sha256_hex};
use upright_webdriver::{Browser, Engine, in_browsers, key, wait_until};

use crate::cartridge::Wat;
use crate::files::{score_once, scoring};
use crate::page::Page;
use crate::servers::{PlainServer, Site};
use crate::site::get;

in_browsers!([chromium: Chromium], a_link_is_kept_follows_its_file_and_replaces_no_other_game);

const SHARED: &str = "200 OK\r\nAccess-Control-Allow-Origin: *";

/// Somebody else's web server, which gives one answer to every request.
#[derive(Clone)]
struct Host {
    port: u16,
    /// A request waits while a test holds this.
    answer: Arc<RwLock<Vec<u8>>>,
    heard: Arc<Mutex<String>>,
}

impl Host {
    fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let host = Self {
            port: listener.local_addr().unwrap().port(),
            answer: Arc::default(),
            heard: Arc::default(),
        };
        let serving = host.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let host = serving.clone();
                thread::spawn(move || host.serve(&stream));
            }
        });
        host
    }

    fn serve(&self, mut stream: &TcpStream) -> std::io::Result<()> {
        let head = BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let head = Vec::from_iter(head).join("\n").to_lowercase();
        *self.heard.lock().unwrap() += &head;
        let answer = self.answer.read().unwrap().clone();
        stream.write_all(&answer)
    }

    fn answer(&self, head: &str, body: &[u8]) {
        *self.answer.write().unwrap() =
            [format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n").as_bytes(), body].concat();
    }

    fn link(&self, name: &str) -> String {
        format!("?cart=http://127.0.0.1:{}/{name}", self.port)
    }
}

#[track_caller]
fn wait_for_game(browser: &Browser, id: &str) {
    browser.run_until(&format!("upright.status().status.cartridge === '{id}'"));
}

fn a_link_is_kept_follows_its_file_and_replaces_no_other_game(engine: Engine) {
    let (site, host, browser) = (Site::start(&[]), Host::start(), Browser::start(engine));
    let link = site.url(&host.link("mine.wasm"));
    browser.enter(&site.url(""));
    browser.eval("document.cookie = 'secret=1; path=/'");
    host.answer(SHARED, &scoring(100).bytes());
    browser.visit(&link);
    wait_for_game(&browser, "mine");
    score_once(&browser);
    let heard = host.heard.lock().unwrap().clone();
    assert!(
        heard.contains("get /mine.wasm") && !heard.contains("cookie") && !heard.contains("referer"),
        "{heard}"
    );

    host.answer(SHARED, &scoring(200).bytes());
    browser.visit(&format!("{link}&mode=two"));
    browser.run_until("upright.status().status.mode === 'two'");
    browser.wait_for("$('#message').textContent === ''");

    host.answer(SHARED, &scoring(7).bytes());
    browser.open(&site.url(&host.link("strangers.wasm")));
    browser.wait_for_text("TEST has a cabinet and scores of its own");
    browser.take_over_clock();
    browser.tap_key(key::ENTER);
    score_once(&browser);
    assert_eq!(browser.kept_scores(), [7]);

    host.answer("404 Not Found\r\nAccess-Control-Allow-Origin: *", b"");
    browser.reload();
    browser.take_over_clock();
    browser.wait_for_text("This is the version that you kept");
    assert_eq!(browser.kept_scores(), [7]);
    browser.command("POST", "/back", Some(json!({})));
    assert_eq!(browser.url(), format!("{link}&mode=two"));

    browser.visit(&format!("{link}&start"));
    browser.wait_for_text("This is the version that you kept");
    browser.run_until("upright.status().status.score === 200");
    assert_eq!(browser.kept_scores(), [100]);
}

#[test]
#[ignore = "needs a browser"]
fn a_link_that_fails_says_why_and_a_slow_one_interrupts_no_game() {
    let (server, host, browser) = (PlainServer::start(), Host::start(), Browser::start(Engine::Chromium));
    let (link, cartridge) = (server.url(&host.link("mine.wasm")), scoring(1).bytes());
    browser.before_each_page(
        "const wait = setTimeout;
         if (location.search.endsWith('&hurry')) window.setTimeout = (job, time) => wait(job, time === 30000 ? 1 : time)",
    );
    browser.enter(&server.url("?cart=data:application/wasm,"));
    browser
        .wait_for_text("The link's game cannot be opened: its address must begin with https:// or http://");
    let cut_short = format!("{SHARED}\r\nContent-Length: {}", cartridge.len() + 1);
    for (head, body, cause) in [
        ("200 OK", &cartridge[..], "does not let other sites read its files (CORS)"),
        (SHARED, b"<html>", "it is not a cartridge"),
        (SHARED, &vec![0; Rom::MAX_FILE_BYTES + 1], "larger than the limit of 4 MiB"),
        (&cut_short, &cartridge, "cut short"),
        (SHARED, &Wat::new("mine").without("step").bytes(), "upright_step"),
    ] {
        host.answer(head, body);
        browser.open(&link);
        browser.wait_for_text(cause);
    }

    host.answer(SHARED, &cartridge);
    let stalled = host.answer.write().unwrap();
    browser.open(&link);
    browser.wait_for_text("Loading the game from 127.0.0.1");
    assert_eq!(browser.eval("'upright' in window"), false, "the self-test waits for the link's game");
    browser.open(&format!("{link}&hurry"));
    browser.wait_for_text("took too long");
    browser.visit(&format!("{link}&game=snake"));
    browser.wait_for_text("Loading the game from 127.0.0.1");
    browser.tap_key(key::ENTER);
    drop(stalled);
    browser.wait_for_text("TEST opens when you go back to the menu");
    assert_eq!(browser.status()["screen"], "game");
    browser.tap_key(key::ESCAPE);
    browser.tap_key(key::ESCAPE);
    wait_for_game(&browser, "mine");
}

#[test]
#[ignore = "needs a browser"]
fn a_game_that_the_site_gets_during_a_visit_is_fetched_from_the_menu_and_kept() {
    let (site, browser) = (Site::start(&[]), Browser::start(Engine::Chromium));
    browser.enter(&site.url("?game=snake"));
    browser.wait_for_reply("/api/v1/games");
    publish(&site, &browser, &scoring(100).bytes());
    browser.choose("MORE GAMES");
    browser.run_until("upright.status().status.value === 'GET'");
    browser.tap_key(' ');
    wait_for_game(&browser, "mine");
    score_once(&browser);
    browser.click("#show-replays");
    assert_eq!(browser.eval("$('#added-games .game').textContent"), "MINE");
}

/// Puts a file in the site's roms folder, in place of the last, and waits until it is listed.
fn publish(site: &Site, browser: &Browser, file: &[u8]) {
    site.add(file);
    wait_until("the site lists it", || get(browser, "/api/v1/games").to_string().contains(&sha256_hex(file)));
}

#[test]
#[ignore = "needs a browser"]
fn a_links_game_that_the_site_gets_later_takes_over_no_other_link_and_shares_no_table() {
    let (site, host, browser) = (Site::start(&[]), Host::start(), Browser::start(Engine::Chromium));
    let link = site.url(&host.link("mine.wasm"));
    browser.enter(&site.url(""));
    host.answer(SHARED, &scoring(100).bytes());
    browser.visit(&link);
    browser.run_until("upright.status().status.standing === 'NOT RANKED: THE SITE DOES NOT HAVE THIS GAME'");

    publish(&site, &browser, &scoring(200).bytes());
    browser.visit(&site.url("?game=vacancy"));
    browser.wait_for("performance.getEntriesByType('resource').some(({ name }) => /rewriter/.test(name))");
    browser
        .wait_for("performance.getEntriesByType('resource').some(({ name }) => /v1.cartridges/.test(name))");
    // Files are compiled in turn, so the site's is in the menu once this one is done.
    browser.eval(&format!("upright.digest({:?}, []).catch(() => 0)", scoring(1).bytes()));
    assert_eq!(browser.status()["cartridge"], "vacancy");

    host.answer(SHARED, &scoring(7).bytes());
    browser.open(&link);
    browser.wait_for_text("TEST has a cabinet and scores of its own");
}

#[test]
#[ignore = "needs a browser"]
fn a_saved_game_outlasts_the_sites_file_of_it() {
    let (site, browser) = (Site::start(&[]), Browser::start(Engine::Chromium));
    browser.enter(&site.url(""));
    publish(&site, &browser, &scoring(100).bytes());
    browser.visit(&site.url("?game=mine&start"));
    browser.run_until("upright.status().status.score === 100");
    browser.tap_key('p');
    browser.wait_for_screen("pause");

    publish(&site, &browser, &scoring(200).bytes());
    browser.visit(&site.url("?game=mine"));
    browser.wait_for_screen("go-on");
    browser.tap_key(key::ENTER);
    browser.wait_for_screen("pause");
    browser.tap_key(key::ENTER);
    browser.wait_for_screen("game");
    assert_eq!(browser.status()["score"], 100);
}
