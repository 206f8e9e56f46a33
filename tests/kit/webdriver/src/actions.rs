//! Keys, the mouse and fingers, as a list of steps that happen one after another.

use std::collections::BTreeSet;

use serde_json::{Value, json};

/// CSS pixels from the window's top left.
pub type Point = (i32, i32);

/// WebDriver's codes for the keys that type nothing. Any other key is its own character.
#[allow(missing_docs)]
pub mod key {
    pub const BACKSPACE: char = '\u{e003}';
    pub const TAB: char = '\u{e004}';
    pub const ENTER: char = '\u{e006}';
    pub const SHIFT: char = '\u{e008}';
    pub const CONTROL: char = '\u{e009}';
    pub const ESCAPE: char = '\u{e00c}';
    pub const END: char = '\u{e010}';
    pub const HOME: char = '\u{e011}';
    pub const LEFT: char = '\u{e012}';
    pub const UP: char = '\u{e013}';
    pub const RIGHT: char = '\u{e014}';
    pub const DOWN: char = '\u{e015}';
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Clock,
    Keyboard,
    Mouse,
    Finger(u8),
}

/// Steps for [`crate::Browser::perform`].
#[derive(Default)]
#[must_use]
pub struct Actions {
    steps: Vec<(Source, Value)>,
}

impl Actions {
    /// No steps yet.
    pub fn new() -> Self {
        Self::default()
    }

    fn then(mut self, source: Source, step: Value) -> Self {
        self.steps.push((source, step));
        self
    }

    fn move_to(self, pointer: Source, (x, y): Point) -> Self {
        self.then(pointer, json!({ "type": "pointerMove", "x": x, "y": y, "duration": 0 }))
    }

    /// Waits.
    pub fn pause(self, milliseconds: u32) -> Self {
        self.then(Source::Clock, json!({ "type": "pause", "duration": milliseconds }))
    }

    /// Holds a key.
    pub fn key_down(self, key: char) -> Self {
        self.then(Source::Keyboard, json!({ "type": "keyDown", "value": key }))
    }

    /// Lets a key go.
    pub fn key_up(self, key: char) -> Self {
        self.then(Source::Keyboard, json!({ "type": "keyUp", "value": key }))
    }

    /// Presses a key and lets it go at once.
    pub fn press(self, key: char) -> Self {
        self.key_down(key).key_up(key)
    }

    /// Moves the mouse.
    pub fn mouse_to(self, point: Point) -> Self {
        self.move_to(Source::Mouse, point)
    }

    /// Holds the left button.
    pub fn mouse_down(self) -> Self {
        self.then(Source::Mouse, json!({ "type": "pointerDown", "button": 0 }))
    }

    /// Lets the left button go.
    pub fn mouse_up(self) -> Self {
        self.then(Source::Mouse, json!({ "type": "pointerUp", "button": 0 }))
    }

    /// Clicks whatever is at a point.
    pub fn click(self, point: Point) -> Self {
        self.mouse_to(point).mouse_down().mouse_up()
    }

    /// Clicks the right button at a point.
    pub fn right_click(self, point: Point) -> Self {
        let steps = ["pointerDown", "pointerUp"].map(|kind| json!({ "type": kind, "button": 2 }));
        steps.into_iter().fold(self.mouse_to(point), |actions, step| actions.then(Source::Mouse, step))
    }

    /// Puts a finger down. Fingers are told apart by any numbers.
    pub fn touch(self, finger: u8, point: Point) -> Self {
        self.slide(finger, point).then(Source::Finger(finger), json!({ "type": "pointerDown", "button": 0 }))
    }

    /// Moves a finger.
    pub fn slide(self, finger: u8, point: Point) -> Self {
        self.move_to(Source::Finger(finger), point)
    }

    /// Lifts a finger.
    pub fn lift(self, finger: u8) -> Self {
        self.then(Source::Finger(finger), json!({ "type": "pointerUp", "button": 0 }))
    }

    /// Touches a point with one finger, and lifts it.
    pub fn tap(self, point: Point) -> Self {
        self.touch(0, point).lift(0)
    }

    /// WebDriver runs one list for each source, side by side, so each idles through the others' steps.
    pub(crate) fn into_json(self) -> Value {
        let idle = json!({ "type": "pause", "duration": 0 });
        let sources: BTreeSet<Source> = self.steps.iter().map(|(source, _)| *source).collect();
        let mut lists = Vec::new();
        for source in sources {
            let mut list = match source {
                Source::Clock => json!({ "id": "clock", "type": "none" }),
                Source::Keyboard => json!({ "id": "keyboard", "type": "key" }),
                Source::Mouse => pointer("mouse", "mouse"),
                Source::Finger(finger) => pointer(&format!("finger {finger}"), "touch"),
            };
            let steps = self.steps.iter().map(|(owner, step)| if *owner == source { step } else { &idle });
            list["actions"] = steps.cloned().collect();
            lists.push(list);
        }
        json!({ "actions": lists })
    }
}

fn pointer(id: &str, kind: &str) -> Value {
    json!({ "id": id, "type": "pointer", "parameters": { "pointerType": kind } })
}
