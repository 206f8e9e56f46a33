//! The pages. Each works without scripts, which only add to it.

mod account;
mod assets;
mod ending;
mod event;
mod events;
mod files;
mod flash;
mod font;
mod form;
mod games;
mod layout;
mod link;
mod listing;
mod log_in;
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
use layout::{Kind, Page, origin, personal, plain, play_button};

use crate::accounts::sessions;
use crate::api;
use crate::site::Site;

pub(crate) fn router() -> Router<Arc<Site>> {
    let private = Router::new()
        .route(signup::PATH, get(signup::page).post(signup::submit))
        .route(signup::WELCOME_PATH, get(signup::welcome))
        .route(log_in::PATH, get(log_in::page).post(log_in::submit))
        .route("/logout", post(log_in::log_out))
        .route(account::PATH, get(account::page).post(account::change_password))
        .route(account::DELETE_PATH, get(account::delete_page).post(account::delete))
        .route(link::PATH, get(link::page).post(link::answer))
        .route("/session", post(sessions::share_with_cabinet))
        .route_layer(map_response(mark_private));
    assets::router()
        .route("/", get(tables::home))
        .route("/games", get(games::page))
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
        .merge(private)
}

/// Keeps a personal page out of caches, and out of other sites' frames.
async fn mark_private(response: Response) -> impl IntoResponse {
    ([(CACHE_CONTROL, "no-store"), (X_FRAME_OPTIONS, "DENY")], response)
}
