//! Reads a `postgres://` URL as libpq does, or refuses it and names the parameter.
//!
//! tokio-postgres reads URLs differently: for example, it adds `?host=` to the hosts, where libpq
//! replaces them. So the URL is taken apart here, and the library is given one host at a time.

use std::collections::BTreeMap;
use std::net::IpAddr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};

use super::error::explain;
use super::tls::Tls;
use crate::store::error::{Result, StoreError};

const DEFAULT_PORT: &str = "5432";

pub struct Url {
    /// One for each host, and at least one.
    pub configs: Vec<Config>,
    pub tls: Tls,
}

fn bad(why: impl std::fmt::Display) -> StoreError {
    StoreError::BadUrl(why.to_string())
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

impl Url {
    pub fn parse(url: &str) -> Result<Self> {
        let mut parameters = Parameters::of(url)?;
        parameters.refuse_variables_that_choose_a_database()?;
        let hosts = parameters.take_hosts()?;
        let mode = parameters.take("sslmode").or_else(|| variable("PGSSLMODE"));
        let roots = parameters.take("sslrootcert").or_else(|| variable("PGSSLROOTCERT"));
        let direct = parameters.get("sslnegotiation") == Some("direct");
        let tls = Tls::new(mode.as_deref(), roots, direct).map_err(bad)?;
        let shared = parameters.into_config()?;
        let configs = hosts.into_iter().map(|Endpoint { host, address, port }| {
            let mut config = shared.clone();
            // libpq never uses TLS on a Unix socket.
            let is_socket = host.starts_with('/') && address.is_none();
            config.host(host).port(port);
            config.ssl_mode(if is_socket { SslMode::Disable } else { tls.mode });
            if let Some(address) = address {
                config.hostaddr(address);
            }
            config
        });
        Ok(Self { configs: configs.collect(), tls })
    }
}

/// The URL's first host and its database, and never its password.
pub fn describe(url: &str) -> String {
    let Ok(Url { configs, .. }) = Url::parse(url) else { return "postgres://...".into() };
    let config = &configs[0];
    let host = match &config.get_hosts()[0] {
        Host::Tcp(host) => host.as_str(),
        #[cfg(unix)]
        Host::Unix(_) => "",
    };
    let (port, database) = (config.get_ports()[0], config.get_dbname().unwrap_or_default());
    format!("postgres://{host}:{port}/{database}")
}

struct Endpoint {
    host: String,
    address: Option<IpAddr>,
    port: u16,
}

/// Each part of the URL under libpq's name for it. A later value replaces an earlier one.
#[derive(Default)]
struct Parameters {
    values: BTreeMap<String, String>,
    /// Apart from the rest, since it need not be UTF-8.
    password: Vec<u8>,
}

impl Parameters {
    fn of(url: &str) -> Result<Self> {
        let (_, url) =
            url.split_once("://").ok_or_else(|| bad("it must start with postgres://"))?;
        // A password may hold a bare `?` or `/`, so the credentials are taken off first.
        let (credentials, rest) = url.split_once('@').unwrap_or(("", url));
        let in_the_query = credentials.split_once('?').is_some_and(|it| it.1.contains('='));
        if in_the_query || rest.contains('@') {
            return Err(bad("within a name or a password, `@` must be written %40, and `?` %3F"));
        }
        let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (authority, database) = rest.split_once('/').unwrap_or((rest, ""));
        let (hosts, ports): (Vec<_>, Vec<_>) = authority.split(',').map(host_and_port).unzip();

        let mut parameters = Self::default();
        parameters.set("user", user)?;
        parameters.set("password", password)?;
        parameters.set("host", &hosts.join(","))?;
        parameters.set("port", &ports.join(","))?;
        parameters.set("dbname", database)?;
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').ok_or_else(|| bad("a parameter has no `=`"))?;
            parameters.set(&percent_decode_str(key).decode_utf8_lossy(), value)?;
        }
        Ok(parameters)
    }

    /// Also translates what tokio-postgres knows by another name.
    fn set(&mut self, key: &str, encoded: &str) -> Result<()> {
        if key == "password" {
            self.password = percent_decode_str(encoded).collect();
            return Ok(());
        }
        let value = percent_decode_str(encoded).decode_utf8();
        let value = value.map_err(|_| bad(format!("{key} is not UTF-8")))?;
        let (key, value) = match (key, &*value) {
            ("ssl", "true") | ("requiressl", "1") => ("sslmode", "require"),
            ("keepalives_count", count) => ("keepalives_retries", count),
            ("target_session_attrs", "primary") => (key, "read-write"),
            ("target_session_attrs", "standby") => (key, "read-only"),
            // The client always speaks UTF-8, and the tables hold only bytes.
            ("client_encoding", _) => return Ok(()),
            // These ask for what is done anyway.
            ("gssencmode", "disable" | "prefer")
            | ("sslcertmode", "disable" | "allow")
            | ("sslcompression", "0")
            | ("sslsni", "1")
            | ("ssl_min_protocol_version", "TLSv1.2") => return Ok(()),
            ("gssencmode", _) => {
                return Err(bad(
                    "GSSAPI is not supported, so gssencmode must be disable or prefer",
                ));
            }
            ("sslcert" | "sslkey", _) => {
                return Err(bad(format!("client certificates ({key}) are not supported")));
            }
            other => other,
        };
        // An empty value means the default, except for TLS settings, where a mistake must not
        // weaken them.
        if value.is_empty() && !key.starts_with("ssl") {
            self.values.remove(key);
        } else {
            self.values.insert(key.into(), value.into());
        }
        Ok(())
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    fn take(&mut self, key: &str) -> Option<String> {
        self.values.remove(key)
    }

    /// The URL alone chooses the database. Where libpq would follow a variable to another one,
    /// there is no telling which of the two is meant.
    fn refuse_variables_that_choose_a_database(&self) -> Result<()> {
        for (name, keys, default) in [
            ("PGHOSTADDR", &["hostaddr"][..], self.get("host")),
            ("PGPORT", &["port"], Some(DEFAULT_PORT)),
            ("PGDATABASE", &["dbname"], self.get("user")),
            // The database's name defaults to the user's.
            ("PGUSER", &["user", "dbname"], None),
            ("PGSERVICE", &["port"], None),
            ("PGSERVICE", &["dbname"], None),
        ] {
            let differs = variable(name).is_some_and(|value| Some(&*value) != default);
            if differs && keys.iter().all(|key| self.get(key).is_none()) {
                let key = keys[0];
                return Err(bad(format!(
                    "it has no {key}, and {name} is set but is not read; give the {key}, or unset {name}"
                )));
            }
        }
        Ok(())
    }

    fn take_hosts(&mut self) -> Result<Vec<Endpoint>> {
        let [hosts, addresses, ports] = ["host", "hostaddr", "port"].map(|key| {
            self.take(key).map_or(Vec::new(), |list| list.split(',').map(String::from).collect())
        });
        if !hosts.is_empty() && !addresses.is_empty() && hosts.len() != addresses.len() {
            return Err(bad("hostaddr must give one address for each host"));
        }
        let count = hosts.len().max(addresses.len()).max(1);
        if ports.len() > 1 && ports.len() != count {
            return Err(bad("port must give one port, or one for each host"));
        }
        let endpoint = |index: usize| {
            let at = |list: &[String], index: usize| {
                list.get(index).filter(|it| !it.is_empty()).cloned()
            };
            let address = at(&addresses, index);
            let host = at(&hosts, index).or(address.clone());
            let host =
                host.ok_or_else(|| bad("a host is missing; for a Unix socket, add ?host=FOLDER"))?;
            let address = address.map(|it| it.parse()).transpose();
            let address = address.map_err(|_| bad("hostaddr must be an IP address"))?;
            let port = at(&ports, if ports.len() == 1 { 0 } else { index });
            let port = port.as_deref().unwrap_or(DEFAULT_PORT).parse();
            let port = port.map_err(|_| bad("port must be a number up to 65535"))?;
            Ok(Endpoint { host, address, port })
        };
        (0..count).map(endpoint).collect()
    }

    /// The library reads what is left, and names any parameter that it does not know.
    fn into_config(mut self) -> Result<Config> {
        let fallback = self.take("fallback_application_name").unwrap_or("tiltyard".into());
        self.values.entry("application_name".into()).or_insert(fallback);
        let encode = |text| utf8_percent_encode(text, NON_ALPHANUMERIC);
        let pairs =
            self.values.iter().map(|(key, value)| format!("{}={}", encode(key), encode(value)));
        let parsed = format!("postgres://?{}", Vec::from_iter(pairs).join("&")).parse::<Config>();
        let mut config = parsed.map_err(|error| bad(explain(&error)))?;
        if !self.password.is_empty() {
            config.password(self.password);
        } else if let Some(password) = variable("PGPASSWORD") {
            config.password(password);
        }
        Ok(config)
    }
}

/// Splits `db:5433` or `[::1]:5433`. The port is empty if there is none.
fn host_and_port(text: &str) -> (&str, &str) {
    match text.strip_prefix('[').and_then(|text| text.split_once(']')) {
        Some((host, port)) => (host, port.strip_prefix(':').unwrap_or(port)),
        None => text.split_once(':').unwrap_or((text, "")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hosts_and_ports_pair_up_as_in_libpq() {
        for (url, expected) in [
            ("a:1/db?host=b", "b:1"),
            ("a:1/db?h%6Fst=b&host=c", "c:1"),
            ("a:1/db?port=2", "a:2"),
            ("a:1,b/db", "a:1 b:5432"),
            ("a,b:2/db", "a:5432 b:2"),
            ("a,b/db?port=3", "a:3 b:3"),
            ("/db?host=a,b&port=1,2", "a:1 b:2"),
            ("[::1]:1,[::2]/db", "::1:1 ::2:5432"),
            (":1/db?hostaddr=127.0.0.1,::1", "127.0.0.1:1 ::1:1"),
            ("%2Frun:1/db", "/run:1"),
        ] {
            let hosts = Parameters::of(&format!("postgres://{url}")).unwrap().take_hosts().unwrap();
            let hosts = Vec::from_iter(hosts.iter().map(|it| format!("{}:{}", it.host, it.port)));
            assert_eq!(hosts.join(" "), expected, "{url}");
        }
    }
}
