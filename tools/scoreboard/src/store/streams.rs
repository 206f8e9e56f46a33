//! The controls of live games.

use sqlx::Row;
use upright_protocol::{Chunk, Run};

use super::{LiveGame, LiveState, Store, json, now_ms, to_json};

const HOUR_MS: i64 = 60 * 60 * 1000;
/// Controls are kept for this long from the start of a game that has not been uploaded.
const UNFINISHED_MS: i64 = 30 * 24 * HOUR_MS;
/// And for this long from the start of one that has. No game lasts that long.
const FINISHED_MS: i64 = 24 * HOUR_MS;

impl Store {
    /// Stores a chunk, and the game as it is after it. False if the game has moved on or ended meanwhile.
    pub(crate) async fn add_chunk(&self, after: &LiveGame, chunk: &Chunk) -> sqlx::Result<bool> {
        let mut change = self.streams.begin().await?;
        let update = sqlx::query(
            "UPDATE live SET frames = $1, joined = $2, lapsed = $3, heard_ms = $4, began_ms = $8
             WHERE id = $5 AND frames = $6 AND state = $7",
        )
        .bind(i64::from(after.frames))
        .bind(after.joined.map(i64::from))
        .bind(i64::from(after.fell_behind))
        .bind(after.last_input_ms)
        .bind(after.id)
        .bind(i64::from(chunk.from))
        .bind(LiveState::Open as i64)
        .bind(after.began_ms);
        if update.execute(&mut *change).await?.rows_affected() == 0 {
            return Ok(false);
        }
        if !chunk.runs.is_empty() {
            let insert = sqlx::query(
                "INSERT INTO chunks (live_id, from_frame, to_frame, runs) VALUES ($1, $2, $3, $4)",
            );
            let insert = insert.bind(after.id).bind(i64::from(chunk.from)).bind(i64::from(after.frames));
            insert.bind(to_json(&chunk.runs)).execute(&mut *change).await?;
        }
        change.commit().await.map(|()| true)
    }

    /// A game's controls from a frame on, as far as this many chunks go.
    pub(crate) async fn controls(&self, live_id: i64, from: u32, chunks: u32) -> sqlx::Result<Chunk> {
        let query = sqlx::query(
            "SELECT from_frame, runs FROM chunks WHERE live_id = $1 AND to_frame > $2 ORDER BY to_frame LIMIT $3",
        );
        let rows = query
            .bind(live_id)
            .bind(i64::from(from))
            .bind(i64::from(chunks))
            .fetch_all(&self.readers)
            .await?;
        let mut controls = Chunk { from, ..Chunk::default() };
        for row in rows {
            let mut unwanted = from.saturating_sub(row.try_get::<i64, _>("from_frame")? as u32);
            for mut run in json::<Vec<Run>>(&row, "runs")? {
                let skipped = unwanted.min(run.0);
                unwanted -= skipped;
                run.0 -= skipped;
                if run.0 > 0 {
                    controls.runs.push(run);
                }
            }
        }
        Ok(controls)
    }

    /// The open games that have sent controls since then, each with at least its last `frames` of controls.
    pub(crate) async fn recent_controls(
        &self,
        since_ms: i64,
        frames: u32,
    ) -> sqlx::Result<Vec<(LiveGame, Chunk)>> {
        let query = sqlx::query(
            "SELECT live.*, from_frame, runs FROM live JOIN chunks ON live_id = id AND to_frame > frames - $1
             WHERE state = $2 AND heard_ms > $3 ORDER BY id, to_frame",
        );
        let query = query.bind(i64::from(frames)).bind(LiveState::Open as i64);
        let mut recent_controls: Vec<(LiveGame, Chunk)> = Vec::new();
        for row in query.bind(since_ms).fetch_all(&self.readers).await? {
            let (id, runs): (i64, Vec<Run>) = (row.try_get("id")?, json(&row, "runs")?);
            match recent_controls.last_mut() {
                Some((game, recent)) if game.id == id => recent.runs.extend(runs),
                _ => {
                    let from = row.try_get::<i64, _>("from_frame")? as u32;
                    recent_controls.push((LiveGame::read(row)?, Chunk { from, runs, joined: None }));
                }
            }
        }
        Ok(recent_controls)
    }

    /// Drops the controls that no upload or watcher will ask for. The games stay, as tries and as the
    /// count of those abandoned.
    pub(super) async fn expire_old_controls(&self) -> sqlx::Result<()> {
        let old = "SELECT id FROM live WHERE frames > 0 AND began_ms < $2 AND (began_ms < $1 OR state = $3) LIMIT 1000";
        let old = sqlx::query_scalar(old).bind(now_ms() - UNFINISHED_MS).bind(now_ms() - FINISHED_MS);
        let ids: Vec<i64> = old.bind(LiveState::Finished as i64).fetch_all(&self.readers).await?;
        for id in ids {
            let mut change = self.streams.begin().await?;
            for statement in [
                "UPDATE live SET frames = 0, joined = NULL, lapsed = 1 WHERE id = $1",
                "DELETE FROM chunks WHERE live_id = $1",
            ] {
                sqlx::query(statement).bind(id).execute(&mut *change).await?;
            }
            change.commit().await?;
        }
        Ok(())
    }
}
