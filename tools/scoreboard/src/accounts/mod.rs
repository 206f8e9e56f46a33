//! Signing up and logging in, for the API and the pages alike.

pub(crate) mod caller;
pub(crate) mod codes;
pub(crate) mod names;
mod password_change;
pub(crate) mod secrets;
pub(crate) mod sessions;

use std::net::IpAddr;

use axum::http::StatusCode;
use upright_protocol::{Code, Complaint, Field, LogIn, Player, SignUp, Token};

use crate::accounts::names::{Initials, Name, check_password};
use crate::http::problem::Problem;
use crate::http::rates::PasswordAttempt;
use crate::pool::Pool;
use crate::site::Site;
use crate::store;

pub(crate) const TOKEN_SECONDS: i64 = 90 * 24 * 60 * 60;
/// For this long after a sign-up, the same form counts as a second tap and not as a taken name.
const REPEAT_SECONDS: i64 = 10 * 60;

pub(crate) struct Accounts {
    /// The workers that hash passwords.
    hashing: Pool,
}

impl Accounts {
    pub(crate) fn new(workers: usize) -> Self {
        Self { hashing: Pool::new(workers) }
    }
}

impl Site {
    /// Only a valid form counts against the rate limit.
    pub(crate) async fn sign_up(&self, client: IpAddr, form: &SignUp) -> Result<Player, Problem> {
        if !self.store.signup_is_open().await? {
            let detail = "sign-up is closed; ask whoever runs this site";
            return Err(Problem::new(StatusCode::FORBIDDEN, Code::SignUpClosed, detail));
        }
        let (name, initials) = self.check_sign_up(form).await?;
        self.rates.sign_up.check(&client)?;
        let hash = self.hash_password(&form.password).await?;
        let added = self.store.add_player(&secrets::new_player_id()?, &name, &initials, &hash).await?;
        let player = added.ok_or_else(name_taken)?;
        tracing::info!("{} signed up from {client}", player.name);
        Ok(player.public())
    }

    /// As [`Self::sign_up`], but the same form succeeds again if it is sent twice.
    pub(crate) async fn sign_up_again(&self, client: IpAddr, form: &SignUp) -> Result<Player, Problem> {
        match self.sign_up(client, form).await {
            Err(problem) if problem.code == Code::NameTaken => {
                self.recently_signed_up(client, form).await?.ok_or(problem)
            }
            other => other,
        }
    }

    /// The new player whose name, initials and password these are.
    async fn recently_signed_up(&self, client: IpAddr, form: &SignUp) -> Result<Option<Player>, Problem> {
        let Ok(name) = form.name.parse() else { return Ok(None) };
        let Some(player) = self.store.player(&name).await? else { return Ok(None) };
        let is_new = player.joined_at > store::now() - REPEAT_SECONDS;
        if !is_new || !player.initials.eq_ignore_ascii_case(form.initials.trim()) {
            return Ok(None);
        }
        // This is a guess at a password, like any log-in.
        self.rates.log_in_as.check(&PasswordAttempt::new(client, &name, Some(&player)))?;
        let is_theirs = self.has_password(&player, &form.password).await?;
        Ok(is_theirs.then(|| player.public()))
    }

    /// Gives every complaint at once.
    async fn check_sign_up(&self, form: &SignUp) -> Result<(Name, Initials), Problem> {
        let name = form.name.parse::<Name>();
        let is_taken = match &name {
            Ok(name) => self.store.player(name).await?.is_some(),
            Err(_) => false,
        };
        let (name, initials, password) = match (name, form.initials.parse(), check_password(&form.password)) {
            (Ok(_), Ok(_), Ok(())) if is_taken => return Err(name_taken()),
            (Ok(name), Ok(initials), Ok(())) => return Ok((name, initials)),
            (name, initials, password) => (name.err(), initials.err(), password.err()),
        };
        let mut complaints = if is_taken { name_taken().complaints } else { Vec::new() };
        for (field, detail) in [(Field::Name, name), (Field::Initials, initials), (Field::Password, password)]
        {
            if let Some(detail) = detail {
                complaints.push(Complaint { field, detail });
            }
        }
        let details: Vec<_> = complaints.iter().map(|complaint| complaint.detail.as_str()).collect();
        let problem = Problem::refused(Code::BadSignUp, details.join("; "));
        Err(Problem { complaints, ..problem })
    }

    pub(crate) async fn log_in(&self, client: IpAddr, form: LogIn) -> Result<Token, Problem> {
        self.new_token(self.authenticate(client, &form).await?).await
    }

    /// An unknown name is refused sooner than a wrong password, which gives nothing away: sign-up and
    /// the tables show which names exist.
    pub(crate) async fn authenticate(&self, client: IpAddr, form: &LogIn) -> Result<store::Player, Problem> {
        self.rates.log_in.check(&client)?;
        let name: Name = form.name.parse().map_err(|_| wrong_password())?;
        let player = self.store.player(&name).await?;
        self.rates.log_in_as.check(&PasswordAttempt::new(client, &name, player.as_ref()))?;
        let player = player.ok_or_else(wrong_password)?;
        if !self.has_password(&player, &form.password).await? {
            return Err(wrong_password());
        }
        Ok(player)
    }

    pub(crate) async fn new_token(&self, player: store::Player) -> Result<Token, Problem> {
        let (token, expires_at) = (secrets::new_token()?, store::now() + TOKEN_SECONDS);
        if !self.store.add_token(&player, &secrets::hash_token(&token), expires_at).await? {
            return Err(wrong_password());
        }
        let Player { id, name, initials } = player.public();
        Ok(Token { token, id, name, initials, expires_at: store::time(expires_at) })
    }

    pub(crate) async fn hash_password(&self, password: &str) -> Result<String, Problem> {
        let password = password.to_owned();
        Ok(self.accounts.hashing.run(move || secrets::hash_password(&password)).await??)
    }

    async fn has_password(&self, player: &store::Player, password: &str) -> Result<bool, Problem> {
        let (password, hash) = (password.to_owned(), player.password_hash.clone());
        self.accounts.hashing.run(move || secrets::password_matches(&password, &hash)).await
    }
}

fn wrong_password() -> Problem {
    Problem::new(StatusCode::UNAUTHORIZED, Code::WrongPassword, "wrong name or password")
}

fn name_taken() -> Problem {
    let detail = "that name is taken";
    let complaints = vec![Complaint { field: Field::Name, detail: detail.into() }];
    Problem { complaints, ..Problem::new(StatusCode::CONFLICT, Code::NameTaken, detail) }
}

pub(crate) fn expired() -> Problem {
    Problem::new(
        StatusCode::UNAUTHORIZED,
        Code::TokenExpired,
        "the log-in has expired or was ended; log in again",
    )
}
