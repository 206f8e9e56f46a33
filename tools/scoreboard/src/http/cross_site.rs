//! Protection against cross-site request forgery.

use axum::extract::Request;
use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use axum::middleware::Next;
use axum::response::Response;
use upright_protocol::Code;

use crate::http::problem::Problem;

/// Middleware that refuses a form which another site's page has posted.
pub(crate) async fn refuse_foreign_forms(request: Request, next: Next) -> Result<Response, Problem> {
    let is_form = !request.method().is_safe() && !request.uri().path().starts_with("/api/");
    if is_form && is_foreign(request.headers()) {
        return Err(Problem::forbidden(
            Code::BadRequest,
            "that form was sent from another site; open it here and try again",
        ));
    }
    Ok(next.run(request).await)
}

/// Browsers send `Sec-Fetch-Site` only over TLS and to loopback, and `Origin` with every form. A request
/// with neither is not a browser's.
fn is_foreign(headers: &HeaderMap) -> bool {
    if let Some(site) = headers.get("sec-fetch-site") {
        return site != "same-origin" && site != "none";
    }
    let Some(origin) = headers.get(ORIGIN) else { return false };
    let origin_host = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    match (origin_host, headers.get(HOST)) {
        (Some((_, origin_host)), Some(host)) => !host.as_bytes().eq_ignore_ascii_case(origin_host.as_bytes()),
        _ => true,
    }
}
