//! Short codes, in the manner of RFC 8628: a player approves one to sign a cabinet in, and the operator to
//! pair it.

use std::net::IpAddr;

use axum::http::{HeaderMap, StatusCode};
use upright_protocol::{Code, Pairing, Poll, ShortCode, Token};

use crate::accounts::TOKEN_SECONDS;
use crate::accounts::caller::CABINET_PREFIX;
use crate::accounts::secrets::{self, hash_token};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{self, CodeFor, CodeRequest, Player, Store};

const GOOD_FOR_SECONDS: u32 = 10 * 60;
const POLL_SECONDS: u32 = 2;
/// A cabinet that has stopped polling for this long has been switched off, or has lost the network.
const SILENT_SECONDS: i64 = 30;

pub(crate) enum SignInState {
    Waiting(CodeRequest),
    /// By the player who asks, and they have not logged out there since.
    Approved,
    Denied,
}

impl Site {
    pub(crate) async fn new_code(
        &self,
        purpose: CodeFor,
        client: IpAddr,
        headers: &HeaderMap,
    ) -> Result<ShortCode, Problem> {
        self.rates.new_code.check(&client)?;
        let device_code = secrets::new_token()?;
        let request = CodeRequest {
            user_code: as_shown(&secrets::new_short_code()?),
            address: client.to_string(),
            asked_at: store::now(),
            approved: None,
            polled_at: None,
            is_cancelled: false,
            token_hash: hash_token(&token_for(purpose, &device_code)),
        };
        if !self.store.add_code(purpose, &request, &hash_token(&device_code)).await? {
            return Err(Problem::busy());
        }
        let page = (purpose == CodeFor::SignIn).then(|| format!("{}/link", self.public_url(headers)));
        Ok(ShortCode {
            device_code,
            verification_uri_complete: page.as_ref().map(|page| format!("{page}?code={}", request.user_code)),
            verification_uri: page,
            user_code: request.user_code,
            local_only: self.url_for_others(headers).is_none(),
            expires_in: GOOD_FOR_SECONDS,
            interval: POLL_SECONDS,
        })
    }

    /// The sign-in that waits under a code, as a player has typed it.
    async fn look_up_code(&self, client: IpAddr, typed: &str) -> Result<CodeRequest, Problem> {
        self.rates.code_guess.check(&client)?;
        waiting(&self.store, CodeFor::SignIn, typed).await
    }

    /// Where the sign-in under a code stands, as this player may know it.
    pub(crate) async fn sign_in_state(
        &self,
        client: IpAddr,
        typed: &str,
        player: &Player,
    ) -> Result<SignInState, Problem> {
        self.rates.code_guess.check(&client)?;
        let request =
            self.store.code_shown_as(CodeFor::SignIn, &as_shown(typed)).await?.ok_or_else(unknown)?;
        match request.approved {
            _ if request.is_cancelled => Err(not_shown()),
            None => still_waiting(request).map(SignInState::Waiting),
            Some(false) => Ok(SignInState::Denied),
            Some(true) => match self.store.token_holder(&request.token_hash).await? {
                Some(holder) if holder.id == player.id => Ok(SignInState::Approved),
                _ => Err(used()),
            },
        }
    }

    /// Signs the cabinet in as this player, or with none turns it down.
    pub(crate) async fn answer_code(
        &self,
        client: IpAddr,
        typed: &str,
        player: Option<&Player>,
    ) -> Result<(), Problem> {
        let request = self.look_up_code(client, typed).await?;
        let answered = self.store.answer_sign_in(&request, player, store::now() + TOKEN_SECONDS).await?;
        if answered { Ok(()) } else { Err(used()) }
    }

    pub(crate) async fn collect_sign_in(&self, poll: &Poll) -> Result<Token, Problem> {
        let token = self.approved_token(CodeFor::SignIn, poll).await?;
        self.look_up_token(token).await?.ok_or_else(used)
    }

    /// The cabinet has taken its code off the screen, and will not collect the sign-in.
    pub(crate) async fn cancel_sign_in(&self, poll: &Poll) -> Result<(), Problem> {
        let hash = hash_token(&poll.device_code);
        let request = self.store.code_of_device(CodeFor::SignIn, &hash).await?.ok_or_else(unknown)?;
        if !request.is_cancelled {
            self.store.cancel_code(&request).await?;
        }
        Ok(())
    }

    pub(crate) async fn collect_pairing(&self, poll: &Poll) -> Result<Pairing, Problem> {
        let token = self.approved_token(CodeFor::Pairing, poll).await?;
        let cabinet = self.store.cabinet(&hash_token(&token)).await?.ok_or_else(used)?;
        Ok(Pairing { token, name: cabinet.name })
    }

    async fn approved_token(&self, purpose: CodeFor, poll: &Poll) -> Result<String, Problem> {
        let hash = hash_token(&poll.device_code);
        let request = self.store.code_of_device(purpose, &hash).await?.ok_or_else(unknown)?;
        self.rates.poll_of.check(&hash).map_err(|problem| Problem { code: Code::SlowDown, ..problem })?;
        if purpose == CodeFor::SignIn && request.approved.is_none() {
            self.store.note_poll(&request).await?;
        }
        match request.approved {
            _ if request.is_cancelled => Err(not_shown()),
            Some(true) => Ok(token_for(purpose, &poll.device_code)),
            Some(false) => Err(Problem::forbidden(Code::AccessDenied, "the sign-in was turned down")),
            None if has_expired(&request) => Err(expired()),
            None => Err(Problem::new(
                StatusCode::BAD_REQUEST,
                Code::AuthorizationPending,
                "nobody has approved the code yet",
            )),
        }
    }
}

/// The request that waits under a code, typed in any letter case and with any punctuation.
pub(crate) async fn waiting(store: &Store, purpose: CodeFor, typed: &str) -> Result<CodeRequest, Problem> {
    let request = store.code_shown_as(purpose, &as_shown(typed)).await?.ok_or_else(unknown)?;
    match request.approved {
        _ if request.is_cancelled => Err(not_shown()),
        Some(_) => Err(used()),
        None => still_waiting(request),
    }
}

/// An unanswered request, if its cabinet would still take a yes.
fn still_waiting(request: CodeRequest) -> Result<CodeRequest, Problem> {
    if has_expired(&request) {
        Err(expired())
    } else if request.polled_at.is_some_and(|polled_at| store::now() - polled_at > SILENT_SECONDS) {
        Err(not_shown())
    } else {
        Ok(request)
    }
}

fn as_shown(typed: &str) -> String {
    let mut code: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
    code.insert(code.len() / 2, '-');
    code.to_ascii_uppercase()
}

/// The token follows from the cabinet's secret, so that a poll whose reply was lost can be sent again.
fn token_for(purpose: CodeFor, device_code: &str) -> String {
    let prefix = if purpose == CodeFor::Pairing { CABINET_PREFIX } else { "" };
    format!("{prefix}{}", hash_token(&format!("token for {device_code}")))
}

fn has_expired(request: &CodeRequest) -> bool {
    store::now() >= request.asked_at + i64::from(GOOD_FOR_SECONDS)
}

fn unknown() -> Problem {
    Problem::new(
        StatusCode::NOT_FOUND,
        Code::UnknownCode,
        "no cabinet is showing that code; check its letters",
    )
}

pub(crate) fn used() -> Problem {
    Problem::new(
        StatusCode::NOT_FOUND,
        Code::UnknownCode,
        "that code has been used; ask the cabinet for a new one",
    )
}

fn expired() -> Problem {
    Problem::new(StatusCode::GONE, Code::CodeExpired, "that code has expired; ask the cabinet for a new one")
}

fn not_shown() -> Problem {
    let detail = "the cabinet is no longer showing that code, so you are not signed in; ask it for a new one";
    Problem::new(StatusCode::GONE, Code::CodeExpired, detail)
}
