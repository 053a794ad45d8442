//! The client address and path prefix that a trusted proxy forwards.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

const LONGEST_PREFIX: usize = 200;

fn is_trusted(peer: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|proxy| proxy.contains(&peer))
}

/// Walks `X-Forwarded-For` from the right, for as long as each entry was written by a trusted proxy.
pub fn address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    if !is_trusted(peer, proxies) {
        return peer;
    }
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip())).ok()
    });
    let mut client = peer;
    while is_trusted(client, proxies)
        && let Some(Some(hop)) = hops.next()
    {
        client = hop.to_canonical();
    }
    client
}

/// `X-Forwarded-Prefix`, if it is a plain path. It is put into headers and HTML unescaped, and must
/// not be able to name another host.
pub fn prefix<'a>(peer: IpAddr, headers: &'a HeaderMap, proxies: &[IpNet]) -> Option<&'a str> {
    if !is_trusted(peer, proxies) {
        return None;
    }
    let sent = headers.get_all("x-forwarded-prefix").into_iter().next_back()?;
    let prefix = sent.to_str().ok()?.trim_end_matches('/');
    let is_plain = |segment: &str| {
        !matches!(segment, "" | "." | "..")
            && segment.chars().all(|c| c.is_ascii_alphanumeric() || "-._~%@+:".contains(c))
    };
    let plain = prefix.strip_prefix('/')?.split('/').all(is_plain);
    (plain && prefix.len() <= LONGEST_PREFIX).then_some(prefix)
}
