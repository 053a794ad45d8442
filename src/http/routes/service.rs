//! The index, the rules, the API's description, and the routes for operators.

use axum::http::header::VARY;

use super::prelude::*;
use super::site;
use crate::engine::{Failure, Stamp};
use crate::http::call::wants_html;
use crate::http::openapi;
use crate::world;

const METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

view::views! {
    /// What this server is, and what is in its world.
    Index {
        name: &'static str,
        version: &'static str,
        world_id: Id,
        /// As `World-Epoch`.
        epoch: u64,
        seq: u64,
        /// How far the world's time is ahead of the server's clock. It is 0 unless a clock was wrong.
        clock_lead_seconds: u64,
        counts: Counts,
        links: Links,
    }

    /// What is live. People include fighters; challenges are pending ones, and battles open ones.
    Counts { players: usize, people: usize, fighters: usize, creatures: usize, challenges: usize, battles: usize }

    /// Where to go next.
    Links { docs: &'static str, openapi: &'static str, rules: &'static str, events: &'static str }

    /// Says `ok`.
    Health { status: &'static str }
}

impl Health {
    pub const OK: Self = Self { status: "ok" };
}

impl Index {
    pub fn of(counts: world::Counts, stamp: Stamp, clock_lead_seconds: u64) -> Self {
        let world::Counts { players, people, fighters, creatures, challenges, battles } = counts;
        Self {
            name: "tiltyard",
            version: env!("CARGO_PKG_VERSION"),
            world_id: Id::from_uuid(stamp.world_id),
            epoch: stamp.epoch,
            seq: stamp.seq,
            clock_lead_seconds,
            counts: Counts { players, people, fighters, creatures, challenges, battles },
            links: Links {
                docs: "/docs",
                openapi: "/openapi.json",
                rules: "/rules",
                events: "/events",
            },
        }
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::get("/rules", "getRules", "Read the ruleset in force")
            .about("Keyed as its file is."),
        async |call: Call, Nothing {}| {
            call.read(|world, _| Ok(*world.rules()), |rules| rules).await
        },
    );
    api.add(
        Route::get("/", "getIndex", "Read the index")
            .about("With `Accept: text/html`, this is the browser page."),
        index,
    );
    api.add(
        Route::service("/openapi.json", "getOpenApiJson", "Read this document as JSON")
            .about("`/docs` shows it in a browser."),
        async |_, Nothing {}| Ok(ApiResponse::<()>::text("application/json", openapi::json())),
    );
    api.add(
        Route::service("/openapi.yaml", "getOpenApiYaml", "Read this document as YAML")
            .about("`/docs` shows it in a browser.")
            .sends("application/yaml"),
        async |_, Nothing {}| Ok(ApiResponse::<()>::text("application/yaml", openapi::yaml())),
    );
    api.add(
        Route::service("/healthz", "getHealth", "Ask whether the server is alive")
            .about("It does not touch the store, and is never rate limited."),
        async |_, Nothing {}| Ok(ApiResponse::json(&Health::OK)),
    );
    api.add(
        Route::service("/readyz", "getReadiness", "Ask whether the server can commit")
            .about("It writes nothing, and is never rate limited."),
        async |call: Call, Nothing {}| {
            let failing = || {
                Problem::unavailable("The store is not taking writes. The server's log says why.")
            };
            call.app
                .engine
                .is_ready()
                .await
                .then(|| ApiResponse::json(&Health::OK))
                .ok_or_else(failing)
        },
    );
    api.add(
        Route::service("/metrics", "getMetrics", "Read the metrics")
            .about("Text for Prometheus.")
            .sends(METRICS),
        async |call: Call, Nothing {}| {
            let text = call.app.metrics.render(&call.app.engine).map_err(|_| Failure::Panicked)?;
            Ok(ApiResponse::<()>::text(METRICS, text))
        },
    );
}

async fn index(call: Call, Nothing {}: Nothing) -> ApiResult<Index> {
    let mut response = match wants_html(&call.head.headers).then(site::home).flatten() {
        Some(page) => ApiResponse::raw(page),
        None => {
            let (counts, stamp) = call.look(|world, _| Ok(world.counts())).await?;
            ApiResponse::json(&Index::of(counts, stamp, call.app.engine.clock_lead()))
                .stamped(stamp)
        }
    };
    response.set(VARY, "Accept");
    Ok(response)
}
