//! The JSON API. Each handler's attribute gives both its route and its part of /openapi.json.

mod codes;
mod duels;
mod events;
mod games;
mod health;
mod live;
mod scores;
mod users;

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use upright_protocol as protocol;
use utoipa::OpenApi;
use utoipa::openapi::header::Header;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, RefOr, Response};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(crate) use health::LastWriteCheck;
pub(crate) use scores::replay as download_replay;

use crate::rooms;
use crate::site::Site;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Upright scoreboard",
        description = "A high-score site that re-runs every game. A replay proves that its score was \
                       reachable, not that a human played it."
    ),
    components(schemas(protocol::Problem))
)]
struct Document;

pub(crate) fn router() -> Router<Arc<Site>> {
    let (router, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(users::sign_up))
        .routes(routes!(users::me))
        .routes(routes!(users::log_in))
        .routes(routes!(users::log_out))
        .routes(routes!(scores::upload))
        .routes(routes!(scores::score))
        .routes(routes!(scores::replay))
        .routes(routes!(duels::duel_replay))
        .routes(routes!(games::games))
        .routes(routes!(games::table))
        .routes(routes!(games::cartridge))
        .routes(routes!(events::events))
        .routes(routes!(events::event_table))
        .routes(routes!(live::deal))
        .routes(routes!(live::controls))
        .routes(routes!(live::watch, live::quit))
        .routes(routes!(codes::new_sign_in))
        .routes(routes!(codes::approve))
        .routes(routes!(codes::sign_in_token))
        .routes(routes!(codes::cancel_sign_in))
        .routes(routes!(codes::new_pairing))
        .routes(routes!(codes::pairing_token))
        .routes(routes!(health::health))
        .split_for_parts();
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", token);
    describe_errors(&mut document);
    let document = Bytes::from(document.to_json().expect("the document is plain data"));
    // OpenAPI cannot describe a WebSocket.
    let router = router.route(&protocol::routes::room("{name}"), get(rooms::socket::upgrade));
    router.route("/openapi.json", get(async move || json(document)))
}

/// Every error has the same body, and any route may meet an outage.
fn describe_errors(document: &mut utoipa::openapi::OpenApi) {
    let paths = document.paths.paths.values_mut();
    for operation in paths.flat_map(|path| [&mut path.get, &mut path.post, &mut path.delete]).flatten() {
        let responses = &mut operation.responses.responses;
        responses
            .insert("503".into(), Response::new("The server is too busy, or cannot use its database").into());
        responses.insert("default".into(), Response::new("Any other error").into());
        for (status, response) in responses.iter_mut().filter(|(status, _)| !status.starts_with('2')) {
            let RefOr::T(response) = response else { continue };
            let content = Content::new(Some(Ref::from_schema_name("Problem")));
            response.content.insert(protocol::Problem::MEDIA_TYPE.into(), content.into());
            if matches!(status.as_str(), "429" | "503") {
                response.headers.insert("Retry-After".into(), Header::default().into());
            }
        }
    }
}

fn json(body: Bytes) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], body)
}
