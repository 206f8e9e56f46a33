//! The cabinet for browsers: a static folder, served at /play/.

use std::path::Path;

use axum::extract::{RawQuery, Request};
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tower_http::services::ServeDir;

use crate::http::problem::Problem;

/// For an address that holds the hash of its content.
pub(crate) const CACHE_FOREVER: &str = "public, max-age=31536000, immutable";
const HASH_DIGITS: usize = 16;
/// The cabinet may download a cartridge from any host, for `?cart=URL`. Its scripts come only from here.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' https: http:; \
                      object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(crate) fn router<S: Clone + Send + Sync + 'static>(folder: &Path) -> Router<S> {
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip()
        .redirect_path_prefix("/play")
        .fallback(get(async || Problem::nothing_here()));
    Router::new()
        .route("/play", get(add_slash))
        // In place of the folder's own, which tells the page that it has no site.
        .route("/play/site.json", get(async || Json(json!({ "site": "../" }))))
        .nest_service("/play/", files)
        .route_layer(from_fn(add_headers))
}

/// The page's links are relative, so they work only from /play/.
async fn add_slash(RawQuery(query): RawQuery) -> Redirect {
    match query {
        Some(query) => Redirect::temporary(&format!("/play/?{query}")),
        None => Redirect::temporary("/play/"),
    }
}

async fn add_headers(request: Request, next: Next) -> impl IntoResponse {
    let never_changes = holds_a_hash(request.uri().path());
    let mut response: Response = next.run(request).await;
    if never_changes {
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(CACHE_FOREVER));
    }
    ([(CONTENT_SECURITY_POLICY, POLICY)], response)
}

/// As in `cabinet.0123456789abcdef.wasm`.
fn holds_a_hash(path: &str) -> bool {
    let is_hash =
        |part: &str| part.len() >= HASH_DIGITS && part.bytes().all(|digit| digit.is_ascii_hexdigit());
    path.split(['.', '-']).any(is_hash)
}
