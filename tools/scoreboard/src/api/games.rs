//! The games and their tables.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::IntoResponse;
use serde::Serialize;
use upright_board::Info;
use utoipa::ToSchema;

use crate::problem::Problem;
use crate::site::{Site, Table, Wanted, scored_modes};

#[derive(Serialize, ToSchema)]
pub(super) struct Games {
    games: Vec<Game>,
}

#[derive(Serialize, ToSchema)]
struct Game {
    id: String,
    title: String,
    /// The modes that have a table, the default first.
    modes: Vec<String>,
}

/// List the games
#[utoipa::path(get, path = "/api/v1/games", responses(
    (status = 200, description = "Every cartridge that the site has", body = Games),
))]
pub(super) async fn games(State(site): State<Arc<Site>>) -> Json<Games> {
    let game = |info: &Info| {
        let modes = scored_modes(info).map(|mode| mode.name.clone()).collect();
        Game { id: info.id.clone(), title: info.title.clone(), modes }
    };
    Json(Games { games: site.games().map(game).collect() })
}

/// Read a table
#[utoipa::path(get, path = "/api/v1/games/{game}/scores", params(("game" = String, Path), Wanted), responses(
    (status = 200, description = "The rows that were asked for", body = Table),
    (status = 400, description = "A bad period, limit or offset"),
    (status = 404, description = "No such game, or no table for the mode"),
))]
pub(super) async fn table(
    State(site): State<Arc<Site>>,
    Path(game): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Result<impl IntoResponse, Problem> {
    let table = site.table(wanted.of(site.game(&game)?)?).await?;
    Ok(super::json(table.json.clone()))
}
