//! What is known of the user's keyboard: its layout's letters, the keys that the desktop has moved,
//! and the strokes that wait for a frame.

use std::collections::BTreeMap;

use keyboard_types::Code;

use crate::input::Input;
use crate::{Panel, Stroke, Typed};

/// Keystrokes kept for one frame; more than any typist makes during a stall.
const MOST_STROKES: usize = 1024;

#[derive(Default)]
pub(crate) struct Keyboard {
    /// The letter that each key has been seen to make in the user's layout.
    pub letters: BTreeMap<Code, char>,
    /// Whether a key that is not bound has been struck, which shows that there is a keyboard.
    pub is_proven: bool,
    pub strokes: Vec<Stroke>,
    /// The key that was last pressed to make text. A key that was held before the typing began makes none.
    pub typing_key: Option<Code>,
    /// For each position that is down, the key that it counts as.
    down: BTreeMap<Code, Code>,
}

impl Panel {
    pub(crate) fn press_key(&mut self, mut stroke: Stroke) {
        let position = stroke.key;
        stroke.key = self.key_meant(&stroke);
        if let Some(key) = stroke.key
            && !stroke.repeat
        {
            if let Some(before) = self.keyboard.down.insert(position.unwrap_or(Code::Unidentified), key)
                && before != key
            {
                self.switches.set(Input::Key(before), false);
            }
            self.switches.set(Input::Key(key), true);
            self.keyboard.is_proven |= !self.wiring.binds(&Input::Key(key));
            if let [Typed::Char(letter @ ('a'..='z' | 'A'..='Z'))] = stroke.typed[..] {
                self.keyboard.letters.insert(key, letter.to_ascii_uppercase());
            }
        }
        if self.keyboard.strokes.len() < MOST_STROKES {
            self.keyboard.strokes.push(stroke);
        }
    }

    pub(crate) fn release_key(&mut self, position: Code) {
        if let Some(key) = self.keyboard.down.remove(&position) {
            self.switches.set(Input::Key(key), false);
        }
    }

    /// Esc and the arrows are wherever the desktop has put them. Bindings go by position, though,
    /// or a panel on the number pad would hang on Num Lock.
    fn key_meant(&self, stroke: &Stroke) -> Option<Code> {
        let (Some(position), Some(acts_as)) = (stroke.key, stroke.acts_as) else {
            return stroke.key.or(stroke.acts_as);
        };
        let is_being_bound = self.wizard.is_some() && acts_as != Code::Escape && position != Code::Escape;
        if is_being_bound || self.wiring.binds(&Input::Key(position)) {
            Some(position)
        } else {
            Some(acts_as)
        }
    }
}
