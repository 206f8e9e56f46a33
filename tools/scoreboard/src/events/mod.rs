//! Events as the API and the pages see them: the operator's, and the daily challenge.

use std::sync::Arc;

use axum::http::StatusCode;
use jiff::civil::Date;
use quick_cache::sync::Cache;
use upright_board::SECOND;
use upright_protocol::{self as protocol, Code, DAILY, EventState, Guest, Period};

use crate::accounts::caller::Caller;
use crate::accounts::secrets;
use crate::http::problem::Problem;
use crate::live::{LONGEST_SILENCE_MS, cache_period};
use crate::site::Site;
use crate::store::days::{date_of, midnight, number_of};
use crate::store::{self, Event, Playing};
use crate::tables::scored_modes;

const LISTED_EVENTS: u32 = 50;
const LISTED_GUESTS: u32 = 100;
const DAILY_FRAMES: u32 = 3 * 60 * SECOND;
const CACHED_EVENTS: usize = 256;

pub(crate) struct EventCache {
    /// These two are keyed by [`Site::changes`].
    lists: Cache<i64, Arc<[Event]>>,
    by_id: Cache<(String, i64), Option<Event>>,
    /// Keyed by [`cache_period`], because live games do not count as changes.
    playing: Cache<(String, i64), Arc<[Playing]>>,
}

impl EventCache {
    pub(crate) fn new() -> Self {
        Self {
            lists: Cache::new(CACHED_EVENTS),
            by_id: Cache::new(CACHED_EVENTS),
            playing: Cache::new(CACHED_EVENTS),
        }
    }
}

impl Site {
    /// Open events first, then coming ones, today's challenge, and the most recently closed.
    pub(crate) async fn events(&self) -> Result<Vec<Event>, Problem> {
        let read = async { Ok::<_, Problem>(self.store.events(LISTED_EVENTS).await?.into()) };
        let mut events = self.events.lists.get_or_insert_async(&self.changes().await?, read).await?.to_vec();
        events.extend(self.find_event(DAILY).await?);
        events.sort_by_cached_key(|event| match event.state() {
            _ if event.day().is_some() => (2, 0),
            EventState::Open => (0, event.closes_at),
            EventState::Coming => (1, event.opens_at),
            EventState::Closed => (3, -event.closes_at),
        });
        Ok(events)
    }

    /// Finds an event by its id, or a daily challenge by `daily` and a day.
    pub(crate) async fn event(&self, id: &str, day: Option<&str>) -> Result<Event, Problem> {
        let found = match day.filter(|_| id == DAILY) {
            Some(day) => {
                let day = day.parse().map_err(|_| Problem::bad_request("give the day as YYYY-MM-DD"))?;
                self.find_event(&Event::daily_id(day)).await?
            }
            None => self.find_event(id).await?,
        };
        found.ok_or_else(|| Problem::not_found("there is no such event; it may have been removed"))
    }

    pub(crate) async fn find_event(&self, id: &str) -> Result<Option<Event>, Problem> {
        let today = date_of(self.store.day(Period::Today));
        let day = if id == DAILY { Some(today) } else { Event::day_in(id) };
        let id = match (day, id.parse::<u32>()) {
            (Some(day), _) if day <= today => Event::daily_id(day),
            (None, Ok(number)) => number.to_string(),
            _ => return Ok(None),
        };
        let key = (id, self.changes().await?);
        let read = async {
            match (self.store.event(&key.0).await?, day) {
                (None, Some(day)) => self.make_daily(day, day == today).await,
                (stored, _) => Ok(stored),
            }
        };
        self.events.by_id.get_or_insert_async(&key, read).await
    }

    /// As [`Self::find_event`], but leaves out a past challenge that was never stored: it cannot hold tries.
    pub(crate) async fn event_to_play(&self, id: &str) -> Result<Option<Event>, Problem> {
        match self.find_event(id).await? {
            Some(event) if event.state() == EventState::Closed => Ok(self.store.event(&event.id).await?),
            found => Ok(found),
        }
    }

    /// Today's challenge is stored when it is first asked for. An earlier one that was never stored had no players.
    async fn make_daily(&self, day: Date, is_today: bool) -> Result<Option<Event>, Problem> {
        let built_in = self.rack().roms().filter(|rom| rom.hash().is_none());
        let games: Vec<_> =
            built_in.filter_map(|rom| Some((rom.info(), scored_modes(rom.info()).next()?))).collect();
        let number = number_of(day);
        if games.is_empty() || number < 0 {
            return Ok(None);
        }
        let (game, mode) = games[number as usize % games.len()];
        let event = Event {
            id: Event::daily_id(day),
            name: "Daily challenge".into(),
            game: game.id.clone(),
            mode: mode.name.clone(),
            options: Default::default(),
            limit: Some(DAILY_FRAMES),
            tries: Some(1),
            seed: Some(secrets::new_number()?),
            cabinets_only: false,
            opens_at: midnight(number, &self.store.zone),
            closes_at: midnight(number + 1, &self.store.zone),
        };
        if is_today { Ok(self.store.add_daily(&event).await?) } else { Ok(Some(event)) }
    }

    /// The event's games that are being played now.
    pub(crate) async fn playing(&self, event: &Event) -> Result<Arc<[Playing]>, Problem> {
        let read =
            async { Ok(self.store.playing(&event.id, store::now_ms() - LONGEST_SILENCE_MS).await?.into()) };
        self.events.playing.get_or_insert_async(&(event.id.clone(), cache_period()), read).await
    }

    /// Games on a shared seed stay hidden while anyone could still copy them into a try of their own.
    pub(crate) async fn is_hidden(&self, event: &Event) -> Result<bool, Problem> {
        if event.seed.is_none() || event.cabinets_only {
            return Ok(false);
        }
        Ok(event.state() != EventState::Closed || !self.playing(event).await?.is_empty())
    }

    /// Refuses to show a game of an event that is hidden.
    pub(crate) async fn check_not_hidden(&self, event: Option<&str>) -> Result<(), Problem> {
        let Some(id) = event else { return Ok(()) };
        match self.find_event(id).await? {
            Some(event) if self.is_hidden(&event).await? => {
                let detail =
                    "everyone at this event plays the same seed, so its games are hidden until it is over";
                Err(Problem::new(StatusCode::FORBIDDEN, Code::Hidden, detail))
            }
            _ => Ok(()),
        }
    }

    /// The event in the API's form, with this caller's tries left.
    pub(crate) async fn describe(&self, event: Event, caller: &Caller) -> Result<protocol::Event, Problem> {
        let (now, state) = (store::now(), event.state());
        let rom = self.rack().find(&event.game).ok();
        let left_after = |used: u32| event.tries.map(|tries| tries.saturating_sub(used));
        let mut tries_left = None;
        let mut guests = Vec::new();
        let is_for_cabinet = caller.cabinet_id.is_some() && state != EventState::Closed;
        if let Some(player_id) =
            caller.player_id().filter(|_| event.tries.is_some() && state != EventState::Closed)
        {
            tries_left = left_after(self.store.tries_used(&event.id, player_id).await?);
        }
        if is_for_cabinet {
            for (initials, used) in self.store.guests(&event.id, LISTED_GUESTS).await? {
                guests.push(Guest { initials, tries_left: left_after(used as u32) });
            }
        }
        Ok(protocol::Event {
            id: event.public_id().into(),
            state,
            revision: rom.map_or(0, |rom| rom.info().revision),
            hash: rom.and_then(|rom| rom.hash()).map(String::from),
            limit: event.limit,
            tries: event.tries,
            tries_left,
            same_seed: event.seed.is_some(),
            seed: event.seed.filter(|_| is_for_cabinet),
            cabinets_only: event.cabinets_only,
            opens_in: (event.opens_at - now).max(0).cast_unsigned(),
            seconds_left: (event.closes_at - now).max(0).cast_unsigned(),
            guests,
            exact_id: event.id,
            name: event.name,
            game: event.game,
            mode: event.mode,
            options: event.options,
        })
    }
}
