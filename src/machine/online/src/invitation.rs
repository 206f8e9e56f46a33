//! The link to a room.

use std::fmt::{self, Display};
use std::str::FromStr;

use upright_protocol::routes;

const PAGE: &str = "/play/?";
const MAX_NAME_LETTERS: usize = 64;

/// A room and its site. As text it is the link that a browser opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(crate) site: String,
    pub(crate) room: String,
}

impl Invitation {
    /// `site` begins with `http://` or `https://`. `room` is an id or a short code, in any letter case.
    pub fn new(site: &str, room: &str) -> Result<Self, String> {
        // A link at the end of a sentence may come with its punctuation.
        let room = room
            .trim()
            .trim_end_matches(['.', ',', '!', '?', ')'])
            .replace(['-', ' '], "")
            .to_ascii_lowercase();
        let is_plain = room.bytes().all(|letter| letter.is_ascii_alphanumeric());
        if !is_plain || !(1..=MAX_NAME_LETTERS).contains(&room.len()) {
            return Err("the link does not name a room; ask for it again".into());
        }
        let (scheme, rest) = site.trim().split_once("://").unwrap_or_default();
        let scheme = scheme.to_ascii_lowercase();
        if !matches!(scheme.as_str(), "http" | "https") {
            return Err("a link begins with http:// or https://".into());
        }
        Ok(Self { site: format!("{scheme}://{}", rest.trim_end_matches('/')), room })
    }

    /// The site's address, with no slash at its end.
    pub fn site(&self) -> &str {
        &self.site
    }

    /// The room's id or code.
    pub fn room(&self) -> &str {
        &self.room
    }

    pub(crate) fn socket_url(&self) -> String {
        format!("{}{}", self.site.replacen("http", "ws", 1), routes::room(&self.room))
    }
}

impl FromStr for Invitation {
    type Err = String;

    /// Other keys are ignored, since messengers add their own to a link.
    fn from_str(link: &str) -> Result<Self, String> {
        let wrong = || format!("a link looks like https://HOST{PAGE}room=ID");
        let (site, query) = link.split_once(PAGE).ok_or_else(wrong)?;
        let room = query.split(['&', '#']).find_map(|pair| pair.strip_prefix("room="));
        Self::new(site, room.ok_or_else(wrong)?)
    }
}

impl Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{PAGE}room={}", self.site, self.room)
    }
}
