//! Events, and their guests.

use std::collections::BTreeMap;

use jiff::civil::Date;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};
use upright_protocol::{DAILY, EventState, Period, Proof};

use super::days::{ALL_TIME, date_of, midnight};
use super::{Store, TableRange, boards, count, flag, json, now, to_json};
use crate::accounts::names::Initials;
use crate::tables::TOP_TEN;

/// What begins the id of each day's challenge.
const DAILY_PREFIX: &str = "daily-";

#[derive(Clone)]
pub(crate) struct Event {
    /// A number, or `daily-YYYY-MM-DD`.
    pub id: String,
    pub name: String,
    pub game: String,
    pub mode: String,
    /// Only those that differ from their defaults.
    pub options: BTreeMap<String, i64>,
    /// In frames.
    pub limit: Option<u32>,
    pub tries: Option<u32>,
    /// Set if everyone plays the same seed.
    pub seed: Option<u64>,
    pub cabinets_only: bool,
    pub opens_at: i64,
    pub closes_at: i64,
}

impl Event {
    pub(crate) fn daily_id(day: Date) -> String {
        format!("{DAILY_PREFIX}{day}")
    }

    /// The day in the id of a daily challenge.
    pub(crate) fn day_in(id: &str) -> Option<Date> {
        id.strip_prefix(DAILY_PREFIX)?.parse().ok()
    }

    pub(crate) fn day(&self) -> Option<Date> {
        Self::day_in(&self.id)
    }

    /// As in its page's address.
    pub(crate) fn public_id(&self) -> &str {
        if self.day().is_some() { DAILY } else { &self.id }
    }

    pub(crate) fn state(&self) -> EventState {
        self.state_at(now())
    }

    pub(crate) fn state_at(&self, time: i64) -> EventState {
        if time < self.opens_at {
            EventState::Coming
        } else if time < self.closes_at {
            EventState::Open
        } else {
            EventState::Closed
        }
    }

    /// Its top ten.
    pub(crate) fn top_ten(&self) -> TableRange {
        TableRange {
            game: self.game.clone(),
            mode: self.mode.clone(),
            players: 1,
            day: ALL_TIME,
            archive: None,
            proof: Proof::ReRun,
            event: Some(self.id.clone()),
            limit: TOP_TEN,
            offset: 0,
        }
    }

    fn read(row: AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            game: row.try_get("game")?,
            mode: row.try_get("mode")?,
            options: json(&row, "options")?,
            limit: count(&row, "frame_limit")?,
            tries: count(&row, "tries")?,
            seed: row.try_get::<Option<i64>, _>("seed")?.map(i64::cast_unsigned),
            cabinets_only: flag(&row, "cabinets_only")?,
            opens_at: row.try_get("opens_at")?,
            closes_at: row.try_get("closes_at")?,
        })
    }

    /// Does nothing if there is one with its id.
    async fn insert(&self, change: &mut AnyConnection) -> sqlx::Result<()> {
        sqlx::query("INSERT INTO events VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT (id) DO NOTHING")
            .bind(self.id.as_str())
            .bind(self.name.as_str())
            .bind(self.game.as_str())
            .bind(self.mode.as_str())
            .bind(to_json(&self.options))
            .bind(self.limit.map(i64::from))
            .bind(self.tries.map(i64::from))
            .bind(self.seed.map(u64::cast_signed))
            .bind(i64::from(self.cabinets_only))
            .bind(self.opens_at)
            .bind(self.closes_at)
            .execute(change)
            .await
            .map(drop)
    }
}

impl Store {
    /// Gives the event the next number as its id.
    pub(crate) async fn add_event(&self, event: &mut Event) -> sqlx::Result<()> {
        let mut change = self.begin_change().await?;
        let next = sqlx::query_scalar("UPDATE site SET last_event = last_event + 1 RETURNING last_event");
        let number: i64 = next.fetch_one(&mut *change).await?;
        event.id = number.to_string();
        event.insert(&mut change).await?;
        change.commit().await
    }

    /// If another server stored the day's challenge first, this returns that one.
    pub(crate) async fn add_daily(&self, event: &Event) -> sqlx::Result<Option<Event>> {
        let mut change = self.begin_change().await?;
        event.insert(&mut change).await?;
        change.commit().await?;
        self.event(&event.id).await
    }

    pub(crate) async fn event(&self, id: &str) -> sqlx::Result<Option<Event>> {
        let query = sqlx::query("SELECT * FROM events WHERE id = $1").bind(id);
        query.try_map(Event::read).fetch_optional(&self.readers).await
    }

    /// The operator's events, the last to close first: all that have yet to close, and at most `closed` others.
    pub(crate) async fn events(&self, closed: u32) -> sqlx::Result<Vec<Event>> {
        let query = sqlx::query(
            "SELECT * FROM events WHERE id NOT LIKE $1 AND (closes_at > $3 OR id IN (
                 SELECT id FROM events WHERE id NOT LIKE $1 AND closes_at <= $3 ORDER BY closes_at DESC, id LIMIT $2
             )) ORDER BY closes_at DESC, id",
        );
        query
            .bind(format!("{DAILY_PREFIX}%"))
            .bind(i64::from(closed))
            .bind(now())
            .try_map(Event::read)
            .fetch_all(&self.readers)
            .await
    }

    pub(crate) async fn set_close(&self, id: &str, closes_at: i64) -> sqlx::Result<()> {
        let mut change = self.begin_change().await?;
        let update = sqlx::query("UPDATE events SET closes_at = $1 WHERE id = $2");
        update.bind(closes_at).bind(id).execute(&mut *change).await?;
        change.commit().await
    }

    /// False if somebody has begun a game at it.
    pub(crate) async fn remove_unplayed_event(&self, id: &str) -> sqlx::Result<bool> {
        let mut change = self.begin_change().await?;
        let delete = sqlx::query(
            "DELETE FROM events WHERE id = $1 AND NOT EXISTS (SELECT id FROM live WHERE event_id = $1)",
        );
        if delete.bind(id).execute(&mut *change).await?.rows_affected() == 0 {
            return change.rollback().await.map(|()| false);
        }
        change.commit().await.map(|()| true)
    }

    pub(crate) async fn earliest_daily(&self) -> sqlx::Result<i64> {
        sqlx::query_scalar("SELECT earliest_daily FROM site").fetch_one(&self.readers).await
    }

    /// As the time zone changes: the daily challenge of `day` goes on until that day ends in the new zone. The new
    /// zone's today may be a day whose challenge has closed, and whose games anyone can now copy.
    pub(super) async fn carry_daily_over(&self, change: &mut AnyConnection, day: i64) -> sqlx::Result<()> {
        let today = self.day(Period::Today);
        let stored = sqlx::query("SELECT id FROM events WHERE id LIKE $1 AND id >= $2 LIMIT 1");
        let stored = stored.bind(format!("{DAILY_PREFIX}%")).bind(Event::daily_id(date_of(today)));
        if stored.fetch_optional(&mut *change).await?.is_none() {
            return Ok(());
        }
        let earliest: i64 =
            sqlx::query_scalar("SELECT earliest_daily FROM site").fetch_one(&mut *change).await?;
        let day = day.max(earliest).max(today);
        sqlx::query("UPDATE site SET earliest_daily = $1").bind(day).execute(&mut *change).await?;
        let update = sqlx::query("UPDATE events SET closes_at = $1 WHERE id = $2");
        update
            .bind(midnight(day + 1, &self.zone))
            .bind(Event::daily_id(date_of(day)))
            .execute(change)
            .await
            .map(drop)
    }

    /// Removes an event with its guests, its tries, and the scores that are on no other table.
    pub(crate) async fn remove_event(&self, id: &str) -> sqlx::Result<()> {
        let mut change = self.begin_change().await?;
        boards::clear(&mut change, &format!("event/{id}/")).await?;
        for statement in [
            "DELETE FROM scores WHERE event_id = $1 AND on_game_table = 0",
            "UPDATE scores SET event_id = NULL, on_event_table = 0 WHERE event_id = $1",
            "DELETE FROM events WHERE id = $1",
        ] {
            sqlx::query(statement).bind(id).execute(&mut *change).await?;
        }
        change.commit().await
    }

    /// The player's id of an event's guest, who is added if need be.
    pub(crate) async fn guest(&self, event: &str, initials: &Initials) -> sqlx::Result<i64> {
        // No name has a colon, so nobody can log in as a guest or find their name taken by one.
        let query = sqlx::query_scalar(
            "INSERT INTO players (name, name_key, initials, password_hash, joined_at, guest_at)
             VALUES ($1, $2, $1, '', $3, $4)
             ON CONFLICT (name_key) DO UPDATE SET guest_at = excluded.guest_at RETURNING id",
        );
        let key = format!("{event}:{}", initials.as_str());
        let query = query.bind(initials.as_str()).bind(key).bind(now()).bind(event);
        // Reading to the end lets SQLite commit.
        let ids: Vec<i64> = query.fetch_all(&self.writer).await?;
        ids.first().copied().ok_or(sqlx::Error::RowNotFound)
    }

    /// The initials of the guests who have played, with the tries that each has used, the latest first.
    pub(crate) async fn guests(&self, event: &str, limit: u32) -> sqlx::Result<Vec<(String, i64)>> {
        let query = sqlx::query_as(
            "SELECT initials, COUNT(*) FROM players JOIN live ON player_id = players.id
             WHERE guest_at = $1 GROUP BY initials ORDER BY MAX(began_ms) DESC LIMIT $2",
        );
        query.bind(event).bind(i64::from(limit)).fetch_all(&self.readers).await
    }
}
