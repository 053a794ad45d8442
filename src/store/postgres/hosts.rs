//! Finding a host that answers, among those of a URL.
//!
//! tokio-postgres times only the TCP connect, so it would wait for ever on a host that accepts and
//! then says nothing. So each host gets a `Config` of its own, and a time for the whole handshake.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use rand::seq::SliceRandom;
use tokio_postgres::config::{Host, LoadBalanceHosts, SslNegotiation};
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Connection, Error, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

/// For each host but the last to be tried, unless `connect_timeout` is less.
const PATIENCE: Duration = Duration::from_secs(3);

type Connected =
    (Client, Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>);

pub struct Hosts {
    /// Never empty.
    configs: Vec<Config>,
    /// The one after the last that failed, so that a host which hangs is not waited for every time.
    first: AtomicUsize,
}

impl Hosts {
    pub fn of(all: Config) -> Self {
        let counts = [all.get_hosts().len(), all.get_hostaddrs().len()];
        let count = counts[0].max(counts[1]);
        let ports = all.get_ports().len();
        // Lists that do not pair up are left for the library to refuse.
        let paired =
            counts.iter().all(|&it| it == 0 || it == count) && (ports <= 1 || ports == count);
        let mut configs: Vec<_> = if count > 1 && paired {
            (0..count).map(|index| only(&all, index)).collect()
        } else {
            vec![all]
        };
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
            let patience = config.get_connect_timeout().map_or(PATIENCE, |&it| it.min(PATIENCE));
            if let Ok(Ok(connected)) =
                tokio::time::timeout(patience, config.connect(tls.clone())).await
            {
                return Ok(connected);
            }
            index = (index + 1) % count;
            self.first.store(index, Relaxed);
        }
        self.configs[index].connect(tls.clone()).await
    }
}

/// `all`, with one of its hosts. A `Config` cannot forget a host, so the rest is copied.
fn only(all: &Config, index: usize) -> Config {
    let mut one = Config::new();
    match all.get_hosts().get(index) {
        Some(Host::Tcp(name)) => _ = one.host(name),
        #[cfg(unix)]
        Some(Host::Unix(path)) => _ = one.host_path(path),
        None => {}
    }
    _ = all.get_hostaddrs().get(index).map(|&it| one.hostaddr(it));
    _ = all.get_ports().get(index).or(all.get_ports().first()).map(|&it| one.port(it));
    _ = all.get_user().map(|it| one.user(it));
    _ = all.get_password().map(|it| one.password(it));
    _ = all.get_dbname().map(|it| one.dbname(it));
    _ = all.get_options().map(|it| one.options(it));
    _ = all.get_application_name().map(|it| one.application_name(it));
    _ = all.get_connect_timeout().map(|&it| one.connect_timeout(it));
    _ = all.get_tcp_user_timeout().map(|&it| one.tcp_user_timeout(it));
    _ = all.get_keepalives_interval().map(|it| one.keepalives_interval(it));
    _ = all.get_keepalives_retries().map(|it| one.keepalives_retries(it));
    one.keepalives(all.get_keepalives())
        .keepalives_idle(all.get_keepalives_idle())
        .ssl_mode(all.get_ssl_mode())
        .ssl_negotiation(all.get_ssl_negotiation())
        .target_session_attrs(all.get_target_session_attrs())
        .channel_binding(all.get_channel_binding())
        .load_balance_hosts(all.get_load_balance_hosts());
    one
}
