//! The flags of `tiltyard serve` that concern HTTP.

use std::net::IpAddr;
use std::path::PathBuf;

use ipnet::IpNet;

use super::server::cors;

#[derive(clap::Args)]
#[group(id = "http")]
pub struct Options {
    /// Requests a second for each player, or each address without a valid token; 0 turns it off
    #[arg(long, env = "TILTYARD_RATE_LIMIT", value_name = "N", default_value_t = 200)]
    pub rate_limit: u32,

    /// A proxy, or a network of them, whose X-Forwarded-For and X-Forwarded-Prefix are believed
    #[arg(long, env = "TILTYARD_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,

    /// An origin whose pages may call the API, such as https://game.example [default: any]
    #[arg(long, env = "TILTYARD_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = cors::origin)]
    pub cors_origin: Vec<String>,

    /// Open connections, at about 25 KB each; streams and long polls may take three quarters of them
    #[arg(long, env = "TILTYARD_MAX_CONNECTIONS", value_name = "N", default_value_t = 8_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    pub max_connections: u32,

    /// A folder of files to serve at /app/, such as your own front end
    #[arg(long, env = "TILTYARD_APP", value_name = "DIR")]
    pub app: Option<PathBuf>,

    /// Log a line for each request
    #[arg(long, env = "TILTYARD_LOG_REQUESTS", value_parser = clap::builder::BoolishValueParser::new())]
    pub log_requests: bool,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address or a network, such as 10.0.0.0/8")
}
