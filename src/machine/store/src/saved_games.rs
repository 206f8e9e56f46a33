//! Unfinished games, each of which can be resumed once.
//!
//! Resuming a saved game gives it a new id and revokes the old one, so that two cabinets or tabs cannot both
//! continue it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Account;

/// The game that has waited longest makes room.
pub const MAX_SAVED_GAMES: usize = 6;
const MAX_REVOKED_IDS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(rename = "bookmark")]
    pub save_id: u64,
    /// The name of its file in the replays folder, which each save writes anew.
    pub replay: String,
    pub game: String,
    pub rom_hash: Option<String>,
    pub mode: String,
    pub score: u32,
    pub frames: u32,
    pub date: Date,
    pub first_seat: u8,
    /// Who was signed in as it began, without their token.
    pub owner: Option<Account>,
    /// Whether it began as a try at an event. The try stays spent, and the game no longer goes to the site.
    pub was_a_try: bool,
    /// Whether a power-on has offered it.
    pub was_offered: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGames {
    /// The one last played at the end.
    pub games: Vec<SavedGame>,
    /// The newest at the end.
    #[serde(rename = "void_bookmarks")]
    pub revoked_ids: Vec<u64>,
}

impl SavedGames {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.revoked_ids.is_empty()
    }

    pub fn is_revoked(&self, save_id: u64) -> bool {
        self.revoked_ids.contains(&save_id)
    }

    fn contains(&self, save_id: u64) -> bool {
        self.games.iter().any(|game| game.save_id == save_id)
    }

    /// `wanted`, or the next number after it that no game has had.
    pub fn unused_id(&self, mut wanted: u64) -> u64 {
        while self.contains(wanted) || self.is_revoked(wanted) {
            wanted = wanted.wrapping_add(1);
        }
        wanted
    }

    pub(super) fn save(&mut self, game: &SavedGame) {
        if !self.is_revoked(game.save_id) {
            self.delete(game.save_id);
            self.games.push(game.clone());
            self.games.drain(..self.games.len().saturating_sub(MAX_SAVED_GAMES));
        }
    }

    pub(super) fn delete(&mut self, save_id: u64) {
        self.games.retain(|game| game.save_id != save_id);
    }

    /// Replaces the game `from` with `to`. If another cabinet has resumed it first, `to` is revoked.
    pub(super) fn claim(&mut self, from: u64, to: &SavedGame) {
        if self.contains(from) {
            self.revoke(from);
            self.save(to);
        } else if !self.contains(to.save_id) {
            self.revoke(to.save_id);
        }
    }

    pub fn revoke(&mut self, save_id: u64) {
        self.delete(save_id);
        if !self.is_revoked(save_id) {
            self.revoked_ids.push(save_id);
            self.revoked_ids.drain(..self.revoked_ids.len().saturating_sub(MAX_REVOKED_IDS));
        }
    }

    pub(super) fn mark_as_offered(&mut self, save_id: u64) {
        for game in self.games.iter_mut().filter(|game| game.save_id == save_id) {
            game.was_offered = true;
        }
    }
}
