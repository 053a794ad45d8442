//! Registering a route: its handler and its entry in the OpenAPI document, in one step.

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::Method;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, on};
use futures_util::future::BoxFuture;
use utoipa::ToSchema;

use super::call::Call;
use super::input::Form;
use super::openapi::Operation;
use super::problem::{Code, Problem};
use super::request::context::RequestContext;
use super::request::prefix::Prefix;
use super::response::ApiResult;
use super::route::{Route, is_health_route};
use crate::engine::Failure;
use crate::http::metrics::RouteLabels;
use crate::http::server::compression;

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

    /// `F` is the query of a read, or the body of a write. `V` is the response body.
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
        let respond = move |request| -> BoxFuture<'static, _> {
            Box::pin(async move {
                let (call, form) = Call::open(route, request).await?;
                Ok(handler(call, form).await?.into_response())
            })
        };
        self.add_handler(route, Arc::new(respond));
    }

    /// Not generic, so that axum's code for a route is compiled once and not for each of them.
    fn add_handler(&mut self, route: Route, respond: Handler) {
        let filter = match route.method {
            "POST" => MethodFilter::POST,
            "PATCH" => MethodFilter::PATCH,
            "DELETE" => MethodFilter::DELETE,
            _ => MethodFilter::GET,
        };
        let is_large = route.compressed && !is_health_route(route.path);
        let serve = move |request: Request| async move {
            let catalog = context_of(&request).map(|it| it.target.engine(&it.app).catalog());
            let result = if is_large {
                throttle_and_compress(request, &*respond).await
            } else {
                respond(request).await
            };
            let result = result.map_err(|problem| match catalog {
                Ok(catalog) => problem.worded(catalog.sentences()),
                Err(_) => problem,
            });
            with_route_labels(result.into_response(), route.method, route.path)
        };
        self.mount(route.path, on(filter, serve));
    }

    /// Adds a static file. It has no OpenAPI entry, and ignores the query.
    pub fn add_file(&mut self, path: &'static str, find: fn(&str, &Prefix) -> Option<Response>) {
        let serve = move |request: Request| async move {
            let respond = async |request: Request| {
                find(request.uri().path(), &context_of(&request)?.prefix).ok_or_else(no_route)
            };
            with_route_labels(
                throttle_and_compress(request, respond).await.into_response(),
                "GET",
                path,
            )
        };
        self.mount(path, on(MethodFilter::GET, serve));
    }

    /// Adds a read that makes its own response. It has no OpenAPI entry, and needs no token.
    pub fn add_undocumented(
        &mut self,
        path: &'static str,
        respond: fn(Request) -> BoxFuture<'static, Result<Response, Problem>>,
    ) {
        self.add_handler(Route::get(path, "", ""), Arc::new(respond));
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

/// For a response that may be large: waits for a permit, runs the handler, and compresses the
/// result.
async fn throttle_and_compress<Fut: Future<Output = Result<Response, Problem>>>(
    request: Request,
    respond: impl FnOnce(Request) -> Fut,
) -> Result<Response, Problem> {
    let share = context_of(&request)?.share.clone();
    if !share.throttle_large_response().await {
        return Err(Failure::Busy.into());
    }
    let accepted = compression::accepted(request.headers());
    compression::encode(respond(request).await?, accepted).await
}

fn no_route() -> Problem {
    Problem::new(Code::NotFound, "There is no such route. /docs lists them all.")
}

fn with_route_labels(
    mut response: Response,
    method: &'static str,
    route: &'static str,
) -> Response {
    response.extensions_mut().insert(RouteLabels { method, route });
    response
}
