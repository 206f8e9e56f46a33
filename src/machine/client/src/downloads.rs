//! Fetching a score's replay, to watch it.

use upright_protocol::{Code, routes};
use upright_store::Server;

use super::{Body, Method, Pending, Reply, SiteClient, SiteError};

/// Why a replay cannot be watched yet.
pub const HIDDEN: &str = "THIS GAME IS HIDDEN UNTIL ITS EVENT IS OVER";

impl SiteClient {
    /// Asks for the replay of a score, and gives it on the first call after it has come.
    pub fn download(&mut self, server: &Server, score: i64) -> Option<Result<Vec<u8>, SiteError>> {
        if let Some((_, replay)) = self.download.take().filter(|(id, _)| *id == score) {
            return Some(replay);
        }
        if !self.pending.values().any(|request| matches!(request, Pending::Download(id) if *id == score)) {
            self.pending.retain(|_, request| !matches!(request, Pending::Download(_)));
            let url = format!("{server}{}", routes::replay(score));
            self.ask(Pending::Download(score), Method::GET, url, None, Body::None);
        }
        None
    }

    pub(super) fn downloaded(&mut self, score: i64, reply: Reply) {
        let replay = match reply.code() {
            Some(Code::Hidden) => Err(SiteError::Refused(HIDDEN.into())),
            _ => reply.accepted().map(|response| response.body),
        };
        self.download = Some((score, replay));
    }
}
