//! Sending the games that wait, and logging out the players whose games have all gone. One goes at a time.

use upright_protocol::{Entry, routes};
use upright_store::{Account, Change, ReplayFile, Server, SiteRecords, UploadDetails, Waiting};

use super::{Body, Method, Pending, Reply, SiteClient, SiteError};

/// The token that a game waits on, which for a guest is the cabinet's, and all that is sent with it.
fn tokens_for<'a>(game: &'a Waiting, records: &'a SiteRecords) -> Option<(&'a str, String)> {
    let (server, players) = (&game.account.server, game.account.token.as_deref());
    let token = match game.details.guest {
        Some(_) => &records.paired_with(server)?.token,
        None => players?,
    };
    let bearer = if game.details.on_paired_cabinet { records.bearer(players, server)? } else { token.into() };
    Some((token, bearer))
}

impl SiteClient {
    /// Keeps the replay of a game that is about to be queued under `account`.
    pub fn expect_upload(&mut self, file: &ReplayFile, account: &Account) {
        self.replay_bytes.insert(file.name.clone(), file.bytes.clone());
        // Only the newest game's rank is ever shown.
        self.uploads.retain(|_, rank| rank.is_err());
        if let Some(seconds) = account.token.as_ref().and_then(|token| self.retries.wait_of(token)) {
            self.uploads.insert(file.name.clone(), Err(SiteError::Busy { seconds }));
        }
    }

    /// A game as the site has it, or why it has not. None until the site has answered.
    pub fn upload_of(&self, replay: &str) -> Option<&Result<Entry, SiteError>> {
        self.uploads.get(replay)
    }

    /// Forgets the site's answer to a game that is to be sent again.
    pub fn forget_upload(&mut self, replay: &str) {
        self.uploads.remove(replay);
        self.retries.forget(replay);
    }

    pub(super) fn send_next(&mut self, server: &Server, records: &SiteRecords) {
        if self
            .pending
            .values()
            .any(|request| matches!(request, Pending::Upload { .. } | Pending::LogOut { .. }))
        {
            return;
        }
        for waiting in records.unsent().filter(|waiting| waiting.account.server == *server) {
            let Some((token, bearer)) = tokens_for(waiting, records) else { continue };
            let is_due = self.retries.is_due(token) && self.retries.is_due(&waiting.replay);
            if is_due && !self.is_streaming(waiting.details.key.as_deref()) {
                let replay = waiting.replay.clone();
                let body = match self.replay_bytes.get(&replay) {
                    Some(bytes) => Body::Replay(bytes.clone()),
                    None => Body::StoredReplay(replay.clone()),
                };
                let url = format!("{server}{}{}", routes::SCORES, self.query_for(&waiting.details));
                return self.ask(
                    Pending::Upload { token: token.into(), replay },
                    Method::POST,
                    url,
                    Some(bearer),
                    body,
                );
            }
        }
        for account in &records.signed_out {
            if let Some(token) = self.token_to_use(account, server)
                && records.unsent().all(|waiting| waiting.account.token != account.token)
                && records.open_tries.iter().all(|open| open.token != account.token)
            {
                let url = format!("{server}{}", routes::CURRENT_TOKEN);
                return self.ask(
                    Pending::LogOut { token: token.into() },
                    Method::DELETE,
                    url,
                    Some(token.into()),
                    Body::None,
                );
            }
        }
    }

    /// Keys, ids and initials are of letters that need no escaping.
    fn query_for(&self, UploadDetails { key, event, guest, .. }: &UploadDetails) -> String {
        let Some(key) = key else { return String::new() };
        let mut query = format!("?key={key}");
        if let Some(event) = event {
            query += &format!("&event={event}");
            query.extend(guest.as_ref().map(|guest| format!("&guest={}", guest.replace(' ', "+"))));
            query.extend(self.seconds_since(key).map(|seconds| format!("&began_ago={seconds}")));
        }
        query
    }

    fn token_to_use<'a>(&self, account: &'a Account, server: &Server) -> Option<&'a str> {
        account.token.as_deref().filter(|token| account.server == *server && self.retries.is_due(token))
    }

    pub(super) fn uploaded(
        &mut self,
        token: String,
        replay: String,
        reply: Reply,
        records: &SiteRecords,
    ) -> Option<Change> {
        let entry = reply.json::<Entry>();
        self.uploads.insert(replay.clone(), entry.clone());
        // These stop all of the player's games, so each shows the cause, tried or not.
        if let Err(SiteError::Unauthorized(_) | SiteError::Busy { .. }) = entry {
            let held = records.unsent().filter(|waiting| waiting.account.has_token(&token));
            self.uploads.extend(held.map(|waiting| (waiting.replay.clone(), entry.clone())));
        }
        let settled = match entry {
            Ok(entry) => {
                if records.accounts().any(|account| account.has_token(&token) && account.name != entry.name) {
                    self.checked_tokens.remove(&token);
                }
                let game = records.waiting.iter().find(|game| game.replay == replay);
                if let Some((game, event)) = game.zip(entry.event) {
                    self.fetch_event_table(&game.account.server, event.id);
                }
                Change::Uploaded { replay: replay.clone() }
            }
            Err(SiteError::Refused(reason)) => Change::Refused { replay: replay.clone(), reason },
            Err(SiteError::Unauthorized(_)) => return Some(Change::ForgetToken { token }),
            Err(error @ SiteError::Busy { .. }) => {
                self.retries.postpone(token, &error);
                return None;
            }
            Err(error @ SiteError::Unreachable(_)) => {
                self.retries.postpone(replay, &error);
                return None;
            }
        };
        if let Some(key) = records
            .waiting
            .iter()
            .find(|game| game.replay == replay)
            .and_then(|game| game.details.key.as_ref())
        {
            self.tries_began_at.remove(key);
        }
        self.replay_bytes.remove(&replay);
        self.retries.forget(&replay);
        Some(settled)
    }

    pub(super) fn logged_out(&mut self, token: String, reply: Reply) -> Option<Change> {
        match reply.accepted() {
            Err(error @ (SiteError::Unreachable(_) | SiteError::Busy { .. })) => {
                self.retries.postpone(token, &error);
                None
            }
            Ok(_) | Err(SiteError::Unauthorized(_) | SiteError::Refused(_)) => {
                Some(Change::ForgetToken { token })
            }
        }
    }
}
