//! The world over HTTP. A request passes `conversation`, then `gate`, then its route in `routes`.

mod accept;
mod admission;
mod api;
mod call;
mod caller;
mod code;
mod compression;
mod connection;
mod conversation;
mod cors;
mod cursor;
mod deadlines;
mod fixed;
mod forwarded;
#[cfg(fuzzing)]
pub mod fuzzing;
mod gate;
mod idempotency;
mod input;
mod metrics;
mod openapi;
mod place;
mod prefix;
mod problem;
mod routes;
mod secret;
mod socket;

use std::net::IpAddr;
use std::sync::Arc;

use ipnet::IpNet;

pub use accept::serve;
pub use secret::Secret;

use crate::engine::Worlds;
use crate::fair::Limits;
use crate::world::TokenHash;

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

    /// Log a line for each request
    #[arg(long, env = "TILTYARD_LOG_REQUESTS", value_parser = clap::builder::BoolishValueParser::new())]
    pub log_requests: bool,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address or a network, such as 10.0.0.0/8")
}

/// What all requests share.
pub struct App {
    worlds: Arc<Worlds>,
    options: Options,
    admin: Option<TokenHash>,
    router: axum::Router,
    cors: tower_http::cors::CorsLayer,
    limits: Arc<Limits>,
    metrics: metrics::Metrics,
}

impl App {
    pub fn new(worlds: Arc<Worlds>, options: Options, admin: Option<TokenHash>) -> Arc<Self> {
        let limits = Limits::new(options.rate_limit, options.max_connections);
        Arc::new(Self {
            router: routes::all().into_router(),
            cors: cors::layer(&options.cors_origin),
            metrics: metrics::Metrics::new(&worlds, &limits),
            limits,
            worlds,
            options,
            admin,
        })
    }
}
