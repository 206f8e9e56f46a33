//! The cabinet's page, worked as a visitor works it.

use serde_json::{Value, json};
use upright_webdriver::{Actions, Browser, key};

/// Robostorm, where standing still and firing scores a little and soon ends the game.
pub const SHORT_GAME: &str = "?game=robostorm&lives=1&start";

pub const F2: char = '\u{e032}';

pub trait Page {
    /// Opens it, and waits until it is ready to play. Time then stands still, but in the methods that let it run.
    fn visit(&self, url: &str);
    /// As `visit`, for a page that is already loading.
    fn take_over_clock(&self);
    /// As `visit`, and goes past the notice if that shows.
    fn enter(&self, url: &str);
    /// The `status` of `upright.status()`.
    fn status(&self) -> Value;
    /// Lets time run until a JavaScript expression is truthy.
    fn run_until(&self, expression: &str);
    /// The same, many times as fast.
    fn hurry_until(&self, expression: &str);
    /// Lets time run from now on.
    fn let_run(&self);
    fn wait_for_screen(&self, name: &str);
    /// Waits, with time standing still, until the site has answered a request for this path.
    fn wait_for_reply(&self, path: &str);
    /// Lets time run until the cabinet has seen what was last done.
    fn settle(&self);
    fn tap_key(&self, key: char);
    /// Moves down a list to this row, and presses A.
    fn choose(&self, row: &str);
    /// Fires all round by the keys until a game is over, with some points.
    fn fight_to_the_end(&self);
    /// From GAME OVER, through the initials to the tables.
    fn sign_the_score(&self);
    fn last_game(&self) -> Vec<u8>;
    fn drop_files(&self, files: &[(&str, &[u8])]);
    /// The scores in the list of replays.
    fn kept_scores(&self) -> Vec<u64>;
}

#[track_caller]
fn run_clock(browser: &Browser, speed: u32, until: &str) {
    let held = browser.eval(&format!("clock.runUntil(() => {until}, {speed})"));
    assert_eq!(held, true, "gave up waiting until {until}, at {}", browser.status());
}

impl Page for Browser {
    #[track_caller]
    fn visit(&self, url: &str) {
        self.open(url);
        self.take_over_clock();
    }

    #[track_caller]
    fn take_over_clock(&self) {
        self.wait_for("window.upright || $('#trouble:not([hidden])')?.innerText.includes('Upright')");
        assert_eq!(self.eval("$('#trouble').hidden"), true, "{}", self.text());
        self.eval(&format!("(() => {{ {} }})()", include_str!("clock.js")));
    }

    #[track_caller]
    fn enter(&self, url: &str) {
        self.visit(url);
        if self.status()["screen"] == "notice" {
            self.tap_key(key::ENTER);
        }
    }

    fn status(&self) -> Value {
        self.eval("upright.status().status")
    }

    #[track_caller]
    fn run_until(&self, expression: &str) {
        run_clock(self, 1, expression);
    }

    #[track_caller]
    fn hurry_until(&self, expression: &str) {
        run_clock(self, 12, expression);
    }

    fn let_run(&self) {
        self.eval("clock.speed = 1");
    }

    #[track_caller]
    fn wait_for_screen(&self, name: &str) {
        self.run_until(&format!("upright.status().status.screen === '{name}'"));
    }

    #[track_caller]
    fn wait_for_reply(&self, path: &str) {
        self.wait_for(&format!("performance.getEntriesByName(location.origin + '{path}').length"));
    }

    fn settle(&self) {
        let later = self.eval("upright.status().frames + 3");
        self.run_until(&format!("upright.status().frames > {later}"));
    }

    fn tap_key(&self, key: char) {
        self.press(key);
        self.settle();
    }

    fn choose(&self, row: &str) {
        for _ in 0..20 {
            let status = self.status();
            if status["row"] == row || status["tab"] == row {
                return self.tap_key(' ');
            }
            self.tap_key(key::DOWN);
        }
        panic!("there is no row {row}");
    }

    fn fight_to_the_end(&self) {
        self.wait_for_screen("game");
        for aim in [key::UP, key::RIGHT, key::DOWN, key::LEFT].into_iter().cycle() {
            let later = self.eval("upright.status().frames + 20");
            self.perform(Actions::new().key_down(aim));
            self.run_until(&format!("upright.status().frames > {later}"));
            self.perform(Actions::new().key_up(aim));
            let status = self.status();
            // With some points in hand, there is nothing left to do but die.
            if status["screen"] != "game" || status["score"] != 0 {
                break;
            }
        }
        self.hurry_until("upright.status().status.screen !== 'game'");
        // Once in a long while, every shot misses.
        if self.eval("upright.status().score") == 0 {
            self.hurry_until("upright.status().status.screen === 'scores'");
            self.tap_key(key::ENTER);
            self.fight_to_the_end();
        }
    }

    fn sign_the_score(&self) {
        self.hurry_until("upright.status().status.screen === 'initials'");
        for _ in 0..3 {
            self.tap_key(' ');
        }
        self.wait_for_screen("scores");
    }

    fn last_game(&self) -> Vec<u8> {
        serde_json::from_value(self.eval("[...upright.lastGame()]")).unwrap()
    }

    fn drop_files(&self, files: &[(&str, &[u8])]) {
        self.eval(&format!(
            "(() => {{
                const dataTransfer = new DataTransfer();
                for (const [name, bytes] of {}) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
                $('#screen').dispatchEvent(new DragEvent('drop', {{ dataTransfer, bubbles: true }}));
            }})()",
            json!(files)
        ));
    }

    fn kept_scores(&self) -> Vec<u64> {
        self.click("#show-replays");
        let scores = self.eval("$$('#replays .score').map((score) => Number(score.textContent))");
        self.click("#replays .quiet");
        serde_json::from_value(scores).unwrap()
    }
}

/// An expression for these bytes. A browser reads a string far sooner than a long array.
pub fn as_script(bytes: &[u8]) -> String {
    let letters: String = bytes.iter().copied().map(char::from).collect();
    format!("Uint8Array.from({}, (letter) => letter.charCodeAt(0))", json!(letters))
}
