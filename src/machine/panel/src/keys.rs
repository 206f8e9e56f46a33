//! The keyboard: what its keys are called, and what they do until the wizard says otherwise.
//!
//! A key is a position, named for what a US keyboard prints there.

use keyboard_types::Code::{self, *};
use upright_board::Controls;

use crate::control::WAYS;
use crate::{Command, Preset};

/// Every key that can be bound.
#[rustfmt::skip]
const NAMES: &[(Code, &str)] = &[
    (KeyA, "a"), (KeyB, "b"), (KeyC, "c"), (KeyD, "d"), (KeyE, "e"), (KeyF, "f"), (KeyG, "g"), (KeyH, "h"),
    (KeyI, "i"), (KeyJ, "j"), (KeyK, "k"), (KeyL, "l"), (KeyM, "m"), (KeyN, "n"), (KeyO, "o"), (KeyP, "p"),
    (KeyQ, "q"), (KeyR, "r"), (KeyS, "s"), (KeyT, "t"), (KeyU, "u"), (KeyV, "v"), (KeyW, "w"), (KeyX, "x"),
    (KeyY, "y"), (KeyZ, "z"), (Digit0, "0"), (Digit1, "1"), (Digit2, "2"), (Digit3, "3"), (Digit4, "4"),
    (Digit5, "5"), (Digit6, "6"), (Digit7, "7"), (Digit8, "8"), (Digit9, "9"), (F1, "f1"), (F2, "f2"),
    (F3, "f3"), (F4, "f4"), (F5, "f5"), (F6, "f6"), (F7, "f7"), (F8, "f8"), (F9, "f9"), (F10, "f10"),
    (F11, "f11"), (F12, "f12"), (Numpad0, "numpad 0"), (Numpad1, "numpad 1"), (Numpad2, "numpad 2"),
    (Numpad3, "numpad 3"), (Numpad4, "numpad 4"), (Numpad5, "numpad 5"), (Numpad6, "numpad 6"),
    (Numpad7, "numpad 7"), (Numpad8, "numpad 8"), (Numpad9, "numpad 9"), (ArrowUp, "up"),
    (ArrowDown, "down"), (ArrowLeft, "left"), (ArrowRight, "right"), (Space, "space"), (Enter, "enter"),
    (Escape, "esc"), (Tab, "tab"), (Backspace, "backspace"), (ShiftLeft, "left shift"),
    (ShiftRight, "right shift"), (ControlLeft, "left ctrl"), (ControlRight, "right ctrl"),
    (AltLeft, "left alt"), (AltRight, "right alt"), (CapsLock, "caps lock"), (Insert, "insert"),
    (Delete, "delete"), (Home, "home"), (End, "end"), (PageUp, "page up"), (PageDown, "page down"),
    (Pause, "pause"), (Minus, "minus"), (Equal, "equals"), (BracketLeft, "left bracket"),
    (BracketRight, "right bracket"), (Backslash, "backslash"), (Semicolon, "semicolon"), (Quote, "quote"),
    (Backquote, "backquote"), (Comma, "comma"), (Period, "period"), (Slash, "slash"),
    (IntlBackslash, "less than"), (NumpadEnter, "numpad enter"), (NumpadAdd, "numpad plus"),
    (NumpadSubtract, "numpad minus"), (NumpadMultiply, "numpad times"), (NumpadDivide, "numpad slash"),
    (NumpadDecimal, "numpad period"),
];

/// Up, down, left and right.
pub(crate) type Cluster = [Code; 4];

pub(crate) const ARROWS: Cluster = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight];

pub(crate) fn name(key: Code) -> Option<&'static str> {
    NAMES.iter().find(|(code, _)| *code == key).map(|(_, name)| *name)
}

pub(crate) fn named(wanted: &str) -> Option<Code> {
    NAMES.iter().find(|(_, name)| *name == wanted).map(|(code, _)| *code)
}

/// The keys that one player has. Of each list, prompts name the first that is not bound.
pub(crate) struct Layout {
    pub moving: Vec<Cluster>,
    pub aiming: Vec<Cluster>,
    pub a: &'static [Code],
    pub b: &'static [Code],
    pub start: &'static [Code],
}

pub(crate) const START2: Code = Digit2;
pub(crate) const COINS: [Code; 2] = [Digit5, Digit6];

impl Layout {
    /// The first player's keys, who has the arrows too unless the keyboard `is_split`.
    pub fn first(preset: Preset, twin_stick: bool, is_split: bool) -> Self {
        const WASD: Cluster = [KeyW, KeyS, KeyA, KeyD];
        const IJKL: Cluster = [KeyI, KeyK, KeyJ, KeyL];
        let (mut moving, mut aiming) = match preset {
            Preset::Wasd | Preset::Mouse => (vec![WASD], vec![IJKL]),
            Preset::Esdf => (vec![[KeyE, KeyD, KeyS, KeyF]], vec![IJKL]),
            Preset::Esdx => (vec![[KeyE, KeyX, KeyS, KeyD]], vec![[KeyI, KeyM, KeyJ, KeyK]]),
            Preset::Two => (vec![WASD], Vec::new()),
        };
        match (twin_stick, preset) {
            _ if is_split => {}
            (true, Preset::Wasd) => aiming.insert(0, ARROWS),
            (true, _) => aiming.push(ARROWS),
            (false, _) => moving.push(ARROWS),
        }
        Self {
            moving,
            aiming,
            a: &[Space, ControlLeft],
            b: &[ShiftLeft, AltLeft],
            start: &[Enter, Digit1, NumpadEnter],
        }
    }

    /// The second player's keys on a split keyboard. A is first a plain key: Windows interrupts
    /// whoever holds Right Shift, and in a browser Ctrl with the other's W closes the page.
    pub fn second() -> Self {
        Self {
            moving: vec![ARROWS],
            aiming: Vec::new(),
            a: &[Period, ShiftRight, Numpad0],
            b: &[Comma],
            start: &[START2],
        }
    }

    pub fn controls(&self, key: Code) -> Controls {
        let way_in = |clusters: &[Cluster]| {
            let place = clusters.iter().find_map(|cluster| cluster.iter().position(|code| *code == key))?;
            Some(WAYS[place])
        };
        match (way_in(&self.moving), way_in(&self.aiming)) {
            (Some(way), _) => Controls::moving(way),
            (_, Some(way)) => Controls::aiming(way),
            _ if key == START2 => Controls::START2,
            _ if COINS.contains(&key) => Controls::COIN,
            _ if self.a.contains(&key) => Controls::A,
            _ if self.b.contains(&key) => Controls::B,
            _ if self.start.contains(&key) => Controls::START,
            _ => Controls::NONE,
        }
    }
}

pub(crate) fn command(key: Code) -> Option<Command> {
    Some(match key {
        KeyP | Pause => Command::Pause,
        Escape => Command::Back,
        F2 => Command::Service,
        F3 => Command::Meter,
        F4 => Command::StepOne,
        F5 => Command::PlayOn,
        F11 => Command::Fullscreen,
        F12 => Command::Screenshot,
        F8 | AudioVolumeMute => Command::Mute,
        F9 | Minus | NumpadSubtract | AudioVolumeDown => Command::VolumeDown,
        F10 | Equal | NumpadAdd | AudioVolumeUp => Command::VolumeUp,
        _ => return None,
    })
}

/// Whether a key is given over to text while the player types. The modifiers are.
pub(crate) fn serves_text(key: Code) -> bool {
    let moves =
        matches!(key, Escape | Insert | Delete | Home | End | PageUp | PageDown) || ARROWS.contains(&key);
    let functions = matches!(key, F1 | F2 | F3 | F4 | F5 | F6 | F7 | F8 | F9 | F10 | F11 | F12 | Pause);
    !(moves || functions || matches!(key, AudioVolumeMute | AudioVolumeDown | AudioVolumeUp))
}

/// Whether a key is given over to the entry of initials. Some layouts have a letter on the key after L.
pub(crate) fn serves_initials(key: Code) -> bool {
    let is_a_letter = |name: &str| matches!(name.as_bytes(), [b'a'..=b'z']);
    matches!(key, Backspace | Semicolon) || name(key).is_some_and(is_a_letter)
}
