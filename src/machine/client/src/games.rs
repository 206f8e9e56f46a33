//! The site's cartridges: their list, and downloading one.

use upright_protocol::{Game, Games, routes};
use upright_rack::{Rack, sha256_hex};
use upright_store::{Change, Server};

use super::{Body, Method, Pending, Reply, SiteClient, SiteError};

const HASH_DIGITS: usize = 64;

#[derive(Default)]
pub struct SiteGames {
    list: Option<Result<Vec<Game>, SiteError>>,
    /// What came of the last download, until the cabinet takes it.
    downloaded: Option<Result<Vec<u8>, SiteError>>,
}

impl SiteClient {
    /// Asks afresh for the list that [`Self::cartridges`] gives.
    pub fn list_cartridges(&mut self, server: &Server) {
        self.games.list = None;
        self.pending.retain(|_, request| !matches!(request, Pending::Cartridges));
        self.ask(Pending::Cartridges, Method::GET, format!("{server}{}", routes::GAMES), None, Body::None);
    }

    /// The site's games that are files. None until the site has answered.
    pub fn cartridges(&self) -> Option<&Result<Vec<Game>, SiteError>> {
        self.games.list.as_ref()
    }

    /// Whether the site's list is known, and has no file with this id.
    pub fn lacks_cartridge(&self, id: &str) -> bool {
        let Some(Ok(list)) = &self.games.list else { return false };
        // A full list may have been cut short.
        list.len() < Rack::MAX_FILES && list.iter().all(|game| game.id != id)
    }

    pub(super) fn cartridges_listed(&mut self, reply: Reply) -> Option<Change> {
        // A hash goes into an address.
        let is_a_hash =
            |hash: &str| hash.len() == HASH_DIGITS && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
        self.games.list = Some(reply.json::<Games>().map(|list| {
            let files = list.games.into_iter().filter(|game| game.hash.as_deref().is_some_and(is_a_hash));
            files.take(Rack::MAX_FILES).collect()
        }));
        None
    }

    /// Asks for the file with this hash, for [`Self::take_cartridge`].
    pub fn download_cartridge(&mut self, server: &Server, hash: &str) {
        let url = format!("{server}{}", routes::cartridge(hash));
        self.ask(Pending::Cartridge(hash.into()), Method::GET, url, None, Body::None);
    }

    /// The file that was asked for, once it has come. It has the right hash. A refusal means that the list is out of date.
    pub fn take_cartridge(&mut self) -> Option<Result<Vec<u8>, SiteError>> {
        self.games.downloaded.take()
    }

    pub(super) fn cartridge_downloaded(&mut self, hash: &str, reply: Reply) -> Option<Change> {
        if reply.answer.as_ref().is_ok_and(|response| response.status == 404) {
            let reason = "the site has just changed its games. Choose again";
            self.games.downloaded = Some(Err(SiteError::Refused(reason.into())));
            return None;
        }
        self.games.downloaded = Some(reply.accepted().and_then(|response| {
            if sha256_hex(&response.body) == hash {
                Ok(response.body)
            } else {
                Err(SiteError::Unreachable("the file was damaged on the way. Try again".into()))
            }
        }));
        None
    }
}
