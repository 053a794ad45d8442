//! Metrics and log lines that say which clients are being limited.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::registry::Registry;

use super::{Client, lock};
use crate::rules::{Word, words};

const PERIOD: Duration = Duration::from_secs(60);
/// Stops a limited client from flooding the log.
const LINES_IN_A_PERIOD: usize = 100;

words! {
    /// The limit that was reached.
    LimitKind {
        Rate = "rate",
        SignUps = "sign_ups",
        Connections = "connections",
        Streams = "seats",
        Buffers = "buffers",
        History = "history",
        Lists = "lists",
    }
}

#[derive(Default)]
pub struct Report {
    counts: Family<[(&'static str, &'static str); 1], Counter>,
    logged: Mutex<Logged>,
}

#[derive(Default)]
struct Logged {
    since: Option<Instant>,
    lines: HashSet<(LimitKind, Client)>,
}

impl Report {
    /// Records that `client` was refused or evicted.
    pub fn record(&self, limit: LimitKind, client: Client) {
        self.count(limit, 1);
        let mut logged = lock(&self.logged);
        if logged.since.is_none_or(|since| since.elapsed() >= PERIOD) {
            *logged = Logged { since: Some(Instant::now()), lines: HashSet::new() };
        }
        if logged.lines.len() < LINES_IN_A_PERIOD && logged.lines.insert((limit, client)) {
            drop(logged);
            tracing::warn!(%limit, %client, "a client is being limited");
        }
    }

    pub fn register(&self, registry: &mut Registry) {
        // So that each series is there from the start, at zero.
        LimitKind::ALL.iter().for_each(|&limit| self.count(limit, 0));
        let help = "Times that a client was refused or had to give way, by limit";
        registry.register("limited", help, self.counts.clone());
    }

    fn count(&self, limit: LimitKind, times: u64) {
        self.counts.get_or_create(&[("limit", limit.as_str())]).inc_by(times);
    }
}
