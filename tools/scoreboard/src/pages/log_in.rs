//! Logging in and out.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};
use serde::Deserialize;
use upright_protocol::LogIn;

use super::flash::Flash;
use super::form::{Input, carry_code, go_on, with_code};
use super::view::{Parameters, parameter};
use super::{account, personal, signup};
use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;

pub(super) const PATH: &str = "/login";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Form {
    name: String,
    password: String,
    code: Option<String>,
}

pub(super) async fn page(
    State(site): State<Arc<Site>>,
    Query(parameters): Query<Parameters>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let code = parameter(&parameters, "code");
    Ok(match site.session(&headers).await? {
        Some(_) => go_on(code, account::PATH).into_response(),
        None => Flash::show(&headers, PATH, |flash| form(code, flash)),
    })
}

pub(super) async fn submit(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Response, Problem> {
    let Form { name, password, code } = payload.form().await?;
    Ok(match site.log_in(client, LogIn { name: name.clone(), password }).await {
        Ok(token) => (site.open_session(&headers, &token).await?, go_on(code.as_deref(), account::PATH))
            .into_response(),
        Err(problem) => {
            Flash::refused(problem).typed(&name, "").redirect(&headers, &with_code(PATH, code.as_deref()))
        }
    })
}

pub(super) async fn log_out(State(site): State<Arc<Site>>, headers: HeaderMap) -> Result<Response, Problem> {
    let cookie = site.close_session(&headers).await?;
    Ok((cookie, Flash::done("You are logged out.").redirect(&headers, PATH)).into_response())
}

pub(super) fn form(code: Option<&str>, flash: &Flash) -> Markup {
    let sign_up = with_code(signup::PATH, code);
    let content = html! {
        (flash.message())
        @if code.is_some() { p { "Log in here first. Then you can sign in on the cabinet." } }
        form.fields method="post" action=(PATH) novalidate {
            (carry_code(code))
            (Input { name: "name", label: "Name", autocomplete: "username", value: &flash.name, ..Input::default() })
            (Input { name: "password", label: "Password", autocomplete: "current-password", ..Input::default() })
            button.button { "Log in" }
        }
        p { "New here? " a #sign-up href=(sign_up) { "Sign up" } }
        p.quiet { "Logging in needs cookies. If you forgot your password, ask whoever runs this site to reset it." }
    };
    personal("Log in", content)
}
