//! Live games. At an event each is one try, from the moment that it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::{Store, count, flag, json, now_ms, to_json};

const MINUTE_MS: i64 = 60 * 1000;
/// A game that is still open after this long a silence is given up.
const ABANDONED_MS: i64 = 60 * MINUTE_MS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LiveState {
    Open = 0,
    /// It may yet be uploaded, and so finished.
    GivenUp = 1,
    Finished = 2,
    NeverPlayed = 3,
}

/// What a game starts from, besides its seed.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LiveSetup {
    pub game: String,
    pub revision: u32,
    pub hash: Option<String>,
    pub mode: String,
    pub players: u8,
    /// Those that are off their defaults.
    pub options: BTreeMap<String, i64>,
    pub limit: Option<u32>,
}

pub(crate) struct LiveGame {
    pub id: i64,
    pub player_id: i64,
    pub cabinet_id: Option<i64>,
    pub event: Option<String>,
    pub seed: u64,
    pub setup: LiveSetup,
    pub state: LiveState,
    pub began_ms: i64,
    /// When its last controls came, or else when it began.
    pub last_input_ms: i64,
    pub frames: u32,
    pub joined: Option<u32>,
    /// Whether it has fallen too far behind to be proven live.
    pub fell_behind: bool,
}

/// A game that is being played now.
pub(crate) struct Playing {
    /// As in the API.
    pub id: String,
    pub name: String,
    pub initials: String,
    pub frames: u32,
}

pub(crate) enum Started {
    /// The new game, or the one that already has its key.
    Game(Box<LiveGame>),
    NoTriesLeft,
    PlayerGone,
}

impl LiveGame {
    pub(super) fn read(row: AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            player_id: row.try_get("player_id")?,
            cabinet_id: row.try_get("cabinet_id")?,
            event: row.try_get("event_id")?,
            seed: row.try_get::<i64, _>("seed")?.cast_unsigned(),
            setup: json(&row, "terms")?,
            state: match row.try_get::<i64, _>("state")? {
                0 => LiveState::Open,
                1 => LiveState::GivenUp,
                2 => LiveState::Finished,
                _ => LiveState::NeverPlayed,
            },
            began_ms: row.try_get("began_ms")?,
            last_input_ms: row.try_get("heard_ms")?,
            frames: count(&row, "frames")?.unwrap_or(0),
            joined: count(&row, "joined")?,
            fell_behind: flag(&row, "lapsed")?,
        })
    }
}

impl Store {
    /// Stores a new game, unless its player has used all their `tries`. If it is open, it ends any other
    /// that is open for its player or on its cabinet.
    pub(crate) async fn add_live_game(
        &self,
        key: &str,
        game: LiveGame,
        tries: Option<u32>,
    ) -> sqlx::Result<Started> {
        let mut change = self.writer.begin().await?;
        // Locking the player's row makes their games start one at a time, even across servers.
        let lock = sqlx::query("UPDATE players SET joined_at = joined_at WHERE id = $1").bind(game.player_id);
        if lock.execute(&mut *change).await?.rows_affected() == 0 {
            return Ok(Started::PlayerGone);
        }
        if let Some(earlier) = by_key(&mut change, game.player_id, key).await? {
            return Ok(Started::Game(earlier.into()));
        }
        if let (Some(tries), Some(event)) = (tries, &game.event)
            && tries_used(&mut change, event, game.player_id).await? >= tries
        {
            return Ok(Started::NoTriesLeft);
        }
        if game.state == LiveState::Open {
            let end = sqlx::query(
                "UPDATE live SET state = $1 WHERE state = $2 AND (player_id = $3 OR cabinet_id = $4)",
            );
            let end = end.bind(LiveState::GivenUp as i64).bind(LiveState::Open as i64);
            end.bind(game.player_id).bind(game.cabinet_id).execute(&mut *change).await?;
        }
        sqlx::query(
            "INSERT INTO live (id, player_id, deal_key, cabinet_id, event_id, seed, terms, state, began_ms, heard_ms)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9)",
        )
        .bind(game.id)
        .bind(game.player_id)
        .bind(key)
        .bind(game.cabinet_id)
        .bind(game.event.as_deref())
        .bind(game.seed.cast_signed())
        .bind(to_json(&game.setup))
        .bind(game.state as i64)
        .bind(game.began_ms)
        .execute(&mut *change)
        .await?;
        change.commit().await.map(|()| Started::Game(game.into()))
    }

    pub(crate) async fn live(&self, id: i64) -> sqlx::Result<Option<LiveGame>> {
        sqlx::query("SELECT * FROM live WHERE id = $1")
            .bind(id)
            .try_map(LiveGame::read)
            .fetch_optional(&self.readers)
            .await
    }

    pub(crate) async fn live_by_key(&self, player_id: i64, key: &str) -> sqlx::Result<Option<LiveGame>> {
        by_key(&mut *self.readers.acquire().await?, player_id, key).await
    }

    pub(crate) async fn tries_used(&self, event: &str, player_id: i64) -> sqlx::Result<u32> {
        tries_used(&mut *self.readers.acquire().await?, event, player_id).await
    }

    /// Whether a seed was given to another player, or is a same-seed event's.
    pub(crate) async fn is_seed_reserved(&self, seed: u64, player_id: i64) -> sqlx::Result<bool> {
        let query = sqlx::query(
            "SELECT live.id FROM live LEFT JOIN events ON events.id = event_id
             WHERE live.seed = $1 AND (player_id <> $2 OR events.seed IS NOT NULL) LIMIT 1",
        );
        Ok(query.bind(seed.cast_signed()).bind(player_id).fetch_optional(&self.readers).await?.is_some())
    }

    /// Ends an open game that its player has quit. It can no longer be proven live.
    pub(crate) async fn end_live(&self, id: i64, state: LiveState) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE live SET state = $1, lapsed = 1 WHERE id = $2 AND state = $3");
        update.bind(state as i64).bind(id).bind(LiveState::Open as i64).execute(&self.writer).await.map(drop)
    }

    /// Whether the player has returned an unused seed in the last minute.
    pub(crate) async fn has_returned_unused_seed(&self, player_id: i64) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT id FROM live WHERE state = $1 AND began_ms > $2 AND player_id = $3");
        let query = query.bind(LiveState::NeverPlayed as i64).bind(now_ms() - MINUTE_MS).bind(player_id);
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }

    pub(super) async fn give_up_silent_games(&self, as_of_ms: i64) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE live SET state = $1 WHERE state = $2 AND heard_ms < $3");
        let update = update.bind(LiveState::GivenUp as i64).bind(LiveState::Open as i64);
        update.bind(as_of_ms - ABANDONED_MS).execute(&self.writer).await.map(drop)
    }

    pub(super) async fn abandoned_by(&self, player_id: i64) -> sqlx::Result<u64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM live WHERE player_id = $1 AND state = $2");
        let query = query.bind(player_id).bind(LiveState::GivenUp as i64);
        query.fetch_one(&self.readers).await.map(i64::cast_unsigned)
    }

    /// An event's games that may still count and have sent controls since then, the oldest first.
    pub(crate) async fn playing(&self, event: &str, since_ms: i64) -> sqlx::Result<Vec<Playing>> {
        let query = sqlx::query_as(
            "SELECT live.id, name, initials, frames FROM live JOIN players ON players.id = player_id
             WHERE event_id = $1 AND state = $2 AND heard_ms > $3 AND (lapsed = 0 OR cabinet_id IS NOT NULL)
             ORDER BY began_ms, live.id",
        );
        let rows =
            query.bind(event).bind(LiveState::Open as i64).bind(since_ms).fetch_all(&self.readers).await?;
        let playing = |(id, name, initials, frames): (i64, _, _, i64)| Playing {
            id: id.to_string(),
            name,
            initials,
            frames: frames as u32,
        };
        Ok(rows.into_iter().map(playing).collect())
    }

    /// The players whose tries at an event, not on a paired cabinet, have kept pace, have sent controls since
    /// then, and have not been uploaded.
    pub(crate) async fn players_yet_to_upload(
        &self,
        event: &str,
        since_ms: i64,
    ) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT name FROM live JOIN players ON players.id = player_id
             WHERE event_id = $1 AND (state = $2 OR (state = $3 AND frames > 0))
               AND cabinet_id IS NULL AND lapsed = 0 AND heard_ms > $4 ORDER BY name",
        );
        let query = query.bind(event).bind(LiveState::Open as i64).bind(LiveState::GivenUp as i64);
        query.bind(since_ms).fetch_all(&self.readers).await
    }
}

async fn by_key(connection: &mut AnyConnection, player_id: i64, key: &str) -> sqlx::Result<Option<LiveGame>> {
    let query = sqlx::query("SELECT * FROM live WHERE player_id = $1 AND deal_key = $2");
    query.bind(player_id).bind(key).try_map(LiveGame::read).fetch_optional(connection).await
}

async fn tries_used(connection: &mut AnyConnection, event: &str, player_id: i64) -> sqlx::Result<u32> {
    let query = sqlx::query_scalar("SELECT COUNT(*) FROM live WHERE player_id = $1 AND event_id = $2");
    let used: i64 = query.bind(player_id).bind(event).fetch_one(connection).await?;
    Ok(used as u32)
}
