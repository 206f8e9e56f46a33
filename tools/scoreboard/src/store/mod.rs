//! The database. One set of statements serves SQLite and PostgreSQL; only the migrations differ.

mod archives;
mod backup;
mod boards;
mod cabinets;
mod cartridges;
mod codes;
mod connect;
mod copies;
pub(crate) mod days;
mod duels;
mod events;
mod live;
mod outage;
mod players;
mod profiles;
mod revisions;
mod rooms;
mod schema;
mod scores;
mod standings;
mod streams;
mod tables;

use std::time::Instant;

use jiff::tz::TimeZone;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use sqlx::{Any, AnyPool, Row, Transaction};
use tokio::sync::Mutex;

pub(crate) use backup::back_up;
pub(crate) use boards::TableRange;
pub(crate) use codes::{CodeFor, CodeRequest};
pub(crate) use connect::Purpose;
pub(crate) use copies::controls_hash;
pub(crate) use duels::Duel;
pub(crate) use events::Event;
pub(crate) use live::{LiveGame, LiveSetup, LiveState, Playing, Started};
pub(crate) use outage::is_outage;
pub(crate) use players::Player;
pub(crate) use profiles::Profile;
pub(crate) use rooms::{RoomChange, StoredRoom};
pub(crate) use scores::{Placement, Recorded, VerifiedScore};

pub(crate) struct Store {
    readers: AnyPool,
    /// One connection, so that writers queue here and never take the readers'.
    writer: AnyPool,
    /// For live controls, which never change a table.
    streams: AnyPool,
    /// Its midnight begins a new day.
    pub zone: TimeZone,
    /// When `site.changes` was last read, and its value then.
    last_check: Mutex<(Instant, Option<i64>)>,
}

impl Store {
    /// A number that rises whenever any server, or the operator, changes what readers
    /// see; none if the database does not answer.
    ///
    /// Callers that wait together share one query, but never one that began before they came.
    pub(crate) async fn changes(&self) -> Option<i64> {
        let came = Instant::now();
        let mut last_check = self.last_check.lock().await;
        if last_check.0 <= came {
            let began = Instant::now();
            let found = sqlx::query_scalar("SELECT changes FROM site").fetch_one(&self.readers).await;
            let found = found.inspect_err(|error| tracing::error!("the database does not answer: {error}"));
            *last_check = (began, found.ok());
        }
        last_check.1
    }

    /// Begins a change. Its first statement locks one row, so changes from every process take turns.
    async fn begin_change(&self) -> sqlx::Result<Transaction<'static, Any>> {
        let mut change = self.writer.begin().await?;
        sqlx::query("UPDATE site SET changes = changes + 1").execute(&mut *change).await?;
        Ok(change)
    }

    /// Writes about as much as storing a score does, because a nearly full disk can still take a small write.
    pub(crate) async fn check_write(&self) -> sqlx::Result<()> {
        const FILLER_BYTES: usize = 64 * 1024;
        // SQLite skips pages that have not changed.
        let time = now_ms().to_string();
        let update = sqlx::query("UPDATE write_check SET filler = $1");
        update.bind(time.repeat(FILLER_BYTES / time.len())).execute(&self.writer).await.map(drop)
    }

    pub(crate) async fn signup_is_open(&self) -> sqlx::Result<bool> {
        let open: i64 = sqlx::query_scalar("SELECT signup_open FROM site").fetch_one(&self.readers).await?;
        Ok(open != 0)
    }

    pub(crate) async fn set_signup_open(&self, open: bool) -> sqlx::Result<()> {
        sqlx::query("UPDATE site SET signup_open = $1").bind(i64::from(open)).execute(&self.writer).await?;
        Ok(())
    }

    /// A game's silence is measured up to `as_of_ms`.
    pub(crate) async fn expire_old_rows(&self, as_of_ms: i64) -> sqlx::Result<()> {
        self.give_up_silent_games(as_of_ms).await?;
        self.expire_old_codes().await?;
        self.expire_old_rooms(as_of_ms).await?;
        self.expire_old_controls().await
    }

    /// Closing lets SQLite merge its write-ahead log into the main file.
    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.streams.close().await;
        self.writer.close().await;
    }
}

/// Unix seconds.
pub(crate) fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// Unix milliseconds.
pub(crate) fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// A column that holds JSON.
fn json<T: DeserializeOwned>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    serde_json::from_str(&row.try_get::<String, _>(column)?).map_err(sqlx::Error::decode)
}

/// A column that holds a count, or nothing.
fn count(row: &AnyRow, column: &str) -> sqlx::Result<Option<u32>> {
    row.try_get::<Option<i64>, _>(column)?.map(u32::try_from).transpose().map_err(sqlx::Error::decode)
}

/// A column that holds 0 or 1.
fn flag(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
    Ok(row.try_get::<i64, _>(column)? != 0)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

/// Unix seconds as a time; 1970 if they are out of range.
pub(crate) fn time(seconds: i64) -> jiff::Timestamp {
    jiff::Timestamp::from_second(seconds).unwrap_or_default()
}
