//! The owner's name and message, and what they have taken off the menu.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use upright_board::{Font, Info};

pub const MAX_NAME_LETTERS: usize = 30;
pub const MAX_MESSAGE_LETTERS: usize = 120;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Owner {
    #[serde(deserialize_with = "showable::<_, MAX_NAME_LETTERS>")]
    pub name: String,
    #[serde(deserialize_with = "showable::<_, MAX_MESSAGE_LETTERS>")]
    pub message: String,
}

impl Owner {
    pub fn has_a_page(&self) -> bool {
        !(self.name.is_empty() && self.message.is_empty())
    }
}

/// Text with single spaces, or why the cabinet cannot show it.
pub fn check_text(typed: &str, most: usize) -> Result<String, String> {
    // Phones and word processors curl an apostrophe by themselves.
    let text = Vec::from_iter(typed.split_whitespace()).join(" ").replace('’', "'");
    match text.chars().find(|&letter| !Font::has(letter)) {
        Some(letter) => Err(format!("the cabinet's letters have no {letter:?}")),
        None if text.chars().count() > most => Err(format!("there is room for {most} letters")),
        None => Ok(text),
    }
}

fn showable<'de, D: Deserializer<'de>, const MOST: usize>(from: D) -> Result<String, D::Error> {
    check_text(&String::deserialize(from)?, MOST).map_err(D::Error::custom)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MenuSettings {
    /// Each is a cartridge's id, or `ID/MODE`.
    pub hide: Vec<String>,
}

impl MenuSettings {
    pub fn is_hidden(&self, name: &str) -> bool {
        self.hide.iter().any(|hidden| hidden.trim().eq_ignore_ascii_case(name))
    }

    pub fn toggle(&mut self, name: &str) {
        if self.is_hidden(name) {
            self.hide.retain(|hidden| !hidden.trim().eq_ignore_ascii_case(name));
        } else {
            self.hide.push(name.into());
        }
    }

    pub fn hides_mode(&self, info: &Info, mode: &str) -> bool {
        !self.hide.is_empty() && (self.is_hidden(&info.id) || self.is_hidden(&format!("{}/{mode}", info.id)))
    }

    pub fn hides(&self, info: &Info) -> bool {
        info.modes.iter().all(|mode| self.hides_mode(info, &mode.name))
    }
}
