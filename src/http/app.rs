//! The state that all requests share.

use std::sync::{Arc, OnceLock};

use super::metrics::Metrics;
use super::options::Options;
use super::server::static_body::StaticBody;
use crate::engine::Worlds;
use crate::fair::Limits;
use crate::rules::Catalog;
use crate::world::TokenHash;

pub struct App {
    pub(super) worlds: Arc<Worlds>,
    pub(super) options: Options,
    pub(super) admin: Option<TokenHash>,
    pub(super) router: axum::Router,
    pub(super) cors: tower_http::cors::CorsLayer,
    pub(super) limits: Arc<Limits>,
    pub(super) metrics: Metrics,
    /// The OpenAPI document is made from the routes, so the routes that serve it find it here and do
    /// not import it.
    pub(super) openapi_json: Description,
    pub(super) openapi_yaml: Description,
}

/// The OpenAPI document in one format. It lists a world's own skills and types.
pub struct Description {
    write: fn(&Catalog) -> String,
    classic: OnceLock<StaticBody>,
}

impl Description {
    pub fn new(write: fn(&Catalog) -> String) -> Self {
        Self { write, classic: OnceLock::new() }
    }

    pub fn of(&self, catalog: &Catalog) -> StaticBody {
        let write = || StaticBody::new((self.write)(catalog));
        if catalog.is_classic() { self.classic.get_or_init(write).clone() } else { write() }
    }
}
