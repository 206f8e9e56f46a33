//! A browser's log-in, which is a token in a cookie. The API never reads the cookie.
//!
//! The cabinet at /play/ uses the same token, so a log-out on either one ends both.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use serde::Deserialize;
use upright_protocol::Token;

use super::secrets::hash_token;
use crate::http::cookies::{self, SetCookie};
use crate::http::payload::Payload;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{self, Player};

const COOKIE_NAME: &str = "upright_session";

impl Site {
    /// Who is logged in.
    pub(crate) async fn session(&self, headers: &HeaderMap) -> Result<Option<Player>, Problem> {
        let Some(token) = cookies::read(headers, COOKIE_NAME) else { return Ok(None) };
        Ok(self.store.token_holder(&hash_token(&token)).await?)
    }

    /// Also ends the browser's earlier log-in, which its cabinet would otherwise keep.
    pub(crate) async fn open_session(
        &self,
        headers: &HeaderMap,
        token: &Token,
    ) -> Result<SetCookie, Problem> {
        self.close_session(headers).await?;
        Ok(session_cookie(headers, token))
    }

    pub(crate) async fn close_session(&self, headers: &HeaderMap) -> Result<SetCookie, Problem> {
        if let Some(token) = cookies::read(headers, COOKIE_NAME) {
            self.store.remove_token(&hash_token(&token)).await?;
        }
        Ok(SetCookie::remove(headers, COOKIE_NAME, "/"))
    }

    /// A token with its player and its expiry; none if it is not valid.
    pub(crate) async fn look_up_token(&self, token: String) -> Result<Option<Token>, Problem> {
        let hash = hash_token(&token);
        let found = self.store.token_holder(&hash).await?.zip(self.store.token_expiry(&hash).await?);
        Ok(found.map(|(player, expires_at)| {
            let upright_protocol::Player { id, name, initials } = player.public();
            Token { token, id, name, initials, expires_at: store::time(expires_at) }
        }))
    }
}

fn session_cookie(headers: &HeaderMap, token: &Token) -> SetCookie {
    SetCookie::new(
        headers,
        COOKIE_NAME,
        token.token.clone(),
        "/",
        token.expires_at.as_second() - store::now(),
    )
}

/// The tokens that the cabinet at /play/ holds.
#[derive(Deserialize)]
struct CabinetTokens {
    signed_in: Option<String>,
    /// Logged out on the cabinet, but still valid until their last games have been uploaded.
    signed_out: Vec<String>,
}

/// Gives the cabinet and the pages the same log-in: the cookie's if that is valid, or else the cabinet's.
///
/// The route is a POST outside /api/, so requests from other sites are refused before they get here.
pub(crate) async fn share_with_cabinet(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    payload: Payload,
) -> Result<(Option<SetCookie>, Json<Option<Token>>), Problem> {
    let cabinet: CabinetTokens = payload.json().await?;
    let mut removal = None;
    if let Some(token) = cookies::read(&headers, COOKIE_NAME) {
        if cabinet.signed_out.contains(&token) {
            removal = Some(SetCookie::remove(&headers, COOKIE_NAME, "/"));
        } else if let Some(token) = site.look_up_token(token).await? {
            return Ok((None, Json(Some(token))));
        }
    }
    let token = match cabinet.signed_in {
        Some(token) => site.look_up_token(token).await?,
        None => None,
    };
    Ok((token.as_ref().map(|token| session_cookie(&headers, token)).or(removal), Json(token)))
}
