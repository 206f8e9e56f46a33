//! Uploading a game, and fetching it again.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, LOCATION};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use upright_protocol::{Entry, UploadQuery, routes};
use utoipa::ToSchema;

use crate::accounts::caller::Caller;
use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::judging::referee::MAX_REPLAY_BYTES;
use crate::site::Site;
use crate::tables::score_id;

/// A replay file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub(super) struct ReplayFile(#[expect(dead_code, reason = "it only describes a body")] Vec<u8>);

/// Upload a game
///
/// The server plays the replay and records the score that it finds.
#[utoipa::path(post, path = "/api/v1/scores", params(UploadQuery), security(("token" = [])),
    request_body(content = ReplayFile, content_type = "application/octet-stream"),
    responses(
        (status = 200, description = "This player has uploaded this replay before", body = Entry),
        (status = 201, description = "The score is recorded", body = Entry),
        (status = 401, description = "The token is missing, unknown or expired"),
        (status = 403, description = "It takes a paired cabinet"),
        (status = 409, description = "This seed has counted already, or the event does not take the try"),
        (status = 413, description = "The file is over 6 MiB, or the game too long to play or to re-run"),
        (status = 422, description = "Damaged, unranked, the demo pilot's, not as claimed, or on a missing cartridge"),
        (status = 429, description = "Too many uploads, or the player is over their quota"),
    ),
)]
pub(super) async fn upload(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    Query(query): Query<UploadQuery>,
    headers: HeaderMap,
    payload: Payload,
) -> Result<impl IntoResponse, Problem> {
    let caller = site.caller(&headers).await.and_then(Caller::require_anyone);
    // A player who is over their own limit does not use up their classmates'.
    if let Some(player_id) = caller.as_ref().ok().and_then(Caller::player_id) {
        site.rates.upload_by.check(&player_id)?;
    }
    site.rates.upload.check(&client)?;
    let caller = caller?;

    let replay = site.judging.referee.read_replay(&payload.bytes(MAX_REPLAY_BYTES).await?)?;
    let placed = site.place(&caller, &query, &replay).await?;
    // A task of its own, so that a client which gives up waiting finds its score when it tries again.
    let recording = tokio::spawn(site.clone().record_upload(placed, replay));
    let (status, id) = recording.await.map_err(Problem::internal)??;
    let entry = site.store.entry(id).await?.ok_or_else(Problem::no_such_score)?;
    if status == StatusCode::CREATED {
        tracing::info!("score {id}: {} made {} in {} ({})", entry.name, entry.score, entry.game, entry.mode);
    }
    Ok((status, [(LOCATION, routes::score(id))], Json(entry)))
}

/// Read one score
#[utoipa::path(get, path = "/api/v1/scores/{id}", params(("id" = i64, Path)), responses(
    (status = 200, description = "The score, as it stands of all time", body = Entry),
    (status = 404, description = "No such score"),
))]
pub(super) async fn score(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
) -> Result<Json<Entry>, Problem> {
    site.store.entry(score_id(&id)?).await?.map(Json).ok_or_else(Problem::no_such_score)
}

/// Download a score's replay
#[utoipa::path(get, path = "/api/v1/scores/{id}/replay", params(("id" = i64, Path)), responses(
    (status = 200, description = "For `upright watch`", body = ReplayFile, content_type = "application/octet-stream"),
    (status = 403, description = "It is hidden until its event is over"),
    (status = 404, description = "No such score"),
))]
pub(crate) async fn replay(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Problem> {
    let id = score_id(&id)?;
    let (game, file) = site.public_replay(id).await?;
    let save_as = format!("attachment; filename=\"{}\"", crate::pages::replay_name(&game, id));
    Ok(([(CONTENT_TYPE, routes::REPLAY_TYPE.into()), (CONTENT_DISPOSITION, save_as)], file))
}
