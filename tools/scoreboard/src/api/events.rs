//! Events and their tables.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use upright_protocol::{EventQuery, Events, EventsQuery, Table};

use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::TableRange;
use crate::tables::row_limit;

/// List the events
///
/// With a player's token it tells their tries left, and with a paired cabinet's the guests.
#[utoipa::path(get, path = "/api/v1/events", params(EventsQuery), security((), ("token" = [])), responses(
    (status = 200, description = "The events", body = Events),
    (status = 401, description = "The token is unknown or expired"),
    (status = 403, description = "The cabinet is no longer paired"),
))]
pub(super) async fn events(
    State(site): State<Arc<Site>>,
    Query(query): Query<EventsQuery>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    let caller = site.caller(&headers).await?;
    if let Some((cabinet_id, unsent)) = caller.cabinet_id.zip(query.unsent)
        && let Err(error) = site.store.check_in(cabinet_id, unsent == 0).await
    {
        // A site that cannot write can still list its events.
        tracing::warn!("cannot note that a cabinet is in touch: {error}");
    }
    let mut events = Vec::new();
    for event in site.events().await? {
        events.push(site.describe(event, &caller).await?);
    }
    Ok(([(CACHE_CONTROL, "no-store")], Json(Events { events })))
}

/// Read an event's table
#[utoipa::path(get, path = "/api/v1/events/{id}/scores", params(("id" = String, Path), EventQuery), responses(
    (status = 200, description = "The rows that were asked for", body = Table),
    (status = 400, description = "A bad day, proof, limit or offset"),
    (status = 404, description = "No such event"),
))]
pub(super) async fn event_table(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    Query(wanted): Query<EventQuery>,
) -> Result<impl IntoResponse, Problem> {
    let event = site.event(&id, wanted.day.as_deref()).await?;
    let range = TableRange {
        proof: wanted.proof.unwrap_or_default(),
        limit: row_limit(wanted.limit)?,
        offset: wanted.offset.unwrap_or(0),
        ..event.top_ten()
    };
    Ok(super::json(site.table(range).await?.json.clone()))
}
