//! Sign up, log in and log out.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use upright_protocol::{LogIn, Player, SignUp, Token};

use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;

/// Sign up
#[utoipa::path(post, path = "/api/v1/users", request_body = SignUp, responses(
    (status = 201, description = "The new player", body = Player),
    (status = 400, description = "The body is not JSON"),
    (status = 403, description = "Sign-up is closed"),
    (status = 409, description = "The name is taken, in this or another letter case"),
    (status = 413, description = "The body is over 4 KiB"),
    (status = 422, description = "The name, initials or password are missing or not allowed"),
    (status = 429, description = "Too many sign-ups"),
))]
pub(super) async fn sign_up(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    payload: Payload,
) -> Result<(StatusCode, Json<Player>), Problem> {
    Ok((StatusCode::CREATED, Json(site.sign_up(client, &payload.json().await?).await?)))
}

/// Log in
#[utoipa::path(post, path = "/api/v1/tokens", request_body = LogIn, responses(
    (status = 201, description = "A token that lasts 90 days", body = Token),
    (status = 400, description = "The body is not JSON"),
    (status = 401, description = "Wrong name or password"),
    (status = 413, description = "The body is over 4 KiB"),
    (status = 422, description = "The name or password is missing"),
    (status = 429, description = "Too many log-ins"),
))]
pub(super) async fn log_in(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    payload: Payload,
) -> Result<impl IntoResponse, Problem> {
    let token = site.log_in(client, payload.json().await?).await?;
    Ok((StatusCode::CREATED, [(CACHE_CONTROL, "no-store")], Json(token)))
}

/// Log out
#[utoipa::path(delete, path = "/api/v1/tokens/current", security(("token" = [])), responses(
    (status = 204, description = "The token is of no further use"),
    (status = 401, description = "The token is missing, unknown or expired"),
))]
pub(super) async fn log_out(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
) -> Result<StatusCode, Problem> {
    site.store.remove_token(&site.bearer(&headers).await?.token_hash).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Read the token's player
///
/// A client learns from this that the player has been renamed.
#[utoipa::path(get, path = "/api/v1/users/me", security(("token" = [])), responses(
    (status = 200, description = "The player, as they are now", body = Player),
    (status = 401, description = "The token is missing, unknown or expired"),
))]
pub(super) async fn me(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    let player = site.bearer(&headers).await?.player;
    Ok(([(CACHE_CONTROL, "no-store")], Json(player.public())))
}
