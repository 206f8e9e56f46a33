//! What a form's answer tells the page that it redirects to.
//!
//! Every form is answered with a redirect, even a refused one, so that Back and Reload can never send it again.
//! The message travels in a cookie and is shown once, so no address can bring it back when it is no longer true.

use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use upright_protocol::{Complaint, Field};

use super::words::sentence;
use crate::http::cookies::{self, SetCookie};
use crate::http::problem::Problem;

const COOKIE_NAME: &str = "upright_message";
const LASTS_SECONDS: i64 = 60;
/// Far more than a name may have, and little enough to fit in a cookie.
const MAX_TYPED_LETTERS: usize = 64;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Flash {
    /// What succeeded.
    done: Option<String>,
    /// What is wrong, if it belongs to no one field.
    error: Option<String>,
    complaints: Vec<Complaint>,
    /// What was typed, to fill the form again. A password never is.
    pub name: String,
    pub initials: String,
}

impl Flash {
    pub(super) fn done(message: &str) -> Self {
        Self { done: Some(message.into()), ..Self::default() }
    }

    pub(super) fn error(message: &str) -> Self {
        Self { error: Some(message.into()), ..Self::default() }
    }

    pub(super) fn refused(problem: Problem) -> Self {
        let error = problem.complaints.is_empty().then(|| sentence(&problem.detail));
        Self { error, complaints: problem.complaints, ..Self::default() }
    }

    pub(super) fn typed(self, name: &str, initials: &str) -> Self {
        let shorten = |text: &str| text.chars().take(MAX_TYPED_LETTERS).collect();
        Self { name: shorten(name), initials: shorten(initials), ..self }
    }

    /// Redirects to a page, which alone gets this message.
    pub(super) fn redirect(self, request: &HeaderMap, address: &str) -> Response {
        let path = address.split_once('?').map_or(address, |(path, _)| path);
        let json = serde_json::to_string(&self).expect("it is plain data");
        (SetCookie::new(request, COOKIE_NAME, json, path, LASTS_SECONDS), Redirect::to(address))
            .into_response()
    }

    /// Draws the page at `path` with the message that waits for it, if any, and removes the message.
    pub(super) fn show(request: &HeaderMap, path: &str, page: impl FnOnce(&Self) -> Markup) -> Response {
        let json = cookies::read(request, COOKIE_NAME);
        let flash = json.as_deref().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
        (json.map(|_| SetCookie::remove(request, COOKIE_NAME, path)), page(&flash)).into_response()
    }

    pub(super) fn complaint(&self, field: Field) -> Option<&str> {
        self.complaints.iter().find(|complaint| complaint.field == field).map(|complaint| &*complaint.detail)
    }

    /// The message for the top of the page.
    pub(super) fn message(&self) -> Markup {
        html! {
            @if let Some(done) = &self.done { p.done role="status" { (done) } }
            @if let Some(error) = &self.error { p.complaint role="alert" { (error) } }
        }
    }
}
