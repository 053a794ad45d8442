//! Every error, as an RFC 9457 problem document.

use std::time::Duration;

use axum::http::header::{self, HeaderValue};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::code::Code;
use crate::engine::Failure;
use crate::rules::{Fault, Messages};
use crate::view;
use crate::world::{Id, Refusal, Time};

const MEDIA_TYPE: &str = "application/problem+json";

#[derive(Clone)]
pub struct Problem(Box<Document>);

/// An error, as RFC 9457 gives it.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct Document {
    /// Always `about:blank`: `code` tells errors apart.
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// The cause and, where there is one, the way out. For people: it may be reworded.
    detail: String,
    code: Code,
    /// With `invalid_field` and `over_budget`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<FieldError>,
    /// The one party that a refusal is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    subject: Option<view::Ref>,
    /// With `duplicate_*`: what is there already.
    #[serde(skip_serializing_if = "Option::is_none")]
    existing: Option<Id>,
    /// With `cooldown`.
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_at: Option<Time>,
    /// With `invalid_choice`: the legal choices.
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<String>>,
    /// With `malformed_json`.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// With `malformed_json`.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip)]
    retry_after: Option<u64>,
    /// Until it has been put into words, as `detail`.
    #[serde(skip)]
    refusal: Option<Refusal>,
}

/// What is wrong with one field.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct FieldError {
    /// A JSON Pointer into the body, such as `/skills/spear`.
    pub pointer: String,
    pub detail: String,
}

impl From<&Fault> for FieldError {
    fn from(fault: &Fault) -> Self {
        if fault.line > 0 {
            return Self { pointer: "/file".into(), detail: format!("is refused at {fault}") };
        }
        let Fault { key, message, .. } = fault;
        let detail = message.strip_prefix(&format!("{key} ")).map(String::from);
        Self {
            pointer: format!("/{}", key.replace('~', "~0").replace('/', "~1").replace('.', "/")),
            detail: detail.unwrap_or_else(|| format!("is refused: {message}")),
        }
    }
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        Self(Box::new(Document {
            r#type: "about:blank",
            title: code.status().canonical_reason().unwrap_or_default(),
            status: code.status().as_u16(),
            detail: detail.into(),
            code,
            errors: Vec::new(),
            subject: None,
            existing: None,
            retry_at: None,
            options: None,
            line: None,
            column: None,
            retry_after: None,
            refusal: None,
        }))
    }

    pub fn unavailable(detail: &str) -> Self {
        Self::new(Code::Unavailable, detail).retry_after(Duration::from_secs(1))
    }

    pub fn too_many_connections() -> Self {
        Self::unavailable("The server has as many connections as it allows. Try again shortly.")
    }

    pub fn malformed(why: impl std::fmt::Display, line: usize, column: usize) -> Self {
        let detail = format!("The body is not JSON, at line {line} column {column}: {why}.");
        let mut problem = Self::new(Code::MalformedJson, detail);
        problem.0.line = Some(line);
        problem.0.column = Some(column);
        problem
    }

    /// Errors in a body's fields, or in the query's parameters.
    pub fn of_fields(code: Code, errors: Vec<FieldError>) -> Self {
        let sentences =
            errors.iter().map(|FieldError { pointer, detail }| match pointer.strip_prefix('/') {
                Some(path) => format!("`{}` {detail}.", path.replace('/', ".").escape_debug()),
                None => format!("The body {detail}."),
            });
        let mut problem = Self::new(code, sentences.collect::<Vec<_>>().join(" "));
        if code == Code::InvalidField {
            problem.0.errors = errors;
        }
        problem
    }

    /// Rounded up, so that waiting that long is always enough.
    pub fn retry_after(mut self, wait: Duration) -> Self {
        self.0.retry_after =
            Some(wait.as_secs() + u64::from(wait.subsec_nanos() > 0 || wait.is_zero()));
        self
    }

    /// Sets `Retry-After` from `retry_at`. `now` is the world's time, which may differ from the
    /// clock.
    pub fn with_retry_after_from(self, now: Time) -> Self {
        match self.0.retry_at {
            Some(at) => self.retry_after(now.until(at)),
            None => self,
        }
    }

    /// Whether the challenge or battle in the path may be one that has ended.
    pub fn is_not_live(&self) -> bool {
        matches!(self.0.refusal, Some(Refusal::NotLive(_)))
    }

    pub fn is_no_such_world(&self) -> bool {
        matches!(self.0.refusal, Some(Refusal::NoSuchWorld))
    }

    pub fn is_world_closed(&self) -> bool {
        matches!(self.0.refusal, Some(Refusal::WorldClosed))
    }

    /// Gives a refusal its `detail`, in the words of a world's game.
    pub fn worded(mut self, messages: &Messages) -> Self {
        let Some(refusal) = self.0.refusal.take() else { return self };
        self.0.detail = refusal.detail(messages);
        if let Refusal::OverBudget(budget) = refusal {
            let (pointer, detail) = (budget.pointer().into(), self.0.detail.clone());
            self.0.errors = vec![FieldError { pointer, detail }];
        }
        self
    }

    /// A complete HTTP response as bytes, for a connection that hyper is not serving.
    pub fn to_raw_response(&self) -> Vec<u8> {
        let (Document { status, title, retry_after, .. }, body) =
            (&*self.0, view::to_json(&self.0));
        let retry =
            retry_after.map(|seconds| format!("retry-after: {seconds}\r\n")).unwrap_or_default();
        let head = format!(
            "HTTP/1.1 {status} {title}\r\ncontent-type: {MEDIA_TYPE}\r\ncontent-length: {}\r\n{retry}\
             access-control-allow-origin: *\r\naccess-control-expose-headers: Retry-After\r\n\
             cache-control: no-store\r\nconnection: close\r\n\r\n",
            body.len()
        );
        [head.into_bytes(), body].concat()
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        // A request that was refused before it reached a world has no game to take words from.
        let Self(document) = self.worded(Messages::english());
        let code = document.code;
        let media_type = [(header::CONTENT_TYPE, MEDIA_TYPE)];
        let mut response = (code.status(), media_type, view::to_json(&document)).into_response();
        let headers = response.headers_mut();
        headers.extend(
            document.retry_after.map(|seconds| (header::RETRY_AFTER, HeaderValue::from(seconds))),
        );
        headers.extend(match code {
            Code::Unauthorized => Some((
                header::WWW_AUTHENTICATE,
                HeaderValue::from_static("Bearer realm=\"tiltyard\""),
            )),
            // The rest of the body may still be on its way.
            Code::RequestTimeout | Code::BodyTooLarge => {
                Some((header::CONNECTION, HeaderValue::from_static("close")))
            }
            _ => None,
        });
        response
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let code = Code::from(&refusal);
        if let Refusal::InvalidField { pointer, detail } = refusal {
            return Self::of_fields(code, vec![FieldError { pointer, detail }]);
        }
        if let Refusal::InvalidGame(faults) = refusal {
            return Self::of_fields(code, faults.iter().map(FieldError::from).collect());
        }
        let mut problem = Self::new(code, "");
        problem.0.subject = refusal.subject().map(view::Ref::from);
        problem.0.existing = refusal.existing();
        problem.0.retry_at = refusal.retry_at();
        if let Refusal::InvalidChoice(choices, _) = &refusal {
            problem.0.options = Some(choices.split_terminator(", ").map(String::from).collect());
        }
        problem.0.refusal = Some(refusal);
        problem
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(refusal) => refusal.into(),
            Failure::KeyReused => Self::new(
                Code::IdempotencyKeyReused,
                "This Idempotency-Key was used for another request in the last 24 hours. Send a new key.",
            ),
            Failure::Busy => {
                Self::unavailable("The server is too busy, and did nothing. Try again shortly.")
            }
            Failure::Unavailable => Self::unavailable(
                "The store is not working just now. A write may or may not have happened: \
                 it is safe to repeat with its Idempotency-Key.",
            ),
            Failure::Panicked => Self::new(
                Code::InternalError,
                "The server has a fault. Please report it, with this answer's X-Request-Id.",
            ),
        }
    }
}
