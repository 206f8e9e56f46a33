//! Signing in from a phone, and pairing a cabinet.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use serde::Serialize;
use upright_protocol::{Approval, Pairing, Poll, ShortCode, Token};

use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::CodeFor;

fn secret(status: StatusCode, body: impl Serialize) -> impl IntoResponse {
    (status, [(CACHE_CONTROL, "no-store")], Json(body))
}

/// Ask for a code to sign in with
#[utoipa::path(post, path = "/api/v1/sign-ins", responses(
    (status = 201, description = "A code for a player to approve", body = ShortCode),
    (status = 429, description = "Too many codes"),
))]
pub(super) async fn new_sign_in(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    Ok(secret(StatusCode::CREATED, site.new_code(CodeFor::SignIn, client, &headers).await?))
}

/// Let a cabinet sign in as the token's player
#[utoipa::path(post, path = "/api/v1/sign-ins/approval", security(("token" = [])), request_body = Approval, responses(
    (status = 204, description = "The cabinet's next poll gets a token"),
    (status = 401, description = "The token is missing, unknown or expired"),
    (status = 404, description = "No such code, or it has been used"),
    (status = 410, description = "The code has expired"),
    (status = 429, description = "Too many codes tried"),
))]
pub(super) async fn approve(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<StatusCode, Problem> {
    let player = site.bearer(&headers).await?.player;
    let approval: Approval = payload.json().await?;
    site.answer_code(client, &approval.user_code, Some(&player)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Ask whether a sign-in has been approved
#[utoipa::path(post, path = "/api/v1/sign-ins/token", request_body = Poll, responses(
    (status = 200, description = "It has", body = Token),
    (status = 400, description = "Not yet"),
    (status = 403, description = "It was turned down"),
    (status = 404, description = "No such code"),
    (status = 410, description = "The code has expired"),
    (status = 429, description = "Too many polls"),
))]
pub(super) async fn sign_in_token(
    State(site): State<Arc<Site>>,
    payload: Payload,
) -> Result<impl IntoResponse, Problem> {
    Ok(secret(StatusCode::OK, site.collect_sign_in(&payload.json().await?).await?))
}

/// Give up a code to sign in with
///
/// Nobody can approve it afterwards. If somebody just has, that token ends.
#[utoipa::path(post, path = "/api/v1/sign-ins/cancellation", request_body = Poll, responses(
    (status = 204, description = "It is cancelled"),
    (status = 404, description = "No such code"),
))]
pub(super) async fn cancel_sign_in(
    State(site): State<Arc<Site>>,
    payload: Payload,
) -> Result<StatusCode, Problem> {
    site.cancel_sign_in(&payload.json().await?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Ask for a code to be paired with
#[utoipa::path(post, path = "/api/v1/pairings", responses(
    (status = 201, description = "A code for the operator's `pair` command", body = ShortCode),
    (status = 429, description = "Too many codes"),
))]
pub(super) async fn new_pairing(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    Ok(secret(StatusCode::CREATED, site.new_code(CodeFor::Pairing, client, &headers).await?))
}

/// Ask whether a cabinet has been paired
#[utoipa::path(post, path = "/api/v1/pairings/token", request_body = Poll, responses(
    (status = 200, description = "It has", body = Pairing),
    (status = 400, description = "Not yet"),
    (status = 404, description = "No such code"),
    (status = 410, description = "The code has expired"),
    (status = 429, description = "Too many polls"),
))]
pub(super) async fn pairing_token(
    State(site): State<Arc<Site>>,
    payload: Payload,
) -> Result<impl IntoResponse, Problem> {
    Ok(secret(StatusCode::OK, site.collect_pairing(&payload.json().await?).await?))
}
