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
use axum::http::{HeaderMap, Method, Request, Uri};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::FutureExt;
use hyper::body::Incoming;
use tower_service::Service;

use super::caller::{self, Credentials};
use super::code::Code;
use super::connection::Connection;
use super::metrics::Template;
use super::place::{self, Place};
use super::prefix::Prefix;
use super::problem::Problem;
use super::{App, cors, forwarded, input};
use crate::engine::Failure;
use crate::fair::{Client, Share};
use crate::rules::NameKey;
use crate::world::{Caller, Id, ListedWorld, Refusal};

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
    let listed = place::take_name(&head.method, &mut head.uri);
    let door = Door { app, connection, head: &head };
    let credentials = Credentials::of(&head.headers, app.admin.as_ref());
    let (place, known, share) = match listed {
        None => {
            let known = credentials.peek(&app.worlds.home);
            (Place::Home, known, door.share(credentials, known.and_then(Caller::id)))
        }
        Some(name) => {
            if let Ok(name) = &name {
                prefix.extend(&format!("/worlds/{}", name.as_str()));
            }
            Box::pin(door.enter_listed(name, credentials)).await?
        }
    };
    door.admit(&share)?;
    let caller = match known {
        Some(caller) => caller,
        None => caller::look_again(place.engine(app), credentials).await?,
    };
    let is_read = door.is_read();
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

/// No limit holds these back.
pub fn is_health_route(path: &str) -> bool {
    matches!(path, "/healthz" | "/readyz")
}

/// A request that has yet to be let in.
struct Door<'a> {
    app: &'a App,
    connection: &'a Connection,
    head: &'a Parts,
}

impl Door<'_> {
    fn is_read(&self) -> bool {
        matches!(self.head.method, Method::GET | Method::HEAD)
    }

    /// Whose share it comes out of. A token that is not known counts as none.
    fn share(&self, credentials: Credentials, holder: Option<Id>) -> Share {
        let Self { app, connection, head } = self;
        if matches!(credentials, Credentials::Admin) {
            return app.limits.share(Client::ADMIN);
        }
        let address =
            forwarded::address(connection.peer, &head.headers, &app.options.trusted_proxy);
        app.limits.share(Client::new(address, holder))
    }

    fn admit(&self, share: &Share) -> Result<(), Problem> {
        if is_health_route(self.head.uri.path()) { Ok(()) } else { self.charge(share) }
    }

    fn charge(&self, share: &Share) -> Result<(), Problem> {
        if !self.connection.claim(share.client) {
            return Err(Problem::no_room_to_connect());
        }
        share.admit(!self.is_read()).map_err(|wait| {
            let detail = format!(
                "The limit is {} requests a second, and a costly one counts as several. \
                 Wait as Retry-After says.",
                self.app.options.rate_limit
            );
            Problem::new(Code::RateLimited, detail).retry_after(wait)
        })
    }

    /// The world, the caller if they are known at a glance, and their share. Guessing at names and
    /// waking a world are charged to the address, since no player is known yet.
    async fn enter_listed(
        &self,
        name: Result<NameKey, Refusal>,
        credentials: Credentials,
    ) -> Result<(Place, Option<Caller>, Share), Problem> {
        let worlds = &self.app.worlds;
        let charge_the_address = || self.charge(&self.share(credentials, None));
        // The admin's token may have been replaced, so only the list's latest word on that will do.
        let will_do = |listed: &ListedWorld| !credentials.is(&listed.token);
        let listed = match async { worlds.find(&name?, will_do).await }.await {
            Ok(listed) => listed,
            Err(failure) => return charge_the_address().and(Err(failure.into())),
        };
        let (id, is_its_admin) = (listed.id, credentials.is(&listed.token));
        let by_its_admin = is_its_admin.then(|| listed.clone().into());
        let visit = match worlds.visit_if_awake(&listed) {
            Some(visit) => visit,
            None => {
                charge_the_address()?;
                worlds.visit(listed).await?
            }
        };
        let known =
            if is_its_admin { Some(Caller::Admin) } else { credentials.peek(&visit.engine) };
        let holder = if is_its_admin { Some(id) } else { known.and_then(Caller::id) };
        Ok((Place::Listed { visit, by_its_admin }, known, self.share(credentials, holder)))
    }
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
