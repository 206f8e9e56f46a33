//! A replay on its way to or from the store.

use std::sync::Arc;

use upright_rack::Replay;

/// A replay as it is stored.
#[derive(Clone)]
pub struct ReplayFile {
    /// What the records call it.
    pub name: String,
    /// The file.
    pub bytes: Arc<[u8]>,
}

impl ReplayFile {
    /// A finished game, named by its cartridge, score and fingerprint.
    pub fn of(replay: &Replay) -> Self {
        let name = format!("{}-{}-{:.12}.replay", replay.game, replay.scores[0], replay.fingerprint());
        Self { name, bytes: replay.to_bytes().into() }
    }
}
