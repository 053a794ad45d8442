//! Registering a route: its handler and its entry in the OpenAPI document, in one step.

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, on};
use futures_util::future::BoxFuture;
use utoipa::ToSchema;

use super::admission;
use super::call::{ApiResult, Call};
use super::code::Code;
use super::compression;
use super::gate::RequestContext;
use super::input::Form;
use super::metrics::Template;
use super::openapi::Operation;
use super::prefix::Prefix;
use super::problem::Problem;
use crate::engine::Failure;

#[derive(Clone, Copy)]
pub struct Route {
    pub method: &'static str,
    pub path: &'static str,
    /// Its `operationId`, which generated clients name a function after.
    pub name: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    /// The codes that are its own. Those that any route may give are added to them.
    pub refusals: &'static [Code],
    pub status: StatusCode,
    pub media_type: &'static str,
    pub issues_token: bool,
    /// Whether its `skill` is a secret, and so is left out of the idempotency comparison.
    pub seals_skill: bool,
    /// Whether its answer may be large. Such answers are made in turns, and compressed.
    pub compressed: bool,
    /// Whether its answer carries `World-Seq`, `World-Id` and `World-Epoch`.
    pub stamped: bool,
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
            issues_token: false,
            seals_skill: false,
            compressed: false,
            stamped: true,
        }
    }

    pub fn list(path: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self { compressed: true, ..Self::get(path, name, summary) }
    }

    /// A route about the server, and not about the world.
    pub fn service(path: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self { stamped: false, ..Self::list(path, name, summary) }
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
        Self { issues_token: true, ..self }
    }

    pub fn unstamped(self) -> Self {
        Self { stamped: false, ..self }
    }

    pub fn seals_skill(self) -> Self {
        Self { seals_skill: true, ..self }
    }

    /// Whether it needs no token even in a private world.
    pub fn is_public(&self) -> bool {
        ["/", "/healthz", "/readyz", "/openapi.json", "/openapi.yaml", "/erasures/{id}"]
            .contains(&self.path)
    }

    pub fn is_write(&self) -> bool {
        self.method != "GET"
    }
}

#[derive(Default)]
pub struct Api {
    router: Router,
    tag: &'static str,
    pub operations: Vec<Operation>,
}

type Handler = Arc<dyn Fn(Request) -> BoxFuture<'static, Result<Response, Problem>> + Send + Sync>;

impl Api {
    /// The heading under which the routes that follow are documented.
    pub fn section(&mut self, tag: &'static str) {
        self.tag = tag;
    }

    /// `F` is the query of a read, or the body of a write. `V` is the view that it answers with.
    pub fn add<F, V, Fut>(
        &mut self,
        route: Route,
        handler: impl Fn(Call, F) -> Fut + Copy + Send + Sync + 'static,
    ) where
        F: Form,
        V: ToSchema + 'static,
        Fut: Future<Output = ApiResult<V>> + Send + 'static,
    {
        self.operations.push(Operation::of::<F, V>(route, self.tag));
        let answer = move |request| -> BoxFuture<'static, _> {
            Box::pin(async move {
                let (call, form) = Call::open(route, request).await?;
                Ok(handler(call, form).await?.into_response())
            })
        };
        self.add_handler(route, Arc::new(answer));
    }

    /// Not generic, so that axum's code for a route is compiled once and not for each of them.
    fn add_handler(&mut self, route: Route, answer: Handler) {
        let filter = match route.method {
            "POST" => MethodFilter::POST,
            "PATCH" => MethodFilter::PATCH,
            "DELETE" => MethodFilter::DELETE,
            _ => MethodFilter::GET,
        };
        let bulky = route.compressed && !admission::is_health_route(route.path);
        let serve = move |request: Request| async move {
            let answered =
                if bulky { in_turn(request, &*answer).await } else { answer(request).await };
            label(answered.into_response(), route.method, route.path)
        };
        self.mount(route.path, on(filter, serve));
    }

    /// A file for browsers. It is no part of the API, and ignores the query.
    pub fn add_file(&mut self, path: &'static str, find: fn(&str, &Prefix) -> Option<Response>) {
        let serve = move |request: Request| async move {
            let answer = async |request: Request| {
                find(request.uri().path(), &context_of(&request)?.prefix).ok_or_else(no_route)
            };
            label(in_turn(request, answer).await.into_response(), "GET", path)
        };
        self.mount(path, on(MethodFilter::GET, serve));
    }

    fn mount(&mut self, path: &str, handler: MethodRouter) {
        self.router = std::mem::take(&mut self.router).route(path, handler);
    }

    pub fn into_router(self) -> Router {
        let wrong_method = async |method: Method| {
            let detail =
                format!("This route does not take {method}. The Allow header lists what it does.");
            Problem::new(Code::MethodNotAllowed, detail)
        };
        // Giving it its state now builds each route once, and not again for every request.
        self.router
            .fallback(async || no_route())
            .method_not_allowed_fallback(wrong_method)
            .with_state(())
    }
}

fn context_of(request: &Request) -> Result<&RequestContext, Problem> {
    Ok(request.extensions().get().ok_or(Failure::Panicked)?)
}

/// Gives an answer that may be large: when it is its client's turn, and compressed.
async fn in_turn<Fut: Future<Output = Result<Response, Problem>>>(
    request: Request,
    answer: impl FnOnce(Request) -> Fut,
) -> Result<Response, Problem> {
    let share = context_of(&request)?.share.clone();
    if !share.pace_list().await {
        return Err(Failure::Busy.into());
    }
    let accepted = compression::accepted(request.headers());
    compression::encode(answer(request).await?, accepted).await
}

fn no_route() -> Problem {
    Problem::new(Code::NotFound, "There is no such route. /docs lists them all.")
}

fn label(mut response: Response, method: &'static str, route: &'static str) -> Response {
    response.extensions_mut().insert(Template { method, route });
    response
}
