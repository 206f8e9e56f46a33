//! A driver's process, and the HTTP that reaches it.

use std::fs::File;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use ureq::http::Request;

use crate::{Engine, TIMEOUT, wait_until};

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../..");
/// Holds a page of 1920×1080 with its window's frame.
const DISPLAY_SIZE: &str = "2048x1280";
/// Runs its arguments until its input closes, so that a test which is killed leaves no driver behind.
const UNTIL_INPUT_CLOSES: &str = r#"command -v "$1" || exit; "$@" & read -r _; kill $!; wait"#;

pub(crate) struct Driver {
    process: Child,
    agent: ureq::Agent,
    url: String,
    /// Takes the log, and whatever the browser would keep in the user's own folders.
    _home: TempDir,
}

impl Driver {
    pub(crate) fn start(engine: Engine, wrapper: &[&str]) -> Self {
        // WebKit's driver cannot choose a port and tell it.
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let home = TempDir::new().unwrap();
        let log = home.path().join("driver.log");

        let mut command = Command::new("env");
        command.args(wrapper);
        if engine == Engine::WebKit {
            command.arg(format!("{REPOSITORY}/tools/rig/with_display.sh")).arg(DISPLAY_SIZE);
        }
        command.args(["sh", "-c", UNTIL_INPUT_CLOSES, "sh", engine.driver(), &format!("--port={port}")]);
        // tools/test puts geckodriver there, since Debian has none.
        let path = format!("{}:{REPOSITORY}/target/geckodriver/bin", std::env::var("PATH").unwrap());
        command.env("PATH", path).env("HOME", home.path());
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(File::create(&log).unwrap());

        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(2 * TIMEOUT))
            .build();
        let url = format!("http://127.0.0.1:{port}");
        let mut driver = Self { process: command.spawn().unwrap(), agent: agent.into(), url, _home: home };
        wait_until(&format!("{} answers", engine.driver()), || {
            if driver.process.try_wait().unwrap().is_some() {
                let log = std::fs::read_to_string(&log).unwrap();
                panic!("{} did not start; tools/test installs it. {log}", engine.driver());
            }
            driver.send("GET", "/status", None).is_ok()
        });
        driver
    }

    /// The reply's value, or its error's message.
    pub(crate) fn send(&self, method: &str, path: &str, body: Option<Value>) -> Result<Value, String> {
        let request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url))
            .header("content-type", "application/json")
            .body(body.map(|body| body.to_string()).unwrap_or_default())
            .unwrap();
        let mut response = self.agent.run(request).map_err(|error| error.to_string())?;
        // A screenshot can pass the default limit.
        let reply = response.body_mut().with_config().limit(u64::MAX).read_json::<Value>();
        let value = reply.map_err(|error| error.to_string())?["value"].take();
        if response.status().is_success() {
            Ok(value)
        } else {
            Err(format!("{}: {}", value["error"], value["message"]))
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.process.wait();
    }
}
