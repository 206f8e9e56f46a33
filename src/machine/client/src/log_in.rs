//! Signing up and logging in.

use upright_protocol::{LogIn, SignUp, Token, routes};
use upright_store::{Account, Change, Server};

use super::{Body, Method, Pending, Reply, SiteClient, SiteError};

/// What a player types to get in. It is never stored.
pub struct Credentials {
    /// Their name on the site.
    pub name: String,
    /// Their password.
    pub password: String,
    /// With initials, they are signed up first.
    pub initials: Option<String>,
}

impl SiteClient {
    /// What comes of it is for [`Self::take_log_in`].
    pub fn log_in(&mut self, server: Server, mut credentials: Credentials) {
        self.cancel_log_in();
        let (name, password) = (credentials.name.trim().to_owned(), credentials.password.clone());
        if let Some(initials) = credentials.initials.take() {
            let (url, body) =
                (format!("{server}{}", routes::USERS), Body::json(&SignUp { name, initials, password }));
            self.ask(Pending::SignUp(server, credentials), Method::POST, url, None, body);
        } else {
            let (url, body) = (format!("{server}{}", routes::TOKENS), Body::json(&LogIn { name, password }));
            self.ask(Pending::LogIn(server), Method::POST, url, None, body);
        }
    }

    /// What came of the last log-in, once.
    pub fn take_log_in(&mut self) -> Option<Result<(), SiteError>> {
        self.log_in.take()
    }

    /// Makes sure that a reply which nobody waits for signs nobody in.
    pub fn cancel_log_in(&mut self) {
        self.log_in = None;
        self.pending.retain(|_, request| !matches!(request, Pending::SignUp(..) | Pending::LogIn(_)));
    }

    pub(super) fn signed_up(
        &mut self,
        server: Server,
        credentials: Credentials,
        reply: Reply,
    ) -> Option<Change> {
        match reply.accepted() {
            Ok(_) => self.log_in(server, credentials),
            Err(error) => self.log_in = Some(Err(error)),
        }
        None
    }

    pub(super) fn read_log_in(&mut self, server: Server, reply: Reply) -> Option<Account> {
        match reply.json::<Token>() {
            Ok(Token { token, id, name, initials, .. }) => {
                self.log_in = Some(Ok(()));
                self.checked_tokens.insert(token.clone());
                Some(Account { server, id: Some(id), name, initials, token: Some(token), by_phone: false })
            }
            Err(error) => {
                self.log_in = Some(Err(error));
                None
            }
        }
    }
}
