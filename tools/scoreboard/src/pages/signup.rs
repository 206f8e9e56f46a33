//! Signing up, which logs the browser in too.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::header::SET_COOKIE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;
use upright_protocol::{Field, LogIn, Player, SignUp};

use super::form::{Input, carry_code, complaint_of, general_complaint, new_password, refused};
use super::view::{Parameters, parameter};
use super::{link, origin, plain};
use crate::accounts::names::{INITIALS_LETTERS, NAME_LETTERS};
use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Form {
    name: String,
    initials: String,
    password: String,
    code: Option<String>,
}

pub(super) async fn form(
    State(site): State<Arc<Site>>,
    Query(parameters): Query<Parameters>,
) -> Result<Markup, Problem> {
    if site.store.signup_is_open().await? {
        return Ok(filled(&SignUp::default(), parameter(&parameters, "code"), None));
    }
    let content = html! {
        p { "This site takes no new players at present. Ask whoever runs it to add you." }
        p { a.button href="/" { "Back to the high scores" } }
    };
    Ok(plain("Sign-up is closed", content))
}

pub(super) async fn submit(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Response, Problem> {
    let Form { name, initials, password, code } = payload.form().await?;
    let typed = SignUp { name, initials, password };
    // A double tap or a reload sends the same form again.
    let player = match site.sign_up_again(client, &typed).await {
        Ok(player) => player,
        Err(problem) => {
            return Ok(refused(problem, |problem| filled(&typed, code.as_deref(), Some(problem))));
        }
    };
    // The account stands even if the limit on log-ins refuses this one.
    let log_in = LogIn { name: player.name.clone(), password: typed.password };
    let cookie = site.open_session(client, &headers, log_in).await.ok().map(|cookie| [(SET_COOKIE, cookie)]);
    Ok(match code {
        Some(code) => (cookie, Redirect::to(&link::address(&code))).into_response(),
        None => (StatusCode::CREATED, cookie, welcome(&site, &player, &headers)).into_response(),
    })
}

/// The form, with all that was typed but the password.
fn filled(typed: &SignUp, code: Option<&str>, problem: Option<&Problem>) -> Markup {
    let name = Input {
        name: "name",
        label: "Name",
        autocomplete: "username",
        value: &typed.name,
        hint: format!("{} to {} of A-Z 0-9 - _ . and space", NAME_LETTERS.start(), NAME_LETTERS.end()),
        complaint: complaint_of(problem, Field::Name),
    };
    let initials = Input {
        name: "initials",
        label: "Initials",
        autocomplete: "off",
        value: &typed.initials,
        hint: format!("{} to {} letters for the table", INITIALS_LETTERS.start(), INITIALS_LETTERS.end()),
        complaint: complaint_of(problem, Field::Initials),
    };
    let content = html! {
        form.fields method="post" action="/signup" novalidate {
            (general_complaint(problem)) (carry_code(code))
            (name) (initials) (new_password("Password", problem))
            button.button { "Sign up" }
        }
    };
    plain("Sign up", content)
}

fn welcome(site: &Site, player: &Player, headers: &HeaderMap) -> Markup {
    let content = html! {
        p.points { (player.initials) }
        p { "You are signed up as " b { (player.name) } "." }
        @if site.has_browser_cabinet() { p { a.button.play href="/play/" { "Play in this browser" } } }
        p { @if site.has_browser_cabinet() { "Or start" } @else { "Start" } " the cabinet with" }
        p { code { "upright --server " (origin(headers)) } }
        p { "and sign in from its menu. Your games will then count here." }
        p { a.button href="/" { "See the high scores" } }
    };
    plain("Welcome", content)
}
