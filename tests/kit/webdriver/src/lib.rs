//! Real browsers for tests, driven over W3C WebDriver. Whatever fails panics with the driver's message.

mod actions;
mod chromium;
mod driver;
mod engine;

use std::path::Path;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

pub use actions::{Actions, Point, key};
pub use engine::Engine;

use driver::Driver;

/// How long anything is waited for.
const TIMEOUT: Duration = Duration::from_secs(90);
/// The key under which WebDriver gives an element's id.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

/// One browser with a new, empty profile. It closes when this is dropped.
pub struct Browser {
    engine: Engine,
    driver: Driver,
    /// `/session/ID`.
    session: String,
}

impl Browser {
    /// Opens a blank page of 1280×720.
    pub fn start(engine: Engine) -> Self {
        Self::start_under(engine, &[])
    }

    /// The same, with the driver run by a command such as tools/rig/with_audio.sh.
    pub fn start_under(engine: Engine, wrapper: &[&str]) -> Self {
        Self::start_with(engine, wrapper, engine.capabilities())
    }

    /// Firefox, with one of its preferences changed.
    pub fn firefox_with(preference: &str, value: Value) -> Self {
        let mut capabilities = Engine::Firefox.capabilities();
        capabilities["moz:firefoxOptions"]["prefs"][preference] = value;
        Self::start_with(Engine::Firefox, &[], capabilities)
    }

    fn start_with(engine: Engine, wrapper: &[&str], capabilities: Value) -> Self {
        let driver = Driver::start(engine, wrapper);
        let wanted = json!({ "capabilities": { "alwaysMatch": capabilities } });
        let reply = driver.send("POST", "/session", Some(wanted));
        let reply = reply.unwrap_or_else(|error| panic!("{engine} did not start: {error}"));
        let session = format!("/session/{}", reply["sessionId"].as_str().unwrap());
        let browser = Self { engine, driver, session };
        browser.post("/timeouts", json!({ "script": TIMEOUT.as_millis() }));
        browser.resize(1280, 720);
        browser
    }

    /// Which browser this is.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// Sends a command of the session, and gives its value.
    #[track_caller]
    pub fn command(&self, method: &str, path: &str, body: Option<Value>) -> Value {
        match self.driver.send(method, &format!("{}{path}", self.session), body) {
            Ok(value) => value,
            Err(error) => panic!("{}: {method} {path}: {error}", self.engine),
        }
    }

    #[track_caller]
    fn post(&self, path: &str, body: Value) -> Value {
        self.command("POST", path, Some(body))
    }

    /// Sizes the page, in CSS pixels. The windows of WebKit and Firefox go no narrower than about 500.
    /// Chromium takes any size, and is a phone with a touch screen if a side is under 600.
    pub fn resize(&self, width: u32, height: u32) {
        if self.engine == Engine::Chromium {
            return self.emulate_screen(width, height);
        }
        let what = format!("the page is {width}×{height}");
        wait_until(&what, || {
            let window = self.command("GET", "/window/rect", None);
            let page = self.eval("({ width: innerWidth, height: innerHeight })");
            if page == json!({ "width": width, "height": height }) {
                return true;
            }
            let frame = |side: &str| (window[side].as_i64().unwrap() - page[side].as_i64().unwrap()).max(0);
            let outer_width = i64::from(width) + frame("width");
            let outer_height = i64::from(height) + frame("height");
            self.post("/window/rect", json!({ "width": outer_width, "height": outer_height }));
            false
        });
    }

    /// Goes to an address, and waits for the page to load.
    #[track_caller]
    pub fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    /// Loads the page again.
    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// The address that is shown.
    pub fn url(&self) -> String {
        self.command("GET", "/url", None).as_str().unwrap().into()
    }

    /// The handle of the tab that commands go to.
    pub fn tab(&self) -> String {
        self.command("GET", "/window", None).as_str().unwrap().into()
    }

    /// Opens a blank tab, switches to it and gives its handle.
    pub fn new_tab(&self) -> String {
        let opened = self.post("/window/new", json!({ "type": "tab" }));
        let handle = opened["handle"].as_str().unwrap();
        self.switch_to(handle);
        handle.into()
    }

    /// Closes the tab that commands go to. Switch to another afterwards.
    pub fn close_tab(&self) {
        self.command("DELETE", "/window", None);
    }

    /// Brings a tab to the front, and sends the commands that follow to it.
    pub fn switch_to(&self, handle: &str) {
        self.post("/window", json!({ "handle": handle }));
    }

    /// The value of a JavaScript expression, awaited if it is a promise. In it, `$` finds an element and
    /// `$$` an array of them.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = (selector) => document.querySelector(selector);
             const $$ = (selector) => [...document.querySelectorAll(selector)];
             return {expression}"
        );
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// Waits until a JavaScript expression is truthy.
    #[track_caller]
    pub fn wait_for(&self, expression: &str) {
        let test = format!("Boolean({expression})");
        wait_until(&format!("{expression} in {}", self.engine), || self.eval(&test) == true);
    }

    /// The page's text, with single spaces.
    pub fn text(&self) -> String {
        let text = self.eval("document.body?.innerText ?? ''");
        text.as_str().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Waits until [`Self::text`] has these words.
    #[track_caller]
    pub fn wait_for_text(&self, words: &str) {
        let shown = holds_in_time(|| self.text().contains(words));
        assert!(shown, "{} never showed {words:?}, but: {}", self.engine, self.text());
    }

    #[track_caller]
    fn on_element(&self, selector: &str, action: &str, body: Value) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        self.post(&format!("/element/{}/{action}", found[ELEMENT].as_str().unwrap()), body);
    }

    /// Scrolls to an element and clicks it. It fails if another element covers it.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.on_element(selector, "click", json!({}));
    }

    /// Types over what a field holds.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.on_element(selector, "clear", json!({}));
        // WebKit refuses to type nothing.
        if !text.is_empty() {
            self.on_element(selector, "value", json!({ "text": text }));
        }
    }

    /// The point of the window that lies these fractions across and down an element.
    #[track_caller]
    pub fn point_in(&self, selector: &str, across: f64, down: f64) -> Point {
        let rect = self.eval(&format!("$({}).getBoundingClientRect().toJSON()", json!(selector)));
        let side = |name: &str| rect[name].as_f64().unwrap();
        ((side("x") + across * side("width")) as i32, (side("y") + down * side("height")) as i32)
    }

    /// The middle of an element.
    #[track_caller]
    pub fn middle(&self, selector: &str) -> Point {
        self.point_in(selector, 0.5, 0.5)
    }

    /// Works the keys, the mouse and the fingers. A key that is left down stays down. Chromium cannot lift
    /// a finger in a later call: use [`Self::put_fingers`] for that.
    #[track_caller]
    pub fn perform(&self, actions: Actions) {
        self.post("/actions", actions.into_json());
    }

    /// Presses and releases one key.
    #[track_caller]
    pub fn press(&self, key: char) {
        self.perform(Actions::new().press(key));
    }

    /// Saves what the window shows as a PNG.
    pub fn screenshot(&self, path: impl AsRef<Path>) {
        let encoded = self.command("GET", "/screenshot", None);
        std::fs::write(path, BASE64_STANDARD.decode(encoded.as_str().unwrap()).unwrap()).unwrap();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Ending the session is what closes the browser.
        let _ = self.driver.send("DELETE", &self.session, None);
    }
}

/// Asks ten times a second, and fails after a minute and a half.
#[track_caller]
pub fn wait_until(what: &str, holds: impl FnMut() -> bool) {
    assert!(holds_in_time(holds), "gave up waiting until {what}");
}

fn holds_in_time(mut holds: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while !holds() {
        if began.elapsed() > TIMEOUT {
            return false;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    true
}

/// Makes each function of an [`Engine`] an ignored test in each of the engines named:
/// `in_browsers!([chromium: Chromium, webkit: WebKit], first_test, second_test)`.
#[macro_export]
macro_rules! in_browsers {
    ([$($module:ident: $engine:ident),+], $($test:ident),+ $(,)?) => {
        $crate::in_browsers!(@engines [$($module: $engine),+] [$($test),+]);
    };
    (@engines [$($module:ident: $engine:ident),+] $tests:tt) => {
        $(mod $module {
            $crate::in_browsers!(@tests $engine $tests);
        })+
    };
    (@tests $engine:ident [$($test:ident),+]) => {
        $(#[test]
        #[ignore = "needs a browser"]
        fn $test() {
            super::$test($crate::Engine::$engine);
        })+
    };
}
