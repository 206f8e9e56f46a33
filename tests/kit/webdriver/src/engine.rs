//! How each browser is started, so that it speaks to no host but the test's own.

use std::fmt;
use std::process::Command;

use serde_json::{Value, json};

/// A browser, as Debian packages it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// chromium and chromium-driver, headless.
    Chromium,
    /// webkit2gtk-driver, on a virtual display.
    WebKit,
    /// firefox-esr, headless, through geckodriver.
    Firefox,
}

impl Engine {
    /// The driver's program.
    pub(crate) fn driver(self) -> &'static str {
        match self {
            Self::Chromium => "chromedriver",
            Self::WebKit => "WebKitWebDriver",
            Self::Firefox => "geckodriver",
        }
    }

    pub(crate) fn capabilities(self) -> Value {
        match self {
            Self::Chromium => json!({
                "goog:chromeOptions": { "args": chromium_flags() },
                "goog:loggingPrefs": { "browser": "ALL" },
            }),
            Self::WebKit => json!({}),
            Self::Firefox => json!({
                "moz:firefoxOptions": { "args": ["-headless"], "prefs": firefox_preferences() },
            }),
        }
    }
}

/// In small letters, to go in a file's name.
impl fmt::Display for Engine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&format!("{self:?}").to_lowercase())
    }
}

fn chromium_flags() -> Vec<&'static str> {
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--hide-scrollbars",
        "--no-first-run",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        // WebGL without a graphics card.
        "--enable-unsafe-swiftshader",
    ];
    // Chromium's sandbox does not start as root.
    if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
        flags.push("--no-sandbox");
    }
    flags
}

fn firefox_preferences() -> Value {
    json!({
        // Tests name their servers by number, so this stops whatever the rest miss.
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "app.normandy.enabled": false,
        "browser.newtabpage.enabled": false,
        "browser.region.network.url": "",
        "browser.safebrowsing.malware.enabled": false,
        "browser.safebrowsing.phishing.enabled": false,
        "datareporting.healthreport.uploadEnabled": false,
        "dom.push.connection.enabled": false,
        "extensions.update.enabled": false,
        "media.gmp-manager.updateEnabled": false,
    })
}
