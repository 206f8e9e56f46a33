//! The address of a high-score site.

use std::fmt::{self, Display};
use std::str::FromStr;

use http::Uri;
use serde::{Deserialize, Serialize};

/// An `http` or `https` URL with no slash at its end, so that equal sites compare equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Server(String);

impl FromStr for Server {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.trim();
        let (scheme, rest) = typed.split_once("://").unwrap_or(("http", typed));
        let scheme = scheme.to_ascii_lowercase();
        let uri = format!("{scheme}://{rest}").parse::<Uri>().ok();
        let url = uri.as_ref().and_then(|uri| {
            let authority = uri.authority()?;
            // This turns away a user name, and a port that is no number.
            let plain = authority.port_u16().map_or_else(String::new, |port| format!(":{port}"));
            let sound = matches!(scheme.as_str(), "http" | "https")
                && !authority.host().is_empty()
                && authority.as_str() == format!("{}{plain}", authority.host())
                && uri.query().is_none();
            let host = authority.as_str().to_ascii_lowercase();
            sound.then(|| format!("{scheme}://{host}{}", uri.path().trim_end_matches('/')))
        });
        url.map(Self).ok_or_else(|| "a server is HOST:PORT, http://HOST or https://HOST".into())
    }
}

impl TryFrom<String> for Server {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        typed.parse()
    }
}

impl Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_type_a_server_gives_one_url() {
        for (typed, url) in [
            ("pi.local:8082", "http://pi.local:8082"),
            (" HTTP://Pi.Local:8082/ ", "http://pi.local:8082"),
            ("https://example.org/Arcade/", "https://example.org/Arcade"),
            ("[::1]:8082", "http://[::1]:8082"),
        ] {
            assert_eq!(typed.parse::<Server>().unwrap().to_string(), url);
        }
    }

    #[test]
    fn what_is_no_server_is_refused() {
        for typed in ["", ":80", "ftp://a", "a b", "a:port", "a:99999", "me:secret@a", "a/?x=1"] {
            assert!(typed.parse::<Server>().is_err(), "{typed}");
        }
    }
}
