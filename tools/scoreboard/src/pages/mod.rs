//! The pages. Each works without scripts, which only add to it.

mod account;
mod assets;
mod ending;
mod event;
mod events;
mod files;
mod font;
mod form;
mod layout;
mod link;
mod listing;
mod player;
mod proof;
mod replay_display;
mod rows;
mod score;
mod signup;
mod tables;
mod view;
mod viewer;
mod words;

use std::sync::Arc;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, X_FRAME_OPTIONS};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

pub(crate) use ending::EndingPictures;
pub(crate) use files::replay_name;
pub(crate) use layout::error;
use layout::{Kind, Page, origin, plain, play_button};

use crate::api;
use crate::site::Site;

pub(crate) fn router() -> Router<Arc<Site>> {
    let personal = Router::new()
        .route("/signup", get(signup::form).post(signup::submit))
        .route("/login", get(account::page).post(account::log_in))
        .route("/logout", post(account::log_out))
        .route("/account", get(account::page).post(account::change_password))
        .route("/link", get(link::page).post(link::answer))
        .route_layer(map_response(mark_private));
    assets::router()
        .route("/", get(tables::home))
        .route("/games/{game}", get(tables::game))
        .route("/scores/{id}", get(score::page))
        .route("/scores/{id}/replay", get(api::download_replay))
        .route("/scores/{id}/ending.gif", get(files::moving))
        .route("/scores/{id}/still.gif", get(files::still))
        .route("/events", get(events::page))
        .route("/events/{id}", get(event::page))
        .route("/events/{id}/qr.svg", get(files::qr_code))
        .route("/players/{name}", get(player::page))
        .route("/proof", get(proof::page))
        .merge(personal)
}

/// Keeps a personal page out of caches, and out of other sites' frames.
async fn mark_private(response: Response) -> impl IntoResponse {
    ([(CACHE_CONTROL, "no-store"), (X_FRAME_OPTIONS, "DENY")], response)
}
