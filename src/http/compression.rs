//! gzip, for those who accept it. An answer is compressed whole, so its size is known and bounded.

use std::io::Write;
use std::sync::{Arc, OnceLock};

use axum::body::{Body, HttpBody};
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, HeaderValue, VARY};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::problem::Problem;
use crate::engine::Failure;

const WORTH_COMPRESSING: u64 = 2_048;

/// A body that never changes, and so is compressed once.
#[derive(Clone)]
pub struct Fixed {
    plain: Bytes,
    gzipped: Arc<OnceLock<Bytes>>,
}

impl Fixed {
    pub fn new(plain: impl Into<Bytes>) -> Self {
        Self { plain: plain.into(), gzipped: Arc::default() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.plain
    }

    pub fn response(&self, media_type: &'static str) -> Response {
        let mut response = ([(CONTENT_TYPE, media_type)], self.plain.clone()).into_response();
        response.extensions_mut().insert(self.clone());
        response
    }
}

/// A client that rules out every coding is answered as if it had named none, as RFC 9110 allows.
pub fn accepts_gzip(headers: &HeaderMap) -> bool {
    let weight_of = |wanted: &str| {
        let lines = headers.get_all(ACCEPT_ENCODING).iter().filter_map(|it| it.to_str().ok());
        lines.flat_map(|line| line.split(',')).find_map(|choice| {
            let (coding, weight) = choice.split_once(';').unwrap_or((choice, "q=1"));
            let weight = || weight.split_once('=')?.1.trim().parse::<f32>().ok();
            coding.trim().eq_ignore_ascii_case(wanted).then(weight)?
        })
    };
    let gzip = ["gzip", "x-gzip", "*"].into_iter().find_map(weight_of).unwrap_or(0.0);
    gzip > 0.0 && gzip >= weight_of("identity").unwrap_or(0.0)
}

pub async fn encode(mut response: Response, gzip_accepted: bool) -> Result<Response, Problem> {
    if response.body().size_hint().exact().is_none_or(|size| size < WORTH_COMPRESSING) {
        return Ok(response);
    }
    response.headers_mut().append(VARY, HeaderValue::from_static("accept-encoding"));
    if !gzip_accepted {
        return Ok(response);
    }
    let (mut head, body) = response.into_parts();
    let plain = axum::body::to_bytes(body, usize::MAX).await.map_err(|_| Failure::Panicked)?;
    let gzipped = match head.extensions.get::<Fixed>() {
        Some(fixed) => fixed.gzipped.get_or_init(|| gzip(&plain)).clone(),
        None => gzip(&plain),
    };
    head.headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    Ok(Response::from_parts(head, Body::from(gzipped)))
}

fn gzip(plain: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(plain).and_then(|()| encoder.finish()).expect("a Vec takes any bytes").into()
}
