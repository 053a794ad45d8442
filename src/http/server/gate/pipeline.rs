//! The middleware in order: body, request id, CORS, panic handling, admission, route and metrics.

use std::any::Any;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, HttpBody};
use axum::http::header::{
    CACHE_CONTROL, HeaderName, HeaderValue, IF_NONE_MATCH, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, Request, Uri};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use hyper::body::Incoming;
use tower::{Service, ServiceBuilder, ServiceExt};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use super::admission;
use super::body::{BODY_BYTES, read_body, takes_a_file};
use super::forwarded;
use crate::engine::Failure;
use crate::http::api::problem::Problem;
use crate::http::api::request::context::RequestContext;
use crate::http::api::request::prefix::Prefix;
use crate::http::api::routes::no_world_page;
use crate::http::app::App;
use crate::http::metrics::RouteLabels;
use crate::http::server::connection::Connection;
use crate::http::server::cors;
use crate::http::server::static_body;
use crate::rules::Game;
use crate::world::Caller;

const X_REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const NO_STORE: HeaderValue = HeaderValue::from_static("no-store");
const NO_SNIFF: HeaderValue = HeaderValue::from_static("nosniff");
/// A read with a larger response is refused if there is no buffer space to hold it for a slow
/// reader.
const SMALL_RESPONSE: u64 = 32 * 1024;

enum RequestBody {
    Read(Result<Bytes, Problem>),
    /// Its limit depends on who sent it.
    Unread(Incoming),
}

pub async fn handle(
    app: &Arc<App>,
    connection: &Connection,
    request: Request<Incoming>,
) -> Response {
    let (head, body) = request.into_parts();
    // Read the body first, so that the connection can be reused after a refusal.
    let body = match takes_a_file(&head) {
        true => RequestBody::Unread(body),
        false => RequestBody::Read(read_body(connection, &head.headers, body, BODY_BYTES).await),
    };

    let started = Instant::now();
    let request_id = request_id(&head.headers);
    let method = head.method.clone();
    // What follows an escaped `#` may be a recovery link's token.
    let loggable = || head.uri.path().split_inclusive("%23").take(1).collect::<String>();
    let logged = app.options.log_requests.then(loggable);

    let service = ServiceBuilder::new()
        .layer(SetResponseHeaderLayer::if_not_present(CACHE_CONTROL, NO_STORE))
        .layer(SetResponseHeaderLayer::overriding(X_CONTENT_TYPE_OPTIONS, NO_SNIFF))
        .option_layer(cors::applies_to(&head).then_some(&app.cors))
        .layer(CatchPanicLayer::custom(panic_response))
        .service_fn(|request| async {
            Ok::<_, Infallible>(route(app, connection, request).await.into_response())
        });
    let Ok(mut response) = service.oneshot(Request::from_parts(head, body)).await;

    let labels = response.extensions().get::<RouteLabels>().copied().unwrap_or(RouteLabels::NONE);
    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    app.metrics.observe(labels, status, elapsed);
    if logged.is_some() || status == 500 {
        let (id, route) = (request_id.to_str().unwrap_or_default(), labels.route);
        let (path, micros) = (logged.as_deref().unwrap_or(route), elapsed.as_micros() as u64);
        if status == 500 {
            tracing::error!(request_id = id, %method, route, "a request failed");
        } else {
            tracing::info!(request_id = id, %method, path, route, status, micros, "request");
        }
    }
    response.headers_mut().insert(X_REQUEST_ID, request_id);
    response.map(Body::new)
}

fn panic_response(_: Box<dyn Any + Send>) -> Response {
    Problem::from(Failure::Panicked).into_response()
}

async fn route(
    app: &Arc<App>,
    connection: &Connection,
    request: Request<RequestBody>,
) -> Result<Response, Problem> {
    let (mut head, body) = request.into_parts();
    let forwarded = forwarded::prefix(connection.peer, &head.headers, &app.options.trusted_proxy);
    let mut prefix = Prefix::new(forwarded, head.uri.path());
    drop_trailing_slash(&mut head.uri);
    let admitted = admission::admit(app, connection, &mut prefix, &mut head).await;
    // Held until the response is ready, so that only so many large bodies are in memory at once.
    let mut _lease = None;
    let body = match (body, &admitted) {
        (RequestBody::Read(body), _) => body,
        (RequestBody::Unread(body), Ok((_, Caller::Admin, share))) => {
            let size = body.size_hint().upper().unwrap_or(u64::MAX).min(Game::MAX_BYTES as u64);
            _lease = Some(share.reserve_buffer(size, &connection.evicted).ok_or(Failure::Busy)?);
            read_body(connection, &head.headers, body, Game::MAX_BYTES).await
        }
        (RequestBody::Unread(body), _) => {
            read_body(connection, &head.headers, body, BODY_BYTES).await
        }
    };
    let (target, caller, share) = match admitted {
        Err(problem) if problem.is_no_such_world() => return no_world_page(&head).ok_or(problem),
        admitted => admitted?,
    };
    let is_read = admission::is_read(&head);
    let if_none_match = head.headers.get(IF_NONE_MATCH).cloned();
    let input_ended = connection.input_ended.clone();
    let context = RequestContext {
        app: app.clone(),
        target,
        caller,
        share: share.clone(),
        prefix,
        body,
        input_ended,
    };
    head.extensions.insert(context);
    let Ok(mut response) = app.router.clone().call(Request::from_parts(head, Body::empty())).await;
    if let Some(if_none_match) = if_none_match {
        static_body::revalidate(&mut response, &if_none_match);
    }
    let size = response.body().size_hint().lower();
    if is_read && size > SMALL_RESPONSE && share.reserve_buffer(size, &connection.evicted).is_none()
    {
        return Err(Problem::unavailable("Too many answers wait to be read. Read those first."));
    }
    Ok(response)
}

/// The request's `X-Request-Id` if it is safe to log, and otherwise a random one.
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

/// tower-http's layer would also drop leading slashes, and let `//metrics` past a proxy's rule.
fn drop_trailing_slash(uri: &mut Uri) {
    let path = uri.path().trim_end_matches('/');
    if !path.is_empty() && path.len() < uri.path().len() {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(trimmed) = format!("{path}{query}").parse() {
            *uri = trimmed;
        }
    }
}
