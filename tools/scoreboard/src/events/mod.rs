//! Events as the API and the pages see them: the operator's, and the daily challenge.

mod awaited;
mod daily;

use std::sync::Arc;

use axum::http::StatusCode;
use quick_cache::sync::Cache;
use upright_protocol::{self as protocol, Code, DAILY, EventState, Guest};

pub(crate) use self::awaited::Awaited;
use crate::accounts::caller::Caller;
use crate::http::problem::Problem;
use crate::live::{LONGEST_SILENCE_MS, cache_period};
use crate::site::Site;
use crate::store::{self, Event, Playing};

/// Of those that are coming, and again of those that have closed. Every open one is listed.
const LISTED_EVENTS: u32 = 50;
const LISTED_GUESTS: u32 = 100;
const CACHED_EVENTS: usize = 256;

pub(crate) struct EventCache {
    /// These three are keyed by [`Site::changes`].
    lists: Cache<i64, Arc<[Event]>>,
    by_id: Cache<(String, i64), Option<Event>>,
    earliest_daily: Cache<i64, i64>,
    /// These two are keyed by [`cache_period`], because live games do not count as changes.
    playing: Cache<(String, i64), Arc<[Playing]>>,
    awaited: Cache<(String, i64), Arc<Awaited>>,
}

impl EventCache {
    pub(crate) fn new() -> Self {
        Self {
            lists: Cache::new(CACHED_EVENTS),
            by_id: Cache::new(CACHED_EVENTS),
            earliest_daily: Cache::new(CACHED_EVENTS),
            playing: Cache::new(CACHED_EVENTS),
            awaited: Cache::new(CACHED_EVENTS),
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
        let mut coming = 0;
        events.retain(|event| {
            let is_coming = event.state() == EventState::Coming;
            coming += u32::from(is_coming);
            !is_coming || coming <= LISTED_EVENTS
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
        let changes = self.changes().await?;
        let today = self.day_of_the_daily(changes).await?;
        let day = if id == DAILY { Some(today) } else { Event::day_in(id) };
        let id = match (day, id.parse::<u32>()) {
            (Some(day), _) if day <= today => Event::daily_id(day),
            (None, Ok(number)) => number.to_string(),
            _ => return Ok(None),
        };
        let key = (id, changes);
        let read = async {
            match day {
                Some(day) => self.daily(day, day == today).await,
                None => Ok(self.store.event(&key.0).await?),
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

    /// Whether the operator has stopped the rules revision that events of this game are played by.
    pub(crate) async fn is_stopped(&self, game: &str) -> Result<bool, Problem> {
        match self.game(game) {
            Ok(rom) => Ok(self.store.is_stopped(&rom.info().id, rom.info().revision).await?),
            Err(_) => Ok(false),
        }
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
        Ok(event.state() != EventState::Closed
            || !self.playing(event).await?.is_empty()
            || !self.awaited(event).await?.players.is_empty())
    }

    /// Refuses to show a game of an event that is hidden.
    pub(crate) async fn check_not_hidden(&self, event: Option<&str>) -> Result<(), Problem> {
        let Some(id) = event else { return Ok(()) };
        match self.find_event(id).await? {
            Some(event) if self.is_hidden(&event).await? => {
                let detail =
                    "everyone at this event gets the same start, so its games are hidden until it is over";
                Err(Problem::new(StatusCode::FORBIDDEN, Code::Hidden, detail))
            }
            _ => Ok(()),
        }
    }

    /// The event in the API's form, with this caller's tries left.
    pub(crate) async fn describe(&self, event: Event, caller: &Caller) -> Result<protocol::Event, Problem> {
        let (now, mut state) = (store::now(), event.state());
        // No cabinet should offer a game that would be refused.
        if state == EventState::Open && self.is_stopped(&event.game).await? {
            state = EventState::Closed;
        }
        let rom = self.game(&event.game).ok();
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
            revision: rom.as_ref().map_or(0, |rom| rom.info().revision),
            hash: rom.as_ref().and_then(|rom| rom.hash()).map(String::from),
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
