//! The address at which a phone can reach the site.

use std::net::{IpAddr, Ipv4Addr};

use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::uri::Authority;

use crate::site::Site;

impl Site {
    /// With no slash at its end.
    pub(crate) fn public_url(&self, headers: &HeaderMap) -> String {
        self.url_for_others(headers).unwrap_or_else(|| format!("http://{}", self.address))
    }

    /// None if only this machine can reach the site.
    pub(crate) fn url_for_others(&self, headers: &HeaderMap) -> Option<String> {
        if let Some(url) = &self.given_url {
            return Some(url.trim_end_matches('/').into());
        }
        // The answer goes only to the client that sent these headers, so a false one harms nobody else.
        let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        if let Some(host) = host.filter(|host| !is_own_machine(host.host())) {
            return Some(format!("{}://{host}", if is_https(headers) { "https" } else { "http" }));
        }
        if !self.address.ip().is_unspecified() {
            return None;
        }
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(if_addrs::Interface::is_oper_up);
        let address = best_lan_address(interfaces.map(|interface| interface.ip()))?;
        Some(format!("http://{address}:{}", self.address.port()))
    }
}

/// Whether the request came through a proxy that serves the site over TLS.
pub(crate) fn is_https(headers: &HeaderMap) -> bool {
    headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https")
}

fn is_own_machine(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => host.eq_ignore_ascii_case("localhost"),
    }
}

/// Routers give out 192.168.x.x and 10.x.x.x; 172.x.x.x is more often a bridge for containers.
fn best_lan_address(addresses: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let usable = addresses.filter_map(|address| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    usable.min_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ => 2,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lan_is_preferred_to_loopback_and_to_a_bridge() {
        let chosen =
            |addresses: &[&str]| best_lan_address(addresses.iter().map(|text| text.parse().unwrap()));
        assert_eq!(
            chosen(&["127.0.0.1", "172.17.0.1", "fe80::1", "192.168.1.20"]),
            Some([192, 168, 1, 20].into())
        );
        assert_eq!(chosen(&["127.0.0.1", "169.254.0.7"]), None);
    }
}
