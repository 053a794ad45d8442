//! What is declared about a route: its method and path, its documentation, and how it is served.

use axum::http::StatusCode;

use super::problem::Code;

#[derive(Clone, Copy)]
pub struct Route {
    pub method: &'static str,
    pub path: &'static str,
    /// Its `operationId`, which generated clients name a function after.
    pub name: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    /// The error codes specific to this route. The codes common to all routes are added to them.
    pub refusals: &'static [Code],
    pub status: StatusCode,
    pub media_type: &'static str,
    /// Whether it is a write that ignores `Idempotency-Key`.
    pub ignores_key: bool,
    /// Whether its `skill` is a secret, and so is left out of the idempotency comparison.
    pub seals_skill: bool,
    /// Whether it is a write whose body is CSV. Its form is then its query.
    pub takes_csv: bool,
    /// Whether it is a read that only an owner may make, so that the admin needs `Act-As`.
    pub is_secret: bool,
    /// Whether its response may be large. Such responses are throttled and compressed.
    pub compressed: bool,
    /// Whether its response has the world's version: `World-Seq`, `World-Id` and `World-Epoch`.
    pub versioned: bool,
}

impl Route {
    pub fn get(path: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self {
            method: "GET",
            path,
            name,
            summary,
            description: summary,
            refusals: &[],
            status: StatusCode::OK,
            media_type: "application/json",
            ignores_key: false,
            seals_skill: false,
            takes_csv: false,
            is_secret: false,
            compressed: false,
            versioned: true,
        }
    }

    pub fn list(path: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self { compressed: true, ..Self::get(path, name, summary) }
    }

    /// A route about the server, and not about the world.
    pub fn service(path: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self { versioned: false, ..Self::list(path, name, summary) }
    }

    pub fn act(path: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self { method: "POST", ..Self::get(path, name, summary) }
    }

    pub fn create(path: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self { status: StatusCode::CREATED, ..Self::act(path, name, summary) }
    }

    pub fn edit(path: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self { method: "PATCH", ..Self::get(path, name, summary) }
    }

    pub fn delete(path: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self { method: "DELETE", status: StatusCode::NO_CONTENT, ..Self::get(path, name, summary) }
    }

    pub fn about(self, description: &'static str) -> Self {
        Self { description, ..self }
    }

    pub fn refuses(self, refusals: &'static [Code]) -> Self {
        Self { refusals, ..self }
    }

    pub fn sends(self, media_type: &'static str) -> Self {
        Self { media_type, ..self }
    }

    /// A token is shown once and never stored, so such a route ignores `Idempotency-Key`.
    pub fn issues_token(self) -> Self {
        Self { ignores_key: true, ..self }
    }

    /// A `POST` that is only a question, so there is nothing to repeat.
    pub fn changes_nothing(self) -> Self {
        Self { ignores_key: true, ..self }
    }

    pub fn is_secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    pub fn unversioned(self) -> Self {
        Self { versioned: false, ..self }
    }

    pub fn seals_skill(self) -> Self {
        Self { seals_skill: true, ..self }
    }

    pub fn takes_csv(self) -> Self {
        Self { takes_csv: true, ..self }
    }

    /// Whether its form is a JSON body, and not a query.
    pub fn takes_json(&self) -> bool {
        self.is_write() && !self.takes_csv
    }

    /// Whether it needs no token even in a private world.
    pub fn is_public(&self) -> bool {
        [
            "/",
            "/healthz",
            "/readyz",
            "/openapi.json",
            "/openapi.yaml",
            "/llms.txt",
            "/erasures/{id}",
        ]
        .contains(&self.path)
    }

    pub fn is_write(&self) -> bool {
        self.method != "GET"
    }
}

/// Health checks are exempt from every limit.
pub fn is_health_route(path: &str) -> bool {
    matches!(path, "/healthz" | "/readyz")
}
