//! Errors as clients get them: problem+json (RFC 9457) from the API, and a page elsewhere.

use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::pages;

/// A detail may quote what was sent, and is cut to this many characters.
const MAX_DETAIL: usize = 300;
const OUTAGE_RETRY: Duration = Duration::from_secs(5);
pub(crate) const MEDIA_TYPE: &str = "application/problem+json";

/// Why a request was not met.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub status: StatusCode,
    pub detail: String,
    pub retry_after: Option<Duration>,
}

/// An error, as RFC 9457 lays it out.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemJson {
    /// Always `about:blank`: the status says what kind of error it is.
    r#type: String,
    title: String,
    status: u16,
    /// The cause, in one line for the player.
    detail: String,
}

impl Problem {
    pub(crate) fn new(status: StatusCode, detail: impl ToString) -> Self {
        Self { status, detail: detail.to_string(), retry_after: None }
    }

    /// Well formed, but against the rules.
    pub(crate) fn refused(detail: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, detail)
    }

    pub(crate) fn not_found(detail: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, detail)
    }

    pub(crate) fn no_such_score() -> Self {
        Self::not_found("there is no such score; it may have been removed")
    }

    pub(crate) fn unavailable(detail: &str) -> Self {
        Self { retry_after: Some(OUTAGE_RETRY), ..Self::new(StatusCode::SERVICE_UNAVAILABLE, detail) }
    }

    pub(crate) fn database_away() -> Self {
        Self::unavailable("the server cannot reach its database")
    }

    /// The cause goes to the log, not to the client.
    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause:#}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; its log has the cause")
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        if matches!(error, sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed | sqlx::Error::Io(_)) {
            tracing::error!("the database does not answer: {error}");
            return Self::database_away();
        }
        Self::internal(error)
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        Self::internal(error)
    }
}

/// Gives plain text, as axum's own rejections do; [`dress`] turns both into what the client reads.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = (self.status, self.detail).into_response();
        if let Some(wait) = self.retry_after {
            response.headers_mut().insert(RETRY_AFTER, wait.as_secs().into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

/// Middleware that rewrites every error which is not a page already.
pub(crate) async fn dress(request: Request, next: Next) -> Response {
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
    let detail: String = String::from_utf8_lossy(&text).chars().take(MAX_DETAIL).collect();
    let (kind, body) = if for_a_program {
        let json = ProblemJson {
            r#type: "about:blank".into(),
            title: title.into(),
            status: status.as_u16(),
            detail,
        };
        (MEDIA_TYPE, serde_json::to_string(&json).expect("a problem is plain data"))
    } else {
        ("text/html; charset=utf-8", pages::error(status, &detail).into_string())
    };
    head.headers.insert(CONTENT_TYPE, HeaderValue::from_static(kind));
    head.headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    head.headers.remove(CONTENT_LENGTH);
    Response::from_parts(head, Body::from(body))
}
