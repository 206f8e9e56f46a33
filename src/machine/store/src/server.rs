//! The address of a high-score site.

use core::net::IpAddr;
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
        let (scheme, rest) = typed.split_once("://").unwrap_or_else(|| (default_scheme(typed), typed));
        let scheme = scheme.to_ascii_lowercase();
        let uri = format!("{scheme}://{rest}").parse::<Uri>().ok();
        let url = uri.as_ref().and_then(|uri| {
            let authority = uri.authority()?;
            // This refuses a user name, and a port that is no number.
            let port = authority.port_u16().map_or_else(String::new, |port| format!(":{port}"));
            let is_valid = matches!(scheme.as_str(), "http" | "https")
                && !authority.host().is_empty()
                && authority.as_str() == format!("{}{port}", authority.host())
                // `http//host` would otherwise name a host called `http`.
                && !uri.path().starts_with("//")
                && uri.query().is_none();
            let host = authority.as_str().to_ascii_lowercase();
            is_valid.then(|| format!("{scheme}://{host}{}", uri.path().trim_end_matches('/')))
        });
        url.map(Self).ok_or_else(|| "a server is HOST:PORT, http://HOST or https://HOST".into())
    }
}

/// Passwords and tokens go to a server, so only one on the local network is reached without TLS.
fn default_scheme(address: &str) -> &'static str {
    let uri = format!("http://{address}").parse::<Uri>();
    let is_plain = |uri: Uri| uri.port_u16() != Some(443) && uri.host().is_some_and(is_local);
    if uri.is_ok_and(is_plain) { "http" } else { "https" }
}

fn is_local(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse().map(|ip: IpAddr| ip.to_canonical()) {
        Ok(IpAddr::V4(ip)) => {
            ip.is_loopback() || ip.is_unspecified() || ip.is_private() || ip.is_link_local()
        }
        Ok(IpAddr::V6(ip)) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
        Err(_) => {
            let last_label = host.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
            ["local", "localhost"].iter().any(|local| last_label.eq_ignore_ascii_case(local))
        }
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
    fn no_scheme_means_https_except_on_the_local_network() {
        let local = "localhost:8082 a.LOCALHOST pi.local. 127.0.0.2 10.1.2.3:80 172.31.0.1 192.168.1.5:8082/arcade \
                     169.254.0.9 [::1] [fd00::5]:8082 [fe80::1] [::ffff:10.0.0.1]";
        let public = "example.org example.org:8082 pi:8082 pi.local:443 local.example.org 10.0.0.1.example.org \
                      example.org/pi.local 172.32.0.1 203.0.113.7:8082 [2001:db8::1]";
        for (addresses, scheme) in [(local, "http://"), (public, "https://")] {
            for typed in addresses.split_whitespace() {
                assert!(typed.parse::<Server>().unwrap().0.starts_with(scheme), "{typed}");
            }
        }
        assert_eq!("http://example.org".parse::<Server>().unwrap().0, "http://example.org");
    }

    #[test]
    fn what_is_no_server_is_refused() {
        for typed in ["", ":80", "ftp://a", "a b", "a:port", "a:99999", "me:secret@a", "a/?x=1", "http//a"] {
            assert!(typed.parse::<Server>().is_err(), "{typed}");
        }
    }
}
