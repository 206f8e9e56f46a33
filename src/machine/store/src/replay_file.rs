//! A replay on its way to or from the store.

use std::sync::Arc;

use upright_rack::{Replay, Rom};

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
        Self::named(replay, replay.scores[0])
    }

    /// The same for a finished game, whose name has a team's sum in place of its first player's share.
    pub fn of_game(rom: &Rom, replay: &Replay) -> Self {
        Self::named(replay, if rom.is_team_game(replay) { rom.score(replay) } else { replay.scores[0] })
    }

    fn named(replay: &Replay, score: u32) -> Self {
        Self {
            name: format!("{}-{score}{}", replay.game, Self::ending_of(replay)),
            bytes: replay.to_bytes().into(),
        }
    }

    /// The end of its name, which no other replay's has.
    pub(crate) fn ending_of(replay: &Replay) -> String {
        format!("-{:.12}.replay", replay.fingerprint())
    }
}
