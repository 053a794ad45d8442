//! Reading a request's body, within a size limit and a timeout.

use axum::http::HeaderMap;
use axum::http::header::EXPECT;
use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};

use crate::http::api::problem::{Code, Problem};
use crate::http::server::timeouts;

const BODY_BYTES: usize = 64 * 1024;
/// An oversized body is still drained up to this size, because many clients read the response only
/// after sending the whole request.
const DRAINED_BYTES: usize = 8 * 1024 * 1024;

pub async fn read_body(headers: &HeaderMap, mut body: Incoming) -> Result<Bytes, Problem> {
    if body.is_end_stream() {
        return Ok(Bytes::new());
    }
    let too_large = || Problem::new(Code::BodyTooLarge, "A body may be 64 KiB at most.");
    let promised = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    if promised > if headers.contains_key(EXPECT) { BODY_BYTES } else { DRAINED_BYTES } {
        return Err(too_large());
    }
    let (mut bytes, mut length) = (Vec::new(), 0);
    let read = async {
        while length <= DRAINED_BYTES && !body.is_end_stream() {
            let Some(frame) = body.frame().await else { break };
            let data = frame?.into_data().unwrap_or_default();
            length += data.len();
            if length <= BODY_BYTES {
                bytes.extend_from_slice(&data);
            }
        }
        Ok::<(), hyper::Error>(())
    };
    match tokio::time::timeout(timeouts::REQUEST, read).await {
        _ if length.max(promised) > BODY_BYTES => Err(too_large()),
        Ok(Ok(())) => Ok(bytes.into()),
        Ok(Err(_)) => Err(Problem::new(
            Code::MalformedJson,
            "The body was cut short, or its chunks are malformed.",
        )),
        Err(_) => Err(Problem::new(
            Code::RequestTimeout,
            "The request's body did not arrive within 10 seconds.",
        )),
    }
}
