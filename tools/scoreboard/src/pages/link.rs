//! Approving the short code that a cabinet shows, which signs the visitor in there.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};
use serde::Deserialize;

use super::account::log_in_form;
use super::form::{Input, carry_code, refused};
use super::plain;
use super::view::{self, Parameters, parameter};
use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Answer {
    code: String,
    approve: bool,
}

pub(super) fn address(code: &str) -> String {
    view::address("/link", [("code", code)])
}

/// Asks for whichever is missing: the code, a log-in, and the visitor's word.
pub(super) async fn page(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    Query(parameters): Query<Parameters>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let Some(code) = parameter(&parameters, "code") else { return Ok(code_form("", None).into_response()) };
    let Some(player) = site.session(&headers).await? else {
        return Ok(log_in_form("", Some(code), None).into_response());
    };
    let request = match site.look_up_code(client, code).await {
        Ok(request) => request,
        Err(problem) => return Ok(refused(problem, |problem| code_form(code, Some(problem)))),
    };
    let content = html! {
        p { "Sign in as " b { (player.name) } " on the cabinet that shows" }
        p.points { (request.user_code) }
        p.quiet {
            "It asked from " (request.address) ". Say yes only if you can see this code on it yourself: "
            "it can then send scores under your name."
        }
        form.buttons method="post" action="/link" {
            (carry_code(Some(&request.user_code)))
            button.button.play #approve name="approve" value="true" { "Yes, sign in" }
            button.button #deny name="approve" value="false" { "No" }
        }
    };
    Ok(plain("Is this you?", content).into_response())
}

pub(super) async fn answer(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Response, Problem> {
    let Answer { code, approve } = payload.form().await?;
    let Some(player) = site.session(&headers).await? else {
        return Ok(log_in_form("", Some(&code), None).into_response());
    };
    if let Err(problem) = site.answer_code(client, &code, approve.then_some(&player)).await {
        return Ok(refused(problem, |problem| code_form(&code, Some(problem))));
    }
    let content = html! {
        @if approve {
            p.points { (player.initials) }
            p { "The cabinet signs you in within a few seconds. Log out there when you leave." }
        } @else {
            p { "That cabinet has not been signed in." }
        }
        p { a.button href="/" { "See the high scores" } }
    };
    Ok(plain(if approve { "Ready to play" } else { "Turned down" }, content).into_response())
}

fn code_form(typed: &str, problem: Option<&Problem>) -> Markup {
    let code = Input {
        name: "code",
        label: "The cabinet's code",
        autocomplete: "off",
        value: typed,
        hint: "Eight letters, such as BCDF-GHJK".into(),
        complaint: problem.map(|problem| problem.detail.as_str()),
    };
    let content = html! { form.fields action="/link" novalidate { (code) button.button { "Go on" } } };
    plain("Sign in on a cabinet", content)
}
