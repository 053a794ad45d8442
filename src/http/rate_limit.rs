//! How fast one player, or one address, may ask.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::time::Duration;

use axum::http::HeaderMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;

use super::code::Code;
use super::problem::Problem;
use crate::world::{Caller, Id};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Payer {
    Player(Id),
    Address(IpAddr),
}

pub struct RateLimit {
    per_second: u32,
    limiter: Option<DefaultKeyedRateLimiter<Payer>>,
}

impl RateLimit {
    pub fn new(per_second: u32) -> Self {
        let limiter = NonZeroU32::new(per_second.min(1_000_000_000)).map(|rate| {
            RateLimiter::keyed(Quota::per_second(rate).allow_burst(rate.saturating_add(rate.get())))
        });
        Self { per_second, limiter }
    }

    pub fn charge(
        &self,
        caller: Option<Caller>,
        address: impl FnOnce() -> IpAddr,
    ) -> Result<(), Problem> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        let payer = match caller {
            Some(Caller::Admin) => return Ok(()),
            Some(Caller::Player { id, .. }) => Payer::Player(id),
            Some(Caller::Guest) | None => Payer::Address(match address() {
                // One subscriber usually has a whole /64.
                IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
                address => address,
            }),
        };
        limiter.check_key(&payer).map_err(|not_until| {
            let detail = format!(
                "The limit is {} requests a second. Wait as Retry-After says.",
                self.per_second
            );
            Problem::new(Code::RateLimited, detail)
                .retry_after(not_until.wait_time_from(limiter.clock().now()))
        })
    }

    /// Keeps the limiter's memory to those who have asked lately.
    pub async fn forget_the_idle(&self) -> Infallible {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            if let Some(limiter) = &self.limiter {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
    }
}

/// Walks `X-Forwarded-For` from the right, for as long as each entry was written by a trusted proxy.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip())).ok()
    });
    let mut client = peer;
    while proxies.iter().any(|proxy| proxy.contains(&client))
        && let Some(Some(hop)) = hops.next()
    {
        client = hop.to_canonical();
    }
    client
}
