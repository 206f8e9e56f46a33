//! Who sent a request to the API: a player, a paired cabinet, or both.

use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderMap, StatusCode};
use upright_protocol::Code;

use crate::accounts::expired;
use crate::accounts::names::Initials;
use crate::accounts::secrets::hash_token;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{Event, Player};

/// What a cabinet's token begins with.
pub(crate) const CABINET_PREFIX: &str = "cab_";

#[derive(Default)]
pub(crate) struct Caller {
    pub bearer: Option<Bearer>,
    pub cabinet_id: Option<i64>,
}

/// A player who sent a good token.
pub(crate) struct Bearer {
    pub player: Player,
    pub token_hash: String,
}

impl Caller {
    pub(crate) fn player_id(&self) -> Option<i64> {
        self.bearer.as_ref().map(|bearer| bearer.player.id)
    }

    pub(crate) fn require_anyone(self) -> Result<Self, Problem> {
        if self.bearer.is_none() && self.cabinet_id.is_none() { Err(no_token()) } else { Ok(self) }
    }

    pub(crate) fn require_cabinet(&self, to_do: &str) -> Result<(), Problem> {
        match self.cabinet_id {
            Some(_) => Ok(()),
            None => Err(Problem::forbidden(Code::CabinetsOnly, format!("only a paired cabinet may {to_do}"))),
        }
    }
}

impl Site {
    /// Nobody if no token is sent. A token that is sent must be good.
    pub(crate) async fn caller(&self, headers: &HeaderMap) -> Result<Caller, Problem> {
        let credentials =
            headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let mut words = credentials.split_ascii_whitespace();
        let mut caller = Caller::default();
        if !words.next().is_some_and(|scheme| scheme.eq_ignore_ascii_case("bearer")) {
            return Ok(caller);
        }
        for token in words.take(2) {
            let token_hash = hash_token(token);
            if token.starts_with(CABINET_PREFIX) {
                caller.cabinet_id = Some(self.store.cabinet(&token_hash).await?.ok_or_else(unpaired)?.id);
            } else {
                let player = self.store.token_holder(&token_hash).await?.ok_or_else(expired)?;
                caller.bearer = Some(Bearer { player, token_hash });
            }
        }
        Ok(caller)
    }

    pub(crate) async fn bearer(&self, headers: &HeaderMap) -> Result<Bearer, Problem> {
        self.caller(headers).await?.bearer.ok_or_else(no_token)
    }

    /// The player whose game it is: the guest, if one is named, or else the caller.
    pub(crate) async fn player_of_game(
        &self,
        caller: &Caller,
        event: Option<&Event>,
        guest: Option<&str>,
    ) -> Result<i64, Problem> {
        let Some(guest) = guest else { return caller.player_id().ok_or_else(no_token) };
        caller.require_cabinet("take guests")?;
        let event = event.ok_or_else(|| Problem::bad_request("a guest can play only at an event"))?;
        let initials: Initials = guest.parse().map_err(Problem::bad_request)?;
        Ok(self.store.guest(&event.id, &initials).await?)
    }
}

fn no_token() -> Problem {
    Problem::new(StatusCode::UNAUTHORIZED, Code::TokenExpired, "log in, and send the token as a bearer token")
}

pub(crate) fn unpaired() -> Problem {
    Problem::forbidden(Code::Unpaired, "this cabinet is not paired with the site")
}
