//! A cartridge's ways to play, and who can play each.

use serde::{Deserialize, Serialize};

use crate::{Controls, Panel};

/// Who can play a mode. One player always can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Seating {
    /// One player.
    Alone,
    /// Two, one after the other. Unless the cartridge [runs the turns itself](crate::Info::two_players),
    /// each gets a one-player game, and they change over when it ends or
    /// [hands over](crate::Events::hand_over).
    Turns,
    /// Two at once, through [`Cartridge::step_together`](crate::Cartridge::step_together). The second may
    /// [join](crate::Cartridge::join) a game that one began.
    Together,
}

/// A way to play, chosen with the option `mode`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mode {
    /// Up to 12 of `a-z`, `0-9` and `-`.
    pub name: String,
    /// One line for the game menu: up to 44 letters.
    #[serde(default)]
    pub blurb: String,
    /// Whether it has a score table.
    pub scored: bool,
    /// Who can play it, if not as [`Info::players`](crate::Info::players) says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seating: Option<Seating>,
    /// Whether two who play together are opponents, of whom the higher score wins. Otherwise they are a
    /// team, and their scores add up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rivals: bool,
    /// What the controls do, if not as [`Info::panel`](field@crate::Info::panel) says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub panel: Option<Panel>,
    /// The keys of the options that it heeds, if not all. Its games get the others at their defaults.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub options: Option<Vec<String>>,
    /// The parts that its games fall into, if they do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chapters: Option<Chapters>,
    /// What the cabinet presses for a player in the first frame of a game by the default rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening_press: Option<Controls>,
    /// Whether the attract loop shows a demo of it.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub has_demo: bool,
    /// Whether every seed gives the same game, so that two replays with the same controls are one game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ignores_seed: bool,
}

pub(crate) fn yes() -> bool {
    true
}

impl Mode {
    /// A mode with a score table of its own.
    pub fn scored(name: &str, blurb: &str) -> Self {
        Self {
            name: name.into(),
            blurb: blurb.into(),
            scored: true,
            seating: None,
            rivals: false,
            panel: None,
            options: None,
            chapters: None,
            opening_press: None,
            has_demo: true,
            ignores_seed: false,
        }
    }

    /// A mode with no score, which need never end.
    pub fn unscored(name: &str, blurb: &str) -> Self {
        Self { scored: false, ..Self::scored(name, blurb) }
    }

    /// Says who can play it.
    pub fn seating(self, seating: Seating) -> Self {
        Self { seating: Some(seating), ..self }
    }

    /// Seats two at once, as opponents.
    pub fn rivals(self) -> Self {
        Self { rivals: true, ..self.seating(Seating::Together) }
    }

    /// Gives it control labels of its own.
    pub fn panel(self, panel: Panel) -> Self {
        Self { panel: Some(panel), ..self }
    }

    /// Has it heed only these of the cartridge's options.
    pub fn options(self, keys: &[&str]) -> Self {
        Self { options: Some(keys.iter().map(|&key| key.into()).collect()), ..self }
    }

    /// Has a player's game open as if they had pressed these, such as a button for slow motion. The press
    /// is in the replay like any other, so the rules and the games of `upright capture` stay as they are.
    pub fn opening_press(self, controls: Controls) -> Self {
        Self { opening_press: Some(controls), ..self }
    }

    /// Leaves it out of the attract loop. It stays on the menu.
    pub fn no_demo(self) -> Self {
        Self { has_demo: false, ..self }
    }

    /// Says that its games do not depend on [`Setup::seed`](crate::Setup::seed).
    pub fn ignores_seed(self) -> Self {
        Self { ignores_seed: true, ..self }
    }

    /// Divides its games into chapters.
    pub fn chapters(self, chapters: Chapters) -> Self {
        Self { chapters: Some(chapters), ..self }
    }
}

/// A game's waves, levels or sectors, counted from 1. A replay jumps between them, as
/// [`Cartridge::chapter`](crate::Cartridge::chapter) reports them, and practice starts at the one that
/// [`Setup::chapter`](crate::Setup::chapter) names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chapters {
    /// What one is called, such as `WAVE`: up to 8 letters.
    pub name: String,
    /// The last that a game can start at: 999 at most. A game may go on past it.
    pub last: u32,
    /// Where demos start; 0 for the beginning.
    #[serde(default)]
    pub showcase: u32,
}

impl Chapters {
    /// Chapters of this name, which a game can start at from 1 to `last`.
    pub fn new(name: &str, last: u32) -> Self {
        Self { name: name.into(), last, showcase: 0 }
    }

    /// Starts demos at this one.
    pub fn showcase(self, chapter: u32) -> Self {
        Self { showcase: chapter, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Info, OptionSpec};

    #[test]
    fn a_mode_that_declares_nothing_takes_after_its_cartridge() {
        let own = Mode::scored("own", "").rivals().panel(Panel::stick("STEER")).options(&["laps"]);
        let info = Info::new("race", "RACE", 1, [Mode::scored("plain", ""), own])
            .panel(Panel::stick("MOVE"))
            .options([OptionSpec::switch("laps", true, ""), OptionSpec::switch("fog", true, "")]);
        let facts =
            |mode| (info.seating_in(mode), &*info.panel_in(mode).stick, info.options_in(mode).count());
        assert_eq!(facts("plain"), (Seating::Alone, "MOVE", 2));
        assert_eq!(facts("own"), (Seating::Together, "STEER", 1));
        assert_eq!(info.clone().two_players().seating_in("plain"), Seating::Turns);
    }

    #[test]
    fn a_mode_that_declares_nothing_has_the_keys_of_the_first_interface() {
        let json = serde_json::to_string(&Mode::scored("plain", "Go")).unwrap();
        assert_eq!(json, r#"{"name":"plain","blurb":"Go","scored":true}"#);
    }
}
