//! Versus games that were played online.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use upright_protocol::routes;

use super::scores::ReplayFile;
use crate::http::problem::Problem;
use crate::site::Site;

/// Download the replay of an online versus game
#[utoipa::path(get, path = "/api/v1/duels/{id}/replay", params(("id" = i64, Path)), responses(
    (status = 200, description = "The replay", body = ReplayFile, content_type = "application/octet-stream"),
    (status = 404, description = "No such game"),
))]
pub(super) async fn duel_replay(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Problem> {
    let missing = || Problem::not_found("there is no such versus game");
    let id = id.parse().map_err(|_| missing())?;
    let (game, file) = site.store.duel_replay(id).await?.ok_or_else(missing)?;
    let name = format!("attachment; filename=\"{game}-versus-{id}.replay\"");
    Ok(([(CONTENT_TYPE, routes::REPLAY_TYPE.to_owned()), (CONTENT_DISPOSITION, name)], file))
}
