//! A browser or a server that lacks something never gives a blank page.

use upright_webdriver::{Browser, Engine, key, wait_until};

use crate::page::Page;
use crate::servers::PlainServer;

#[test]
#[ignore = "needs a browser"]
fn what_the_cabinet_cannot_do_without_is_named() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.before_each_page(
        "if (location.search === '?none') delete window.WebAssembly;
         if (location.search === '?old') {
             WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError('SIMD'));
         }",
    );
    let says = |query: &str, words: &str| {
        browser.cdp("Network.clearBrowserCache", serde_json::json!({}));
        browser.open(&server.url(query));
        browser.wait_for_text(&format!("Upright cannot start: {words}"));
    };
    says("?none", "this browser has no WebAssembly");
    says("?old", "this browser's WebAssembly is too old");
    server.lose("games.", ".wasm");
    says("", "the games could not be downloaded (HTTP 404)");
    server.lose("machine.", ".wasm");
    says("", "the program could not be downloaded (HTTP 404)");
    server.lose("clock.", ".js");
    says("", "part of the page did not load");

    browser.disable_scripts();
    browser.reload();
    browser.wait_for_text("Upright needs JavaScript");
}

#[test]
#[ignore = "needs a browser"]
fn it_plays_on_without_webgl_sound_or_pads_and_a_breakdown_is_named() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.before_each_page(
        "const getContext = HTMLCanvasElement.prototype.getContext;
         HTMLCanvasElement.prototype.getContext = function (kind) {
             return kind === '2d' ? getContext.call(this, kind) : null;
         };
         delete window.AudioContext;
         delete Navigator.prototype.getGamepads;",
    );
    browser.enter(&server.url("?game=starbase"));
    browser.wait_for_text("There will be no sound: this browser has no Web Audio");
    browser.tap_key(key::ENTER);
    assert_eq!(browser.status()["screen"], "game");
    browser.wait_for(
        "$('#screen').getContext('2d').getImageData(0, 0, 292, 240).data.some((it, at) => it && at % 4 < 3)",
    );

    browser.let_run();
    browser
        .eval("void (CanvasRenderingContext2D.prototype.putImageData = () => { throw new Error('gone'); })");
    browser.wait_for_text("Upright has stopped. Reload the page to continue. The error was: gone");
}

#[test]
#[ignore = "needs a browser"]
fn the_picture_comes_back_after_the_graphics_context_is_lost() {
    let (server, browser) = (PlainServer::start(), Browser::start(Engine::Chromium));
    browser.enter(&server.url("?game=snake"));
    browser.eval("void (window.gl = $('#screen').getContext('webgl2'))");
    browser.eval("(window.loss = gl.getExtension('WEBGL_lose_context')).loseContext()");
    browser.settle();
    browser.eval("loss.restoreContext()");
    browser.let_run();
    browser.wait_for("!gl.isContextLost()");
    // A canvas can be read only in the animation frame in which it was drawn.
    let is_lit = "new Promise((done) => requestAnimationFrame(() => {
        const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
        const pixels = new Uint8Array(width * height * 4);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        done(pixels.some((it, at) => it && at % 4 < 3));
    }))";
    wait_until("the picture is back", || browser.eval(is_lit) == true);
}

#[test]
#[ignore = "needs a browser"]
fn firefox_with_cookies_blocked_plays_and_says_that_it_cannot_save() {
    const BLOCK_ALL: u8 = 2;
    let browser = Browser::firefox_with("network.cookie.cookieBehavior", BLOCK_ALL.into());
    let server = PlainServer::start();
    browser.enter(&server.url("?game=robostorm&start"));
    browser.wait_for_text("Nothing can be saved: this browser's storage is blocked");
    browser.wait_for_screen("game");
    browser.eval("dispatchEvent(new Event('pagehide'))");
    browser.wait_for_screen("pause");
}
