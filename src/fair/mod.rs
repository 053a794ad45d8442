//! What is scarce in the process, and each client's fair share of it. No world owns any of this.
//!
//! What is held for a time comes from a [`Pool`], where whoever holds the most gives way. What is
//! waited for is given in [`Turns`]. What is spent is charged to the [`RateLimit`]. Each goes by
//! [`Client`], and a client who is alone may use all that there is.

mod client;
mod pool;
mod queue;
mod rate_limit;
mod report;
mod sign_ups;
#[cfg(test)]
mod tests;
mod turns;
mod wakes;

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use prometheus_client::registry::Registry;
use tokio::runtime::Handle;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

pub use client::Client;
pub use pool::{Lease, Pool};
pub use queue::FairQueue;
pub use sign_ups::SignUp;
pub use turns::Turn;

use crate::store::READERS;
use rate_limit::RateLimit;
use report::{Limit, Report};
use sign_ups::SignUps;
use turns::Turns;
use wakes::Wakes;

/// Bytes of requests that have not wholly come, and of answers that have not wholly gone.
const BUFFERED_BYTES: u64 = 64 << 20;
/// A connection that has moved no byte for this long is the first to go when buffers run short.
const STALLED_AFTER: Duration = Duration::from_secs(1);
/// Connections past the limit that may be open at once, to learn who is calling.
const SPARE_CONNECTIONS: u64 = 32;
/// One client's requests that may wait for one sort of turn.
const WAITING_FOR_A_TURN: usize = 1_024;
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// Streams that wake, or send, between two looks at the other connections.
const STREAMS_AT_A_TIME: usize = 64;
/// A write costs one request more for each this many events that it brings about.
const EVENTS_FOR_A_REQUEST: u64 = 8;
const LOAD_SAMPLED_EVERY: Duration = Duration::from_millis(500);

pub struct Limits {
    pub connections: Arc<Pool>,
    pub spare_connections: Arc<Pool>,
    seats: Arc<Pool>,
    buffers: Arc<Pool>,
    history: Arc<Turns>,
    lists: Arc<Turns>,
    streams: Arc<Turns>,
    wakes: Wakes,
    rate: RateLimit,
    sign_ups: SignUps,
    report: Arc<Report>,
}

impl Limits {
    pub fn new(requests_a_second: u32, connections: u32) -> Arc<Self> {
        let (report, connections) = (Arc::new(Report::default()), u64::from(connections));
        let pool = |limit, capacity, stale| Pool::new(limit, capacity, stale, report.clone());
        let cores = std::thread::available_parallelism().map_or(2, |cores| cores.get().max(2));
        Arc::new(Self {
            connections: pool(Limit::Connections, connections, None),
            spare_connections: pool(Limit::Connections, SPARE_CONNECTIONS, Some(Duration::ZERO)),
            seats: pool(Limit::Seats, connections * 3 / 4, None),
            buffers: pool(Limit::Buffers, BUFFERED_BYTES, Some(STALLED_AFTER)),
            history: Turns::new(READERS, WAITING_FOR_A_TURN),
            lists: Turns::new(cores, WAITING_FOR_A_TURN),
            streams: Turns::new(STREAMS_AT_A_TIME, usize::MAX),
            wakes: Wakes::default(),
            rate: RateLimit::new(requests_a_second),
            sign_ups: SignUps::default(),
            report,
        })
    }

    pub fn share(self: &Arc<Self>, client: Client) -> Share {
        Share { limits: self.clone(), client }
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        for (name, help, gauge) in [
            ("open_connections", "Open connections", &self.connections.used),
            ("open_streams", "Open streams and waiting long polls", &self.seats.used),
            ("buffered_bytes", "Bytes held for slow connections", &self.buffers.used),
            ("history_queue_depth", "Reads that wait for history", &self.history.waiting),
            ("list_queue_depth", "Lists and files that wait for a turn", &self.lists.waiting),
        ] {
            registry.register(name, help, gauge.clone());
        }
        self.report.register(registry);
    }

    pub async fn wake_streams(self: Arc<Self>) -> Infallible {
        self.wakes.run().await
    }

    /// Tells the rate limit how busy the server is, and keeps its memory to those who asked lately.
    pub async fn watch_the_load(&self) -> Infallible {
        let runtime = Handle::current().metrics();
        let workers = runtime.num_workers();
        let worked = || (0..workers).map(|it| runtime.worker_total_busy_duration(it)).sum();
        loop {
            let (started, before): (_, Duration) = (Instant::now(), worked());
            tokio::time::sleep(LOAD_SAMPLED_EVERY).await;
            let busy = (worked() - before) * 2 > started.elapsed() * workers as u32;
            self.rate.review(busy, Instant::now());
        }
    }
}

/// One client's way to the limits.
#[derive(Clone)]
pub struct Share {
    limits: Arc<Limits>,
    pub client: Client,
}

impl Share {
    /// The admin's, on limits of its own.
    pub fn unlimited() -> Self {
        Limits::new(0, 100).share(Client::ADMIN)
    }

    /// Charges one request, or says how long to wait.
    pub fn admit(&self, is_write: bool) -> Result<(), Duration> {
        let admitted = self.limits.rate.admit(self.client, is_write, Instant::now());
        admitted.inspect_err(|_| self.note(Limit::Rate))
    }

    /// Charges for work that is done already, as this many more requests.
    pub fn charge(&self, requests: u64) {
        if requests > 0 {
            self.limits.rate.charge(self.client, requests, Instant::now());
        }
    }

    pub fn charge_for_events(&self, events: u64) {
        self.charge(events / EVENTS_FOR_A_REQUEST);
    }

    /// A place for a stream or a long poll. `evicted` is cancelled if it has to give way.
    pub fn seat(&self, evicted: &CancellationToken) -> Option<Lease> {
        self.limits.seats.take(self.client, 1, evicted)
    }

    /// Room for bytes that wait on a connection.
    pub fn buffer(&self, bytes: u64, evicted: &CancellationToken) -> Option<Lease> {
        self.limits.buffers.take(self.client, bytes, evicted)
    }

    /// One of history's readers, unless too many wait or the wait is too long.
    pub async fn history_turn(&self) -> Option<Turn> {
        self.turn(&self.limits.history, Limit::History).await
    }

    /// Waits until costly work on an async thread may start. False if it may not.
    ///
    /// The runtime runs tasks as they come, so a burst of such work would be done before anyone
    /// else's request. Yielding with a turn in hand lets all other connections go in between.
    pub async fn pace_list(&self) -> bool {
        let turn = self.turn(&self.limits.lists, Limit::Lists).await;
        tokio::task::yield_now().await;
        turn.is_some()
    }

    /// As [`Self::pace_list`], for a stream's next chunk. A stream waits as long as it must.
    pub async fn pace_stream(&self) {
        let _turn = self.limits.streams.take(self.client).await;
        tokio::task::yield_now().await;
    }

    /// Wakes one of this client's streams, when its turn comes.
    pub fn wake_in_turn(&self, stream: Arc<Notify>) {
        self.limits.wakes.push(self.client, stream);
    }

    /// Counts a sign-up from this address in `world`, or says how long to wait. 0 sets no limit.
    pub fn sign_up(&self, world: Uuid, per_hour: u64) -> Result<Option<SignUp<'_>>, Duration> {
        let Some(address) = self.client.address else { return Ok(None) };
        let counted = self.limits.sign_ups.count((world, address), per_hour, Instant::now());
        counted.map(Some).inspect_err(|_| self.note(Limit::SignUps))
    }

    async fn turn(&self, turns: &Arc<Turns>, limit: Limit) -> Option<Turn> {
        let turn = tokio::time::timeout(LONGEST_WAIT, turns.take(self.client)).await.ok().flatten();
        if turn.is_none() {
            self.note(limit);
        }
        turn
    }

    fn note(&self, limit: Limit) {
        self.limits.report.note(limit, self.client);
    }
}

/// Nothing here can panic between two changes that belong together.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
