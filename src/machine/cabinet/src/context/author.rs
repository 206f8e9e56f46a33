//! What an author's cabinet remembers from one game to the next, and across a reload.

use upright_rack::Replay;

#[derive(Default)]
pub struct AuthorState {
    pub shows_meter: bool,
    /// Whether the game stands still, but for single frames.
    pub is_holding: bool,
    /// The last game, for a reload to re-run.
    pub controls_so_far: Option<Replay>,
    /// What the last step burnt.
    pub step_fuel: u64,
}
