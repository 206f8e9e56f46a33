//! Unfinished games, each of which can be resumed once.
//!
//! Resuming a saved game gives it a new id and revokes the old one, so that two cabinets or tabs cannot both
//! continue it.
//!
//! Every game is saved as it is played. One that a player chose to save stays until it is finished or a player
//! deletes it. The others are limited in number, or a cabinet that people walk away from would fill up.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Account;

/// Past this many games that nobody chose to save, the oldest is dropped.
const MAX_AUTOMATIC: usize = 50;
/// Those with no score are counted apart, so that starting games over and over drops no game that has one.
const MAX_AUTOMATIC_WITHOUT_SCORE: usize = 6;
const MAX_REVOKED_IDS: usize = 64;

/// An unfinished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// It changes each time the game is resumed.
    #[serde(rename = "bookmark")]
    pub save_id: u64,
    /// The name of its file in the replays folder, which each save writes over.
    pub replay: String,
    /// The cartridge's id.
    pub game: String,
    /// The hash of the cartridge's file. A built-in cartridge has none.
    pub rom_hash: Option<String>,
    /// The mode's name.
    pub mode: String,
    /// The score so far.
    pub score: u32,
    /// How long it has been played.
    pub frames: u32,
    /// The local date of the last save.
    pub date: Date,
    /// The seat of the first player.
    pub first_seat: u8,
    /// Who was signed in as it began, without their token.
    pub owner: Option<Account>,
    /// Whether it began as a try at an event. The try stays spent, and the game no longer goes to the site.
    pub was_a_try: bool,
    /// Whether a power-on has offered it.
    pub was_offered: bool,
}

/// All the unfinished games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGames {
    /// The one last played at the end.
    pub games: Vec<SavedGame>,
    /// The ids under which nothing more is saved, the newest at the end.
    #[serde(rename = "void_bookmarks")]
    pub revoked_ids: Vec<u64>,
    /// The ids of the games that nobody chose to save. Format 1 did not say, so its games all count as chosen.
    #[serde(default, rename = "automatic", skip_serializing_if = "BTreeSet::is_empty")]
    automatic_ids: BTreeSet<u64>,
}

impl SavedGames {
    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.revoked_ids.is_empty()
    }

    /// Whether another cabinet has resumed the game, or it was not paid for.
    pub fn is_revoked(&self, save_id: u64) -> bool {
        self.revoked_ids.contains(&save_id)
    }

    /// Whether the game is saved though nobody chose to save it.
    pub fn is_automatic(&self, save_id: u64) -> bool {
        self.automatic_ids.contains(&save_id)
    }

    fn find(&self, save_id: u64) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.save_id == save_id)
    }

    /// `wanted`, or the next number after it that no game has had.
    pub fn unused_id(&self, mut wanted: u64) -> u64 {
        while self.find(wanted).is_some() || self.is_revoked(wanted) {
            wanted = wanted.wrapping_add(1);
        }
        wanted
    }

    pub(crate) fn save(&mut self, game: &SavedGame) {
        let is_automatic = self.find(game.save_id).is_none() || self.is_automatic(game.save_id);
        self.insert(game, is_automatic);
    }

    fn insert(&mut self, game: &SavedGame, is_automatic: bool) {
        if self.is_revoked(game.save_id) {
            return;
        }
        self.delete(game.save_id);
        self.games.push(game.clone());
        self.automatic_ids.extend(is_automatic.then_some(game.save_id));

        let has_score = game.score > 0;
        let limit = if has_score { MAX_AUTOMATIC } else { MAX_AUTOMATIC_WITHOUT_SCORE };
        let is_alike =
            |other: &&SavedGame| self.is_automatic(other.save_id) && (other.score > 0) == has_score;
        if let Some(oldest) = self.games.iter().rev().filter(is_alike).nth(limit) {
            self.delete(oldest.save_id);
        }
    }

    pub(crate) fn keep(&mut self, save_id: u64) {
        self.automatic_ids.remove(&save_id);
    }

    pub(crate) fn delete(&mut self, save_id: u64) {
        self.games.retain(|game| game.save_id != save_id);
        self.automatic_ids.remove(&save_id);
    }

    /// Replaces the game `from` with `to`. If another cabinet has resumed it first, `to` is revoked.
    pub(crate) fn claim(&mut self, from: u64, to: &SavedGame) {
        if self.find(from).is_some() {
            let is_automatic = self.is_automatic(from);
            self.revoke(from);
            self.insert(to, is_automatic);
        } else if self.find(to.save_id).is_none() {
            self.revoke(to.save_id);
        }
    }

    /// Revokes an id. What is saved under it so far stays, under a new one.
    pub(crate) fn refuse_further_saves(&mut self, save_id: u64) {
        match self.find(save_id) {
            Some(game) => {
                self.claim(save_id, &SavedGame { save_id: self.unused_id(save_id), ..game.clone() })
            }
            None => self.revoke(save_id),
        }
    }

    /// Deletes a game, and refuses any later save under its id.
    fn revoke(&mut self, save_id: u64) {
        self.delete(save_id);
        if !self.is_revoked(save_id) {
            self.revoked_ids.push(save_id);
            self.revoked_ids.drain(..self.revoked_ids.len().saturating_sub(MAX_REVOKED_IDS));
        }
    }

    pub(crate) fn mark_as_offered(&mut self, save_id: u64) {
        for game in self.games.iter_mut().filter(|game| game.save_id == save_id) {
            game.was_offered = true;
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub fn saved_game(save_id: u64, score: u32) -> SavedGame {
        SavedGame {
            save_id,
            replay: format!("{save_id}.replay"),
            game: "snake".into(),
            rom_hash: None,
            mode: "classic".into(),
            score,
            frames: 60,
            date: Date::constant(2026, 6, 1),
            first_seat: 0,
            owner: None,
            was_a_try: false,
            was_offered: false,
        }
    }

    fn ids(saved: &SavedGames) -> Vec<u64> {
        saved.games.iter().map(|game| game.save_id).collect()
    }

    #[test]
    fn a_game_that_was_saved_by_choice_outlasts_any_number_of_others_even_after_it_is_resumed() {
        let mut saved = SavedGames::default();
        saved.save(&saved_game(1, 0));
        saved.keep(1);
        saved.claim(1, &saved_game(2, 0));
        saved.save(&saved_game(2, 10));
        for save_id in 100..300 {
            saved.save(&saved_game(save_id, save_id as u32 % 2));
        }
        assert_eq!((ids(&saved)[0], saved.games.len()), (2, 1 + MAX_AUTOMATIC + MAX_AUTOMATIC_WITHOUT_SCORE));
    }

    #[test]
    fn games_that_are_only_started_drop_no_game_with_a_score() {
        let mut saved = SavedGames::default();
        for save_id in 1..=100 {
            saved.save(&saved_game(save_id, if save_id <= 7 { 10 } else { 0 }));
        }
        assert_eq!(ids(&saved), Vec::from_iter((1..=7).chain(95..=100)));
    }
}
