//! The site's events, as last fetched.

use std::collections::BTreeMap;

use upright_board::SECOND;
use upright_protocol::{Code, DAILY, Entry, Event, EventState, Events, Guest, routes};
use upright_store::{Change, Server, SiteRecords, fold_to_cabinet_letters};

use super::{Body, Method, Pending, Reply, SiteClient, Stakes};

const POLL_FRAMES: u64 = 15 * SECOND as u64;
/// Of the operator's open events, and again of the coming ones. The daily challenge is always kept.
const MAX_EVENTS: usize = 16;

#[derive(Default)]
pub struct KnownEvents {
    events: Vec<Event>,
    /// The frame from which their clocks count.
    fetched_at: u64,
    due_at: u64,
    /// For whom they were asked for, since tries are counted by player.
    bearer: Option<String>,
    /// What a paired cabinet last told the site of the tries that it has yet to upload.
    unsent: Option<usize>,
    /// By exact id.
    tables: BTreeMap<String, Vec<Entry>>,
}

impl KnownEvents {
    pub fn poll_soon(&mut self) {
        self.due_at = 0;
    }
}

/// A try whose player must first sign in again is left out, since that may never happen.
fn unsent_tries(server: &Server, records: &SiteRecords) -> usize {
    let tries =
        records.unsent().filter(|game| game.account.server == *server && game.details.event.is_some());
    tries.filter(|game| game.details.guest.is_some() || game.account.token.is_some()).count()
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
        let is_paired = records.paired_with(server).is_some();
        // An event's result waits until each paired cabinet has said that it has no try left to upload.
        let may_poll = self.playing.as_ref().is_none_or(|&(_, stakes)| is_paired && stakes == Stakes::Table);
        if !may_poll || self.pending.values().any(|request| matches!(request, Pending::Events { .. })) {
            return;
        }
        let token = records.signed_in_to(server).and_then(|account| account.token.as_deref());
        let bearer = records.bearer(token, server);
        let unsent = is_paired.then(|| unsent_tries(server, records));
        let has_news = bearer != self.events.bearer || (unsent == Some(0) && self.events.unsent != unsent);
        if self.retries.frame() >= self.events.due_at || has_news {
            self.events.unsent = unsent;
            let query = unsent.map_or(String::new(), |unsent| format!("?unsent={unsent}"));
            self.events.due_at = self.retries.frame() + POLL_FRAMES;
            self.events.bearer.clone_from(&bearer);
            let request = Pending::Events { server: server.clone(), token: token.map(String::from) };
            self.ask(request, Method::GET, format!("{server}{}{query}", routes::EVENTS), bearer, Body::None);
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
        let (mut open, mut coming) = (0, 0);
        events.retain(|event| {
            let count = if event.state == EventState::Open { &mut open } else { &mut coming };
            *count += 1;
            *count <= MAX_EVENTS || event.id == DAILY
        });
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
        self.events.tables.insert(id, reply.scores()?);
        None
    }
}
