//! Recognising a copied game in a mode that ignores its seed, where a new seed does not make a new game.

use sha2::{Digest, Sha256};
use sqlx::AnyConnection;
use upright_board::Controls;
use upright_rack::Replay;

use super::{Recorded, Store};

/// None for a game in which nothing was pressed, which two players may well both play.
pub(crate) fn controls_hash(replay: &Replay) -> Option<String> {
    let (mut hash, mut is_idle) = (Sha256::new(), true);
    for held in replay.controls().flatten() {
        hash.update(held.bits().to_le_bytes());
        is_idle &= held == Controls::NONE;
    }
    (!is_idle).then(|| hex::encode(hash.finalize()))
}

/// The reason to refuse a game, if one with these controls is stored or has been removed.
pub(super) async fn find(
    change: &mut AnyConnection,
    replay: &Replay,
    hash: &str,
) -> sqlx::Result<Option<Recorded>> {
    for (query, reason) in [
        (
            "SELECT seed FROM scores WHERE game = $1 AND mode = $2 AND controls_hash = $3",
            Recorded::SameControls,
        ),
        ("SELECT seed FROM struck WHERE game = $1 AND mode = $2 AND controls_hash = $3", Recorded::Removed),
    ] {
        let query = sqlx::query(query).bind(replay.game.as_str()).bind(replay.setup.mode.as_str()).bind(hash);
        if query.fetch_optional(&mut *change).await?.is_some() {
            return Ok(Some(reason));
        }
    }
    Ok(None)
}

impl Store {
    /// Hashes the controls of the scores that were stored before the mode was known to ignore its seed.
    pub(crate) async fn hash_stored_controls(&self, game: &str, mode: &str) -> sqlx::Result<()> {
        const SCORES_PER_COMMIT: usize = 500;
        let unhashed = sqlx::query_scalar(
            "SELECT id FROM scores WHERE game = $1 AND mode = $2 AND controls_hash IS NULL",
        );
        let ids: Vec<i64> = unhashed.bind(game).bind(mode).fetch_all(&self.readers).await?;
        for ids in ids.chunks(SCORES_PER_COMMIT) {
            let mut change = self.writer.begin().await?;
            for &id in ids {
                let replay = self.replay(id).await?.and_then(|(_, file)| Replay::from_bytes(&file).ok());
                let update = sqlx::query("UPDATE scores SET controls_hash = $1 WHERE id = $2");
                update.bind(replay.as_ref().and_then(controls_hash)).bind(id).execute(&mut *change).await?;
            }
            change.commit().await?;
        }
        Ok(())
    }
}
