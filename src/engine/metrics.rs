//! What the writer counts.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::{Done, Failure, WorldVersion};

#[derive(Clone)]
pub struct Metrics {
    commands: Family<[(&'static str, &'static str); 1], Counter>,
    pub commit_seconds: Histogram,
    pub batch_size: Histogram,
    pub queue_depth: Gauge,
    pub store_failures: Counter,
    pub clock_lead: Gauge,
}

/// How one batch's commands turned out.
#[derive(Default)]
pub struct CommandCounts {
    pub done: u64,
    pub replayed: u64,
    pub refused: u64,
    pub failed: u64,
}

impl CommandCounts {
    pub fn note<T>(&mut self, answer: &Result<(Done<T>, WorldVersion), Failure>) {
        *match answer {
            Ok((Done::Replayed(_) | Done::Rendered(_), _)) => &mut self.replayed,
            Ok(_) => &mut self.done,
            Err(Failure::Refused(_) | Failure::KeyReused) => &mut self.refused,
            Err(_) => &mut self.failed,
        } += 1;
    }
}

impl Default for Metrics {
    fn default() -> Self {
        let metrics = Self {
            commands: Family::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.000_125, 2.0, 16)),
            batch_size: Histogram::new(exponential_buckets(1.0, 2.0, 10)),
            queue_depth: Gauge::default(),
            store_failures: Counter::default(),
            clock_lead: Gauge::default(),
        };
        // So that each series is there from the start, at zero.
        metrics.count(&CommandCounts::default());
        metrics
    }
}

impl Metrics {
    /// For a listed world, which adds to the server's counts. Its gauges are its own, and not shown.
    pub fn sharing_counts(&self) -> Self {
        Self { queue_depth: Gauge::default(), clock_lead: Gauge::default(), ..self.clone() }
    }

    pub fn count(&self, &CommandCounts { done, replayed, refused, failed }: &CommandCounts) {
        for (result, count) in
            [("done", done), ("replayed", replayed), ("refused", refused), ("failed", failed)]
        {
            self.commands.get_or_create(&[("result", result)]).inc_by(count);
        }
    }

    pub fn register(&self, registry: &mut Registry) {
        registry.register("commands", "Commands, by result", self.commands.clone());
        registry.register(
            "commit_seconds",
            "Time to commit one batch",
            self.commit_seconds.clone(),
        );
        registry.register("batch_size", "Commands in one batch", self.batch_size.clone());
        registry.register(
            "queue_depth",
            "Requests that wait for the writer",
            self.queue_depth.clone(),
        );
        registry.register(
            "store_failures",
            "Times that the store failed the writer",
            self.store_failures.clone(),
        );
        registry.register(
            "clock_lead_seconds",
            "How far the world's time is ahead of the clock",
            self.clock_lead.clone(),
        );
    }
}
