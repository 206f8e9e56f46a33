//! The cabinets that the operator has paired.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{LiveState, Store, now_ms};

pub(crate) struct Cabinet {
    pub id: i64,
    pub name: String,
    pub paired_at: i64,
}

impl Cabinet {
    fn read(row: AnyRow) -> sqlx::Result<Self> {
        Ok(Self { id: row.try_get("id")?, name: row.try_get("name")?, paired_at: row.try_get("paired_at")? })
    }
}

impl Store {
    /// The cabinet whose token has this hash.
    pub(crate) async fn cabinet(&self, hash: &str) -> sqlx::Result<Option<Cabinet>> {
        let query = sqlx::query("SELECT * FROM cabinets WHERE token_hash = $1").bind(hash);
        query.try_map(Cabinet::read).fetch_optional(&self.readers).await
    }

    pub(crate) async fn cabinets(&self) -> sqlx::Result<Vec<Cabinet>> {
        sqlx::query("SELECT * FROM cabinets ORDER BY id")
            .try_map(Cabinet::read)
            .fetch_all(&self.readers)
            .await
    }

    /// Notes that a cabinet is in touch, and whether it has uploaded all its tries.
    pub(crate) async fn check_in(&self, id: i64, has_sent_all: bool) -> sqlx::Result<()> {
        let statement = match has_sent_all {
            true => "UPDATE cabinets SET heard_ms = $1, all_sent_ms = $1 WHERE id = $2",
            false => "UPDATE cabinets SET heard_ms = $1 WHERE id = $2",
        };
        sqlx::query(statement).bind(now_ms()).bind(id).execute(&self.streams).await.map(drop)
    }

    /// The names of the cabinets that were in touch after `since_ms`, but have not said since `until_ms` that
    /// they have uploaded all their tries.
    pub(crate) async fn cabinets_out_of_touch(
        &self,
        since_ms: i64,
        until_ms: i64,
    ) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar("SELECT name FROM cabinets WHERE heard_ms > $1 AND all_sent_ms < $2");
        query.bind(since_ms).bind(until_ms).fetch_all(&self.readers).await
    }

    /// The names of the cabinets that may still upload a try at an event that was last heard of after `since_ms`.
    pub(crate) async fn cabinets_yet_to_upload(
        &self,
        event: &str,
        since_ms: i64,
    ) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT name FROM live JOIN cabinets ON cabinets.id = cabinet_id
             WHERE event_id = $1 AND state IN ($2, $3) AND live.heard_ms > $4 AND live.heard_ms > all_sent_ms",
        );
        let query = query.bind(event).bind(LiveState::Open as i64).bind(LiveState::GivenUp as i64);
        query.bind(since_ms).fetch_all(&self.readers).await
    }

    /// False if there is no such cabinet.
    pub(crate) async fn unpair(&self, id: i64) -> sqlx::Result<bool> {
        let removed =
            sqlx::query("DELETE FROM cabinets WHERE id = $1").bind(id).execute(&self.writer).await?;
        Ok(removed.rows_affected() == 1)
    }
}
