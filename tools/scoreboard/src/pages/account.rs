//! A player's own account: changing its password, and deleting it.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use serde::Deserialize;
use upright_protocol::{Code, LogIn};

use super::flash::Flash;
use super::form::{Input, new_password, player_fields};
use super::{log_in, personal, player};
use crate::http::client_address::ClientAddress;
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::Player;

pub(super) const PATH: &str = "/account";
pub(super) const DELETE_PATH: &str = "/delete-account";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Form {
    /// The name and the public id of the player whose page the form was on.
    name: Option<String>,
    player: Option<String>,
    old: String,
    password: String,
}

impl Form {
    /// Who is logged in, unless the form is from another player's page.
    async fn player(&self, site: &Site, headers: &HeaderMap) -> Result<Option<Player>, Problem> {
        Ok(site
            .session(headers)
            .await?
            .filter(|player| self.player.as_ref().is_none_or(|id| *id == player.public_id)))
    }
}

pub(super) async fn page(State(site): State<Arc<Site>>, headers: HeaderMap) -> Result<Response, Problem> {
    let player = site.session(&headers).await?;
    Ok(Flash::show(&headers, PATH, |flash| match player {
        Some(player) => account(&site, &player, flash),
        None => log_in::form(None, flash),
    }))
}

fn account(site: &Site, player: &Player, flash: &Flash) -> Markup {
    let content = html! {
        (flash.message())
        p { "Logged in as " b { (player.initials) } " " (player.name) }
        form.buttons method="post" action="/logout" {
            @if site.has_browser_cabinet() { a.button.play href="/play/" { "Play" } }
            a.button href=(player::address(&player.name)) { "Your scores" }
            a.button href="/link" { "Sign in on a cabinet" }
            button.button #log-out { "Log out" }
        }
        form.fields method="post" action=(PATH) novalidate {
            (player_fields(player))
            (Input { name: "old", label: "Current password", autocomplete: "current-password", ..Input::default() })
            (new_password("New password", flash))
            button.button #change { "Change password" }
        }
        p { a #delete-account href=(DELETE_PATH) { "Delete your account" } }
    };
    personal("Account", content)
}

pub(super) async fn change_password(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Response, Problem> {
    let form: Form = payload.form().await?;
    let changed = match form.player(&site, &headers).await? {
        Some(player) => site.change_password(client, &player.name, &form.old, &form.password).await.map(Some),
        None => {
            site.repeat_password_change(client, form.name.as_deref().unwrap_or_default(), &form.password)
                .await
        }
    };
    Ok(match changed {
        Ok(Some(token)) => {
            let done = Flash::done("Your password is changed, and you are logged out everywhere else.");
            (site.open_session(&headers, &token).await?, done.redirect(&headers, PATH)).into_response()
        }
        Ok(None) => {
            Flash::error("That log-in had ended, so the password was not changed.").redirect(&headers, PATH)
        }
        Err(problem) => refused(problem).redirect(&headers, PATH),
    })
}

pub(super) async fn delete_page(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let Some(player) = site.session(&headers).await? else {
        return Ok(Redirect::to(log_in::PATH).into_response());
    };
    Ok(Flash::show(&headers, DELETE_PATH, |flash| {
        let content = html! {
            (flash.message())
            p { "This deletes the account " b { (player.name) } " with all its scores and replays on this site. It cannot be undone." }
            form.fields method="post" action=(DELETE_PATH) novalidate {
                (player_fields(&player))
                (Input { name: "password", label: "Password", autocomplete: "current-password", ..Input::default() })
                button.button.danger #delete { "Delete my account" }
            }
            p { a href=(PATH) { "← Keep my account" } }
        };
        personal("Delete account", content)
    }))
}

pub(super) async fn delete(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    headers: HeaderMap,
    payload: Payload,
) -> Result<Response, Problem> {
    let form: Form = payload.form().await?;
    let deleted = || Flash::done("The account is deleted, with all its scores.").redirect(&headers, PATH);
    let Some(player) = form.player(&site, &headers).await? else {
        return Ok(if is_gone(&site, form.player.as_deref()).await? {
            // This was a second tap.
            deleted()
        } else {
            Flash::error("That log-in had ended, so the account was not deleted.").redirect(&headers, PATH)
        });
    };
    match site.authenticate(client, &LogIn { name: player.name.clone(), password: form.password }).await {
        Ok(_) => {
            site.store.remove_player(player.id).await?;
            tracing::info!("{} deleted their account", player.name);
        }
        // The first of two taps deleted it a moment ago.
        Err(_) if is_gone(&site, Some(&player.public_id)).await? => {}
        Err(problem) => return Ok(refused(problem).redirect(&headers, DELETE_PATH)),
    }
    Ok((site.close_session(&headers).await?, deleted()).into_response())
}

async fn is_gone(site: &Site, public_id: Option<&str>) -> Result<bool, Problem> {
    // PostgreSQL refuses some characters, and no id has them.
    let Some(id) = public_id.filter(|id| id.bytes().all(|byte| byte.is_ascii_graphic())) else {
        return Ok(false);
    };
    Ok(!site.store.has_player(id).await?)
}

fn refused(problem: Problem) -> Flash {
    match problem.code {
        Code::WrongPassword => Flash::error("That is not your current password."),
        _ => Flash::refused(problem),
    }
}
