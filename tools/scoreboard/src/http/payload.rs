//! A request's body, read only once the request is allowed, and within limits of size and time.

use std::convert::Infallible;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use tokio::time::timeout;
use upright_protocol::Code;
use upright_rack::Replay;

use crate::http::problem::Problem;

const KIB: usize = 1024;
const MAX_FORM_BYTES: usize = 4 * KIB;
const SEND_TIME: Duration = Duration::from_secs(60);

/// A body that has not been read yet.
pub(crate) struct Payload(Body);

impl<S: Sync> FromRequest<S> for Payload {
    type Rejection = Infallible;

    async fn from_request(request: Request, _: &S) -> Result<Self, Infallible> {
        Ok(Self(request.into_body()))
    }
}

impl Payload {
    pub(crate) async fn bytes(mut self, limit: usize) -> Result<Bytes, Problem> {
        let too_large =
            || Problem::too_large(format!("the request is larger than the limit of {} KiB", limit / KIB));
        if self.0.size_hint().lower() > limit as u64 {
            return Err(too_large());
        }
        match timeout(SEND_TIME, Limited::new(&mut self.0, limit).collect()).await {
            Ok(Ok(collected)) => Ok(collected.to_bytes()),
            Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
            Ok(Err(_)) => {
                Err(Problem::new(StatusCode::BAD_REQUEST, Code::CutShort, "the request was cut short"))
            }
            Err(_) => Err(Problem::new(
                StatusCode::REQUEST_TIMEOUT,
                Code::CutShort,
                "the request took too long to arrive",
            )),
        }
    }

    pub(crate) async fn json<T: DeserializeOwned>(self) -> Result<T, Problem> {
        self.json_within(MAX_FORM_BYTES).await
    }

    pub(crate) async fn json_within<T: DeserializeOwned>(self, limit: usize) -> Result<T, Problem> {
        let parsed = Json::from_bytes(&self.bytes(limit).await?);
        parsed
            .map(|Json(value)| value)
            .map_err(|error| Problem::new(error.status(), Code::BadRequest, error.body_text()))
    }

    pub(crate) async fn form<T: DeserializeOwned>(self) -> Result<T, Problem> {
        let parsed = serde_urlencoded::from_bytes(&self.bytes(MAX_FORM_BYTES).await?);
        parsed.map_err(|error| Problem::refused(Code::BadRequest, error))
    }
}

/// Most clients send the whole body before they read. If the connection were closed on them, they
/// would see a broken pipe and never the refusal, so the rest is read and thrown away.
impl Drop for Payload {
    fn drop(&mut self) {
        if !self.0.is_end_stream() {
            let mut rest = Limited::new(std::mem::take(&mut self.0), 2 * Replay::MAX_BYTES);
            tokio::spawn(timeout(SEND_TIME, async move { while let Some(Ok(_)) = rest.frame().await {} }));
        }
    }
}
