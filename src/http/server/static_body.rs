//! A response body that never changes, such as a web asset. It has an `ETag`, and is compressed
//! once.

use std::sync::Arc;

use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, ETAG};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use tokio::sync::OnceCell;

#[derive(Clone)]
pub struct StaticBody {
    pub plain: Bytes,
    pub gzipped: Arc<OnceCell<Bytes>>,
    tag: String,
}

impl StaticBody {
    pub fn new(plain: impl Into<Bytes>) -> Self {
        let plain = plain.into();
        let tag = format!("\"{:x}-{:x}\"", plain.len(), crc32fast::hash(&plain));
        Self { plain, gzipped: Arc::default(), tag }
    }

    pub fn response(&self, media_type: &str) -> Response {
        // Weak, since the plain and the compressed body share it.
        let etag = format!("W/{}", self.tag);
        let headers = [(CONTENT_TYPE, media_type), (CACHE_CONTROL, "no-cache"), (ETAG, &etag)];
        let mut response = (headers, self.plain.clone()).into_response();
        response.extensions_mut().insert(self.clone());
        response
    }
}

/// Turns the response into a 304 if its body is static and `If-None-Match` has its tag.
pub fn revalidate(response: &mut Response, if_none_match: &HeaderValue) {
    let Some(body) = response.extensions().get::<StaticBody>() else { return };
    let mut known = if_none_match.to_str().unwrap_or_default().split(',').map(str::trim);
    if known.any(|tag| tag == "*" || tag.trim_start_matches("W/") == body.tag) {
        *response.status_mut() = StatusCode::NOT_MODIFIED;
        *response.body_mut() = Body::empty();
        for name in [CONTENT_TYPE, CONTENT_LENGTH, CONTENT_ENCODING] {
            response.headers_mut().remove(name);
        }
    }
}
