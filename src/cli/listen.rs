//! The address that the server listens on, and that the health check calls.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use super::Failure;

#[derive(clap::Args)]
#[group(id = "listen-flags")]
pub struct Options {
    /// Port 0 picks a free one [default: 127.0.0.1:8080, or 0.0.0.0:$PORT where PORT is set]
    #[arg(long, env = "TILTYARD_LISTEN", value_name = "ADDR")]
    listen: Option<String>,
}

impl Options {
    pub fn address(&self) -> Result<SocketAddr, Failure> {
        let port = std::env::var("PORT").ok().filter(|port| !port.is_empty());
        let (source, text) = match (&self.listen, port) {
            (Some(listen), _) => ("--listen (TILTYARD_LISTEN)", listen.clone()),
            (None, Some(port)) => ("PORT", format!("0.0.0.0:{port}")),
            (None, None) => ("--listen", "127.0.0.1:8080".into()),
        };
        // If a name such as `localhost` has both kinds of address, prefer IPv4: every client can
        // reach it.
        let address =
            text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
        address.ok_or_else(|| {
            Failure::at(
                source,
                format_args!("{text} is not a host and a port, such as 127.0.0.1:8080"),
            )
        })
    }
}

/// Where a client on this machine reaches a server that listens on `address`.
pub fn from_this_machine(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    address
}
