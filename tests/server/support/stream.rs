//! A reader of server-sent events.

use std::io::{BufRead, BufReader};

use serde_json::Value;
use ureq::BodyReader;
use ureq::http::HeaderMap;

use super::Client;

pub struct Stream {
    pub headers: HeaderMap,
    /// What a browser would send as `Last-Event-ID` now.
    pub last_id: u64,
    body: BufReader<BodyReader<'static>>,
}

impl Client {
    /// Opens `/events/stream`, and reads as far as the `id:` line that says where it starts.
    #[track_caller]
    pub fn stream(&self, query: &str) -> Stream {
        let (head, body) = self.open(&format!("/events/stream{query}")).into_parts();
        assert_eq!(head.status, 200);
        let body = BufReader::new(body.into_reader());
        let mut stream = Stream { headers: head.headers, last_id: 0, body };
        loop {
            let (field, _) = stream.line().expect("the stream ended before its first id");
            assert_ne!(field, "data", "the stream did not open with an id");
            if field == "id" {
                return stream;
            }
        }
    }
}

impl Stream {
    /// The next line's field and value, or `None` at the end. A comment's field is empty.
    pub fn line(&mut self) -> Option<(String, String)> {
        let mut line = String::new();
        while line.trim_end().is_empty() {
            line.clear();
            if self.body.read_line(&mut line).unwrap() == 0 {
                return None;
            }
        }
        let (field, value) = line.split_once(':').unwrap();
        assert_ne!(field, "event", "`onmessage` would miss a named event");
        if field == "id" {
            self.last_id = value.trim().parse().unwrap();
        }
        Some((field.to_owned(), value.trim().to_owned()))
    }

    /// The next message, unparsed, or `None` at the end.
    pub fn data(&mut self) -> Option<String> {
        loop {
            let (field, value) = self.line()?;
            if field == "data" {
                return Some(value);
            }
        }
    }

    #[track_caller]
    pub fn event(&mut self) -> Value {
        let event: Value = serde_json::from_str(&self.data().expect("the stream ended")).unwrap();
        assert_eq!(event["seq"], self.last_id, "{event}");
        event
    }

    /// Reads up to event `last`, and asserts that each came once and in order.
    #[track_caller]
    pub fn read_through(&mut self, last: u64) {
        for seq in self.last_id + 1..=last {
            self.data().expect("the stream ended");
            assert_eq!(self.last_id, seq);
        }
    }
}
