//! The options that a cartridge declares, and the values that one game starts from.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Info;

/// Whether an option changes the game or only its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum OptionKind {
    /// Changes the game. A game is ranked only when every rule is at its default.
    Rule,
    /// Changes only what is drawn.
    View,
}

/// What an option may be set to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Values {
    /// Any whole number from `min` to `max`. From 0 to 1 it is shown as OFF and ON.
    Range {
        /// The least.
        min: i64,
        /// The most.
        max: i64,
        /// What one push of the stick adds.
        step: i64,
    },
    /// One of these names. The game gets its place in the list.
    Names(Vec<String>),
}

/// Something that the owner can adjust.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OptionSpec {
    /// Up to 24 of `a-z`, `0-9` and `_`. People may type it in any letter case.
    pub key: String,
    /// One line that says what it does: up to 64 letters.
    #[serde(default)]
    pub help: String,
    /// Rule or view.
    pub kind: OptionKind,
    /// What it may be set to.
    pub values: Values,
    /// Its value until somebody sets it.
    pub default: i64,
}

impl OptionSpec {
    /// A rule that is a number.
    pub fn range(key: &str, range: RangeInclusive<i64>, default: i64, help: &str) -> Self {
        let values = Values::Range { min: *range.start(), max: *range.end(), step: 1 };
        Self { key: key.into(), help: help.into(), kind: OptionKind::Rule, values, default }
    }

    /// A rule that is off (0) or on (1).
    pub fn switch(key: &str, default: bool, help: &str) -> Self {
        Self::range(key, 0..=1, default.into(), help)
    }

    /// A rule that is one of `names`, by default the first.
    pub fn names(key: &str, names: &[&str], help: &str) -> Self {
        let values = Values::Names(names.iter().map(|&name| name.into()).collect());
        Self { values, ..Self::switch(key, false, help) }
    }

    /// Makes one push of the stick change a number by `by`.
    pub fn step(mut self, by: i64) -> Self {
        if let Values::Range { step, .. } = &mut self.values {
            *step = by;
        }
        self
    }

    /// Makes it a view instead of a rule.
    pub fn view(self) -> Self {
        Self { kind: OptionKind::View, ..self }
    }

    /// The numbers that a game can get for it.
    pub fn bounds(&self) -> RangeInclusive<i64> {
        match &self.values {
            Values::Range { min, max, .. } => *min..=*max,
            Values::Names(names) => 0..=names.len() as i64 - 1,
        }
    }
}

/// All that a game starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// For the game's [`Dice`](crate::Dice).
    pub seed: u64,
    /// The rules to play by: one of [`Info::revisions`]. A new game has the newest, a replay its own.
    #[serde(default = "first_revision")]
    pub revision: u32,
    /// Those who start the game: 1, or 2 if the mode seats two.
    pub players: u8,
    /// The name of one of [`Info::modes`].
    pub mode: String,
    /// The value of each of [`Info::options`], by key.
    pub options: BTreeMap<String, i64>,
    /// Which of the mode's [`Chapters`](crate::Chapters) a demo or a practice game starts at. It is 0 in
    /// any other game, which starts as at 1.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub chapter: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

fn first_revision() -> u32 {
    1
}

impl Setup {
    /// One player, in the [default mode](Info::lead_mode), with every option at its default.
    pub fn new(info: &Info, seed: u64) -> Self {
        let mode = if info.modes.is_empty() { String::new() } else { info.lead_mode().name.clone() };
        let options = info.options.iter().map(|spec| (spec.key.clone(), spec.default)).collect();
        Self { seed, revision: info.revision, players: 1, mode, options, chapter: 0 }
    }

    /// The same in another mode.
    pub fn in_mode(self, mode: &str) -> Self {
        Self { mode: mode.into(), ..self }
    }

    /// The same for this many players.
    pub fn for_players(self, players: u8) -> Self {
        Self { players, ..self }
    }

    /// The same from the start of a chapter.
    pub fn at_chapter(self, chapter: u32) -> Self {
        Self { chapter, ..self }
    }

    /// The same with one option changed.
    pub fn with(mut self, key: &str, value: i64) -> Self {
        self.options.insert(key.into(), value);
        self
    }

    /// The value of an option.
    ///
    /// # Panics
    /// If the cartridge declares no such option.
    pub fn get(&self, key: &str) -> i64 {
        *self.options.get(key).unwrap_or_else(|| panic!("the cartridge declares no option `{key}`"))
    }
}

/// Why a cartridge refuses a setup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Objection {
    /// The options that clash, so that the owner can be shown the line that set one.
    pub keys: Vec<String>,
    /// What is wrong, and what is allowed.
    pub message: String,
}

impl Objection {
    /// These options clash, for this reason.
    pub fn new(keys: &[&str], message: impl Into<String>) -> Self {
        Self { keys: keys.iter().map(|&key| key.into()).collect(), message: message.into() }
    }
}
