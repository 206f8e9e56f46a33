//! Signing up, which logs the browser in too.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;
use upright_protocol::{Field, LogIn, SignUp};

use super::flash::Flash;
use super::form::{Input, carry_code, go_on, new_password, with_code};
use super::view::{Parameters, parameter};
use super::{account, log_in, origin, personal};
use crate::accounts::names::{INITIALS_LETTERS, NAME_LETTERS};
use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::Player;

pub(super) const PATH: &str = "/signup";
pub(super) const WELCOME_PATH: &str = "/welcome";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Form {
    name: String,
    initials: String,
    password: String,
    code: Option<String>,
}

pub(super) async fn page(
    State(site): State<Arc<Site>>,
    Query(parameters): Query<Parameters>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let (player, is_open) = (site.session(&headers).await?, site.store.signup_is_open().await?);
    Ok(Flash::show(&headers, PATH, |flash| match player {
        Some(player) => already_logged_in(&player, flash),
        None if is_open => form(parameter(&parameters, "code"), flash),
        None => closed(),
    }))
}

pub(super) async fn submit(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Response, Problem> {
    let Form { name, initials, password, code } = payload.form().await?;
    let (typed, code) = (SignUp { name, initials, password }, code.as_deref());
    let player = match site.sign_up_again(client, &typed).await {
        Ok(player) => player,
        Err(problem) => {
            let flash = Flash::refused(problem).typed(&typed.name, &typed.initials);
            return Ok(flash.redirect(&headers, &with_code(PATH, code)));
        }
    };
    // The account exists even if the limit on log-ins refuses this one.
    let Ok(token) = site.log_in(client, LogIn { name: player.name.clone(), password: typed.password }).await
    else {
        let flash = Flash::done("You are signed up. Now log in.").typed(&player.name, "");
        return Ok(flash.redirect(&headers, &with_code(log_in::PATH, code)));
    };
    Ok((site.open_session(&headers, &token).await?, go_on(code, WELCOME_PATH)).into_response())
}

fn form(code: Option<&str>, flash: &Flash) -> Markup {
    let name = Input {
        name: "name",
        label: "Name",
        autocomplete: "username",
        value: &flash.name,
        hint: format!("{} to {} letters, digits, spaces or - _ .", NAME_LETTERS.start(), NAME_LETTERS.end()),
        complaint: flash.complaint(Field::Name),
    };
    let initials = Input {
        name: "initials",
        label: "Initials",
        autocomplete: "off",
        value: &flash.initials,
        hint: format!(
            "{} to {} letters, shown beside your scores",
            INITIALS_LETTERS.start(),
            INITIALS_LETTERS.end()
        ),
        complaint: flash.complaint(Field::Initials),
    };
    let content = html! {
        (flash.message())
        form.fields method="post" action=(PATH) novalidate {
            (carry_code(code)) (name) (initials) (new_password("Password", flash))
            button.button { "Sign up" }
        }
        p { "Have an account? " a href=(with_code(log_in::PATH, code)) { "Log in" } }
    };
    personal("Sign up", content)
}

fn closed() -> Markup {
    let content = html! {
        p { "This site is not taking new players. Ask whoever runs it to add you." }
        p { a.button href="/" { "Back to the high scores" } }
    };
    personal("Sign-up is closed", content)
}

fn already_logged_in(player: &Player, flash: &Flash) -> Markup {
    let content = html! {
        (flash.message())
        p { "You are logged in as " b { (player.name) } ". To sign up another player, log out first." }
        form.buttons method="post" action="/logout" {
            a.button href=(account::PATH) { "Your account" }
            button.button #log-out { "Log out" }
        }
    };
    personal("Sign up", content)
}

pub(super) async fn welcome(State(site): State<Arc<Site>>, headers: HeaderMap) -> Result<Response, Problem> {
    let Some(player) = site.session(&headers).await? else {
        return Ok(Redirect::to(log_in::PATH).into_response());
    };
    let content = html! {
        p.points { (player.initials) }
        p { "You are signed up as " b { (player.name) } "." }
        @if site.has_browser_cabinet() { p { a.button.play href="/play/" { "Play in this browser" } } }
        p { "To send scores here from Upright on your own computer, start it with" }
        p { code { "upright --server " (origin(&headers)) } }
        p { "and log in from its menu." }
        p { a.button href="/" { "See the high scores" } }
    };
    Ok(personal("Welcome", content).into_response())
}
