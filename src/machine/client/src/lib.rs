//! The cabinet's side of the high-score site: what to ask and when, and what the replies change.
//! The host sends the requests, outside the frame.

mod codes;
mod downloads;
mod events;
mod exchange;
mod games;
mod live;
mod log_in;
mod retries;
mod stream;
mod try_clock;
mod uploads;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::vec::Drain;

pub use http::Method;
use upright_protocol::{Code, Dealt, Entry, Player, routes};
use upright_store::{Change, Server, SiteRecords, TableId};

use self::codes::Codes;
pub use self::codes::Purpose;
pub use self::downloads::HIDDEN;
use self::events::KnownEvents;
pub use self::exchange::{Body, Failure, Reply, Request, Response, SiteError};
use self::games::SiteGames;
use self::live::SeedRequest;
pub use self::live::Stakes;
pub use self::log_in::Credentials;
use self::retries::Retries;
use self::stream::Stream;
use self::try_clock::TryClock;
pub use self::try_clock::VoidReason;

/// What a request that is on its way was for.
enum Pending {
    SignUp(Server, Credentials),
    LogIn(Server),
    LogOut {
        token: String,
    },
    CheckToken {
        token: String,
    },
    Upload {
        token: String,
        replay: String,
    },
    TopTen(TableId),
    Events {
        server: Server,
        token: Option<String>,
    },
    EventTable(String),
    Deal(SeedRequest),
    Controls {
        key: String,
        from: u32,
        is_empty: bool,
    },
    Report {
        key: String,
    },
    Code(Server, Purpose),
    Poll(Server, Purpose),
    /// Something that the site is told, whose answer changes nothing.
    Ignored,
    Download(i64),
    Cartridges,
    /// By its hash.
    Cartridge(String),
}

/// Makes the cabinet's requests, and reads their replies.
#[derive(Default)]
pub struct SiteClient {
    /// By the id of the request. A reply to any other is dropped.
    pending: BTreeMap<u32, Pending>,
    last_id: u32,
    /// Those that the host has yet to be handed.
    requests: Vec<Request>,
    retries: Retries,
    /// What came of the last log-in, until its screen takes it.
    log_in: Option<Result<(), SiteError>>,
    /// What last became of each upload, by replay.
    uploads: BTreeMap<String, Result<Entry, SiteError>>,
    /// Replays of this run, which a full disk may not have taken.
    replay_bytes: BTreeMap<String, Arc<[u8]>>,
    /// The tokens whose players are known to be as the records have them.
    checked_tokens: BTreeSet<String>,
    world: BTreeMap<TableId, Vec<Entry>>,
    events: KnownEvents,
    games: SiteGames,
    codes: Codes,
    /// What came of the last deal, until its screen takes it.
    dealt: Option<Result<Dealt, SiteError>>,
    stream: Option<Stream>,
    /// The key of the game in play, if it is meant for the site.
    playing: Option<(String, Stakes)>,
    try_clock: Option<TryClock>,
    /// By key, the frame in which each try began that the site has yet to be sent.
    tries_began_at: BTreeMap<String, u64>,
    is_answering: bool,
    /// The replay of a score, until its screen takes it.
    download: Option<(i64, Result<Vec<u8>, SiteError>)>,
}

impl SiteClient {
    /// Starts on whatever is due.
    pub fn tick(&mut self, server: Option<&Server>, records: &SiteRecords) {
        self.retries.tick();
        self.tick_try_clock();
        self.send_controls();
        let Some(server) = server else { return };
        self.check_new_tokens(server, records);
        self.send_next(server, records);
        self.report_abandoned_try(server, records);
        self.poll_events(server, records);
        self.poll_codes(server, records);
    }

    /// The new requests, for the host to send.
    pub fn take_requests(&mut self) -> Drain<'_, Request> {
        self.requests.drain(..)
    }

    fn ask(&mut self, request: Pending, method: Method, url: String, token: Option<String>, body: Body) {
        self.last_id = self.last_id.wrapping_add(1);
        self.pending.insert(self.last_id, request);
        self.requests.push(Request { id: self.last_id, method, url, token, body });
    }

    /// Takes a reply, and gives the changes that it makes to the records.
    pub fn answer(&mut self, reply: Reply, records: &SiteRecords) -> Vec<Change> {
        self.is_answering = reply.answer.is_ok();
        let is_unpaired = records.paired.is_some() && reply.code() == Some(Code::Unpaired);
        self.handle_reply(reply, records)
            .into_iter()
            .chain(is_unpaired.then_some(Change::Pair(None)))
            .collect()
    }

    fn handle_reply(&mut self, reply: Reply, records: &SiteRecords) -> Option<Change> {
        match self.pending.remove(&reply.id)? {
            Pending::SignUp(server, credentials) => self.signed_up(server, credentials, reply),
            Pending::LogIn(server) => self.read_log_in(server, reply).map(Change::SignIn),
            Pending::LogOut { token } => self.logged_out(token, reply),
            Pending::CheckToken { token } => match reply.json::<Player>() {
                Ok(player) if records.is_out_of_date(&token, &player) => {
                    Some(Change::UpdatePlayer { token, player })
                }
                Err(SiteError::Unauthorized(_)) => Some(Change::ForgetToken { token }),
                Ok(_) | Err(_) => None,
            },
            Pending::Upload { token, replay } => self.uploaded(token, replay, reply, records),
            Pending::Download(score) => {
                self.downloaded(score, reply);
                None
            }
            Pending::Cartridges => self.cartridges_listed(reply),
            Pending::Cartridge(hash) => self.cartridge_downloaded(&hash, reply),
            Pending::TopTen(table) => {
                self.world.insert(table, reply.scores()?);
                None
            }
            Pending::Events { server, token } => self.events_answered(&server, token, reply),
            Pending::EventTable(id) => self.event_table_answered(id, reply),
            Pending::Deal(seed_request) => self.seed_answered(seed_request, reply),
            Pending::Controls { key, from, is_empty } => self.controls_answered(&key, from, is_empty, reply),
            Pending::Report { key } => self.try_reported(key, reply),
            Pending::Code(server, purpose) => self.code_answered(server, purpose, reply),
            Pending::Poll(server, purpose) => self.poll_answered(server, purpose, reply),
            Pending::Ignored => None,
        }
    }

    /// Asks once for the player behind each token, to learn of a rename, and the id of an account that
    /// was stored without one.
    fn check_new_tokens(&mut self, server: &Server, records: &SiteRecords) {
        for account in records.accounts().filter(|account| account.server == *server) {
            if let Some(token) = &account.token
                && !self.checked_tokens.contains(token)
            {
                self.checked_tokens.insert(token.clone());
                let url = format!("{server}{}", routes::ME);
                self.ask(
                    Pending::CheckToken { token: token.clone() },
                    Method::GET,
                    url,
                    Some(token.clone()),
                    Body::None,
                );
            }
        }
    }

    /// The world's top ten, if it has been fetched.
    pub fn top_ten(&self, table: &TableId) -> Option<&[Entry]> {
        self.world.get(table).map(Vec::as_slice)
    }

    /// Whether the world's top ten has been asked for, and has yet to come.
    pub fn is_fetching(&self, table: &TableId) -> bool {
        self.pending.values().any(|request| matches!(request, Pending::TopTen(asked) if asked == table))
    }

    /// Asks for the world's top ten, for [`Self::top_ten`].
    pub fn fetch_top_ten(&mut self, server: &Server, table: TableId) {
        if !self.is_fetching(&table) {
            let teams = if table.is_for_two { "&players=2" } else { "" };
            // Ids and modes are of letters that need no escaping.
            let url = format!("{server}{}?mode={}{teams}", routes::table(&table.game), table.mode);
            self.ask(Pending::TopTen(table), Method::GET, url, None, Body::None);
        }
    }

    /// Drops the tables and events of a server that is no longer set.
    pub fn forget_tables(&mut self) {
        self.world.clear();
        self.events = KnownEvents::default();
        self.pending.retain(|_, request| {
            !matches!(request, Pending::TopTen(_) | Pending::Events { .. } | Pending::EventTable(_))
        });
    }
}
