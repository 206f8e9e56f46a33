//! What a cartridge says about itself. Menus, attract loop, score tables and the site are built from it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Color, Cue, HouseGame, Mode, OptionSpec, Rect, SECOND, Seating, Sound, Tune};

/// A cartridge's label. Start from [`Info::new`] and add to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Info {
    /// The name on command lines and in stores: up to 24 of `a-z`, `0-9` and `-`.
    pub id: String,
    /// The name on the screen: up to 16 letters.
    pub title: String,
    /// One line for the menu that says what the game is: up to 44 letters.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub tagline: String,
    /// Where the menu finds the game's logo. Without one, it writes the title.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub logo: Option<Logo>,
    /// The colours of players 1 and 2 in the game, for the cabinet's cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_colors: Option<[Color; 2]>,
    /// Who made it, for the menu: up to 24 letters.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// Which release this is, such as `1.2`: up to 12 letters. Of two files with one id and revision, the one
    /// with the higher numbers here is played.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub version: String,
    /// Raise this whenever the same setup and controls would give another game.
    pub revision: u32,
    /// The oldest revision that it still plays, if not [`Self::revision`] alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub oldest_revision: Option<u32>,
    /// The oldest revision whose scores share tables with this one's, if not [`Self::revision`] alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scores_compare_since: Option<u32>,
    /// 1, or 2 if the cartridge itself has two players take turns. See also [`Mode::seating`].
    #[serde(default = "one")]
    pub players: u8,
    /// What the controls do, in a mode that does not say.
    #[serde(default)]
    pub panel: Panel,
    /// At least one way to play. The first is the default, unless it [leads with](field@Self::leads_with) another.
    pub modes: Vec<Mode>,
    /// What the owner can adjust, other than the mode.
    #[serde(default)]
    pub options: Vec<OptionSpec>,
    /// The attract pages in order, the title page first.
    #[serde(default)]
    pub pages: Vec<Page>,
    /// Up to 64 sounds; a [`Cue`] is a place in this list.
    #[serde(default)]
    pub sounds: Vec<Sound>,
    /// Up to 16 tunes; [`Music::tune`](crate::Music::tune) is a place in this list.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tunes: Vec<Tune>,
    /// The name of the default mode, if it is not the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leads_with: Option<String>,
    /// The scores to beat on a new machine: up to 10 for each mode.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub house_games: Vec<HouseGame>,
    /// Whether its pilot is worth watching. If not, its demos show the cabinet's best game, once there is one.
    #[serde(default = "crate::mode::yes", skip_serializing_if = "Clone::clone")]
    pub has_pilot: bool,
}

fn one() -> u8 {
    1
}

impl Info {
    /// A one-player cartridge with these modes, and as yet no options, pages or sounds.
    pub fn new(id: &str, title: &str, revision: u32, modes: impl Into<Vec<Mode>>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            tagline: String::new(),
            logo: None,
            player_colors: None,
            author: String::new(),
            version: String::new(),
            revision,
            oldest_revision: None,
            scores_compare_since: None,
            players: 1,
            panel: Panel::default(),
            modes: modes.into(),
            options: Vec::new(),
            pages: Vec::new(),
            sounds: Vec::new(),
            tunes: Vec::new(),
            leads_with: None,
            house_games: Vec::new(),
            has_pilot: true,
        }
    }

    /// Says what the game is, in one line for the menu.
    pub fn tagline(self, tagline: &str) -> Self {
        Self { tagline: tagline.into(), ..self }
    }

    /// Says which part of the title page, at which frame, is the logo. The menu shows it above the demo.
    pub fn logo(self, area: Rect, frame: u32) -> Self {
        Self { logo: Some(Logo { area, frame }), ..self }
    }

    /// Says which colours players 1 and 2 have in the game.
    pub fn player_colors(self, colors: [Color; 2]) -> Self {
        Self { player_colors: Some(colors), ..self }
    }

    /// Says who made it.
    pub fn author(self, author: &str) -> Self {
        Self { author: author.into(), ..self }
    }

    /// Says which release this is.
    pub fn version(self, version: &str) -> Self {
        Self { version: version.into(), ..self }
    }

    /// Keeps the replays of earlier revisions playing, back to `oldest`. The rules branch on
    /// [`Setup::revision`](crate::Setup::revision).
    pub fn plays_since(self, oldest: u32) -> Self {
        Self { oldest_revision: Some(oldest), ..self }
    }

    /// Keeps the score tables of every revision back to `revision`. Without this, a new revision starts with
    /// empty tables.
    pub fn scores_compare_since(self, revision: u32) -> Self {
        Self { scores_compare_since: Some(revision), ..self }
    }

    /// Lets two players take turns, which the cartridge runs itself through
    /// [`Progress::player`](crate::Progress::player).
    pub fn two_players(self) -> Self {
        Self { players: 2, ..self }
    }

    /// Says what the controls do.
    pub fn panel(self, panel: Panel) -> Self {
        Self { panel, ..self }
    }

    /// Declares the options.
    pub fn options(self, options: impl Into<Vec<OptionSpec>>) -> Self {
        Self { options: options.into(), ..self }
    }

    /// Declares the attract pages.
    pub fn pages(self, pages: impl Into<Vec<Page>>) -> Self {
        Self { pages: pages.into(), ..self }
    }

    /// Declares the sounds; see [`sounds!`](crate::sounds).
    pub fn sounds(self, sounds: impl Into<Vec<Sound>>) -> Self {
        Self { sounds: sounds.into(), ..self }
    }

    /// Declares the tunes; see [`Cartridge::music`](crate::Cartridge::music).
    pub fn tunes(self, tunes: impl Into<Vec<Tune>>) -> Self {
        Self { tunes: tunes.into(), ..self }
    }

    /// Makes this the default mode, in place of the first.
    pub fn leads_with(self, mode: &str) -> Self {
        Self { leads_with: Some(mode.into()), ..self }
    }

    /// Declares the pilot's scores.
    pub fn house_games(self, games: impl IntoIterator<Item = HouseGame>) -> Self {
        Self { house_games: games.into_iter().collect(), ..self }
    }

    /// Has its demos show the cabinet's best game, once there is one, in place of the pilot's.
    pub fn no_pilot(self) -> Self {
        Self { has_pilot: false, ..self }
    }

    /// The default mode: of the menu, the command line, links and the site.
    ///
    /// # Panics
    /// If there is no mode.
    pub fn lead_mode(&self) -> &Mode {
        self.leads_with.as_ref().and_then(|name| self.mode(name)).unwrap_or(&self.modes[0])
    }

    /// Every rules revision that it plays.
    pub fn revisions(&self) -> RangeInclusive<u32> {
        self.oldest_revision.unwrap_or(self.revision)..=self.revision
    }

    /// The oldest revision whose scores share tables with those of `revision`. By default that is itself.
    pub fn table_revision(&self, revision: u32) -> u32 {
        let compares = |&oldest: &u32| (oldest..=self.revision).contains(&revision);
        self.scores_compare_since.filter(compares).unwrap_or(revision)
    }

    /// The mode of this name.
    pub fn mode(&self, name: &str) -> Option<&Mode> {
        self.modes.iter().find(|mode| mode.name == name)
    }

    /// Who can play a mode.
    pub fn seating_in(&self, mode: &str) -> Seating {
        match self.mode(mode).and_then(|mode| mode.seating) {
            Some(declared) => declared,
            None if self.players > 1 => Seating::Turns,
            None => Seating::Alone,
        }
    }

    /// What the controls do in a mode.
    pub fn panel_in(&self, mode: &str) -> &Panel {
        self.mode(mode).and_then(|mode| mode.panel.as_ref()).unwrap_or(&self.panel)
    }

    /// The modes that heed an option.
    pub fn modes_heeding<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a Mode> {
        self.modes.iter().filter(move |mode| self.options_in(&mode.name).any(|spec| spec.key == key))
    }

    /// The options that a mode heeds.
    pub fn options_in<'a>(&'a self, mode: &str) -> impl Iterator<Item = &'a OptionSpec> + use<'a> {
        let keys = self.mode(mode).and_then(|mode| mode.options.as_ref());
        self.options.iter().filter(move |spec| keys.is_none_or(|keys| keys.contains(&spec.key)))
    }
}

/// The part of the title page that is the game's logo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Logo {
    /// Where it is on the screen: up to 280 by 64 pixels.
    pub area: Rect,
    /// A frame of the title page at which it is whole: up to [`Self::MENU_FRAME`].
    pub frame: u32,
}

impl Logo {
    /// The width of the largest logo.
    pub const MAX_WIDTH: i32 = 280;
    /// The height of the largest logo.
    pub const MAX_HEIGHT: i32 = 64;
    /// A frame that the attract loop never reaches. A title page that has scenery behind its logo can draw
    /// the logo alone from this frame on, for the menu.
    pub const MENU_FRAME: u32 = 60 * SECOND;
}

/// What each control does, in up to 12 letters; the cabinet shows it beside the player's real keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Panel {
    /// The move stick.
    pub stick: String,
    /// The aim stick. A game that has one is a twin-stick game, and a pad's face buttons aim in it.
    pub aim: Option<String>,
    /// Button A.
    pub a: Option<String>,
    /// Button B.
    pub b: Option<String>,
    /// Whether the game leaves its bottom 8 rows free, for the cabinet to name the controls there in play.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub footer: bool,
}

impl Panel {
    /// A panel with one stick.
    pub fn stick(does: &str) -> Self {
        Self { stick: does.into(), ..Self::default() }
    }

    /// Adds the aim stick.
    pub fn aim(self, does: &str) -> Self {
        Self { aim: Some(does.into()), ..self }
    }

    /// Adds button A.
    pub fn a(self, does: &str) -> Self {
        Self { a: Some(does.into()), ..self }
    }

    /// Adds button B.
    pub fn b(self, does: &str) -> Self {
        Self { b: Some(does.into()), ..self }
    }

    /// Has the cabinet name the controls under the game, as this player's panel has them.
    pub fn footer(self) -> Self {
        Self { footer: true, ..self }
    }
}

/// One page of the attract loop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Page {
    /// What `upright capture` calls it, such as `title`, `story` or `how-to-play`.
    pub name: String,
    /// How long it shows: a minute at most.
    pub frames: u32,
    /// The sound that it opens with, where the owner lets the attract loop be heard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cue: Option<Cue>,
}

impl Page {
    /// A page that shows for `frames`.
    pub fn new(name: &str, frames: u32) -> Self {
        Self { name: name.into(), frames, cue: None }
    }

    /// Opens it with a sound, such as a title's jingle.
    pub fn cue(self, cue: impl Into<Cue>) -> Self {
        Self { cue: Some(cue.into()), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_revision_has_its_own_tables_unless_its_scores_compare() {
        let info = Info::new("race", "RACE", 4, [Mode::scored("plain", "")]);
        let tables = |info: &Info| [1, 2, 3, 4, 5].map(|revision| info.table_revision(revision));
        assert_eq!(tables(&info), [1, 2, 3, 4, 5]);
        assert_eq!(tables(&info.scores_compare_since(2)), [1, 2, 2, 2, 5]);
    }
}
