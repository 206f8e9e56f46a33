//! The machine's side of page/backups.js, which keeps a game whose tab closed before it was stored.

use upright_store::{Change, Records, SavedGame};
use wasm_bindgen::prelude::*;

use crate::devices::Transaction;
use crate::store::{self, Files};
use crate::{Machine, to_json};

#[wasm_bindgen]
impl Machine {
    /// The names of the replays of the saved games whose latest save is not stored yet.
    #[wasm_bindgen(js_name = unstoredSaves)]
    pub fn unstored_saves(&self) -> Vec<String> {
        let names = self.cabinet.records().saved.games.iter().map(|game| game.replay.clone());
        names.filter(|name| self.unsaved_replay(name).is_some()).collect()
    }

    /// The saved game that has this replay, as JSON for [`restore_save`].
    #[wasm_bindgen(js_name = savedGame)]
    pub fn saved_game(&self, replay: &str) -> Option<String> {
        self.cabinet.records().saved.games.iter().find(|game| game.replay == replay).map(to_json)
    }
}

/// Stores a saved game, unless the stored one has got as far or has been resumed. Says whether it did.
#[wasm_bindgen(js_name = restoreSave)]
pub fn restore_save(files: &Transaction, game: &str, replay: &[u8]) -> Result<bool, JsError> {
    let game: SavedGame = serde_json::from_str(game)?;
    let (records, version) =
        store::RECORDS.read_or_set_aside::<Records>(files).map_err(|cause| JsError::new(&cause))?;
    let mut records = records.upgraded_from(version);
    let has_got_as_far = |stored: &SavedGame| stored.save_id == game.save_id && stored.frames >= game.frames;
    if records.saved.is_revoked(game.save_id) || records.saved.games.iter().any(has_got_as_far) {
        return Ok(false);
    }
    files.write_bytes(&format!("{}{}", store::REPLAY_FOLDER, game.replay), replay);
    records.apply(&Change::Save(game));
    store::RECORDS.write(files, &records);
    Ok(true)
}
