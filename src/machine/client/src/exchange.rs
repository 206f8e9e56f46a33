//! One HTTP exchange with the site as plain values, and what its answer means. A host only carries them.

use std::sync::Arc;

use http::Method;
use serde::Serialize;
use serde::de::DeserializeOwned;
use upright_protocol::{Code, Entry, Problem, Table, routes};
use upright_store::{Server, fold_to_cabinet_letters};

const DEFAULT_BUSY_SECONDS: u32 = 30;
const LONGEST_BUSY_SECONDS: u32 = 3600;
const MAX_REASON_LETTERS: usize = 200;

/// Something to send. A host follows no redirect, which could carry a password to another address.
pub struct Request {
    /// For its [`Reply`].
    pub id: u32,
    /// The HTTP method.
    pub method: Method,
    /// The whole address.
    pub url: String,
    /// To be sent as `Authorization: Bearer TOKEN`.
    pub token: Option<String>,
    /// What goes with it.
    pub body: Body,
}

/// The body of a [`Request`].
pub enum Body {
    /// Nothing.
    None,
    /// A JSON text.
    Json(String),
    /// A replay file.
    Replay(Arc<[u8]>),
    /// The same, to be read from the store by its name.
    StoredReplay(String),
}

impl Body {
    pub(super) fn json(value: &impl Serialize) -> Self {
        Self::Json(serde_json::to_string(value).expect("it is plain data"))
    }

    /// Its `Content-Type`.
    pub fn content_type(&self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Json(_) => Some("application/json"),
            Self::Replay(_) | Self::StoredReplay(_) => Some(routes::REPLAY_TYPE),
        }
    }
}

/// What became of a [`Request`].
pub struct Reply {
    /// That of the request.
    pub id: u32,
    /// Any HTTP response, whatever its status.
    pub answer: Result<Response, Failure>,
}

/// An HTTP response.
#[derive(Default)]
pub struct Response {
    /// Its status.
    pub status: u16,
    /// Its `Content-Type`; empty if it has none.
    pub content_type: String,
    /// Its `Retry-After`; empty if it has none.
    pub retry_after: String,
    /// Its body, or nothing if that is over [`Self::MAX_BYTES`].
    pub body: Vec<u8>,
}

/// Why a request got no response. Each has the system's own message, which no player is shown.
pub enum Failure {
    /// The site's computer is there, but nothing listens at its port.
    NotRunning(String),
    /// It took too long.
    TimedOut(String),
    /// The site's certificate was refused, or it does not speak HTTPS.
    Insecure(String),
    /// Any other fault of the network.
    Network(String),
    /// The [stored replay](Body::StoredReplay) cannot be read.
    Store(String),
}

impl Failure {
    fn in_plain_words(&self) -> SiteError {
        SiteError::Unreachable(
            match self {
                Self::NotRunning(_) => "cannot reach the site: it is not running",
                Self::TimedOut(_) => "the site took too long to answer",
                Self::Insecure(_) => "cannot make a secure connection to the site",
                Self::Network(_) => "cannot reach the site: check the network and the site's address",
                Self::Store(_) => return SiteError::Refused("cannot read its replay file".into()),
            }
            .into(),
        )
    }

    fn detail(&self) -> &str {
        match self {
            Self::NotRunning(detail)
            | Self::TimedOut(detail)
            | Self::Insecure(detail)
            | Self::Network(detail)
            | Self::Store(detail) => detail,
        }
    }
}

/// Why the site did not do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SiteError {
    /// No answer, one that is not the site's, or one that may be different later. Worth another try.
    #[error("{0}")]
    Unreachable(String),
    /// Nothing more of this player's will be taken for a while.
    #[error("the site is busy for {seconds} seconds")]
    Busy {
        /// How long.
        seconds: u32,
    },
    /// The token has expired.
    #[error("{0}")]
    Unauthorized(String),
    /// The site refused it for good.
    #[error("{0}")]
    Refused(String),
}

impl Request {
    /// A question that any high-score site answers. [`Reply::is_from_a_site`] reads the answer.
    pub fn probe(server: &Server) -> Self {
        let url = format!("{server}{}", routes::GAMES);
        Self { id: 0, method: Method::GET, url, token: None, body: Body::None }
    }
}

impl Reply {
    /// Whether this is a high-score site's answer to [`Request::probe`]. An error has the technical detail.
    pub fn is_from_a_site(self) -> Result<(), String> {
        let detail = match &self.answer {
            Ok(response) => format!("HTTP {}", response.status),
            Err(failure) => failure.detail().into(),
        };
        self.json::<upright_protocol::Games>().map(drop).map_err(|error| format!("{error} ({detail})"))
    }

    /// The rows of a table, in letters that the cabinet can draw.
    pub(super) fn scores(self) -> Option<Vec<Entry>> {
        let mut scores = self.json::<Table>().ok()?.scores;
        for entry in &mut scores {
            entry.name = fold_to_cabinet_letters(&entry.name);
            entry.initials = fold_to_cabinet_letters(&entry.initials);
        }
        Some(scores)
    }

    /// The kind of problem, if the site itself reports one.
    pub(super) fn code(&self) -> Option<Code> {
        let response = self.answer.as_ref().ok().filter(|response| response.status >= 400)?;
        Some(serde_json::from_slice::<Problem>(&response.body).ok()?.code)
    }

    pub(super) fn json<T: DeserializeOwned>(self) -> Result<T, SiteError> {
        let response = self.accepted()?;
        serde_json::from_slice(&response.body).map_err(|_| response.unexpected_reply())
    }

    pub(super) fn accepted(self) -> Result<Response, SiteError> {
        match self.answer {
            Ok(response) if (200..300).contains(&response.status) => Ok(response),
            Ok(response) => Err(response.error()),
            Err(failure) => Err(failure.in_plain_words()),
        }
    }
}

impl Response {
    /// The most of a body that a host need read, which is that of the longest replay.
    pub const MAX_BYTES: usize = upright_rack::Replay::MAX_BYTES;

    /// Only the site's own problem can expire a token or refuse a game: a gateway knows nothing of either.
    fn error(&self) -> SiteError {
        if self.status == 429 {
            let seconds = self.retry_after.trim().parse().unwrap_or(DEFAULT_BUSY_SECONDS);
            return SiteError::Busy { seconds: seconds.min(LONGEST_BUSY_SECONDS) };
        }
        let Ok(problem) = serde_json::from_slice::<Problem>(&self.body) else {
            return self.unexpected_reply();
        };
        let reason = fold_to_cabinet_letters(&problem.detail).chars().take(MAX_REASON_LETTERS).collect();
        match problem.code {
            Code::TokenExpired => SiteError::Unauthorized("your sign-in has expired".into()),
            code if code.is_final() => SiteError::Refused(reason),
            _ => SiteError::Unreachable(reason),
        }
    }

    fn unexpected_reply(&self) -> SiteError {
        let reason = match self.status {
            500.. => "the site is down at the moment",
            _ if self.content_type.starts_with("text/html") => "a web page answered in place of the site",
            _ => "something else answered in place of the site",
        };
        SiteError::Unreachable(reason.into())
    }
}
