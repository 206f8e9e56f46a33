//! What only Chromium can do, through the DevTools protocol.

use serde_json::{Value, json};

use crate::{Browser, Point};

/// A screen with a side shorter than this is a phone's.
const PHONE_SIDE: u32 = 600;

impl Browser {
    /// Sends a DevTools command, and gives its result.
    #[track_caller]
    pub fn cdp(&self, command: &str, parameters: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    pub(crate) fn emulate_screen(&self, width: u32, height: u32) {
        let phone = width.min(height) < PHONE_SIDE;
        let scale = if phone { 2 } else { 1 };
        let screen = json!({ "width": width, "height": height, "mobile": phone, "deviceScaleFactor": scale });
        self.cdp("Emulation.setDeviceMetricsOverride", screen);
        self.cdp("Emulation.setTouchEmulationEnabled", json!({ "enabled": phone, "maxTouchPoints": 5 }));
    }

    /// Puts a finger on each point of a phone's screen, where it stays.
    pub fn put_fingers(&self, points: &[Point]) {
        self.send_touches("touchStart", points);
    }

    /// Moves those fingers, in the same order.
    pub fn slide_fingers(&self, points: &[Point]) {
        self.send_touches("touchMove", points);
    }

    /// Lifts them all.
    pub fn lift_fingers(&self) {
        self.send_touches("touchEnd", &[]);
    }

    fn send_touches(&self, kind: &str, points: &[Point]) {
        let points: Vec<_> = points.iter().map(|(x, y)| json!({ "x": x, "y": y })).collect();
        self.cdp("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    /// Makes the processor this many times slower.
    pub fn throttle(&self, rate: u32) {
        self.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
    }

    /// Turns on `prefers-reduced-motion`.
    pub fn reduce_motion(&self) {
        let features = json!([{ "name": "prefers-reduced-motion", "value": "reduce" }]);
        self.cdp("Emulation.setEmulatedMedia", json!({ "features": features }));
    }

    /// Turns off the page's own scripts. [`Self::eval`] still works.
    pub fn disable_scripts(&self) {
        self.cdp("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    }

    /// Runs a script ahead of those of every page that is opened from now on.
    pub fn before_each_page(&self, script: &str) {
        self.cdp("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    /// What the console has logged since the last call, such as an exception or a refused font.
    pub fn console(&self) -> Vec<String> {
        let entries = self.post("/se/log", json!({ "type": "browser" }));
        let messages = entries.as_array().unwrap().iter().map(|entry| entry["message"].as_str().unwrap());
        // With no graphics chip, Chromium remarks on its own copying of a canvas.
        messages
            .filter(|message| !message.contains("GPU stall due to ReadPixels"))
            .map(String::from)
            .collect()
    }
}
