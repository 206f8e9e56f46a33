//! One HTTP exchange with the site as plain values, and what its answer means. A host only carries them.

use std::sync::Arc;

use http::Method;
use serde::Serialize;
use serde::de::DeserializeOwned;
use upright_protocol::{Code, Problem, routes};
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

/// Why a request got no response.
pub enum Failure {
    /// The network's error message.
    Network(String),
    /// Why the [stored replay](Body::StoredReplay) cannot be read.
    Store(String),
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
    /// Whether this is a high-score site's answer to [`Request::probe`].
    pub fn is_from_a_site(self) -> Result<(), SiteError> {
        self.json::<upright_protocol::Games>().map(drop)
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
            Err(Failure::Network(cause)) => {
                Err(SiteError::Unreachable(format!("cannot reach the site: {cause}")))
            }
            Err(Failure::Store(cause)) => Err(SiteError::Refused(format!("cannot read its replay: {cause}"))),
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
            Code::TokenExpired => SiteError::Unauthorized(reason),
            code if code.is_final() => SiteError::Refused(reason),
            _ => SiteError::Unreachable(reason),
        }
    }

    fn unexpected_reply(&self) -> SiteError {
        let what = if self.content_type.starts_with("text/html") { "a web page" } else { "something else" };
        SiteError::Unreachable(format!("{what} answered in place of the site (HTTP {})", self.status))
    }
}
