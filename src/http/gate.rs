//! What every request passes on its way in and out.
//!
//! It is one function and not a stack of layers, since each layer costs every request a boxed
//! future, and since the order of the checks is part of the contract.

use std::net::IpAddr;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use axum::body::Body;
use axum::http::header::{HeaderName, HeaderValue, X_CONTENT_TYPE_OPTIONS};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Request, Uri};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::FutureExt;
use hyper::body::Incoming;
use tower_service::Service;

use super::caller::{self, Credentials};
use super::metrics::Template;
use super::problem::Problem;
use super::{App, cors, input, rate_limit};
use crate::engine::Failure;
use crate::world::Caller;

const X_REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// What the gate learned, for the route.
#[derive(Clone)]
pub struct RequestContext {
    pub app: Arc<App>,
    pub caller: Caller,
    /// A fault in it is for the route to report, since an unknown route comes first.
    pub body: Result<Bytes, Problem>,
}

pub async fn answer(app: &Arc<App>, peer: IpAddr, request: Request<Incoming>) -> Response {
    let (mut head, body) = request.into_parts();
    // Always read, so that a refusal leaves the connection fit for the next request.
    let body = input::read_body(&head.headers, body).await;

    let started = Instant::now();
    let request_id = request_id(&head.headers);
    let cors = cors::AllowedOrigin::to(&app.options.cors_origin, &head.headers);
    let method = head.method.clone();
    drop_trailing_slash(&mut head.uri);
    let logged = app.options.log_requests.then(|| head.uri.path().to_owned());

    let mut response = if cors::is_preflight(&head) {
        cors::preflight()
    } else {
        let routed = AssertUnwindSafe(route(app, peer, head, body)).catch_unwind().await;
        routed.unwrap_or_else(|_| Err(Failure::Panicked.into())).into_response()
    };

    let template = response.extensions().get::<Template>().copied().unwrap_or(Template::NONE);
    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    app.metrics.observe(template, status, elapsed);
    if logged.is_some() || status == 500 {
        let (id, route) = (request_id.to_str().unwrap_or_default(), template.route);
        let (path, micros) = (logged.as_deref().unwrap_or(route), elapsed.as_micros() as u64);
        if status == 500 {
            tracing::error!(request_id = id, %method, route, "a request failed");
        } else {
            tracing::info!(request_id = id, %method, path, route, status, micros, "request");
        }
    }
    let headers = response.headers_mut();
    cors.add_to(headers);
    headers.insert(X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    headers.insert(X_REQUEST_ID, request_id);
    response
}

async fn route(
    app: &Arc<App>,
    peer: IpAddr,
    mut head: Parts,
    body: Result<Bytes, Problem>,
) -> Result<Response, Problem> {
    let credentials = Credentials::of(&head.headers, app.admin.as_ref());
    let known = credentials.peek(&app.engine);
    if !matches!(head.uri.path(), "/healthz" | "/readyz") {
        let address =
            || rate_limit::client_address(peer, &head.headers, &app.options.trusted_proxy);
        app.rate_limit.charge(known, address)?;
    }
    let caller = match known {
        Some(caller) => caller,
        None => caller::look_again(&app.engine, credentials).await?,
    };
    head.extensions.insert(RequestContext { app: app.clone(), caller, body });
    let Ok(response) = app.router.clone().call(Request::from_parts(head, Body::empty())).await;
    Ok(response)
}

/// The client's or the proxy's own, if it is safe to log, and otherwise a new one.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |id: &&HeaderValue| {
        (1..=64).contains(&id.len())
            && id
                .as_bytes()
                .iter()
                .all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte))
    };
    let fresh = || HeaderValue::from(rand::random::<u64>() | 1 << 63);
    headers.get(X_REQUEST_ID).filter(is_plain).cloned().unwrap_or_else(fresh)
}

fn drop_trailing_slash(uri: &mut Uri) {
    let path = uri.path().trim_end_matches('/');
    if !path.is_empty() && path.len() < uri.path().len() {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(trimmed) = format!("{path}{query}").parse() {
            *uri = trimmed;
        }
    }
}
