//! The games, their tables and their cartridge files.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use upright_protocol::{Archive, Game, Games, Table, TableQuery};
use upright_rack::Rom;

use crate::http::problem::Problem;
use crate::http::web::CACHE_FOREVER;
use crate::site::Site;
use crate::tables::{scored_modes, team_modes};

/// A `.wasm` file.
#[derive(utoipa::ToSchema)]
#[schema(value_type = String, format = Binary)]
struct CartridgeFile(#[expect(dead_code, reason = "it only describes a body")] Vec<u8>);

/// List the games
#[utoipa::path(get, path = "/api/v1/games", responses(
    (status = 200, description = "Every cartridge that the site has", body = Games),
))]
pub(super) async fn games(State(site): State<Arc<Site>>) -> Result<Json<Games>, Problem> {
    let time_zone = Some(site.zone_name()).filter(|&name| name != "UTC").map(String::from);
    let mut games = Vec::new();
    let rack = site.rack();
    for rom in rack.roms() {
        games.push(describe(rom, site.archives(&rom.info().id).await?.to_vec()));
    }
    Ok(Json(Games { games, time_zone }))
}

fn describe(rom: &Rom, archives: Vec<Archive>) -> Game {
    let info = rom.info();
    Game {
        id: info.id.clone(),
        title: info.title.clone(),
        tagline: info.tagline.clone(),
        author: info.author.clone(),
        version: info.version.clone(),
        revision: rom.hash().map(|_| info.revision),
        modes: scored_modes(info).map(|mode| mode.name.clone()).collect(),
        team_modes: team_modes(info).map(|mode| mode.name.clone()).collect(),
        hash: rom.hash().map(String::from),
        archives,
    }
}

/// Read a table
#[utoipa::path(get, path = "/api/v1/games/{game}/scores", params(("game" = String, Path), TableQuery), responses(
    (status = 200, description = "The rows that were asked for", body = Table),
    (status = 400, description = "A bad period, players, proof, limit or offset"),
    (status = 404, description = "No such game or archive, or no table for the mode"),
))]
pub(super) async fn table(
    State(site): State<Arc<Site>>,
    Path(game): Path<String>,
    Query(wanted): Query<TableQuery>,
) -> Result<impl IntoResponse, Problem> {
    let table = site.table(site.table_range(site.game(&game)?.info(), &wanted)?).await?;
    Ok(super::json(table.json.clone()))
}

/// Download a cartridge
///
/// The site has those that it lists, and each earlier build that a score was played on.
#[utoipa::path(get, path = "/api/v1/cartridges/{hash}", params(("hash" = String, Path)), responses(
    (status = 200, description = "The file with this SHA-256", body = CartridgeFile, content_type = "application/wasm"),
    (status = 404, description = "No such cartridge"),
))]
pub(super) async fn cartridge(
    State(site): State<Arc<Site>>,
    Path(hash): Path<String>,
) -> Result<impl IntoResponse, Problem> {
    let missing = || Problem::not_found("this site has no cartridge with that hash");
    let hash = hex::encode(hex::decode(hash).map_err(|_| missing())?);
    if !site.offers_file(&hash).await? {
        return Err(missing());
    }
    let file = site.store.cartridge(&hash).await?.ok_or_else(missing)?;
    // A cabinet on any other host may open it from a link.
    let headers = [
        (CONTENT_TYPE, "application/wasm"),
        (CACHE_CONTROL, CACHE_FOREVER),
        (ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ];
    Ok((headers, file))
}
