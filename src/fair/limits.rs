//! The process's limits, and one client's handle to them.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use prometheus_client::registry::Registry;
use tokio::runtime::Handle;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::client::Client;
use super::lease::{Lease, LeasePool};
use super::rate_limit::RateLimit;
use super::report::{LimitKind, Report};
use super::semaphore::{FairSemaphore, Permit};
use super::sign_ups::{SignUp, SignUps};
use super::wake_queue::{STREAM_BATCH, WakeQueue};
use crate::store::READERS;

/// Bytes of requests that have not wholly come, and of answers that have not wholly gone.
const BUFFERED_BYTES: u64 = 64 << 20;
/// A connection that has moved no byte for this long is the first to go when buffers run short.
const STALLED_AFTER: Duration = Duration::from_secs(1);
/// Connections past the limit that may be open at once, to learn who is calling.
const SPARE_CONNECTIONS: u64 = 32;
/// One client's requests that may wait for one sort of turn.
const MAX_WAITERS: usize = 1_024;
const MAX_WAIT: Duration = Duration::from_secs(5);
/// A write costs one request more for each this many events that it brings about.
const EVENTS_PER_REQUEST: u64 = 8;
const LOAD_SAMPLED_EVERY: Duration = Duration::from_millis(500);

pub struct Limits {
    pub connections: Arc<LeasePool>,
    pub spare_connections: Arc<LeasePool>,
    open_streams: Arc<LeasePool>,
    buffers: Arc<LeasePool>,
    history: Arc<FairSemaphore>,
    lists: Arc<FairSemaphore>,
    streams: Arc<FairSemaphore>,
    wakes: WakeQueue,
    rate: RateLimit,
    sign_ups: SignUps,
    report: Arc<Report>,
}

impl Limits {
    pub fn new(requests_a_second: u32, connections: u32) -> Arc<Self> {
        let (report, connections) = (Arc::new(Report::default()), u64::from(connections));
        let pool = |limit, capacity, stale| LeasePool::new(limit, capacity, stale, report.clone());
        let cores = std::thread::available_parallelism().map_or(2, |cores| cores.get().max(2));
        Arc::new(Self {
            connections: pool(LimitKind::Connections, connections, None),
            spare_connections: pool(
                LimitKind::Connections,
                SPARE_CONNECTIONS,
                Some(Duration::ZERO),
            ),
            open_streams: pool(LimitKind::Streams, connections * 3 / 4, None),
            buffers: pool(LimitKind::Buffers, BUFFERED_BYTES, Some(STALLED_AFTER)),
            history: FairSemaphore::new(READERS, MAX_WAITERS),
            lists: FairSemaphore::new(cores, MAX_WAITERS),
            streams: FairSemaphore::new(STREAM_BATCH, usize::MAX),
            wakes: WakeQueue::default(),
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
            ("open_streams", "Open streams and waiting long polls", &self.open_streams.used),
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
    pub async fn monitor_load(&self) -> Infallible {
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
        admitted.inspect_err(|_| self.record(LimitKind::Rate))
    }

    /// Charges for work that is done already, as this many more requests.
    pub fn charge(&self, requests: u64) {
        if requests > 0 {
            self.limits.rate.charge(self.client, requests, Instant::now());
        }
    }

    pub fn charge_for_events(&self, events: u64) {
        self.charge(events / EVENTS_PER_REQUEST);
    }

    /// A place for a stream or a long poll. `evicted` is cancelled if it has to give way.
    pub fn reserve_stream(&self, evicted: &CancellationToken) -> Option<Lease> {
        self.limits.open_streams.take(self.client, 1, evicted)
    }

    /// Room for bytes that wait on a connection.
    pub fn reserve_buffer(&self, bytes: u64, evicted: &CancellationToken) -> Option<Lease> {
        self.limits.buffers.take(self.client, bytes, evicted)
    }

    /// One of history's readers, unless too many wait or the wait is too long.
    pub async fn history_permit(&self) -> Option<Permit> {
        self.permit(&self.limits.history, LimitKind::History).await
    }

    /// Waits until costly work on an async thread may start. False if it may not.
    ///
    /// The runtime runs tasks as they come, so a burst of such work would be done before anyone
    /// else's request. Yielding with a turn in hand lets all other connections go in between.
    pub async fn throttle_large_response(&self) -> bool {
        let permit = self.permit(&self.limits.lists, LimitKind::Lists).await;
        tokio::task::yield_now().await;
        permit.is_some()
    }

    /// As [`Self::pace_list`], for a stream's next chunk. A stream waits as long as it must.
    pub async fn throttle_stream(&self) {
        let _permit = self.limits.streams.take(self.client).await;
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
        counted.map(Some).inspect_err(|_| self.record(LimitKind::SignUps))
    }

    async fn permit(&self, semaphore: &Arc<FairSemaphore>, limit: LimitKind) -> Option<Permit> {
        let permit =
            tokio::time::timeout(MAX_WAIT, semaphore.take(self.client)).await.ok().flatten();
        if permit.is_none() {
            self.record(limit);
        }
        permit
    }

    fn record(&self, limit: LimitKind) {
        self.limits.report.record(limit, self.client);
    }
}
