//! Saves a game as it is played, so that it can be gone on with later.

use upright_board::SECOND;
use upright_rack::Replay;
use upright_store::{Account, Change, ReplayFile, SavedGame};

use crate::shared::Shared;
use crate::ticket::Ticket;

/// It leaves a slow disk two of the ten seconds that a kill may cost.
const SAVE_EVERY_FRAMES: u32 = 8 * SECOND;

pub struct Autosave {
    cartridge: usize,
    save_id: u64,
    owner: Option<Account>,
    was_a_try: bool,
    /// How long the game was at the last save.
    saved_frames: Option<u32>,
}

impl Autosave {
    pub fn of_new_game(shared: &Shared, cartridge: usize, replay: &Replay, ticket: Option<&Ticket>) -> Self {
        let player = ticket.map(|ticket| &ticket.account).or(shared.account());
        Self {
            cartridge,
            save_id: shared.records().saved.unused_id(replay.setup.seed),
            owner: player.map(|account| Account { token: None, ..account.clone() }),
            was_a_try: ticket.is_some_and(|ticket| ticket.attempt.is_some()),
            saved_frames: None,
        }
    }

    /// Takes a kept game for this cabinet, so that nobody else can go on with it.
    pub fn taking_up(shared: &mut Shared, cartridge: usize, kept: &SavedGame, replay: &Replay) -> Self {
        let wanted = shared.fresh_seed();
        let save_id = shared.records().saved.unused_id(wanted);
        let autosave = Self {
            cartridge,
            save_id,
            owner: kept.owner.clone(),
            was_a_try: kept.was_a_try,
            saved_frames: Some(replay.frames()),
        };
        let (to, file) = autosave.pack(shared, replay, kept.first_seat);
        shared.record_with(Change::ClaimSave { from: kept.save_id, to }, Some(file));
        autosave
    }

    pub fn save_id(&self) -> u64 {
        self.save_id
    }

    /// Whether another cabinet or tab has gone on with the game.
    pub fn is_revoked(&self, shared: &Shared) -> bool {
        shared.records().saved.is_revoked(self.save_id)
    }

    /// The first save comes at once, so that a kill never costs the credit.
    pub fn is_due(&self, replay: &Replay) -> bool {
        self.saved_frames.is_none_or(|saved| replay.frames() >= saved + SAVE_EVERY_FRAMES)
    }

    /// Does nothing if the game stands as it was last saved.
    pub fn save(&mut self, shared: &mut Shared, replay: &Replay, first_seat: u8) {
        if self.saved_frames.replace(replay.frames()) != Some(replay.frames()) {
            let (kept, file) = self.pack(shared, replay, first_seat);
            shared.record_with(Change::Save(kept), Some(file));
        }
    }

    /// The game is over, or its cartridge has broken down.
    pub fn discard(self, shared: &mut Shared) {
        if self.saved_frames.is_some() {
            shared.record(Change::DeleteSave { save_id: self.save_id });
        }
    }

    fn pack(&self, shared: &Shared, replay: &Replay, first_seat: u8) -> (SavedGame, ReplayFile) {
        let name = format!("{}-kept-{:016x}.replay", replay.game, self.save_id);
        let kept = SavedGame {
            save_id: self.save_id,
            replay: name.clone(),
            game: replay.game.clone(),
            rom_hash: replay.rom_hash.clone(),
            mode: replay.setup.mode.clone(),
            score: shared.cartridges[self.cartridge].rom.score(replay),
            frames: replay.frames(),
            date: shared.host.today,
            first_seat,
            owner: self.owner.clone(),
            was_a_try: self.was_a_try,
            was_offered: false,
        };
        (kept, ReplayFile { name, bytes: replay.to_bytes().into() })
    }
}
