//! Live games.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use upright_protocol::{Chunk, Deal, Dealt, Heard, QuitQuery, WatchQuery, Watched};

use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;

/// Holds the longest chunk even if its controls change in every frame.
const MAX_CHUNK_BYTES: usize = 64 * 1024;

/// Begin a live game
///
/// At an event this uses a try. It ends any other game that the player has open.
#[utoipa::path(post, path = "/api/v1/live", security(("token" = [])), request_body = Deal, responses(
    (status = 201, description = "What the game starts from", body = Dealt),
    (status = 401, description = "The token is missing, unknown or expired"),
    (status = 403, description = "It takes a paired cabinet"),
    (status = 409, description = "The event is not open, or the player has no tries left"),
    (status = 422, description = "The site lacks the cartridge, or the game has no table"),
    (status = 429, description = "Too many games"),
))]
pub(super) async fn deal(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    payload: Payload,
) -> Result<(StatusCode, Json<Dealt>), Problem> {
    let caller = site.caller(&headers).await?.require_anyone()?;
    Ok((StatusCode::CREATED, Json(site.start_live_game(&caller, &payload.json().await?).await?)))
}

/// Send a live game's next controls
#[utoipa::path(post, path = "/api/v1/live/{id}/controls", params(("id" = String, Path)), security(("token" = [])),
    request_body = Chunk,
    responses(
        (status = 200, description = "They are stored", body = Heard),
        (status = 403, description = "The game is another's"),
        (status = 404, description = "No such game"),
        (status = 409, description = "Sent twice, changed, out of order, or after the end"),
        (status = 422, description = "Faster than the game can be played"),
    ),
)]
pub(super) async fn controls(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Json<Heard>, Problem> {
    let caller = site.caller(&headers).await?.require_anyone()?;
    site.add_controls(&caller, &id, &payload.json_within(MAX_CHUNK_BYTES).await?).await.map(Json)
}

/// Give up a live game
#[utoipa::path(delete, path = "/api/v1/live/{id}", params(("id" = String, Path), QuitQuery), security(("token" = [])), responses(
    (status = 204, description = "It is not open"),
    (status = 403, description = "The game is another's"),
    (status = 404, description = "No such game"),
))]
pub(super) async fn quit(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    Query(query): Query<QuitQuery>,
    headers: HeaderMap,
) -> Result<StatusCode, Problem> {
    let caller = site.caller(&headers).await?.require_anyone()?;
    site.quit(&caller, &id, query.unused).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Watch a live game
#[utoipa::path(get, path = "/api/v1/live/{id}", params(("id" = String, Path), WatchQuery), responses(
    (status = 200, description = "Its setup, and its controls from that frame on", body = Watched),
    (status = 403, description = "It is hidden until its event is over"),
    (status = 404, description = "No such game"),
))]
pub(super) async fn watch(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    Query(query): Query<WatchQuery>,
) -> Result<impl IntoResponse, Problem> {
    site.watch(&id, query.from).await.map(super::json)
}
