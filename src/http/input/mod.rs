//! Input as people send it: bodies, queries and headers. Past here, nothing is checked twice.

mod fields;
mod form;
mod json;

use std::collections::BTreeMap;
use std::fmt::Display;

use axum::http::header::{AsHeaderName, EXPECT};
use axum::http::{HeaderMap, HeaderValue};
use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};

pub use fields::{Adult, Array, Clearable, Funded, Limit, List, Reason, Whole};
pub(crate) use form::form;
pub use form::{Faults, Field, Fields, Form, Nothing, fault, object_schema};
pub use json::Json;

use super::code::Code;
use super::deadlines;
use super::problem::Problem;

const BODY_BYTES: usize = 64 * 1024;
/// A body that is too large is still read this far, since many clients listen only once it is sent.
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
    match tokio::time::timeout(deadlines::REQUEST, read).await {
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

/// A header that may be sent once, as text.
pub fn header(
    headers: &HeaderMap,
    name: impl AsHeaderName + Display + Clone,
) -> Result<Option<&str>, Problem> {
    let refuse = |why| Problem::new(Code::InvalidHeader, format!("The {name} header {why}."));
    let mut values = headers.get_all(name.clone()).into_iter().map(HeaderValue::as_bytes);
    match (values.next(), values.next()) {
        (None, _) => Ok(None),
        (Some(value), None) => str::from_utf8(value).map(Some).map_err(|_| refuse("is not UTF-8")),
        (Some(_), Some(_)) => Err(refuse("may be sent only once")),
    }
}

pub fn query<F: Form>(query: Option<&str>) -> Result<F, Problem> {
    let (mut lists, mut fields) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (name, value) in form_urlencoded::parse(query.unwrap_or_default().as_bytes()) {
        if F::is_list(&name) {
            lists.entry(name).or_default().push(value);
        } else {
            fields.push((name, Json::Parameter(value)));
        }
    }
    fields
        .extend(lists.into_iter().map(|(name, all)| (name, Json::Parameter(all.join(",").into()))));
    let json = Json::Object(fields);
    F::read(&json).map_err(|faults| Problem::of_fields(Code::InvalidQuery, faults))
}

pub fn body<F: Form>(json: &Json) -> Result<F, Problem> {
    F::read(json).map_err(|faults| Problem::of_fields(Code::InvalidField, faults))
}
