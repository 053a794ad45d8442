//! What every request passes on its way in and out.
//!
//! It is one function and not a stack of layers, since each layer costs every request a boxed
//! future, and since the order of the checks is part of the contract.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, HttpBody};
use axum::http::header::{CACHE_CONTROL, HeaderName, HeaderValue, X_CONTENT_TYPE_OPTIONS};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Request, Uri};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::FutureExt;
use hyper::body::Incoming;
use tower_service::Service;

use super::connection::Connection;
use super::metrics::Template;
use super::place::Place;
use super::prefix::Prefix;
use super::problem::Problem;
use super::{App, admission, cors, forwarded, input};
use crate::engine::Failure;
use crate::fair::Share;
use crate::world::Caller;

const X_REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// A read whose answer is larger is refused if there would be no room to keep it for a slow reader.
const SMALL_ANSWER: u64 = 32 * 1024;

/// What the gate learned, for the route.
#[derive(Clone)]
pub struct RequestContext {
    pub app: Arc<App>,
    pub place: Place,
    pub caller: Caller,
    pub share: Share,
    pub prefix: Prefix,
    /// A fault in it is for the route to report, since an unknown route comes first.
    pub body: Result<Bytes, Problem>,
}

pub async fn answer(
    app: &Arc<App>,
    connection: &Connection,
    request: Request<Incoming>,
) -> Response {
    let (mut head, body) = request.into_parts();
    // Always read, so that a refusal leaves the connection fit for the next request.
    let body = input::read_body(&head.headers, body).await;

    let started = Instant::now();
    let request_id = request_id(&head.headers);
    let cors = cors::AllowedOrigin::to(&app.options.cors_origin, &head.headers);
    let method = head.method.clone();
    let forwarded = forwarded::prefix(connection.peer, &head.headers, &app.options.trusted_proxy);
    let prefix = Prefix::new(forwarded, head.uri.path());
    drop_trailing_slash(&mut head.uri);
    let logged = app.options.log_requests.then(|| head.uri.path().to_owned());

    let mut response = if cors::is_preflight(&head) {
        cors::preflight()
    } else {
        let routed =
            AssertUnwindSafe(route(app, connection, prefix, head, body)).catch_unwind().await;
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
    headers.entry(CACHE_CONTROL).or_insert(const { HeaderValue::from_static("no-store") });
    headers.insert(X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    headers.insert(X_REQUEST_ID, request_id);
    response
}

async fn route(
    app: &Arc<App>,
    connection: &Connection,
    mut prefix: Prefix,
    mut head: Parts,
    body: Result<Bytes, Problem>,
) -> Result<Response, Problem> {
    let (place, caller, share) = admission::admit(app, connection, &mut prefix, &mut head).await?;
    let is_read = admission::is_read(&head);
    let context =
        RequestContext { app: app.clone(), place, caller, share: share.clone(), prefix, body };
    head.extensions.insert(context);
    let Ok(response) = app.router.clone().call(Request::from_parts(head, Body::empty())).await;
    let size = response.body().size_hint().lower();
    if is_read && size > SMALL_ANSWER && share.buffer(size, &connection.evicted).is_none() {
        return Err(Problem::unavailable("Too many answers wait to be read. Read those first."));
    }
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
