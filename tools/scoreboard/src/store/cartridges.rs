//! Cartridge files by their hash, and the revisions that are no longer taken.

use upright_board::Info;

use super::{Store, now_ms};

impl Store {
    /// Of several builds of a game in the folder, one `is_listed`.
    pub(crate) async fn add_cartridge(
        &self,
        hash: &str,
        info: &Info,
        file: &[u8],
        is_listed: bool,
    ) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO cartridges VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (hash) DO UPDATE SET loaded_at = excluded.loaded_at WHERE excluded.loaded_at > 0",
        )
        .bind(hash)
        .bind(info.id.as_str())
        .bind(i64::from(*info.revisions().start()))
        .bind(i64::from(info.revision))
        .bind(if is_listed { now_ms() } else { 0 })
        .bind(file)
        .execute(&self.writer)
        .await
        .map(drop)
    }

    /// The hashes of the builds that play a revision, the last to be listed first.
    pub(crate) async fn builds_for(&self, game: &str, revision: u32) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT hash FROM cartridges WHERE game = $1 AND $2 BETWEEN oldest_revision AND revision
             ORDER BY loaded_at DESC, hash",
        );
        query.bind(game).bind(i64::from(revision)).fetch_all(&self.readers).await
    }

    pub(crate) async fn is_stopped(&self, game: &str, revision: u32) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT revision FROM stopped_revisions WHERE game = $1 AND revision = $2");
        Ok(query.bind(game).bind(i64::from(revision)).fetch_optional(&self.readers).await?.is_some())
    }

    pub(crate) async fn set_stopped(&self, game: &str, revision: u32, is_stopped: bool) -> sqlx::Result<()> {
        let statement = if is_stopped {
            "INSERT INTO stopped_revisions VALUES ($1, $2) ON CONFLICT (game, revision) DO NOTHING"
        } else {
            "DELETE FROM stopped_revisions WHERE game = $1 AND revision = $2"
        };
        let mut change = self.begin_change().await?;
        sqlx::query(statement).bind(game).bind(i64::from(revision)).execute(&mut *change).await?;
        change.commit().await
    }

    /// Each revision of a game that has scores, a kept build or a stop, with its number of scores.
    pub(crate) async fn revisions(&self, game: &str) -> sqlx::Result<Vec<(u32, i64)>> {
        let query = sqlx::query_as(
            "SELECT revision, CAST(SUM(scores) AS BIGINT) FROM (
                 SELECT revision, 1 AS scores FROM scores WHERE game = $1 AND revision IS NOT NULL
                 UNION ALL SELECT revision, 0 FROM cartridges WHERE game = $1
                 UNION ALL SELECT revision, 0 FROM stopped_revisions WHERE game = $1
             ) AS known GROUP BY revision",
        );
        let rows: Vec<(i64, i64)> = query.bind(game).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(revision, scores)| (revision as u32, scores)).collect())
    }

    /// The build of a game that the site last listed.
    pub(crate) async fn latest_cartridge(&self, game: &str) -> sqlx::Result<Option<Vec<u8>>> {
        let query =
            sqlx::query_scalar("SELECT file FROM cartridges WHERE game = $1 ORDER BY loaded_at DESC LIMIT 1");
        query.bind(game).fetch_optional(&self.readers).await
    }

    pub(crate) async fn cartridge(&self, hash: &str) -> sqlx::Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar("SELECT file FROM cartridges WHERE hash = $1");
        query.bind(hash).fetch_optional(&self.readers).await
    }

    pub(crate) async fn has_cartridge(&self, hash: &str) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT hash FROM cartridges WHERE hash = $1");
        Ok(query.bind(hash).fetch_optional(&self.readers).await?.is_some())
    }

    /// Whether any copy of the site has begun to list this build since then.
    pub(crate) async fn was_listed_after(&self, hash: &str, since_ms: i64) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT hash FROM cartridges WHERE hash = $1 AND loaded_at > $2");
        Ok(query.bind(hash).bind(since_ms).fetch_optional(&self.readers).await?.is_some())
    }

    pub(crate) async fn has_score_on(&self, hash: &str) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT id FROM scores WHERE rom_hash = $1 LIMIT 1");
        Ok(query.bind(hash).fetch_optional(&self.readers).await?.is_some())
    }
}
