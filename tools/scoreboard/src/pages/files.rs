//! The pictures that pages show, and the name of a replay's file.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use maud::html;
use qrcode::{Color, EcLevel, QrCode};

use super::view::event_path;
use crate::http::client_address::ClientAddress;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::tables::score_id;

/// The white border that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

/// What a downloaded replay is called.
pub(crate) fn replay_name(game: &str, id: i64) -> String {
    format!("{game}-{id}.replay")
}

pub(super) async fn moving(
    State(site): State<Arc<Site>>,
    ClientAddress(viewer): ClientAddress,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Problem> {
    Ok(gif(site.ending(score_id(&id)?, viewer).await?.moving))
}

pub(super) async fn still(
    State(site): State<Arc<Site>>,
    ClientAddress(viewer): ClientAddress,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Problem> {
    Ok(gif(site.ending(score_id(&id)?, viewer).await?.still))
}

fn gif(file: Bytes) -> impl IntoResponse {
    ([(CONTENT_TYPE, "image/gif"), (CACHE_CONTROL, "max-age=600")], file)
}

/// The address of an event's page, as a phone on the same network can reach it.
pub(super) async fn qr_code(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    let address = site.public_url(&headers) + &event_path(&site.event(&id, None).await?);
    let code = QrCode::with_error_correction_level(address, EcLevel::L)
        .map_err(|_| Problem::bad_request("the site's address is too long for a QR code"))?;
    let mut squares = String::new();
    for (place, color) in code.to_colors().into_iter().enumerate() {
        if color == Color::Dark {
            let (x, y) = (QUIET_ZONE + place % code.width(), QUIET_ZONE + place / code.width());
            squares += &format!("M{x} {y}h1v1h-1z");
        }
    }
    let side = code.width() + 2 * QUIET_ZONE;
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (side) " " (side) } shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(squares) {}
        }
    };
    Ok(([(CONTENT_TYPE, "image/svg+xml")], picture.into_string()))
}
