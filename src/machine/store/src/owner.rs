//! The owner's name and message, and what they have taken off the menu.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use upright_board::Info;

use crate::fold_to_cabinet_letters;

/// The longest name of an owner.
pub const MAX_NAME_LETTERS: usize = 30;
/// The longest message of an owner.
pub const MAX_MESSAGE_LETTERS: usize = 120;

/// The `[owner]` table of the settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Owner {
    /// In the cabinet's letters.
    #[serde(deserialize_with = "showable::<_, MAX_NAME_LETTERS>")]
    pub name: String,
    /// In the cabinet's letters.
    #[serde(deserialize_with = "showable::<_, MAX_MESSAGE_LETTERS>")]
    pub message: String,
}

impl Owner {
    /// Whether the attract loop has anything to show for the owner.
    pub fn has_a_page(&self) -> bool {
        !(self.name.is_empty() && self.message.is_empty())
    }
}

/// Text in the cabinet's letters with single spaces, or why it does not fit.
pub fn check_text(typed: &str, max_letters: usize) -> Result<String, String> {
    let text = Vec::from_iter(fold_to_cabinet_letters(typed).split_whitespace()).join(" ");
    if text.chars().count() > max_letters {
        return Err(format!("there is room for {max_letters} letters"));
    }
    Ok(text)
}

fn showable<'de, D: Deserializer<'de>, const MOST: usize>(from: D) -> Result<String, D::Error> {
    check_text(&String::deserialize(from)?, MOST).map_err(D::Error::custom)
}

/// The `[menu]` table of the settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MenuSettings {
    /// Each is a cartridge's id, or `ID/MODE`.
    pub hide: Vec<String>,
}

impl MenuSettings {
    /// Whether `hide` has this entry, in any letter case.
    pub fn is_hidden(&self, name: &str) -> bool {
        self.hide.iter().any(|hidden| hidden.trim().eq_ignore_ascii_case(name))
    }

    /// Adds an entry to `hide`, or takes it out.
    pub fn toggle(&mut self, name: &str) {
        if self.is_hidden(name) {
            self.hide.retain(|hidden| !hidden.trim().eq_ignore_ascii_case(name));
        } else {
            self.hide.push(name.into());
        }
    }

    /// Whether a mode is off the menu, by itself or with its cartridge.
    pub fn hides_mode(&self, info: &Info, mode: &str) -> bool {
        !self.hide.is_empty() && (self.is_hidden(&info.id) || self.is_hidden(&format!("{}/{mode}", info.id)))
    }

    /// Whether all of a cartridge's modes are off the menu.
    pub fn hides(&self, info: &Info) -> bool {
        info.modes.iter().all(|mode| self.hides_mode(info, &mode.name))
    }
}
