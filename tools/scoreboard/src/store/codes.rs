//! Short codes that wait to be approved.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::{Player, Store, count, flag, now};

/// How long an expired code can still be told from one that never was.
const RETAINED_SECONDS: i64 = 24 * 60 * 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CodeFor {
    SignIn = 0,
    Pairing = 1,
}

/// A cabinet's request.
pub(crate) struct CodeRequest {
    /// As it is shown.
    pub user_code: String,
    /// Where the request came from.
    pub address: String,
    pub asked_at: i64,
    /// None until it is answered.
    pub approved: Option<bool>,
    /// Of the token that approval makes good.
    pub token_hash: String,
    /// When the cabinet last asked whether it was approved.
    pub polled_at: Option<i64>,
    /// Whether the cabinet has taken it off its screen.
    pub is_cancelled: bool,
}

impl CodeRequest {
    fn read(row: AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            user_code: row.try_get("user_code")?,
            address: row.try_get("address")?,
            asked_at: row.try_get("asked_at")?,
            approved: count(&row, "approved")?.map(|approved| approved == 1),
            token_hash: row.try_get("token_hash")?,
            polled_at: row.try_get("polled_at")?,
            is_cancelled: flag(&row, "cancelled")?,
        })
    }

    /// False if it has been answered already, or cancelled.
    async fn answer(&self, change: &mut AnyConnection, approved: bool) -> sqlx::Result<bool> {
        let update = sqlx::query(
            "UPDATE codes SET approved = $1 WHERE user_code = $2 AND approved IS NULL AND cancelled = 0",
        );
        let updated = update.bind(i64::from(approved)).bind(self.user_code.as_str()).execute(change).await?;
        Ok(updated.rows_affected() == 1)
    }
}

impl Store {
    /// False if the short code is in use.
    pub(crate) async fn add_code(
        &self,
        purpose: CodeFor,
        request: &CodeRequest,
        device_hash: &str,
    ) -> sqlx::Result<bool> {
        let insert = sqlx::query(
            "INSERT INTO codes VALUES ($1, $2, $3, $4, $5, $6, NULL, NULL, 0) ON CONFLICT (user_code) DO NOTHING",
        )
        .bind(request.user_code.as_str())
        .bind(device_hash)
        .bind(request.token_hash.as_str())
        .bind(purpose as i64)
        .bind(request.address.as_str())
        .bind(request.asked_at);
        Ok(insert.execute(&self.writer).await?.rows_affected() == 1)
    }

    pub(crate) async fn code_shown_as(
        &self,
        purpose: CodeFor,
        user_code: &str,
    ) -> sqlx::Result<Option<CodeRequest>> {
        let query = sqlx::query("SELECT * FROM codes WHERE user_code = $1 AND for_pairing = $2");
        query
            .bind(user_code)
            .bind(purpose as i64)
            .try_map(CodeRequest::read)
            .fetch_optional(&self.readers)
            .await
    }

    pub(crate) async fn code_of_device(
        &self,
        purpose: CodeFor,
        hash: &str,
    ) -> sqlx::Result<Option<CodeRequest>> {
        let query = sqlx::query("SELECT * FROM codes WHERE device_hash = $1 AND for_pairing = $2");
        query.bind(hash).bind(purpose as i64).try_map(CodeRequest::read).fetch_optional(&self.readers).await
    }

    pub(crate) async fn note_poll(&self, request: &CodeRequest) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE codes SET polled_at = $1 WHERE user_code = $2");
        update.bind(now()).bind(request.user_code.as_str()).execute(&self.streams).await.map(drop)
    }

    /// Also ends the log-in, if a player has just approved it.
    pub(crate) async fn cancel_code(&self, request: &CodeRequest) -> sqlx::Result<()> {
        let mut change = self.begin_change().await?;
        let update = sqlx::query("UPDATE codes SET cancelled = 1 WHERE user_code = $1");
        update.bind(request.user_code.as_str()).execute(&mut *change).await?;
        let delete = sqlx::query("DELETE FROM tokens WHERE hash = $1");
        delete.bind(request.token_hash.as_str()).execute(&mut *change).await?;
        change.commit().await
    }

    /// Gives the cabinet a log-in as this player, or with none turns it down. False if it has been answered.
    pub(crate) async fn answer_sign_in(
        &self,
        request: &CodeRequest,
        player: Option<&Player>,
        expires_at: i64,
    ) -> sqlx::Result<bool> {
        let mut change = self.begin_change().await?;
        if !request.answer(&mut change, player.is_some()).await? {
            return Ok(false);
        }
        if let Some(player) = player {
            // A password that was changed a moment ago ends this log-in too.
            let insert = sqlx::query(
                "INSERT INTO tokens (hash, player_id, expires_at)
                 SELECT $1, id, $2 FROM players WHERE id = $3 AND password_hash = $4",
            );
            let insert = insert.bind(request.token_hash.as_str()).bind(expires_at);
            insert.bind(player.id).bind(player.password_hash.as_str()).execute(&mut *change).await?;
        }
        change.commit().await.map(|()| true)
    }

    /// The cabinet's new id; none if the code has been answered.
    pub(crate) async fn pair(&self, request: &CodeRequest, name: &str) -> sqlx::Result<Option<i64>> {
        let mut change = self.begin_change().await?;
        if !request.answer(&mut change, true).await? {
            return Ok(None);
        }
        let insert = sqlx::query_scalar(
            "INSERT INTO cabinets (name, token_hash, paired_at) VALUES ($1, $2, $3) RETURNING id",
        );
        let id =
            insert.bind(name).bind(request.token_hash.as_str()).bind(now()).fetch_one(&mut *change).await?;
        change.commit().await.map(|()| Some(id))
    }

    pub(super) async fn expire_old_codes(&self) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM codes WHERE asked_at < $1").bind(now() - RETAINED_SECONDS);
        delete.execute(&self.writer).await.map(drop)
    }
}
