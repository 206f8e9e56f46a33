//! Games that the site sees as they are played: asking for the seed, and their start and end.

use upright_board::SECOND;
use upright_protocol::{Deal, Dealt, routes};
use upright_store::{Change, Server, SiteRecords};

use super::stream::{OnSite, Stream};
use super::try_clock::TryClock;
use super::{Body, Method, Pending, Reply, SiteClient, SiteError};

/// What a game that is meant for the site is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Its game's table.
    Table,
    /// An event, where it counts only if the site sees it live.
    LiveTry,
    /// An event, where a paired cabinet vouches for it.
    PairedTry,
}

/// A request for a seed that has not been answered.
pub struct SeedRequest {
    pub deal: Deal,
    server: Server,
    bearer: String,
    state: SeedRequestState,
}

#[derive(Clone, Copy, PartialEq)]
enum SeedRequestState {
    /// A screen waits for it.
    Wanted,
    Cancelled,
    /// A paired cabinet has begun the try without it.
    InPlay,
}

impl SiteClient {
    /// What comes of it is for [`Self::take_seed`]. The same deal may be asked for again before it is answered.
    pub fn ask_for_seed(&mut self, server: &Server, bearer: &str, deal: &Deal) {
        self.dealt = None;
        self.send_deal(server.clone(), bearer.into(), deal.clone(), SeedRequestState::Wanted);
    }

    pub(super) fn ask_for_game_in_play(&mut self, server: Server, bearer: String, deal: Deal) {
        self.send_deal(server, bearer, deal, SeedRequestState::InPlay);
    }

    fn send_deal(&mut self, server: Server, bearer: String, deal: Deal, state: SeedRequestState) {
        let (url, body) = (format!("{server}{}", routes::LIVE), Body::json(&deal));
        let request = SeedRequest { deal, server, bearer: bearer.clone(), state };
        self.ask(Pending::Deal(request), Method::POST, url, Some(bearer), body);
    }

    /// A game that begins from this is streamed, until [`Self::end_game`] or [`Self::quit_game`].
    pub fn take_seed(&mut self) -> Option<Result<Dealt, SiteError>> {
        self.dealt.take()
    }

    /// Whether the site answered the last time, so that it is worth waiting for.
    pub fn is_answering(&self) -> bool {
        self.is_answering
    }

    /// Stops waiting for a seed. One that comes after all is returned.
    pub fn cancel_seed_request(&mut self) {
        if let Some(Ok(_)) = self.dealt.take()
            && let Some(Stream { server, bearer, on_site: OnSite::Known(id), .. }) = self.stream.take()
        {
            self.return_unused_seed(&server, &id, bearer);
        }
        self.stop_waiting(SeedRequestState::Cancelled);
    }

    /// Stops waiting, because a paired cabinet plays the deal's own seed. The game is streamed once the site answers.
    pub fn play_without_an_answer(&mut self, server: &Server, bearer: &str, deal: &Deal) {
        self.stop_waiting(SeedRequestState::InPlay);
        let on_site = OnSite::Asked(deal.clone());
        self.stream = Some(Stream::new(deal, server.clone(), bearer.into(), on_site, self.retries.frame()));
    }

    fn stop_waiting(&mut self, state: SeedRequestState) {
        for request in self.pending.values_mut() {
            if let Pending::Deal(request @ SeedRequest { state: SeedRequestState::Wanted, .. }) = request {
                request.state = state;
                self.is_answering = false;
            }
        }
    }

    pub(super) fn seed_answered(&mut self, request: SeedRequest, reply: Reply) -> Option<Change> {
        let SeedRequest { deal, server, bearer, state } = request;
        let dealt = reply.json::<Dealt>();
        if dealt.is_ok() {
            self.pending
                .retain(|_, other| !matches!(other, Pending::Deal(other) if other.deal.key == deal.key));
        }
        match (state, dealt) {
            (SeedRequestState::Wanted, dealt) => {
                if let Ok(Dealt { id, .. }) = &dealt {
                    let on_site = OnSite::Known(id.clone());
                    self.stream = Some(Stream::new(&deal, server, bearer, on_site, self.retries.frame()));
                }
                self.dealt = Some(dealt);
            }
            (SeedRequestState::Cancelled, Ok(dealt)) => self.return_unused_seed(&server, &dealt.id, bearer),
            (SeedRequestState::InPlay, Ok(dealt)) if Some(dealt.seed) == deal.seed => {
                self.stream.as_mut().filter(|stream| stream.key == deal.key)?.on_site =
                    OnSite::Known(dealt.id);
            }
            (SeedRequestState::InPlay, Ok(_) | Err(SiteError::Refused(_) | SiteError::Unauthorized(_))) => {
                self.stream.take_if(|stream| stream.key == deal.key);
            }
            (_, Err(_)) => {}
        }
        None
    }

    fn return_unused_seed(&mut self, server: &Server, id: &str, bearer: String) {
        let url = format!("{server}{}?unused=true", routes::live_game(id));
        self.ask(Pending::Ignored, Method::DELETE, url, Some(bearer), Body::None);
    }

    /// Notes that the game with this key has begun.
    pub fn begin_game(&mut self, key: &str, stakes: Stakes) {
        self.playing = Some((key.into(), stakes));
        self.try_clock = (stakes == Stakes::LiveTry).then(|| TryClock::new(key));
        if stakes != Stakes::Table {
            self.tries_began_at.insert(key.into(), self.retries.frame());
        }
    }

    /// How many seconds ago the try with this key began, if that was since power-on.
    pub(super) fn seconds_since(&self, key: &str) -> Option<u32> {
        u32::try_from((self.retries.frame() - self.tries_began_at.get(key)?) / u64::from(SECOND)).ok()
    }

    /// Notes that a game has been played to its end, and will be uploaded.
    pub fn end_game(&mut self, key: &str) {
        self.leave_game(key);
        self.end_stream(key);
    }

    /// Tells the site that a game will never be uploaded.
    pub fn quit_game(&mut self, key: &str) {
        self.leave_game(key);
        self.quit_stream(key);
    }

    fn leave_game(&mut self, key: &str) {
        self.playing.take_if(|(playing, _)| playing == key);
        self.events.poll_soon();
    }

    /// Reports a try that began without the site and was never finished, so that it counts all the same.
    pub(super) fn report_abandoned_try(&mut self, server: &Server, records: &SiteRecords) {
        if self.playing.is_some()
            || self.pending.values().any(|request| matches!(request, Pending::Report { .. }))
        {
            return;
        }
        for open in records.open_tries.iter().filter(|open| self.retries.is_due(&open.deal.key)) {
            if let Some(bearer) = records.bearer(open.token.as_deref(), server) {
                let key = open.deal.key.clone();
                let deal =
                    Deal { began_ago: Some(self.seconds_since(&key).unwrap_or(0)), ..open.deal.clone() };
                let url = format!("{server}{}", routes::LIVE);
                return self.ask(Pending::Report { key }, Method::POST, url, Some(bearer), Body::json(&deal));
            }
        }
    }

    pub(super) fn try_reported(&mut self, key: String, reply: Reply) -> Option<Change> {
        match reply.accepted() {
            Err(error @ (SiteError::Unreachable(_) | SiteError::Busy { .. })) => {
                self.retries.postpone(key, &error);
                None
            }
            Ok(_) | Err(SiteError::Unauthorized(_) | SiteError::Refused(_)) => {
                self.tries_began_at.remove(&key);
                Some(Change::CloseTry { key })
            }
        }
    }
}
