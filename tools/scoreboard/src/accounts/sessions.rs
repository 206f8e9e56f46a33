//! Logging in to the pages, by a cookie that holds a token. The API never reads it.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use upright_protocol::{Code, Complaint, Field, LogIn};

use crate::accounts::names::check_password;
use crate::accounts::secrets::hash_token;
use crate::accounts::{TOKEN_SECONDS, expired};
use crate::http::problem::Problem;
use crate::http::public_url::is_https;
use crate::site::Site;
use crate::store::Player;

const COOKIE_NAME: &str = "upright_session";

/// Those that give a `String` give the value of a `Set-Cookie` header.
impl Site {
    pub(crate) async fn session(&self, headers: &HeaderMap) -> Result<Option<Player>, Problem> {
        let Some(token) = token_in(headers) else { return Ok(None) };
        Ok(self.store.token_holder(&hash_token(&token)).await?)
    }

    pub(crate) async fn open_session(
        &self,
        client: IpAddr,
        headers: &HeaderMap,
        form: LogIn,
    ) -> Result<String, Problem> {
        let token = self.log_in(client, form).await?.token;
        Ok(cookie(headers, &token, TOKEN_SECONDS))
    }

    pub(crate) async fn close_session(&self, headers: &HeaderMap) -> Result<String, Problem> {
        if let Some(token) = token_in(headers) {
            self.store.remove_token(&hash_token(&token)).await?;
        }
        Ok(cookie(headers, "", 0))
    }

    /// Ends every log-in of the player's, and gives this browser a new one.
    pub(crate) async fn change_password(
        &self,
        client: IpAddr,
        headers: &HeaderMap,
        old: &str,
        new: &str,
    ) -> Result<String, Problem> {
        let name = self.session(headers).await?.ok_or_else(expired)?.name;
        if let Err(detail) = check_password(new) {
            let problem = Problem::refused(Code::BadRequest, &detail);
            return Err(Problem {
                complaints: vec![Complaint { field: Field::Password, detail }],
                ..problem
            });
        }
        let player = self.authenticate(client, &LogIn { name, password: old.into() }).await?;
        let password_hash = self.hash_password(new).await?;
        self.store.set_password(player.id, &password_hash).await?;
        let token = self.new_token(Player { password_hash, ..player }).await?.token;
        Ok(cookie(headers, &token, TOKEN_SECONDS))
    }
}

/// `SameSite=Lax`, because a link from a QR code must arrive logged in.
fn cookie(headers: &HeaderMap, token: &str, seconds: i64) -> String {
    let cookie = Cookie::build((COOKIE_NAME, token))
        .path("/")
        .max_age(Duration::seconds(seconds))
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(is_https(headers));
    cookie.to_string()
}

fn token_in(headers: &HeaderMap) -> Option<String> {
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == COOKIE_NAME).map(|cookie| cookie.value().into())
}
