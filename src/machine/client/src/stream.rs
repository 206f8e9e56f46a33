//! Sending a live game's controls as it is played.

use upright_board::{Controls, SECOND, Seats};
use upright_protocol::{Chunk, Code, Deal, Heard, MAX_BEHIND_SECONDS, routes};
use upright_store::{Change, Server};

use super::{Body, Method, Pending, Reply, SiteClient, VoidReason};

const CHUNK_INTERVAL: u64 = SECOND as u64;
/// A request with no answer after this long may have stalled, and is sent again beside it.
const STALL_FRAMES: u64 = 5 * SECOND as u64;
/// How long a game's upload waits for the last of its controls to go, unless a try depends on them.
const LAST_CONTROLS_SECONDS: u32 = 20;
/// After a break this long, nobody is watching any more.
const MAX_UNSENT_FRAMES: usize = 5 * Chunk::MAX_FRAMES as usize;

/// The controls of a live game, on their way.
pub struct Stream {
    pub key: String,
    pub server: Server,
    pub bearer: String,
    pub on_site: OnSite,
    /// Whether the site is also told of pauses.
    is_a_try: bool,
    /// How many frames the site has.
    sent_frames: u32,
    unsent: Vec<[u16; 2]>,
    joined: Option<u32>,
    /// A chunk that got no answer goes again as it was, so that the site knows it for the same.
    unanswered: Option<Chunk>,
    /// The frame of the latest request.
    asked_at: u64,
    due_at: u64,
    /// Once the game is over, the frame at which to stop trying.
    give_up_at: Option<u64>,
}

pub enum OnSite {
    /// The site's id of the game.
    Known(String),
    /// A paired cabinet has begun it without an answer to this.
    Asked(Deal),
}

impl Stream {
    pub fn new(deal: &Deal, server: Server, bearer: String, on_site: OnSite, now: u64) -> Self {
        Self {
            key: deal.key.clone(),
            server,
            bearer,
            on_site,
            is_a_try: deal.event.is_some(),
            sent_frames: 0,
            unsent: Vec::with_capacity(4 * CHUNK_INTERVAL as usize),
            joined: None,
            unanswered: None,
            asked_at: now,
            due_at: now + CHUNK_INTERVAL,
            give_up_at: None,
        }
    }

    pub fn unsent_frames(&self) -> u32 {
        self.unsent.len() as u32
    }

    /// Each further request that stalls makes it wait longer.
    fn may_ask(&self, now: u64, in_flight: usize) -> bool {
        now >= self.due_at && now >= self.asked_at + STALL_FRAMES * in_flight as u64
    }
}

impl SiteClient {
    /// Takes a frame that has been played, as the replay holds it.
    pub fn stream_frame(&mut self, key: &str, seats: Seats, joined: Option<u32>) {
        self.count_played_frame();
        let Some(stream) = self.stream.as_mut().filter(|stream| stream.key == key) else { return };
        stream.unsent.push(seats.map(|held| (held & Controls::PLAY).bits()));
        stream.joined = joined;
        if stream.unsent.len() > MAX_UNSENT_FRAMES {
            self.stream = None;
        }
    }

    /// Sends the last of a game's controls at once.
    pub(super) fn end_stream(&mut self, key: &str) {
        self.stream.take_if(|stream| stream.key == key && matches!(stream.on_site, OnSite::Asked(_)));
        let seconds = if self.try_clock.is_some() { MAX_BEHIND_SECONDS } else { LAST_CONTROLS_SECONDS };
        if let Some(stream) = self.stream.as_mut().filter(|stream| stream.key == key) {
            stream.give_up_at = Some(self.retries.frame() + u64::from(seconds * SECOND));
            stream.due_at = 0;
        }
    }

    /// Tells the site that no more controls will come.
    pub(super) fn quit_stream(&mut self, key: &str) {
        if let Some(Stream { server, bearer, on_site: OnSite::Known(id), .. }) =
            self.stream.take_if(|stream| stream.key == key)
        {
            let url = format!("{server}{}", routes::live_game(&id));
            self.ask(Pending::Ignored, Method::DELETE, url, Some(bearer), Body::None);
        }
    }

    /// Whether a game's upload must wait for the last of its controls.
    pub(super) fn is_streaming(&self, key: Option<&str>) -> bool {
        self.stream.as_ref().is_some_and(|stream| Some(stream.key.as_str()) == key)
    }

    pub(super) fn send_controls(&mut self) {
        let now = self.retries.frame();
        self.stream
            .take_if(|stream| stream.give_up_at.is_some_and(|at| now >= at || stream.unsent.is_empty()));
        let Some(stream) = &mut self.stream else { return };
        let id = match &stream.on_site {
            OnSite::Known(id) => id,
            OnSite::Asked(_) => return self.ask_again_for_the_game(),
        };
        let is_paused = stream.unsent.is_empty();
        let in_flight = self.pending.values().filter(|request| {
            matches!(request, Pending::Controls { key, from, is_empty }
                if *key == stream.key && *from == stream.sent_frames && *is_empty == is_paused)
        });
        if (is_paused && !stream.is_a_try) || !stream.may_ask(now, in_flight.count()) {
            return;
        }
        let frames = stream.unsent.iter().copied().take(Chunk::MAX_FRAMES as usize);
        let chunk =
            stream.unanswered.take().unwrap_or_else(|| Chunk::new(stream.sent_frames, frames, stream.joined));
        let (url, body) = (format!("{}{}", stream.server, routes::controls(id)), Body::json(&chunk));
        stream.unanswered = (!is_paused).then_some(chunk);
        stream.asked_at = now;
        if stream.give_up_at.is_none() {
            stream.due_at = now + CHUNK_INTERVAL;
        }
        let request =
            Pending::Controls { key: stream.key.clone(), from: stream.sent_frames, is_empty: is_paused };
        let bearer = stream.bearer.clone();
        self.ask(request, Method::POST, url, Some(bearer), body);
    }

    /// Lets a game that began without the site be watched as soon as the site is back.
    fn ask_again_for_the_game(&mut self) {
        let now = self.retries.frame();
        let Some(stream) = &mut self.stream else { return };
        let is_its_deal =
            |request: &&Pending| matches!(request, Pending::Deal(it) if it.deal.key == stream.key);
        let in_flight = self.pending.values().filter(is_its_deal).count();
        if let OnSite::Asked(deal) = &stream.on_site
            && stream.may_ask(now, in_flight + 1)
        {
            stream.asked_at = now;
            let (server, bearer, deal) = (stream.server.clone(), stream.bearer.clone(), deal.clone());
            self.ask_for_game_in_play(server, bearer, deal);
        }
    }

    /// Whatever goes wrong here, the game is still uploaded at its end.
    pub(super) fn controls_answered(
        &mut self,
        key: &str,
        from: u32,
        is_empty: bool,
        reply: Reply,
    ) -> Option<Change> {
        // Another copy of the chunk may have been answered first.
        let stream = self.stream.as_mut().filter(|stream| stream.key == key && stream.sent_frames == from)?;
        let code = reply.code();
        let heard = reply.json::<Heard>();
        match code {
            _ if heard.is_ok() || code == Some(Code::SentTwice) => {
                if let Some(chunk) = stream.unanswered.take_if(|_| !is_empty) {
                    let frames = chunk.frames().count();
                    stream.unsent.drain(..frames);
                    stream.sent_frames += frames as u32;
                }
                self.follow_the_sites_clock(&heard.ok()?);
            }
            None
            | Some(Code::Busy | Code::DatabaseAway | Code::CutShort | Code::Internal | Code::RateLimited) => {
                if stream.give_up_at.is_some() {
                    stream.due_at = self.retries.frame() + CHUNK_INTERVAL;
                }
            }
            Some(code) => {
                self.stream = None;
                self.void_try(if code == Code::GameEnded {
                    VoidReason::AnotherGame
                } else {
                    VoidReason::Refused
                });
            }
        }
        None
    }
}
