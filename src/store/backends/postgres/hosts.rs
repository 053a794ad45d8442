//! Finding a host that answers, among those of a URL.
//!
//! tokio-postgres times only the TCP connect, so it would wait for ever on a host that accepts and
//! then says nothing. So each host gets a `Config` of its own, and a time for the whole handshake.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use rand::seq::SliceRandom;
use tokio_postgres::config::{LoadBalanceHosts, SslNegotiation};
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Connection, Error, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::error::Result;

/// The time allowed for each host except the last, unless `connect_timeout` is less.
const HOST_TIMEOUT: Duration = Duration::from_secs(3);

type Connected =
    (Client, Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>);

pub struct Hosts {
    /// Never empty.
    configs: Vec<Config>,
    /// The host to try first. It moves past a host that fails, so that a hanging host is not waited
    /// for every time.
    first: AtomicUsize,
}

impl Hosts {
    pub fn new(mut configs: Vec<Config>) -> Self {
        if configs[0].get_load_balance_hosts() == LoadBalanceHosts::Random {
            configs.shuffle(&mut rand::rng());
        }
        Self { configs, first: AtomicUsize::new(0) }
    }

    pub fn negotiates_directly(&self) -> bool {
        self.configs[0].get_ssl_negotiation() == SslNegotiation::Direct
    }

    pub async fn connect(&self, tls: &MakeRustlsConnect) -> Result<Connected, Error> {
        let (mut index, count) = (self.first.load(Relaxed), self.configs.len());
        for _ in 1..count {
            let config = &self.configs[index];
            let timeout =
                config.get_connect_timeout().map_or(HOST_TIMEOUT, |&it| it.min(HOST_TIMEOUT));
            if let Ok(Ok(connected)) =
                tokio::time::timeout(timeout, config.connect(tls.clone())).await
            {
                return Ok(connected);
            }
            index = (index + 1) % count;
            self.first.store(index, Relaxed);
        }
        self.configs[index].connect(tls.clone()).await
    }
}
