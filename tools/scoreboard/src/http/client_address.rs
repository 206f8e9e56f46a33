//! Whose request it is, for the rate limits.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use ipnet::IpNet;

use crate::http::problem::Problem;
use crate::site::Site;

/// The client's address; for IPv6 its /64, all of which one household gets.
pub(crate) struct ClientAddress(pub IpAddr);

impl FromRequestParts<Arc<Site>> for ClientAddress {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, site: &Arc<Site>) -> Result<Self, Problem> {
        let peer =
            request.extensions.get::<SocketAddr>().ok_or_else(|| Problem::internal("no peer address"))?;
        Ok(Self(client(peer.ip(), &request.headers, &site.trusted_proxies)))
    }
}

/// Each proxy appends the address that it saw to `X-Forwarded-For`, so the list is true from its end
/// back to the first address that is not a trusted proxy's. The client could have made up the rest.
fn client(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map_while(parse_hop);
    let mut address = peer.to_canonical();
    while trusted.iter().any(|network| network.contains(&address))
        && let Some(hop) = hops.next()
    {
        address = hop.to_canonical();
    }
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(peer: &str, forwarded: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in forwarded {
            headers.append("x-forwarded-for", axum::http::HeaderValue::from_bytes(line.as_bytes()).unwrap());
        }
        client(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()]).to_string()
    }

    #[test]
    fn a_stranger_cannot_name_another_address() {
        assert_eq!(seen("192.0.2.1", &["192.0.2.9"]), "192.0.2.1");
        assert_eq!(seen("10.0.0.1", &["192.0.2.9, 192.0.2.1"]), "192.0.2.1");
        assert_eq!(seen("10.0.0.1", &["é, 192.0.2.1"]), "192.0.2.1");
    }

    #[test]
    fn a_chain_of_trusted_proxies_is_followed() {
        assert_eq!(seen("::ffff:10.0.0.1", &["192.0.2.9", "192.0.2.1:4711, 10.0.0.2"]), "192.0.2.1");
    }

    #[test]
    fn an_unreadable_hop_leaves_the_proxy_as_the_client() {
        assert_eq!(seen("10.0.0.1", &["192.0.2.9, unknown"]), "10.0.0.1");
    }

    #[test]
    fn one_ipv6_network_is_one_client() {
        assert_eq!(seen("2001:db8:1:2:3:4:5:6", &[]), "2001:db8:1:2::");
    }
}
