//! Each browser's engine against wasmtime: the same scores, fuel, pictures and faults, at the same frames.

use upright_webdriver::{Browser, Engine, in_browsers, key, wait_until};

use crate::cartridge::Wat;
use crate::corpus::{self, BAD_FRAME, Game};
use crate::lua_games;
use crate::page::{Page, as_script};
use crate::servers::{PlainServer, in_repository};

in_browsers!(
    [chromium: Chromium, webkit: WebKit, firefox: Firefox],
    twins_and_stored_cartridges_play_as_on_wasmtime,
    misbehaving_cartridges_fault_as_on_wasmtime,
);

fn assert_same(engine: Engine, games: impl IntoIterator<Item = Game>) {
    let (server, browser) = (PlainServer::start(), Browser::start(engine));
    browser.visit(&server.url(""));
    for Game { name, file, replay, result } in games {
        let (file, replay) = (as_script(&file), as_script(&replay));
        let found =
            browser.eval(&format!("upright.digest({file}, {replay}).catch((error) => error.message)"));
        assert_eq!(found, result, "{name}");
    }
}

fn twins_and_stored_cartridges_play_as_on_wasmtime(engine: Engine) {
    let games = corpus::twins().into_iter().chain(corpus::stored(&in_repository("tests/stores")));
    let games = games.chain(["tricky", "gallery"].map(|name| {
        Game::new(name, lua_games::pack(&lua_games::folder(name)), |rom| lua_games::played(rom, 120))
    }));
    assert_same(
        engine,
        games.inspect(|game| assert!(game.result["work"].is_u64() && game.result["fault"].is_null())),
    );
}

fn misbehaving_cartridges_fault_as_on_wasmtime(engine: Engine) {
    let checked = |(game, fault): (Game, Option<&str>)| {
        let (found, name) = (game.result["fault"].as_str(), &game.name);
        assert_eq!(
            found.map(|found| &found[..fault.map_or(0, str::len).min(found.len())]),
            fault,
            "{name}: {found:?}"
        );
        assert_eq!(game.result["frames"], if fault.is_some() { BAD_FRAME } else { 60 }, "{name}");
        game
    };
    let in_lua = lua_games::BAD_GAMES.map(|(code, fault)| {
        (Game::new(code, lua_games::pack(&lua_games::doing_at_a(code)), corpus::press_a_once), Some(fault))
    });
    assert_same(
        engine,
        corpus::misbehaving().into_iter().chain(in_lua).map(checked).chain(corpus::refused()),
    );
}

#[test]
#[ignore = "needs a browser"]
fn the_rewriter_is_fetched_only_for_a_cartridge_file_and_is_then_there_offline() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    let link = server.url("?game=mine");
    let is_the_rewriter = r"/rewriter\.\w+\.wasm/";
    let is_stored = format!(
        "caches.keys().then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
            .then((requests) => requests.flat().some(({{ url }}) => {is_the_rewriter}.test(url)))"
    );
    browser.enter(&server.url("?game=robostorm&start"));
    browser.eval("navigator.serviceWorker.ready.then(() => true)");
    let is_fetched = format!("performance.getEntries().some(({{ name }}) => {is_the_rewriter}.test(name))");
    assert_eq!([browser.eval(&is_fetched), browser.eval(&is_stored)], [false, false]);

    browser.drop_files(&[("mine.wasm", &Wat::new("mine").bytes())]);
    browser.run_until("upright.status().status.cartridge === 'mine'");
    wait_until("it is stored", || browser.eval(&is_stored) == true);
    drop(server);
    browser.visit(&link);
    assert_eq!(browser.status()["cartridge"], "mine");
}

#[test]
#[ignore = "needs a browser"]
fn a_slow_or_failed_download_of_the_rewriter_holds_up_no_built_in_game() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.before_each_page(
        "const real = fetch, held = new Promise((...ends) => ([window.arrive, window.fail] = ends));
        window.fetch = (url, ...rest) => (/rewriter/.test(url) ? held.then(() => real(url)) : real(url, ...rest));",
    );
    browser.enter(&server.url("?game=snake"));
    browser.drop_files(&[("mine.wasm", &Wat::new("mine").bytes())]);
    browser.wait_for_text("Loading mine.wasm");
    browser.tap_key(key::ENTER);
    browser.eval("arrive()");
    browser.wait_for("!$('#message').textContent");
    assert_eq!([&browser.status()["screen"], &browser.status()["cartridge"]], ["game", "snake"]);

    browser.visit(&server.url("?game=robostorm"));
    browser.eval("fail()");
    browser.wait_for_text("The games that you added are kept");

    browser.visit(&server.url("?game=robots"));
    browser.eval("arrive()");
    wait_until("it is in the menu", || {
        browser.tap_key(key::RIGHT);
        browser.status()["cartridge"] == "mine"
    });
}
