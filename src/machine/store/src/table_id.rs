//! Which score tables a game belongs on.

use upright_board::{Seating, Setup};
use upright_rack::{Replay, Rom, show_value};

use crate::Daily;

/// Stands among the rules of the daily challenge's tables, since its players know what is coming.
const DAILY: &str = "daily";
const REVISION_PREFIX: &str = "revision-";

/// One mode of one cartridge, under one revision and set of rules, for one player or for two at once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId {
    /// The cartridge's id.
    pub game: String,
    /// The mode's name.
    pub mode: String,
    /// The oldest rules revision whose scores go on it.
    pub revision: u32,
    /// Whether two play at once. Two who take turns each play a game for one.
    pub is_for_two: bool,
    /// Each rule that is off its default, as `lives=5`, in the order of their keys.
    pub rules: Vec<String>,
}

impl TableId {
    /// The tables for a game that starts from `setup`.
    pub fn of(rom: &Rom, setup: &Setup) -> Self {
        let changed = rom.changed_rules(setup).into_iter();
        let mut rules: Vec<_> =
            changed.map(|(spec, value)| format!("{}={}", spec.key, show_value(spec, value))).collect();
        rules.extend(Daily::has_seed(setup.seed).then(|| DAILY.into()));
        rules.sort();
        Self {
            game: rom.info().id.clone(),
            mode: setup.mode.clone(),
            revision: rom.info().table_revision(setup.revision),
            is_for_two: setup.players > 1 && rom.seating(&setup.mode) == Seating::Together,
            rules,
        }
    }

    /// The tables for a game that has been played, which a second player may have joined.
    pub fn of_game(rom: &Rom, replay: &Replay) -> Self {
        let mut setup = replay.setup.clone().for_players(replay.players());
        setup.revision = replay.revision;
        Self::of(rom, &setup)
    }

    /// The reverse of [`Self::key`].
    pub fn from_key(key: &str) -> Option<Self> {
        let mut parts = key.split('/').map(String::from).peekable();
        let (game, mode) = (parts.next()?, parts.next()?);
        let revision_in = |part: &String| part.strip_prefix(REVISION_PREFIX)?.parse().ok();
        let revision = parts.peek().and_then(revision_in);
        parts.next_if(|_| revision.is_some());
        let is_for_two = parts.next_if(|part| part == "two").is_some();
        Some(Self { game, mode, revision: revision.unwrap_or(1), is_for_two, rules: parts.collect() })
    }

    /// Whether it is for the cabinet's own daily challenge.
    pub fn is_daily(&self) -> bool {
        self.rules.iter().any(|rule| rule == DAILY)
    }

    /// Whether it is for one player, by the default rules.
    pub fn is_plain(&self) -> bool {
        !self.is_for_two && self.rules.is_empty()
    }

    /// How many play at once.
    pub fn players(&self) -> u8 {
        1 + u8::from(self.is_for_two)
    }

    /// Its key in the records, such as `snake/classic` or `robostorm/together/revision-2/two/lives=5`.
    pub fn key(&self) -> String {
        let revision = (self.revision != 1).then(|| format!("{REVISION_PREFIX}{}", self.revision));
        let mut parts = vec![self.game.as_str(), self.mode.as_str()];
        parts.extend(revision.as_deref());
        parts.extend(self.is_for_two.then_some("two"));
        parts.extend(self.rules.iter().map(String::as_str));
        parts.join("/")
    }

    /// Its rules as the screen shows them: `LIVES 5, WAVE 20`. None for the defaults.
    pub fn rules_in_words(&self) -> Option<String> {
        (!self.rules.is_empty()).then(|| self.rules.join(", ").replace(['=', '_'], " ").to_uppercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_names_its_revision_unless_that_is_the_first() {
        for (key, revision, rules) in [
            ("race/plain", 1, 0),
            ("race/plain/revision-12/two/lives=5", 12, 1),
            ("race/plain/revision-2=3", 1, 1),
        ] {
            let table = TableId::from_key(key).unwrap();
            assert_eq!((table.revision, table.rules.len(), table.key()), (revision, rules, key.into()));
        }
    }
}
