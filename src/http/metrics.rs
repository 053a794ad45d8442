//! The metrics behind `/metrics`. Routes are labelled by path template, never by an id or a name.

use std::fmt;
use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::engine::{Engine, Worlds};
use crate::fair::Limits;
use crate::world::World;

/// The route that handled a request. It reaches the gate as an extension of the response.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct RouteLabels {
    pub method: &'static str,
    pub route: &'static str,
}

impl RouteLabels {
    /// For a response made before routing: a preflight, a 404, an unknown token or a 429.
    pub const NONE: Self = Self { method: "any", route: "none" };
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    method: &'static str,
    route: &'static str,
    status: u16,
}

type Entities = Family<[(&'static str, &'static str); 1], Gauge>;

const ENTITIES: &str = "What counts toward --max-entities; people include fighters";

pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    latency: Family<RouteLabels, Histogram>,
    entities: Entities,
    internal_errors: Counter,
}

impl Metrics {
    pub fn new(worlds: &Worlds, limits: &Limits) -> Self {
        let mut it = Self {
            registry: Registry::with_prefix("tiltyard"),
            requests: Family::default(),
            latency: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.000_125, 2.0, 16))
            }),
            entities: Family::default(),
            internal_errors: Counter::default(),
        };
        let registry = &mut it.registry;
        registry.register("http_requests", "Requests, by route and status", it.requests.clone());
        registry.register("http_request_seconds", "Time to answer a request", it.latency.clone());
        // A series of `http_requests` begins at 1, so no rate shows a route's first 500.
        registry.register("internal_errors", "Answers with status 500", it.internal_errors.clone());
        limits.register_metrics(registry);
        registry.register("entities", ENTITIES, it.entities.clone());
        worlds.register_metrics(registry);
        it
    }

    pub fn observe(&self, labels: RouteLabels, status: u16, elapsed: Duration) {
        let RouteLabels { method, route } = labels;
        self.requests.get_or_create(&RequestLabels { method, route, status }).inc();
        if status == 500 {
            self.internal_errors.inc();
        }
        self.latency.get_or_create(&labels).observe(elapsed.as_secs_f64());
    }

    /// Never waits for the store, because metrics matter most when the store is down.
    pub async fn render(&self, engine: &Engine) -> Result<String, fmt::Error> {
        render(&self.registry, &self.entities, engine).await
    }

    /// A listed world's `/metrics` has only that world's counts.
    pub async fn render_listed(engine: &Engine) -> Result<String, fmt::Error> {
        let (mut registry, entities) = (Registry::with_prefix("tiltyard"), Entities::default());
        registry.register("entities", ENTITIES, entities.clone());
        render(&registry, &entities, engine).await
    }
}

async fn render(
    registry: &Registry,
    entities: &Entities,
    engine: &Engine,
) -> Result<String, fmt::Error> {
    let count = |world: &World| (world.room_by_kind(), world.counts().fighters);
    let (kinds, fighters) = engine.peek(count).await;
    for (kind, count) in kinds.into_iter().chain([("fighters", fighters)]) {
        entities.get_or_create(&[("kind", kind)]).set(count as i64);
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, registry).map(|()| text)
}
