//! Ways to look at answers, and to be sure that a refusal changed nothing.

use std::sync::Barrier;
use std::thread;

use jiff::Timestamp;
use serde_json::Value;

use super::{Answer, Server};

/// Asserts that a value has these fields, whatever others it has.
macro_rules! assert_has {
    ($actual:expr, $($expected:tt)+) => {{
        let (actual, expected) = (&$actual, serde_json::json!($($expected)+));
        assert!($crate::support::holds(actual, &expected), "expected {expected}\n      in {actual}");
    }};
}
pub(crate) use assert_has;

/// Whether `actual` is `expected`, but for fields that `expected` leaves out. Missing is not null.
pub fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(key, value)| actual.get(key).is_some_and(|it| holds(it, value)))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, e)| holds(a, e))
        }
        _ => actual == expected,
    }
}

/// An answer as an event or a contest would hold it.
pub fn without_metadata(mut value: Value) -> Value {
    if let Value::Object(fields) = &mut value {
        fields.retain(|key, _| key != "metadata" && key != "app_metadata");
        fields.values_mut().for_each(|it| *it = without_metadata(it.take()));
    }
    value
}

/// One field of each item, as an array.
pub fn column(items: &[Value], field: &str) -> Value {
    items.iter().map(|item| item[field].clone()).collect()
}

/// The names of an object's fields.
pub fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

/// A time, which must be RFC 3339 in UTC.
#[track_caller]
pub fn instant(time: &Value) -> Timestamp {
    let text = time.as_str().unwrap_or_else(|| panic!("{time} is not a time"));
    assert!(text.ends_with('Z'), "{text} is not in UTC");
    text.parse().unwrap()
}

/// Makes `count` calls from as many threads, released together.
pub fn at_once(count: usize, call: impl Fn(usize) -> Answer + Sync) -> Vec<Answer> {
    let start = Barrier::new(count);
    let call = |n| {
        start.wait();
        call(n)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|n| scope.spawn(move || call(n))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

impl Server {
    /// The problem document of a call that must be this refusal, and leave the world as it was.
    #[track_caller]
    pub fn refuses(&self, status: u16, code: &str, call: impl FnOnce() -> Answer) -> Value {
        let before = self.snapshot();
        let problem = call().refused(status, code);
        assert_eq!(self.snapshot(), before, "a refusal changed the world");
        problem
    }

    /// As [`Self::refuses`], for a body whose field at `pointer` is at fault.
    #[track_caller]
    pub fn refuses_field(&self, pointer: &str, call: impl FnOnce() -> Answer) -> Value {
        let problem = self.refuses(422, "invalid_field", call);
        let errors = problem["errors"].as_array().unwrap();
        let named = errors.iter().any(|it| it["pointer"] == pointer && it["detail"].is_string());
        assert!(named, "{pointer} is not named in {problem}");
        problem
    }

    /// The number of the last event, and the first page of all that is live.
    pub fn snapshot(&self) -> (u64, [String; 7]) {
        let admin = self.admin();
        let lists =
            ["/players", "/people", "/fighters", "/challenges", "/creatures", "/teams", "/battles"];
        (self.seq(), lists.map(|list| admin.get(list).text))
    }

    /// The number of the last event.
    pub fn seq(&self) -> u64 {
        self.admin().get("/players?limit=1").seq()
    }

    pub fn events_after(&self, seq: u64) -> Vec<Value> {
        self.admin().list(&format!("/events?after={seq}&limit=500"))
    }

    /// The types of the events after `seq`, as an array.
    pub fn types_after(&self, seq: u64) -> Value {
        column(&self.events_after(seq), "type")
    }
}

impl Answer {
    /// `World-Seq`.
    #[track_caller]
    pub fn seq(&self) -> u64 {
        self.header("world-seq")
            .unwrap_or_else(|| panic!("no World-Seq: {self:?}"))
            .parse()
            .unwrap()
    }
}
