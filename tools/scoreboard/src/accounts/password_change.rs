//! A player changes their own password.

use std::net::IpAddr;

use upright_protocol::{Code, Complaint, Field, LogIn, Token};

use super::names::check_password;
use super::wrong_password;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{self, Player};

/// For this long after a change, the same form counts as a second tap.
const REPEAT_SECONDS: i64 = 60;

impl Site {
    /// Ends every log-in of the player's, and gives a new one.
    pub(crate) async fn change_password(
        &self,
        client: IpAddr,
        name: &str,
        old: &str,
        new: &str,
    ) -> Result<Token, Problem> {
        if let Err(detail) = check_password(new) {
            let problem = Problem::refused(Code::BadRequest, &detail);
            return Err(Problem {
                complaints: vec![Complaint { field: Field::Password, detail }],
                ..problem
            });
        }
        match self.authenticate(client, &LogIn { name: name.into(), password: old.into() }).await {
            Ok(player) => {
                let password_hash = self.hash_password(new).await?;
                if self.store.change_password(&player, &password_hash).await? {
                    return self.new_token(Player { password_hash, ..player }).await;
                }
            }
            Err(problem) if problem.code == Code::WrongPassword => {}
            Err(problem) => return Err(problem),
        }
        self.repeat_password_change(client, name, new).await?.ok_or_else(wrong_password)
    }

    /// A new log-in, if the player has just changed their password to this one.
    ///
    /// After a second tap the browser drops the answer to the first, which held its only valid cookie.
    pub(crate) async fn repeat_password_change(
        &self,
        client: IpAddr,
        name: &str,
        new: &str,
    ) -> Result<Option<Token>, Problem> {
        let Ok(parsed) = name.parse() else { return Ok(None) };
        let player = self.store.player(&parsed).await?;
        if player.is_none_or(|player| player.password_changed_at < store::now() - REPEAT_SECONDS) {
            return Ok(None);
        }
        match self.log_in(client, LogIn { name: name.into(), password: new.into() }).await {
            Err(problem) if problem.code == Code::WrongPassword => Ok(None),
            other => other.map(Some),
        }
    }
}
