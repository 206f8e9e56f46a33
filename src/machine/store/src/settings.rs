//! The owner's settings, in the shape of `settings.toml`. assets/settings.toml explains each.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use upright_picture::within;

use super::{Hours, MenuSettings, Owner, Server};

/// The highest volume.
pub const MAX_VOLUME: u8 = 10;
/// The highest price of a credit.
pub const MAX_COINS_PER_CREDIT: u8 = 9;
/// The most practice that a credit may buy.
pub const MAX_PRACTICE_MINUTES: u8 = 30;

/// One cartridge's options as the owner's file has them, by key. The rack checks them.
pub type GameOptions = BTreeMap<String, toml::Value>;

/// All that the owner can set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(missing_docs, reason = "each is a table of assets/settings.toml, which explains it")]
pub struct Settings {
    /// The file's format; whoever reads the file checks it first.
    #[serde(skip_serializing)]
    pub version: Option<u32>,
    pub picture: upright_picture::Settings,
    pub flashing: Flashing,
    pub sound: SoundSettings,
    pub controls: upright_panel::Settings,
    pub coins: Coins,
    pub practice: PracticeSettings,
    pub attract: AttractSettings,
    pub site: SiteSettings,
    pub owner: Owner,
    pub hours: Hours,
    pub menu: MenuSettings,
    /// By cartridge id.
    pub games: BTreeMap<String, GameOptions>,
}

/// A store writes only what differs, so flags are never stored and other programs' changes stay.
#[derive(Clone, Debug)]
pub struct SettingsChange {
    /// The settings until now.
    pub before: Settings,
    /// The settings from now on.
    pub after: Settings,
}

impl Settings {
    /// A cartridge's options, whatever letter case the owner has typed its id in.
    pub fn options_of(&self, id: &str) -> &GameOptions {
        static NONE: GameOptions = GameOptions::new();
        let found = self.games.iter().find(|(typed, _)| typed.eq_ignore_ascii_case(id));
        found.map_or(&NONE, |(_, options)| options)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Flashing {
    pub reduced: bool,
    /// Show the notice about flashing at the next power-on.
    pub notice: bool,
}

impl Default for Flashing {
    fn default() -> Self {
        Self { reduced: false, notice: true }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoundSettings {
    #[serde(deserialize_with = "within::<_, _, 0, { MAX_VOLUME as i64 }>")]
    pub volume: u8,
    /// Against the sounds.
    #[serde(deserialize_with = "within::<_, _, 0, { MAX_VOLUME as i64 }>")]
    pub music: u8,
    pub mute: bool,
    pub output: Option<String>,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { volume: 7, music: MAX_VOLUME, mute: false, output: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Coins {
    pub free_play: bool,
    #[serde(deserialize_with = "within::<_, _, 1, { MAX_COINS_PER_CREDIT as i64 }>")]
    pub per_credit: u8,
}

impl Default for Coins {
    fn default() -> Self {
        Self { free_play: true, per_credit: 1 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PracticeSettings {
    /// Whether players may practise, and take over replays.
    pub enabled: bool,
    /// What a credit buys. In free play it has no limit.
    #[serde(deserialize_with = "within::<_, _, 1, { MAX_PRACTICE_MINUTES as i64 }>")]
    pub minutes: u8,
}

impl Default for PracticeSettings {
    fn default() -> Self {
        Self { enabled: true, minutes: 5 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AttractSettings {
    pub sound: bool,
    /// With none, the loop is as loud as a game.
    #[serde(deserialize_with = "some_volume", skip_serializing_if = "Option::is_none")]
    pub volume: Option<u8>,
    /// The ids of the cartridges that the loop leaves out.
    pub skip: Vec<String>,
}

impl AttractSettings {
    pub fn skips(&self, id: &str) -> bool {
        self.skip.iter().any(|skipped| skipped.eq_ignore_ascii_case(id))
    }
}

impl Default for AttractSettings {
    fn default() -> Self {
        Self { sound: true, volume: None, skip: Vec::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SiteSettings {
    pub server: Option<Server>,
}

fn some_volume<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u8>, D::Error> {
    within::<_, _, 0, { MAX_VOLUME as i64 }>(from).map(Some)
}
