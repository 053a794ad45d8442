//! A handler's successful response.

use std::marker::PhantomData;

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::problem::Problem;
use crate::engine::WorldVersion;
use crate::view;

/// A response whose body is a `V`. The type gives the route its OpenAPI schema.
pub struct ApiResponse<V>(Response, PhantomData<fn() -> V>);

pub type ApiResult<V> = Result<ApiResponse<V>, Problem>;

pub(super) const JSON: HeaderValue = HeaderValue::from_static("application/json");

impl<V> ApiResponse<V> {
    pub fn json(view: &V) -> Self
    where
        V: Serialize,
    {
        Self::of(StatusCode::OK, Some(JSON), view::to_json(view))
    }

    pub fn with_status(mut self, status: StatusCode) -> Self {
        *self.0.status_mut() = status;
        self
    }

    pub fn text(media_type: &'static str, body: impl Into<Body>) -> Self {
        Self::of(StatusCode::OK, Some(HeaderValue::from_static(media_type)), body)
    }

    pub fn raw(response: Response) -> Self {
        Self(response, PhantomData)
    }

    pub(super) fn of(
        status: StatusCode,
        media_type: Option<HeaderValue>,
        body: impl Into<Body>,
    ) -> Self {
        let mut response = Response::new(body.into());
        *response.status_mut() = status;
        // Leave room for the headers that the gate adds.
        *response.headers_mut() = HeaderMap::with_capacity(12);
        response.headers_mut().extend(media_type.map(|it| (header::CONTENT_TYPE, it)));
        Self::raw(response)
    }

    pub fn with_version(mut self, WorldVersion { world_id, epoch, seq }: WorldVersion) -> Self {
        self.set(const { HeaderName::from_static("world-epoch") }, epoch);
        self.set(const { HeaderName::from_static("world-seq") }, seq);
        let mut buffer = uuid::Uuid::encode_buffer();
        self.set(
            const { HeaderName::from_static("world-id") },
            &*world_id.hyphenated().encode_lower(&mut buffer),
        );
        self
    }

    /// Ignores an invalid value. Values come from the server, never from a user's text.
    pub fn set(&mut self, name: HeaderName, value: impl TryInto<HeaderValue>) {
        if let Ok(value) = value.try_into() {
            self.0.headers_mut().insert(name, value);
        }
    }
}

impl<V> IntoResponse for ApiResponse<V> {
    fn into_response(self) -> Response {
        self.0
    }
}
