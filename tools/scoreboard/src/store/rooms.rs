//! Rooms for online play, as they are stored to outlast a restart.

use sqlx::Row;
use upright_protocol::rooms::Stretch;

use super::{Store, json, now_ms, to_json};

/// A room that a copy holds is stored more often than this, or else has closed.
const FORGOTTEN_MS: i64 = 60 * 60 * 1000;
/// A cabinet opens its new room at once.
const NEVER_OPENED_MS: i64 = 2 * 60 * 1000;

pub(crate) struct StoredRoom {
    pub code: String,
    pub state: String,
}

/// What has changed in one room since it was last stored.
pub(crate) struct RoomChange {
    pub id: String,
    pub state: String,
    /// The number of its latest game.
    pub game: u32,
    /// Whether the controls of an earlier game may still be stored.
    pub is_a_new_game: bool,
    /// Each with its seat.
    pub controls: Vec<(usize, Stretch)>,
}

impl Store {
    pub(crate) async fn room_count(&self) -> sqlx::Result<i64> {
        sqlx::query_scalar("SELECT COUNT(*) FROM rooms").fetch_one(&self.readers).await
    }

    /// False if another room has the code.
    pub(crate) async fn add_room(&self, id: &str, room: &StoredRoom) -> sqlx::Result<bool> {
        let insert =
            sqlx::query("INSERT INTO rooms VALUES ($1, $2, 0, $3, $4) ON CONFLICT (code) DO NOTHING");
        let insert = insert.bind(id).bind(room.code.as_str()).bind(room.state.as_str()).bind(now_ms());
        Ok(insert.execute(&self.streams).await?.rows_affected() == 1)
    }

    pub(crate) async fn room_with_code(&self, code: &str) -> sqlx::Result<Option<String>> {
        sqlx::query_scalar("SELECT id FROM rooms WHERE code = $1")
            .bind(code)
            .fetch_optional(&self.readers)
            .await
    }

    /// Makes this copy of the site the room's holder. No other copy can store it from then on.
    pub(crate) async fn take_room(&self, id: &str, holder: i64) -> sqlx::Result<Option<StoredRoom>> {
        let update =
            sqlx::query_as("UPDATE rooms SET holder = $1, saved_ms = $2 WHERE id = $3 RETURNING code, state");
        // All rows are fetched, since SQLite commits only once the statement has run to its end.
        let rows = update.bind(holder).bind(now_ms()).bind(id).fetch_all(&self.streams).await?;
        Ok(rows.into_iter().next().map(|(code, state)| StoredRoom { code, state }))
    }

    /// Each with its seat, in order.
    pub(crate) async fn room_controls(&self, id: &str, game: u32) -> sqlx::Result<Vec<(usize, Stretch)>> {
        let query =
            sqlx::query("SELECT * FROM room_controls WHERE room_id = $1 AND game = $2 ORDER BY from_frame");
        let mut controls = Vec::new();
        for row in query.bind(id).bind(i64::from(game)).fetch_all(&self.readers).await? {
            let (seat, from): (i64, i64) = (row.try_get("seat")?, row.try_get("from_frame")?);
            controls.push((usize::from(seat != 0), Stretch { from: from as u32, runs: json(&row, "runs")? }));
        }
        Ok(controls)
    }

    pub(crate) async fn rooms_held_by(&self, holder: i64) -> sqlx::Result<Vec<String>> {
        sqlx::query_scalar("SELECT id FROM rooms WHERE holder = $1")
            .bind(holder)
            .fetch_all(&self.readers)
            .await
    }

    /// Stores the changes together, and deletes the rooms that have `closed`.
    pub(crate) async fn save_rooms(
        &self,
        holder: i64,
        changes: &[RoomChange],
        closed: &[String],
    ) -> sqlx::Result<()> {
        let mut saving = self.streams.begin().await?;
        for change in changes {
            let (id, game) = (change.id.as_str(), i64::from(change.game));
            let update =
                sqlx::query("UPDATE rooms SET state = $1, saved_ms = $2 WHERE id = $3 AND holder = $4");
            let update = update.bind(change.state.as_str()).bind(now_ms()).bind(id).bind(holder);
            if update.execute(&mut *saving).await?.rows_affected() == 0 {
                continue;
            }
            if change.is_a_new_game {
                let delete = sqlx::query("DELETE FROM room_controls WHERE room_id = $1 AND game <> $2");
                delete.bind(id).bind(game).execute(&mut *saving).await?;
            }
            for (seat, stretch) in &change.controls {
                let insert = sqlx::query(
                    "INSERT INTO room_controls VALUES ($1, $2, $3, $4, $5)
                     ON CONFLICT (room_id, game, seat, from_frame) DO UPDATE SET runs = $5",
                );
                let insert = insert.bind(id).bind(game).bind(*seat as i64).bind(i64::from(stretch.from));
                insert.bind(to_json(&stretch.runs)).execute(&mut *saving).await?;
            }
        }
        for id in closed {
            let delete = sqlx::query("DELETE FROM rooms WHERE id = $1 AND holder = $2");
            delete.bind(id.as_str()).bind(holder).execute(&mut *saving).await?;
        }
        saving.commit().await
    }

    /// Deletes the rooms that nobody opened, or came back to after a restart.
    pub(super) async fn expire_old_rooms(&self, as_of_ms: i64) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM rooms WHERE saved_ms < $1 OR (holder = 0 AND saved_ms < $2)");
        let delete = delete.bind(as_of_ms - FORGOTTEN_MS).bind(as_of_ms - NEVER_OPENED_MS);
        delete.execute(&self.streams).await.map(drop)
    }
}
