//! The state that all requests share.

use std::sync::{Arc, LazyLock};

use super::metrics::Metrics;
use super::options::Options;
use super::server::static_body::StaticBody;
use crate::engine::Worlds;
use crate::fair::Limits;
use crate::world::TokenHash;

pub struct App {
    pub(super) worlds: Arc<Worlds>,
    pub(super) options: Options,
    pub(super) admin: Option<TokenHash>,
    pub(super) router: axum::Router,
    pub(super) cors: tower_http::cors::CorsLayer,
    pub(super) limits: Arc<Limits>,
    pub(super) metrics: Metrics,
    /// The OpenAPI document, built on first use. It is made from the routes, so the routes that
    /// serve it read it here and do not import it.
    pub(super) openapi_json: LazyLock<StaticBody>,
    pub(super) openapi_yaml: LazyLock<StaticBody>,
}
