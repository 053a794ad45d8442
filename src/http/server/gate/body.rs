//! Reading a request's body, within a size limit and a timeout.

use axum::http::header::EXPECT;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method};
use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};

use crate::http::api::problem::{Code, Problem};
use crate::http::server::connection::Connection;
use crate::http::server::timeouts;
use crate::rules::Game;

pub const BODY_BYTES: usize = 64 * 1024;
/// An oversized body is still drained up to this size, because many clients read the response only
/// after sending the whole request.
const DRAINED_BYTES: usize = 8 * 1024 * 1024;

/// Whether the route takes a game or a class list, which the admin may send at [`Game::MAX_BYTES`].
pub fn takes_a_file(head: &Parts) -> bool {
    let path = head.uri.path().trim_end_matches('/');
    match head.method {
        Method::PATCH => path.ends_with("/rules"),
        Method::POST => {
            path == "/worlds"
                || path.ends_with("/players/import")
                || path.ends_with("/rules/preview")
        }
        _ => false,
    }
}

pub async fn read_body(
    connection: &Connection,
    headers: &HeaderMap,
    mut body: Incoming,
    most: usize,
) -> Result<Bytes, Problem> {
    if body.is_end_stream() {
        return Ok(Bytes::new());
    }
    let too_large = || {
        let size = if most == Game::MAX_BYTES { "2 MiB" } else { "64 KiB" };
        Problem::new(Code::BodyTooLarge, format!("A body may be {size} at most."))
    };
    let promised = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    if promised > if headers.contains_key(EXPECT) { most } else { DRAINED_BYTES } {
        return Err(too_large());
    }
    let (mut bytes, mut length) = (Vec::new(), 0);
    let read = async {
        while length <= DRAINED_BYTES && !body.is_end_stream() {
            let Some(frame) = body.frame().await else { break };
            let data = frame?.into_data().unwrap_or_default();
            length += data.len();
            if length <= most {
                bytes.extend_from_slice(&data);
            }
        }
        Ok::<(), hyper::Error>(())
    };
    let read = async {
        tokio::select! {
            biased;
            read = read => read.is_ok(),
            // hyper is not told of the end while a response is owed.
            () = connection.input_ended.cancelled() => false,
        }
    };
    match tokio::time::timeout(timeouts::REQUEST, read).await {
        _ if length.max(promised) > most => Err(too_large()),
        Ok(true) => Ok(bytes.into()),
        Ok(false) => Err(Problem::new(
            Code::MalformedJson,
            "The body was cut short, or its chunks are malformed.",
        )),
        Err(_) => Err(Problem::new(
            Code::RequestTimeout,
            "The request's body did not arrive within 10 seconds.",
        )),
    }
}
