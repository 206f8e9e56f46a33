//! Players and their tokens.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Store, now};
use crate::accounts::names::{Initials, Name};

pub(crate) struct Player {
    pub id: i64,
    /// The id that clients see.
    pub public_id: String,
    pub name: String,
    pub initials: String,
    pub password_hash: String,
    pub joined_at: i64,
    /// When they last changed it themselves.
    pub password_changed_at: i64,
}

impl Player {
    fn read(row: AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            public_id: row.try_get("public_id")?,
            name: row.try_get("name")?,
            initials: row.try_get("initials")?,
            password_hash: row.try_get("password_hash")?,
            joined_at: row.try_get("joined_at")?,
            password_changed_at: row.try_get("password_changed_at")?,
        })
    }

    /// The player in the API's form.
    pub(crate) fn public(self) -> upright_protocol::Player {
        upright_protocol::Player { id: self.public_id, name: self.name, initials: self.initials }
    }
}

/// A line of the operator's list.
pub(crate) struct Listed {
    pub name: String,
    pub initials: String,
    pub joined_at: i64,
    pub scores: i64,
}

impl Store {
    /// None if the name is taken.
    pub(crate) async fn add_player(
        &self,
        public_id: &str,
        name: &Name,
        initials: &Initials,
        password_hash: &str,
    ) -> sqlx::Result<Option<Player>> {
        let insert = sqlx::query(
            "INSERT INTO players (public_id, name, name_key, initials, password_hash, joined_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (name_key) DO NOTHING",
        )
        .bind(public_id)
        .bind(name.as_str())
        .bind(name.key())
        .bind(initials.as_str())
        .bind(password_hash)
        .bind(now());
        if insert.execute(&self.writer).await?.rows_affected() == 0 {
            return Ok(None);
        }
        self.player(name).await
    }

    pub(crate) async fn player(&self, name: &Name) -> sqlx::Result<Option<Player>> {
        let query = sqlx::query("SELECT * FROM players WHERE name_key = $1").bind(name.key());
        query.try_map(Player::read).fetch_optional(&self.readers).await
    }

    pub(crate) async fn has_player(&self, public_id: &str) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT id FROM players WHERE public_id = $1").bind(public_id);
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }

    pub(crate) async fn players(&self) -> sqlx::Result<Vec<Listed>> {
        let query = sqlx::query_as(
            "SELECT name, initials, joined_at, (SELECT COUNT(*) FROM scores WHERE player_id = players.id)
             FROM players WHERE guest_at IS NULL ORDER BY name_key",
        );
        let listed = |(name, initials, joined_at, scores)| Listed { name, initials, joined_at, scores };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(listed).collect())
    }

    /// False if the name is another player's.
    pub(crate) async fn rename_player(
        &self,
        id: i64,
        name: &Name,
        initials: &Initials,
    ) -> sqlx::Result<bool> {
        let mut change = self.begin_change().await?;
        let query = sqlx::query("UPDATE players SET name = $1, name_key = $2, initials = $3 WHERE id = $4");
        let query = query.bind(name.as_str()).bind(name.key()).bind(initials.as_str()).bind(id);
        match query.execute(&mut *change).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => return Ok(false),
            other => other?,
        };
        change.commit().await.map(|()| true)
    }

    /// Removes a player with all that is theirs, and gives the number of their scores.
    pub(crate) async fn remove_player(&self, id: i64) -> sqlx::Result<u64> {
        let mut change = self.begin_change().await?;
        let block_reupload = sqlx::query(
            "INSERT INTO struck SELECT game, mode, seed, controls_hash FROM scores WHERE player_id = $1",
        );
        let scores = block_reupload.bind(id).execute(&mut *change).await?.rows_affected();
        sqlx::query("DELETE FROM players WHERE id = $1").bind(id).execute(&mut *change).await?;
        // A versus game stays for as long as either of its players does.
        sqlx::query("DELETE FROM duels WHERE first_id IS NULL AND second_id IS NULL")
            .execute(&mut *change)
            .await?;
        change.commit().await.map(|()| scores)
    }

    /// Also logs the player out everywhere.
    pub(crate) async fn set_password(&self, id: i64, hash: &str) -> sqlx::Result<()> {
        let mut change = self.begin_change().await?;
        let update = sqlx::query("UPDATE players SET password_hash = $1 WHERE id = $2");
        update.bind(hash).bind(id).execute(&mut *change).await?;
        sqlx::query("DELETE FROM tokens WHERE player_id = $1").bind(id).execute(&mut *change).await?;
        change.commit().await
    }

    /// As [`Self::set_password`], but false if the password has changed since the player was looked up.
    pub(crate) async fn change_password(&self, player: &Player, hash: &str) -> sqlx::Result<bool> {
        let mut change = self.begin_change().await?;
        let update = sqlx::query(
            "UPDATE players SET password_hash = $1, password_changed_at = $2 WHERE id = $3 AND password_hash = $4",
        );
        let update = update.bind(hash).bind(now()).bind(player.id).bind(player.password_hash.as_str());
        if update.execute(&mut *change).await?.rows_affected() == 0 {
            return Ok(false);
        }
        sqlx::query("DELETE FROM tokens WHERE player_id = $1").bind(player.id).execute(&mut *change).await?;
        change.commit().await.map(|()| true)
    }

    /// False if the player was removed, or their password reset, since they were looked up.
    pub(crate) async fn add_token(&self, player: &Player, hash: &str, expires_at: i64) -> sqlx::Result<bool> {
        let mut change = self.begin_change().await?;
        sqlx::query("DELETE FROM tokens WHERE expires_at <= $1").bind(now()).execute(&mut *change).await?;
        let insert = sqlx::query(
            "INSERT INTO tokens (hash, player_id, expires_at)
             SELECT $1, id, $2 FROM players WHERE id = $3 AND password_hash = $4",
        );
        let insert = insert.bind(hash).bind(expires_at).bind(player.id).bind(player.password_hash.as_str());
        let added = insert.execute(&mut *change).await?.rows_affected() == 1;
        change.commit().await.map(|()| added)
    }

    /// The player whose unexpired token has this hash.
    pub(crate) async fn token_holder(&self, hash: &str) -> sqlx::Result<Option<Player>> {
        let query = sqlx::query(
            "SELECT players.* FROM tokens JOIN players ON id = player_id WHERE hash = $1 AND expires_at > $2",
        );
        query.bind(hash).bind(now()).try_map(Player::read).fetch_optional(&self.readers).await
    }

    pub(crate) async fn token_expiry(&self, hash: &str) -> sqlx::Result<Option<i64>> {
        sqlx::query_scalar("SELECT expires_at FROM tokens WHERE hash = $1")
            .bind(hash)
            .fetch_optional(&self.readers)
            .await
    }

    pub(crate) async fn remove_token(&self, hash: &str) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash).execute(&self.writer).await.map(drop)
    }
}
