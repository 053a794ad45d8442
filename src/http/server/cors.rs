//! CORS: which origins may call the API from a browser.

use std::time::Duration;

use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, Uri};
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::http::api::problem::{Code, Problem};

/// Listed by name, because `*` does not cover `Authorization`.
const ALLOWED: [&str; 6] =
    ["authorization", "content-type", "idempotency-key", "act-as", "last-event-id", "x-request-id"];
const EXPOSED: [&str; 11] = [
    "world-seq",
    "world-id",
    "world-epoch",
    "location",
    "idempotent-replayed",
    "retry-after",
    "www-authenticate",
    "allow",
    "x-request-id",
    "date",
    "content-disposition",
];

/// Parses `--cors-origin`, and normalizes it to the form that a browser sends.
pub fn origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let bare = |uri: Uri| uri.scheme().is_some() && uri.path() == "/" && uri.query().is_none();
    if text != "*" && !text.parse().is_ok_and(bare) {
        return Err("expected a scheme and a host with no path, such as https://game.example");
    }
    let default_port = if text.starts_with("https:") { ":443" } else { ":80" };
    Ok(text.strip_suffix(default_port).unwrap_or(&text).to_owned())
}

/// The layer answers preflights on any path, so that a page can also read a 404 or a 429.
pub fn layer(allowed: &[String]) -> CorsLayer {
    let origins = if allows_any(allowed) {
        AllowOrigin::any()
    } else {
        AllowOrigin::list(allowed.iter().filter_map(|origin| origin.parse().ok()))
    };
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::GET, Method::HEAD, Method::POST, Method::PATCH, Method::DELETE])
        .allow_headers(ALLOWED.map(HeaderName::from_static))
        .expose_headers(EXPOSED.map(HeaderName::from_static))
        .max_age(Duration::from_secs(7_200))
}

/// The layer treats every `OPTIONS` as a preflight. Any other `OPTIONS` must skip it, to get a 405.
pub fn applies_to(head: &Parts) -> bool {
    head.method != Method::OPTIONS
        || head.headers.contains_key(header::ACCESS_CONTROL_REQUEST_METHOD)
}

fn allows_any(allowed: &[String]) -> bool {
    allowed.is_empty() || allowed.iter().any(|origin| origin == "*")
}

/// Refuses a write from an origin that is not allowed. Browsers send a simple POST with no
/// preflight, so CORS headers alone would hide the response but not prevent the write.
pub fn check_write(allowed: &[String], request: &HeaderMap) -> Result<(), Problem> {
    let Some(origin) = request.get(header::ORIGIN) else { return Ok(()) };
    if allows_any(allowed)
        || allowed.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(origin.as_bytes()))
    {
        return Ok(());
    }
    let authority = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    let host = request.get(header::HOST).map(HeaderValue::as_bytes);
    // A proxy may have rewritten Host. A page cannot set Sec-Fetch-Site: its browser does.
    let own =
        authority.zip(host).is_some_and(|((_, it), host)| it.as_bytes().eq_ignore_ascii_case(host))
            || request.get("sec-fetch-site").is_some_and(|site| site == "same-origin");
    let detail =
        "Pages on this Origin may not write here. The server's --cors-origin lists those that may.";
    if own { Ok(()) } else { Err(Problem::new(Code::Forbidden, detail)) }
}
