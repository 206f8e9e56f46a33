//! Which score tables a game belongs on.

use upright_board::{Seating, Setup};
use upright_rack::{Replay, Rom, show_value};

/// One mode of one cartridge, under one set of rules, for one player or for two at once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId {
    pub game: String,
    pub mode: String,
    /// Whether two play at once. Two who take turns each play a game for one.
    pub is_for_two: bool,
    /// Each rule that is off its default, as `lives=5`, in the order of their keys.
    pub rules: Vec<String>,
}

impl TableId {
    pub fn of(rom: &Rom, setup: &Setup) -> Self {
        let changed = rom.changed_rules(setup).into_iter();
        let mut rules: Vec<_> =
            changed.map(|(spec, value)| format!("{}={}", spec.key, show_value(spec, value))).collect();
        rules.sort();
        Self {
            game: rom.info().id.clone(),
            mode: setup.mode.clone(),
            is_for_two: setup.players > 1 && rom.seating(&setup.mode) == Seating::Together,
            rules,
        }
    }

    pub fn of_game(rom: &Rom, replay: &Replay) -> Self {
        Self::of(rom, &replay.setup.clone().for_players(replay.players()))
    }

    /// The reverse of [`Self::key`].
    pub fn from_key(key: &str) -> Option<Self> {
        let mut parts = key.split('/').map(String::from).peekable();
        let (game, mode) = (parts.next()?, parts.next()?);
        let is_for_two = parts.next_if(|part| part == "two").is_some();
        Some(Self { game, mode, is_for_two, rules: parts.collect() })
    }

    /// Whether it is for one player, by the default rules.
    pub fn is_plain(&self) -> bool {
        !self.is_for_two && self.rules.is_empty()
    }

    pub fn players(&self) -> u8 {
        1 + u8::from(self.is_for_two)
    }

    /// Its key in the records, such as `snake/classic` or `robostorm/together/two/lives=5`.
    pub fn key(&self) -> String {
        let mut parts = vec![self.game.as_str(), self.mode.as_str()];
        parts.extend(self.is_for_two.then_some("two"));
        parts.extend(self.rules.iter().map(String::as_str));
        parts.join("/")
    }

    /// Its rules as the screen shows them: `LIVES 5, WAVE 20`. None for the defaults.
    pub fn rules_in_words(&self) -> Option<String> {
        (!self.rules.is_empty()).then(|| self.rules.join(", ").replace(['=', '_'], " ").to_uppercase())
    }
}
