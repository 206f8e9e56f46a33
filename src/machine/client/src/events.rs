//! The site's events, as last fetched.

use std::collections::BTreeMap;

use upright_board::SECOND;
use upright_protocol::{Code, Entry, Event, EventState, Events, Guest, Table, routes};
use upright_store::{Change, Server, SiteRecords, fold_to_cabinet_letters};

use super::{Body, Method, Pending, Reply, SiteClient};

const POLL_FRAMES: u64 = 15 * SECOND as u64;
const MAX_EVENTS: usize = 8;

#[derive(Default)]
pub struct KnownEvents {
    events: Vec<Event>,
    /// The frame from which their clocks count.
    fetched_at: u64,
    due_at: u64,
    /// For whom they were asked for, since tries are counted by player.
    bearer: Option<String>,
    /// By exact id.
    tables: BTreeMap<String, Vec<Entry>>,
}

impl KnownEvents {
    pub fn poll_soon(&mut self) {
        self.due_at = 0;
    }
}

impl SiteClient {
    /// The events that are open, each with its clock as it stands now.
    pub fn open_events(&self) -> impl Iterator<Item = Event> {
        let passed = (self.retries.frame() - self.events.fetched_at) / u64::from(SECOND);
        let is_open = move |event: &&Event| event.opens_in <= passed && passed < event.seconds_left;
        let open = self.events.events.iter().filter(is_open);
        open.map(move |event| Event { seconds_left: event.seconds_left - passed, ..event.clone() })
    }

    /// An event's top ten, if it has been fetched.
    pub fn event_table(&self, id: &str) -> &[Entry] {
        self.events.tables.get(id).map_or(&[], Vec::as_slice)
    }

    /// Counts a try until the site's own count comes, which in a break of the network may be long.
    pub fn count_try(&mut self, id: &str, guest: Option<&str>) {
        let Some(event) = self.events.events.iter_mut().find(|event| event.exact_id == id) else { return };
        let one_less = |tries: Option<u32>| tries.map(|tries| tries.saturating_sub(1));
        let Some(initials) = guest else {
            event.tries_left = one_less(event.tries_left);
            return;
        };
        let known = event.guests.extract_if(.., |guest| guest.initials == initials).next();
        let tries_left = one_less(known.map_or(event.tries, |guest| guest.tries_left));
        event.guests.insert(0, Guest { initials: initials.into(), tries_left });
    }

    pub(super) fn poll_events(&mut self, server: &Server, records: &SiteRecords) {
        if self.is_playing || self.pending.values().any(|request| matches!(request, Pending::Events { .. })) {
            return;
        }
        let token = records.signed_in_to(server).and_then(|account| account.token.as_deref());
        let bearer = records.bearer(token, server);
        if self.retries.frame() >= self.events.due_at || bearer != self.events.bearer {
            self.events.due_at = self.retries.frame() + POLL_FRAMES;
            self.events.bearer.clone_from(&bearer);
            let request = Pending::Events { server: server.clone(), token: token.map(String::from) };
            self.ask(request, Method::GET, format!("{server}{}", routes::EVENTS), bearer, Body::None);
        }
    }

    pub(super) fn events_answered(
        &mut self,
        server: &Server,
        token: Option<String>,
        reply: Reply,
    ) -> Option<Change> {
        if reply.code() == Some(Code::TokenExpired) {
            return token.map(|token| Change::ForgetToken { token });
        }
        let mut events = reply.json::<Events>().ok()?.events;
        // An id goes into addresses.
        let is_plain = |id: &str| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        events.retain(|event| event.state != EventState::Closed && is_plain(&event.exact_id));
        events.truncate(MAX_EVENTS);
        for event in &mut events {
            event.name = fold_to_cabinet_letters(&event.name);
        }
        self.events.tables.retain(|id, _| events.iter().any(|event| event.exact_id == *id));
        self.events.events = events;
        self.events.fetched_at = self.retries.frame();
        for id in Vec::from_iter(self.open_events().map(|event| event.exact_id)) {
            self.fetch_event_table(server, id);
        }
        None
    }

    pub(super) fn fetch_event_table(&mut self, server: &Server, id: String) {
        let url = format!("{server}{}", routes::event_table(&id));
        self.ask(Pending::EventTable(id), Method::GET, url, None, Body::None);
    }

    pub(super) fn event_table_answered(&mut self, id: String, reply: Reply) -> Option<Change> {
        self.events.tables.insert(id, reply.json::<Table>().ok()?.scores);
        None
    }
}
