//! What an author's cabinet remembers from one game to the next, and across a reload.

use upright_rack::Replay;

#[derive(Default)]
pub struct AuthorState {
    pub shows_meter: bool,
    /// Whether the game stands still, but for single frames.
    pub is_holding: bool,
    /// The last game, for a reload to re-run.
    pub controls_so_far: Option<Replay>,
    /// The frame at which a reload left the game, until that game closes.
    pub reloaded_at: Option<u32>,
    /// Whether the attract loop was showing when the cartridge last worked.
    pub was_in_attract_loop: bool,
    /// What the last step burnt.
    pub step_fuel: u64,
}

impl AuthorState {
    /// Keeps a game's controls. One that was not played after its reload leaves the old ones, which may go further.
    pub fn remember(&mut self, replay: &Replay) {
        if self.reloaded_at.take() != Some(replay.frames()) {
            self.controls_so_far = Some(replay.clone());
        }
    }
}
