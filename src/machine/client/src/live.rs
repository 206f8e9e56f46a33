//! Games that the site sees as they are played: asking for the seed, and sending the controls.

use upright_board::{Controls, SECOND, Seats};
use upright_protocol::{Chunk, Code, Deal, Dealt, routes};
use upright_store::{Change, Server, SiteRecords};

use super::{Body, Method, Pending, Reply, SiteClient, SiteError};

const CHUNK_INTERVAL: u64 = SECOND as u64;
/// The site waits this long for a game's next controls, so a game's last ones are tried for as long.
const LONGEST_BREAK: u64 = 20 * SECOND as u64;
/// After a break this long, nobody is watching any more.
const MAX_UNSENT_FRAMES: usize = 5 * Chunk::MAX_FRAMES as usize;

/// The controls of a live game, on their way.
pub struct Stream {
    key: String,
    server: Server,
    id: String,
    bearer: String,
    /// How many frames the site has.
    sent_frames: u32,
    unsent: Vec<[u16; 2]>,
    joined: Option<u32>,
    /// A chunk that got no answer goes again as it was, so that the site knows it for the same.
    unanswered: Option<Chunk>,
    due_at: u64,
    /// The frame in which the game ended.
    over_at: Option<u64>,
}

/// A request for a seed that has not been answered.
pub struct SeedRequest {
    key: String,
    server: Server,
    bearer: String,
    /// Whether a screen still waits for it.
    is_wanted: bool,
    /// Whether the game went ahead without it, as a try that counts.
    is_played_anyway: bool,
}

impl SiteClient {
    /// What comes of it is for [`Self::take_seed`].
    pub fn ask_for_seed(&mut self, server: &Server, bearer: &str, deal: &Deal) {
        self.dealt = None;
        let seed_request = SeedRequest {
            key: deal.key.clone(),
            server: server.clone(),
            bearer: bearer.into(),
            is_wanted: true,
            is_played_anyway: false,
        };
        let url = format!("{server}{}", routes::LIVE);
        self.ask(Pending::Deal(seed_request), Method::POST, url, Some(bearer.into()), Body::json(deal));
    }

    /// A game that begins from this is streamed, until [`Self::end_game`] or [`Self::quit_game`].
    pub fn take_seed(&mut self) -> Option<Result<Dealt, SiteError>> {
        self.dealt.take()
    }

    /// Stops waiting for a seed. One that comes after all is returned, unless the game `is_played_anyway`.
    pub fn cancel_seed_request(&mut self, is_played_anyway: bool) {
        if let Some(Ok(_)) = self.dealt.take()
            && let Some(Stream { server, id, bearer, .. }) = self.stream.take()
        {
            self.return_unused_seed(&server, &id, bearer);
        }
        for request in self.pending.values_mut() {
            if let Pending::Deal(seed_request @ SeedRequest { is_wanted: true, .. }) = request {
                seed_request.is_wanted = false;
                seed_request.is_played_anyway = is_played_anyway;
            }
        }
    }

    pub(super) fn seed_answered(&mut self, seed_request: SeedRequest, reply: Reply) -> Option<Change> {
        let SeedRequest { key, server, bearer, is_wanted, is_played_anyway } = seed_request;
        let dealt = reply.json::<Dealt>();
        match &dealt {
            Ok(Dealt { id, .. }) if is_wanted => {
                self.stream = Some(Stream {
                    key,
                    server,
                    id: id.clone(),
                    bearer,
                    sent_frames: 0,
                    unsent: Vec::with_capacity(4 * CHUNK_INTERVAL as usize),
                    joined: None,
                    unanswered: None,
                    due_at: self.retries.frame() + CHUNK_INTERVAL,
                    over_at: None,
                });
            }
            Ok(Dealt { id, .. }) if !is_played_anyway => self.return_unused_seed(&server, id, bearer),
            Ok(_) | Err(_) => {}
        }
        if is_wanted {
            self.dealt = Some(dealt);
        }
        None
    }

    fn return_unused_seed(&mut self, server: &Server, id: &str, bearer: String) {
        let url = format!("{server}{}?unused=true", routes::live_game(id));
        self.ask(Pending::Ignored, Method::DELETE, url, Some(bearer), Body::None);
    }

    /// Notes that the game with this key has begun.
    pub fn begin_game(&mut self, key: &str) {
        self.began = Some((key.into(), self.retries.frame()));
        self.is_playing = true;
    }

    /// How many seconds ago the game with this key began, if it was the last to.
    pub(super) fn seconds_since(&self, key: &str) -> Option<u32> {
        let (_, frame) = self.began.as_ref().filter(|(last, _)| last == key)?;
        u32::try_from((self.retries.frame() - frame) / u64::from(SECOND)).ok()
    }

    /// Takes a frame that has been played, as the replay holds it.
    pub fn stream_frame(&mut self, key: &str, seats: Seats, joined: Option<u32>) {
        let Some(stream) = self.stream.as_mut().filter(|stream| stream.key == key) else { return };
        stream.unsent.push(seats.map(|held| (held & Controls::PLAY).bits()));
        stream.joined = joined;
        if stream.unsent.len() > MAX_UNSENT_FRAMES {
            self.stream = None;
        }
    }

    /// Sends the last of a game's controls at once.
    pub fn end_game(&mut self, key: &str) {
        self.leave_game(key);
        if let Some(stream) = self.stream.as_mut().filter(|stream| stream.key == key) {
            stream.over_at = Some(self.retries.frame());
            stream.due_at = 0;
        }
    }

    /// Tells the site that a game will never be uploaded.
    pub fn quit_game(&mut self, key: &str) {
        self.leave_game(key);
        if let Some(Stream { server, id, bearer, .. }) = self.stream.take_if(|stream| stream.key == key) {
            let url = format!("{server}{}", routes::live_game(&id));
            self.ask(Pending::Ignored, Method::DELETE, url, Some(bearer), Body::None);
        }
    }

    fn leave_game(&mut self, key: &str) {
        self.is_playing &= self.seconds_since(key).is_none();
        self.events.poll_soon();
    }

    /// Whether a game's upload must wait for the last of its controls.
    pub(super) fn is_streaming(&self, key: Option<&str>) -> bool {
        self.stream.as_ref().is_some_and(|stream| Some(stream.key.as_str()) == key)
    }

    pub(super) fn send_controls(&mut self) {
        let Some(stream) = &mut self.stream else { return };
        let is_in_flight =
            |request: &Pending| matches!(request, Pending::Controls { key } if *key == stream.key);
        if self.retries.frame() < stream.due_at || self.pending.values().any(is_in_flight) {
            return;
        }
        if stream.unsent.is_empty() {
            self.stream.take_if(|stream| stream.over_at.is_some());
            return;
        }
        let frames = stream.unsent.iter().copied().take(Chunk::MAX_FRAMES as usize);
        let chunk =
            stream.unanswered.get_or_insert_with(|| Chunk::new(stream.sent_frames, frames, stream.joined));
        let (url, body) = (format!("{}{}", stream.server, routes::controls(&stream.id)), Body::json(chunk));
        if stream.over_at.is_none() {
            stream.due_at = self.retries.frame() + CHUNK_INTERVAL;
        }
        let (request, bearer) = (Pending::Controls { key: stream.key.clone() }, stream.bearer.clone());
        self.ask(request, Method::POST, url, Some(bearer), body);
    }

    /// Whatever goes wrong here, the game is still uploaded at its end.
    pub(super) fn controls_answered(&mut self, key: &str, reply: Reply) -> Option<Change> {
        let stream = self.stream.as_mut().filter(|stream| stream.key == key)?;
        let code = reply.code();
        match reply.accepted() {
            Err(_) if code != Some(Code::SentTwice) => {
                let is_temporary = matches!(
                    code,
                    None | Some(
                        Code::Busy | Code::DatabaseAway | Code::CutShort | Code::Internal | Code::RateLimited
                    )
                );
                let now = self.retries.frame();
                if !is_temporary || stream.over_at.is_some_and(|over_at| now - over_at >= LONGEST_BREAK) {
                    self.stream = None;
                } else if stream.over_at.is_some() {
                    stream.due_at = now + CHUNK_INTERVAL;
                }
            }
            _ => {
                let frames = stream.unanswered.take()?.frames().count();
                stream.unsent.drain(..frames);
                stream.sent_frames += frames as u32;
            }
        }
        None
    }

    /// Reports a try that began without the site and was never finished, so that it counts all the same.
    pub(super) fn report_abandoned_try(&mut self, server: &Server, records: &SiteRecords) {
        if self.is_playing || self.pending.values().any(|request| matches!(request, Pending::Report { .. })) {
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
            Ok(_) | Err(SiteError::Unauthorized(_) | SiteError::Refused(_)) => Some(Change::CloseTry { key }),
        }
    }
}
