//! The HTTP layer. [`server`] accepts a connection and admits each request, and a route in [`api`]
//! handles it.

mod api;
mod app;
#[cfg(fuzzing)]
pub mod fuzzing;
mod metrics;
mod options;
mod server;

use std::sync::Arc;

pub use api::input::Secret;
pub use options::Options;
pub use server::serve;

use crate::engine::Worlds;
use crate::fair::Limits;
use crate::world::TokenHash;
use api::{openapi, routes};
use app::{App, Description};
use metrics::Metrics;
use server::cors;

pub fn new_app(worlds: Arc<Worlds>, options: Options, admin: Option<TokenHash>) -> Arc<App> {
    let limits = Limits::new(options.rate_limit, options.max_connections);
    Arc::new(App {
        router: routes::all().into_router(),
        cors: cors::layer(&options.cors_origin),
        metrics: Metrics::new(&worlds, &limits),
        openapi_json: Description::new(openapi::json),
        openapi_yaml: Description::new(openapi::yaml),
        limits,
        worlds,
        options,
        admin,
    })
}
