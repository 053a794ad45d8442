//! Pages on other origins.

use axum::http::header::{self, HeaderValue};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use super::code::Code;
use super::problem::Problem;

/// By name, since a `*` would not cover `Authorization`.
const ALLOWED: &str =
    "Authorization, Content-Type, Idempotency-Key, Act-As, Last-Event-ID, X-Request-Id";
const EXPOSED: &str = "World-Seq, World-Id, World-Epoch, Location, Idempotent-Replayed, \
                       Retry-After, WWW-Authenticate, Allow, X-Request-Id";

/// Reads `--cors-origin`, into the spelling that a browser sends.
pub fn origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let bare = |uri: Uri| uri.scheme().is_some() && uri.path() == "/" && uri.query().is_none();
    if text != "*" && !text.parse().is_ok_and(bare) {
        return Err("expected a scheme and a host with no path, such as https://game.example");
    }
    let default_port = if text.starts_with("https:") { ":443" } else { ":80" };
    Ok(text.strip_suffix(default_port).unwrap_or(&text).to_owned())
}

/// Which page may read an answer.
pub enum AllowedOrigin {
    Anyone,
    Only(Option<HeaderValue>),
}

impl AllowedOrigin {
    pub fn to(allowed: &[String], request: &HeaderMap) -> Self {
        if allowed.is_empty() || allowed.iter().any(|origin| origin == "*") {
            return Self::Anyone;
        }
        let listed = |origin: &&HeaderValue| {
            allowed.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(origin.as_bytes()))
        };
        Self::Only(request.get(header::ORIGIN).filter(listed).cloned())
    }

    pub fn add_to(self, response: &mut HeaderMap) {
        let origin = match self {
            Self::Anyone => Some(const { HeaderValue::from_static("*") }),
            Self::Only(origin) => {
                response.append(header::VARY, HeaderValue::from_static("Origin"));
                origin
            }
        };
        if let Some(origin) = origin {
            response.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            response.insert(
                header::ACCESS_CONTROL_EXPOSE_HEADERS,
                const { HeaderValue::from_static(EXPOSED) },
            );
        }
    }
}

/// A browser sends a simple POST without asking first, so hiding the answer would not stop it.
pub fn check_write(allowed: &[String], request: &HeaderMap) -> Result<(), Problem> {
    let (AllowedOrigin::Only(None), Some(origin)) =
        (AllowedOrigin::to(allowed, request), request.get(header::ORIGIN))
    else {
        return Ok(());
    };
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

pub fn is_preflight(head: &Parts) -> bool {
    head.method == Method::OPTIONS
        && head.headers.contains_key(header::ACCESS_CONTROL_REQUEST_METHOD)
}

/// The same for every path, so that a page can read a 404 or a 429 too.
pub fn preflight() -> Response {
    let headers = [
        (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD, POST, PATCH, DELETE"),
        (header::ACCESS_CONTROL_ALLOW_HEADERS, ALLOWED),
        (header::ACCESS_CONTROL_MAX_AGE, "7200"),
    ];
    (StatusCode::NO_CONTENT, headers).into_response()
}
