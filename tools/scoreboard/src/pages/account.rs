//! Logging in and out, and changing one's password.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;
use upright_protocol::{Code, LogIn};

use super::form::{Input, carry_code, general_complaint, new_password, refused};
use super::view::{Parameters, address, parameter};
use super::{link, plain, player};
use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::Player;

#[derive(Default, Deserialize)]
#[serde(default)]
struct LogInForm {
    name: String,
    password: String,
    code: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PasswordForm {
    old: String,
    password: String,
}

/// The account of whoever is logged in, or else the form to log in with.
pub(super) async fn page(
    State(site): State<Arc<Site>>,
    Query(parameters): Query<Parameters>,
    headers: HeaderMap,
) -> Result<Markup, Problem> {
    Ok(match site.session(&headers).await? {
        Some(player) => account(&player, parameter(&parameters, "changed").is_some(), None),
        None => log_in_form("", None, None),
    })
}

pub(super) async fn log_in(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Response, Problem> {
    let LogInForm { name, password, code } = payload.form().await?;
    Ok(match site.open_session(client, &headers, LogIn { name: name.clone(), password }).await {
        Ok(cookie) => set_cookie_and_go(cookie, &code.as_deref().map_or("/account".into(), link::address)),
        Err(problem) => refused(problem, |problem| log_in_form(&name, code.as_deref(), Some(problem))),
    })
}

fn set_cookie_and_go(cookie: String, address: &str) -> Response {
    ([(SET_COOKIE, cookie)], Redirect::to(address)).into_response()
}

pub(super) async fn log_out(State(site): State<Arc<Site>>, headers: HeaderMap) -> Result<Response, Problem> {
    Ok(set_cookie_and_go(site.close_session(&headers).await?, "/login"))
}

pub(super) async fn change_password(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Response, Problem> {
    let PasswordForm { old, password } = payload.form().await?;
    let Some(player) = site.session(&headers).await? else {
        return Ok(Redirect::to("/login").into_response());
    };
    Ok(match site.change_password(client, &headers, &old, &password).await {
        Ok(cookie) => set_cookie_and_go(cookie, "/account?changed=1"),
        Err(problem) => refused(problem, |problem| account(&player, false, Some(problem))),
    })
}

pub(super) fn log_in_form(name: &str, code: Option<&str>, problem: Option<&Problem>) -> Markup {
    let sign_up = address("/signup", [("code", code)]);
    let content = html! {
        @if code.is_some() { p { "Log in here, and you can sign in on the cabinet." } }
        form.fields method="post" action="/login" novalidate {
            (general_complaint(problem)) (carry_code(code))
            (Input { name: "name", label: "Name", autocomplete: "username", value: name, ..Input::default() })
            (Input { name: "password", label: "Password", autocomplete: "current-password", ..Input::default() })
            button.button { "Log in" }
        }
        p { "New here? " a #sign-up href=(sign_up) { "Sign up" } }
        p.quiet { "Whoever runs this site can reset a forgotten password." }
    };
    plain("Log in", content)
}

fn account(player: &Player, has_changed_password: bool, problem: Option<&Problem>) -> Markup {
    let is_old_one_wrong = problem.is_some_and(|problem| problem.code == Code::WrongPassword);
    let old_password = Input {
        name: "old",
        label: "Present password",
        autocomplete: "current-password",
        complaint: is_old_one_wrong.then_some("that is not your password"),
        ..Input::default()
    };
    let content = html! {
        p { "Logged in as " b { (player.initials) } " " (player.name) }
        @if has_changed_password {
            p.done role="status" { "Your password is changed, and you are logged out everywhere else." }
        }
        form.buttons method="post" action="/logout" {
            a.button href=(player::address(&player.name)) { "Your games" }
            a.button href="/link" { "Enter a code" }
            button.button #log-out { "Log out" }
        }
        form.fields method="post" action="/account" novalidate {
            (general_complaint(problem.filter(|_| !is_old_one_wrong)))
            // Tells a password manager whose password it is.
            input hidden autocomplete="username" value=(player.name);
            (old_password) (new_password("New password", problem))
            button.button #change { "Change password" }
        }
    };
    plain("Account", content)
}
