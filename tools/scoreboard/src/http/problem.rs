//! Errors as clients get them: problem+json (RFC 9457) from the API, and a page elsewhere.

use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use upright_printable::printable;
use upright_protocol::{self as protocol, Code, Complaint};

use crate::pages;
use crate::store::is_outage;

/// A detail may quote what was sent, and is cut to this many characters.
const MAX_DETAIL: usize = 300;
const OUTAGE_RETRY: Duration = Duration::from_secs(5);

/// Why a request failed.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub status: StatusCode,
    pub code: Code,
    pub detail: String,
    pub retry_after: Option<Duration>,
    /// What is wrong with each field of a form.
    pub complaints: Vec<Complaint>,
}

impl Problem {
    pub(crate) fn new(status: StatusCode, code: Code, detail: impl ToString) -> Self {
        Self { status, code, detail: detail.to_string(), retry_after: None, complaints: Vec::new() }
    }

    pub(crate) fn bad_request(detail: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, Code::BadRequest, detail)
    }

    /// Well formed, but against the rules.
    pub(crate) fn refused(code: Code, detail: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, detail)
    }

    pub(crate) fn unranked(reason: &str) -> Self {
        Self::refused(Code::Unranked, format!("the game is not ranked: {reason}"))
    }

    pub(crate) fn forbidden(code: Code, detail: impl ToString) -> Self {
        Self::new(StatusCode::FORBIDDEN, code, detail)
    }

    pub(crate) fn conflict(code: Code, detail: impl ToString) -> Self {
        Self::new(StatusCode::CONFLICT, code, detail)
    }

    pub(crate) fn too_large(detail: impl ToString) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, Code::TooLarge, detail)
    }

    pub(crate) fn too_many(code: Code, detail: impl ToString, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..Self::new(StatusCode::TOO_MANY_REQUESTS, code, detail) }
    }

    pub(crate) fn not_found(detail: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, Code::NotFound, detail)
    }

    pub(crate) fn nothing_here() -> Self {
        Self::not_found("there is nothing at this address")
    }

    pub(crate) fn no_such_score() -> Self {
        Self::not_found("there is no such score; it may have been removed")
    }

    fn unavailable(code: Code, detail: &str) -> Self {
        Self { retry_after: Some(OUTAGE_RETRY), ..Self::new(StatusCode::SERVICE_UNAVAILABLE, code, detail) }
    }

    pub(crate) fn busy() -> Self {
        Self::unavailable(Code::Busy, "the server is too busy")
    }

    pub(crate) fn database_unavailable() -> Self {
        Self::unavailable(Code::DatabaseAway, "the server cannot use its database just now")
    }

    /// The cause goes to the log, not to the client.
    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause:#}");
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            Code::Internal,
            "the server failed; whoever runs it can find the cause in its log",
        )
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        if is_outage(&error) {
            tracing::error!("the database does not answer: {error}");
            return Self::database_unavailable();
        }
        Self::internal(error)
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        Self::internal(error)
    }
}

/// Gives plain text, as axum's own rejections do; [`format_errors`] turns both into what the client reads.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = (self.status, self.detail.clone()).into_response();
        if let Some(wait) = self.retry_after {
            response.headers_mut().insert(RETRY_AFTER, wait.as_secs().into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response.extensions_mut().insert(self);
        response
    }
}

/// Middleware that rewrites every error which is not a page already.
pub(crate) async fn format_errors(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let for_a_program = path.starts_with("/api/") || matches!(path, "/api" | "/healthz" | "/openapi.json");
    let response = next.run(request).await;
    let status = response.status();
    let is_page = |kind: &HeaderValue| kind.as_bytes().starts_with(b"text/html");
    if status.as_u16() < 400 || response.headers().get(CONTENT_TYPE).is_some_and(is_page) {
        return response;
    }

    let (mut head, body) = response.into_parts();
    let title = status.canonical_reason().unwrap_or_default();
    let text = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let detail: String = printable(&String::from_utf8_lossy(&text)).chars().take(MAX_DETAIL).collect();
    let (kind, body) = if for_a_program {
        let (code, complaints) = match head.extensions.remove::<Problem>() {
            Some(problem) => (problem.code, problem.complaints),
            // One of axum's own rejections.
            None if status.is_client_error() => (Code::BadRequest, Vec::new()),
            None => (Code::Internal, Vec::new()),
        };
        let json = protocol::Problem {
            r#type: protocol::Problem::TYPE.into(),
            title: title.into(),
            status: status.as_u16(),
            detail,
            code,
            complaints,
        };
        (protocol::Problem::MEDIA_TYPE, serde_json::to_string(&json).expect("a problem is plain data"))
    } else {
        ("text/html; charset=utf-8", pages::error(status, &detail).into_string())
    };
    head.headers.insert(CONTENT_TYPE, HeaderValue::from_static(kind));
    head.headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    head.headers.remove(CONTENT_LENGTH);
    Response::from_parts(head, Body::from(body))
}
