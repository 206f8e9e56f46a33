//! Headless Chromium, driven over WebDriver. It needs `chromedriver` on the PATH.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::Client;

pub struct Chromium {
    driver: Child,
    session: Client,
}

impl Chromium {
    pub fn start() -> Self {
        let driver =
            Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut driver = driver.expect("chromedriver is not installed");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        let mut browser =
            Self { session: Client::new(format!("http://127.0.0.1:{}/session", port.unwrap())), driver };

        let mut flags =
            vec!["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--hide-scrollbars"];
        flags.extend(["--disable-background-networking", "--disable-component-update", "--disable-sync"]);
        flags.push("--disable-dev-shm-usage");
        // Chromium's sandbox does not start as root.
        if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
            flags.push("--no-sandbox");
        }
        let wanted =
            json!({ "goog:chromeOptions": { "args": flags }, "goog:loggingPrefs": { "browser": "ALL" } });
        let session = browser.call("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session.url += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.resize(1280, 720);
        browser
    }

    #[track_caller]
    fn call(&self, path: &str, body: Value) -> Value {
        self.session.post(path, body).json(200)["value"].take()
    }

    fn emulate(&self, what: &str, parameters: Value) {
        self.call("/goog/cdp/execute", json!({ "cmd": format!("Emulation.{what}"), "params": parameters }));
    }

    /// Anything under 600 wide is a phone.
    pub fn resize(&self, width: u32, height: u32) {
        let (phone, scale) = if width < 600 { (true, 2) } else { (false, 1) };
        let screen = json!({ "width": width, "height": height, "mobile": phone, "deviceScaleFactor": scale });
        self.emulate("setDeviceMetricsOverride", screen);
    }

    pub fn reduce_motion(&self) {
        let features = json!([{ "name": "prefers-reduced-motion", "value": "reduce" }]);
        self.emulate("setEmulatedMedia", json!({ "features": features }));
    }

    /// The page's own scripts, that is; [`Self::eval`] still works.
    pub fn disable_scripts(&self) {
        self.emulate("setScriptExecutionDisabled", json!({ "value": true }));
    }

    pub fn open(&self, site: &Client, path: &str) {
        self.call("/url", json!({ "url": format!("{}{path}", site.url) }));
    }

    /// The value of a JavaScript expression, in which `$` finds an element.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        let script = format!("const $ = (selector) => document.querySelector(selector); return {expression}");
        self.call("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// The page's text, with single spaces.
    pub fn text(&self) -> String {
        let text = self.eval("document.body?.innerText ?? ''");
        text.as_str().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn act(&self, selector: &str, action: &str, body: Value) {
        let found = self.call("/element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.call(&format!("/element/{id}/{action}"), body);
    }

    pub fn click(&self, selector: &str) {
        self.act(selector, "click", json!({}));
    }

    pub fn fill(&self, selector: &str, text: &str) {
        self.act(selector, "clear", json!({}));
        self.act(selector, "value", json!({ "text": text }));
    }

    /// What the console has logged, such as a refused font or a breach of the security policy.
    pub fn complaints(&self) -> Value {
        self.call("/se/log", json!({ "type": "browser" }))
    }

    /// Leaves a picture in target/tmp, for a person to look at.
    pub fn screenshot(&self, name: &str) {
        let png =
            BASE64_STANDARD.decode(self.session.get("/screenshot").json(200)["value"].as_str().unwrap());
        std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("site-{name}.png")), png.unwrap())
            .unwrap();
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // Ending the session is what closes the browser.
        if matches!(self.driver.try_wait(), Ok(None)) {
            self.session.send("DELETE", "", &[]);
        }
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
