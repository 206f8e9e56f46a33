//! Each browser's engine against wasmtime: the same scores, fuel, pictures and faults, at the same frames.

use upright_webdriver::{Browser, Engine, in_browsers};

use crate::cartridge::Wat;
use crate::corpus::{self, BAD_FRAME, Game};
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
    assert_same(engine, corpus::misbehaving().into_iter().map(checked).chain(corpus::refused()));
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
    upright_webdriver::wait_until("it is stored", || browser.eval(&is_stored) == true);
    drop(server);
    browser.visit(&link);
    assert_eq!(browser.status()["cartridge"], "mine");
}
