//! gzip, for clients that accept it.

use std::convert::Infallible;
use std::future::{Ready, ready};

use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, HeaderMap};
use axum::response::Response;
use tower::{ServiceExt, service_fn};
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{Compression, CompressionLevel};

use super::static_body::StaticBody;
use crate::engine::Failure;
use crate::http::api::problem::Problem;

/// The part of a request's headers that [`encode`] needs.
pub fn accepted(request: &HeaderMap) -> HeaderMap {
    request.get_all(ACCEPT_ENCODING).iter().map(|value| (ACCEPT_ENCODING, value.clone())).collect()
}

/// Compresses the whole body at once, so that its size can be counted against the buffer limit and
/// a slow reader does not keep an encoder alive.
pub async fn encode(response: Response, accepted: HeaderMap) -> Result<Response, Problem> {
    let status = response.status();
    let mut request = Request::new(response);
    *request.headers_mut() = accepted;
    let gzip = Compression::new(service_fn(respond_with_body)).quality(CompressionLevel::Fastest);
    let Ok(response) = gzip.compress_when(SizeAbove::new(2_048)).oneshot(request).await;

    let (mut head, mut body) = response.map(Body::new).into_parts();
    // A client that rules out every coding gets the plain body and not a 406, as RFC 9110 allows.
    head.status = status;
    if head.headers.contains_key(CONTENT_ENCODING) {
        let compress = || to_bytes(body, usize::MAX);
        let gzipped = match head.extensions.get::<StaticBody>() {
            Some(cached) => cached.gzipped.get_or_try_init(compress).await.cloned(),
            None => compress().await,
        };
        body = gzipped.map_err(|_| Failure::Panicked)?.into();
    }
    Ok(Response::from_parts(head, body))
}

/// tower-http compresses what a service returns, so this one returns the response that it is handed.
/// As an async closure, it crashes incremental builds with Rust 1.95.
fn respond_with_body(request: Request<Response>) -> Ready<Result<Response, Infallible>> {
    ready(Ok(request.into_body()))
}
