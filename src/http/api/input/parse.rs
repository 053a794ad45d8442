//! Reading a header, and filling a form from a query or a body.

use std::collections::BTreeMap;
use std::fmt::Display;

use axum::http::header::AsHeaderName;
use axum::http::{HeaderMap, HeaderValue};

use super::{Form, Json};
use crate::http::api::problem::{Code, Problem};
use crate::rules::Catalog;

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

pub fn query<F: Form>(query: Option<&str>, catalog: &Catalog) -> Result<F, Problem> {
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
    F::read(&json, catalog).map_err(|errors| Problem::of_fields(Code::InvalidQuery, errors))
}

pub fn body<F: Form>(json: &Json, catalog: &Catalog) -> Result<F, Problem> {
    F::read(json, catalog).map_err(|errors| Problem::of_fields(Code::InvalidField, errors))
}
