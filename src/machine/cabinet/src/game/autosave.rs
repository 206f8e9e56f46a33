//! Saves a game as it is played, so that it can be resumed later.

use jiff::civil::Date;
use upright_rack::Replay;
use upright_store::{Account, Change, Records, ReplayFile, SavedGame};

use super::ranking::Ranking;
use super::running::Running;
use crate::context::Ledger;

pub struct Autosave {
    save_id: u64,
    owner: Option<Account>,
    was_a_try: bool,
    /// How long the game was at the last save.
    saved_frames: Option<u32>,
}

impl Autosave {
    pub fn of_new_game(ledger: &Ledger, replay: &Replay, ranking: Option<&Ranking>) -> Self {
        let player = ranking.map(|ranking| &ranking.account).or(ledger.account());
        Self {
            save_id: ledger.records().saved.unused_id(replay.setup.seed),
            owner: player.map(|account| Account { token: None, ..account.clone() }),
            was_a_try: ranking.is_some_and(|ranking| ranking.event_try.is_some()),
            saved_frames: None,
        }
    }

    /// Gives a saved game a new id, so that no other cabinet can resume it too.
    pub fn of_resumed_game(
        ledger: &mut Ledger,
        saved: &SavedGame,
        game: &Running,
        wanted_id: u64,
        today: Date,
    ) -> Self {
        let autosave = Self {
            save_id: ledger.records().saved.unused_id(wanted_id),
            owner: saved.owner.clone(),
            was_a_try: saved.was_a_try,
            saved_frames: Some(game.session().frame()),
        };
        let (to, file) = autosave.pack(game, today);
        ledger.record_with(Change::ClaimSave { from: saved.save_id, to }, Some(file));
        autosave
    }

    pub fn save_id(&self) -> u64 {
        self.save_id
    }

    /// Whether another cabinet or tab has resumed the game.
    pub fn is_revoked(&self, records: &Records) -> bool {
        records.saved.is_revoked(self.save_id)
    }

    /// Does nothing if the game stands as it was last saved.
    pub fn save(&mut self, ledger: &mut Ledger, game: &Running, today: Date) {
        let frame = game.session().frame();
        if self.saved_frames.replace(frame) != Some(frame) {
            let (saved, file) = self.pack(game, today);
            ledger.record_with(Change::Save(saved), Some(file));
        }
    }

    /// A player has chosen to save the game, so no other may take its place.
    pub fn keep(&self, ledger: &mut Ledger) {
        ledger.record(Change::KeepSave { save_id: self.save_id });
    }

    /// The game is over, was quit, or its cartridge has broken down.
    pub fn delete(self, ledger: &mut Ledger) {
        if self.saved_frames.is_some() {
            ledger.record(Change::DeleteSave { save_id: self.save_id });
        }
    }

    fn pack(&self, game: &Running, today: Date) -> (SavedGame, ReplayFile) {
        let replay = game.replay();
        let name = format!("{}-kept-{:016x}.replay", replay.game, self.save_id);
        let saved = SavedGame {
            save_id: self.save_id,
            replay: name.clone(),
            game: replay.game.clone(),
            rom_hash: replay.rom_hash.clone(),
            mode: replay.setup.mode.clone(),
            score: game.session().rom().score(replay),
            frames: replay.frames(),
            date: today,
            first_seat: game.seats.seat_of(0),
            owner: self.owner.clone(),
            was_a_try: self.was_a_try,
            was_offered: false,
        };
        (saved, ReplayFile { name, bytes: replay.to_bytes().into() })
    }
}
