//! Approving the short code that a cabinet shows, which signs the visitor in there.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;
use upright_protocol::Code;

use super::flash::Flash;
use super::form::{Input, carry_code};
use super::view::{self, Parameters, parameter};
use super::{log_in, personal};
use crate::accounts::codes::SignInState;
use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{CodeRequest, Player};

pub(super) const PATH: &str = "/link";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Answer {
    code: String,
    approve: bool,
    /// The public id of the player whom the question named.
    player: Option<String>,
}

pub(super) fn address(code: &str) -> String {
    view::address(PATH, [("code", code)])
}

/// Asks for whichever is missing: the code, a log-in, or a yes. After that it shows where the sign-in stands.
pub(super) async fn page(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    Query(parameters): Query<Parameters>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let Some(code) = parameter(&parameters, "code") else { return Ok(code_form("", None).into_response()) };
    let Some(player) = site.session(&headers).await? else {
        return Ok(log_in::form(Some(code), &Flash::default()).into_response());
    };
    let state = site.sign_in_state(client, code, &player).await;
    Ok(Flash::show(&headers, PATH, |flash| match state {
        Ok(SignInState::Waiting(request)) => question(&request, &player, flash),
        Ok(SignInState::Approved) => approved(&player),
        Ok(SignInState::Denied) => denied(),
        Err(problem) => code_form(code, Some(&problem)),
    }))
}

pub(super) async fn answer(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Response, Problem> {
    let answer: Answer = payload.form().await?;
    let was_asked = |player: &Player| answer.player.as_ref().is_none_or(|id| *id == player.public_id);
    if let Some(player) = site.session(&headers).await?.filter(was_asked)
        && let Err(problem) = site.answer_code(client, &answer.code, answer.approve.then_some(&player)).await
        // The page explains these itself. A second tap finds the code used.
        && !matches!(problem.code, Code::UnknownCode | Code::CodeExpired)
    {
        return Ok(Flash::refused(problem).redirect(&headers, &address(&answer.code)));
    }
    Ok(Redirect::to(&address(&answer.code)).into_response())
}

fn question(request: &CodeRequest, player: &Player, flash: &Flash) -> Markup {
    let content = html! {
        (flash.message())
        p { "Sign in as " b { (player.name) } " on the cabinet that shows" }
        p.points { (request.user_code) }
        p.quiet {
            "Say yes only if you can see this code on the cabinet's screen. "
            "It can then send scores under your name. Its network address is " (request.address) "."
        }
        form.buttons method="post" action=(PATH) {
            (carry_code(Some(&request.user_code)))
            input type="hidden" name="player" value=(player.public_id);
            button.button.play #approve name="approve" value="true" { "Yes, sign in" }
            button.button #deny name="approve" value="false" { "No" }
        }
    };
    personal("Is this you?", content)
}

fn approved(player: &Player) -> Markup {
    let content = html! {
        p.points { (player.initials) }
        p { "Look at the cabinet: it greets you in a moment. It signs you out again when nobody has played for a while." }
        p { a.button href="/" { "See the high scores" } }
    };
    personal("Ready to play", content)
}

fn denied() -> Markup {
    let content = html! {
        p { "That cabinet has not been signed in." }
        p { a.button href="/" { "See the high scores" } }
    };
    personal("Turned down", content)
}

fn code_form(typed: &str, problem: Option<&Problem>) -> Markup {
    let code = Input {
        name: "code",
        label: "The code on the cabinet's screen",
        autocomplete: "off",
        value: typed,
        hint: "Eight letters, such as BCDF-GHJK".into(),
        complaint: problem.map(|problem| problem.detail.as_str()),
    };
    let content = html! { form.fields action=(PATH) novalidate { (code) button.button { "Continue" } } };
    personal("Sign in on a cabinet", content)
}
