//! The index, the rules, the API's description, and the routes for operators.

use axum::http::header::VARY;

use super::prelude::*;
use super::site;
use crate::engine::{Failure, WorldVersion};
use crate::http::api::call::wants_html;
use crate::http::api::request::prefix::Prefix;
use crate::http::metrics::Metrics;
use crate::world::{self, World};

const METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// What this server is, and what is in its world. A guest of a private world gets only what is required.
#[derive(serde::Serialize, utoipa::ToSchema)]
pub struct Index {
    name: &'static str,
    version: &'static str,
    /// The commit that the server was built from, where the build knew it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    commit: Option<&'static str>,
    /// Whether reading needs a token.
    private: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    world_id: Option<Id>,
    /// As `World-Epoch`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    epoch: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    seq: Option<u64>,
    /// How far the world's time is ahead of the server's clock. It is 0 unless a clock was wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    clock_lead_seconds: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    counts: Option<Counts>,
    links: Links,
}

view::views! {
    /// What is live. People include fighters; challenges are pending ones, and battles open ones.
    Counts { players: usize, people: usize, fighters: usize, creatures: usize, challenges: usize, battles: usize }

    /// Where to go next.
    Links { docs: String, openapi: String, rules: String, rule_book: String, llms: String, events: String }

    /// Says `ok`.
    Health { status: &'static str }
}

impl Health {
    pub const OK: Self = Self { status: "ok" };
}

impl Index {
    /// What anyone may know.
    pub fn new(private: bool, prefix: &Prefix) -> Self {
        Self {
            name: "tiltyard",
            version: env!("CARGO_PKG_VERSION"),
            commit: None,
            private,
            world_id: None,
            epoch: None,
            seq: None,
            clock_lead_seconds: None,
            counts: None,
            links: Links {
                docs: prefix.join("/docs"),
                openapi: prefix.join("/openapi.json"),
                rules: prefix.join("/rules"),
                rule_book: prefix.join("/rules/book"),
                llms: prefix.join("/llms.txt"),
                events: prefix.join("/events"),
            },
        }
    }

    /// With what a reader of the world may know.
    pub fn with(
        self,
        counts: world::Counts,
        version: WorldVersion,
        clock_lead_seconds: u64,
    ) -> Self {
        let world::Counts { players, people, fighters, creatures, challenges, battles } = counts;
        Self {
            world_id: Some(Id::from_uuid(version.world_id)),
            epoch: Some(version.epoch),
            seq: Some(version.seq),
            clock_lead_seconds: Some(clock_lead_seconds),
            counts: Some(Counts { players, people, fighters, creatures, challenges, battles }),
            ..self
        }
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::get("/rules", "getRules", "Read the ruleset in force")
            .about("Keyed as its file is."),
        async |call: Call, Nothing {}| {
            call.read(|world, _| Ok(*world.rules()), |&rules, _| rules).await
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
        async |call: Call, Nothing {}| {
            Ok(ApiResponse::<()>::raw(
                call.app.openapi_json.of(&call.catalog()).response("application/json"),
            ))
        },
    );
    api.add(
        Route::service("/openapi.yaml", "getOpenApiYaml", "Read this document as YAML")
            .about("`/docs` shows it in a browser.")
            .sends("application/yaml"),
        async |call: Call, Nothing {}| {
            Ok(ApiResponse::<()>::raw(
                call.app.openapi_yaml.of(&call.catalog()).response("application/yaml"),
            ))
        },
    );
    api.add(
        Route::service("/healthz", "getHealth", "Ask whether the server is alive")
            .about("It does not touch the store, and is never rate limited."),
        async |_, Nothing {}| Ok(ApiResponse::json(&Health::OK)),
    );
    api.add(
        Route::service("/readyz", "getReadiness", "Ask whether the server can commit")
            .about("It covers the listed worlds too, and under a listed world's address only that one. It writes nothing, and is never rate limited."),
        async |call: Call, Nothing {}| {
            let failing = || {
                Problem::unavailable("A store is not taking writes. The server's log says why.")
            };
            let is_ready = match call.target.is_home() {
                true => call.app.worlds.is_ready().await,
                false => call.engine().is_ready().await,
            };
            is_ready.then(|| ApiResponse::json(&Health::OK)).ok_or_else(failing)
        },
    );
    api.add(
        Route::service("/metrics", "getMetrics", "Read the metrics")
            .about("Text for Prometheus. Under a listed world's address, it has only that world's counts.")
            .sends(METRICS),
        async |call: Call, Nothing {}| {
            let text = match call.target.is_home() {
                true => call.app.metrics.render(call.engine()).await,
                false => Metrics::render_listed(call.engine()).await,
            };
            Ok(ApiResponse::<()>::text(METRICS, text.map_err(|_| Failure::Panicked)?))
        },
    );
}

async fn index(call: Call, Nothing {}: Nothing) -> ApiResult<Index> {
    let mut response =
        match wants_html(&call.head.headers).then(|| site::home(&call.prefix)).flatten() {
            Some(page) => ApiResponse::raw(page),
            None => describe(&call).await?,
        };
    response.set(VARY, "Accept");
    Ok(response)
}

async fn describe(call: &Call) -> ApiResult<Index> {
    let look = |world: &World, _| {
        let counts = world.admit_reader(call.caller).is_ok().then(|| world.counts());
        Ok((world.rules().entry.private, counts))
    };
    let ((private, counts), version) = call.query(look).await?;
    let index = Index::new(private, &call.prefix);
    let Some(counts) = counts else { return Ok(ApiResponse::json(&index)) };
    let index = index.with(counts, version, call.engine().clock_lead());
    // Only here, so that the example in openapi.yaml is the same for every commit.
    let commit = option_env!("BUILT_FROM_COMMIT");
    Ok(ApiResponse::json(&Index { commit, ..index }).with_version(version))
}
