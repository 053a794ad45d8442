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

/// The total buffer space for partly received requests and partly sent responses.
const BUFFERED_BYTES: u64 = 64 << 20;
/// A connection stalled for this long is evicted first when buffer space runs out.
const STALLED_AFTER: Duration = Duration::from_secs(1);
/// Connections accepted over the limit, only to identify the client.
const SPARE_CONNECTIONS: u64 = 32;
/// How many of one client's requests may wait on one semaphore.
const MAX_WAITERS: usize = 1_024;
const MAX_WAIT: Duration = Duration::from_secs(5);
/// A write is charged one extra request for each this many events that it causes.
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

    /// Periodically tells the rate limit whether the server is busy, and has it drop idle accounts.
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

/// One client's handle to the limits.
#[derive(Clone)]
pub struct Share {
    limits: Arc<Limits>,
    pub client: Client,
}

impl Share {
    /// The admin's share of a separate set of limits, for work that no client requested.
    pub fn unlimited() -> Self {
        Limits::new(0, 100).share(Client::ADMIN)
    }

    /// Charges one request, or says how long to wait.
    pub fn admit(&self, may_be_costly: bool) -> Result<(), Duration> {
        let admitted = self.limits.rate.admit(self.client, may_be_costly, Instant::now());
        admitted.inspect_err(|_| self.record(LimitKind::Rate))
    }

    /// Charges this many extra requests, for work that is already done.
    pub fn charge(&self, requests: u64) {
        if requests > 0 {
            self.limits.rate.charge(self.client, requests, Instant::now());
        }
    }

    pub fn charge_for_events(&self, events: u64) {
        self.charge(events / EVENTS_PER_REQUEST);
    }

    /// Reserves a slot for a stream or a long poll. `evicted` is cancelled if it is taken away.
    pub fn reserve_stream(&self, evicted: &CancellationToken) -> Option<Lease> {
        self.limits.open_streams.take(self.client, 1, evicted)
    }

    /// Reserves buffer space for a blocked connection.
    pub fn reserve_buffer(&self, bytes: u64, evicted: &CancellationToken) -> Option<Lease> {
        self.limits.buffers.take(self.client, bytes, evicted)
    }

    /// A permit to read history, or `None` if the queue is full or the wait times out.
    pub async fn history_permit(&self) -> Option<Permit> {
        self.permit(&self.limits.history, LimitKind::History).await
    }

    /// Waits until a large response may be built. Returns false if the queue is full or the wait
    /// times out.
    ///
    /// The runtime runs tasks in order of arrival, so a burst of such work would delay every other
    /// request. Yielding while holding a permit lets the other connections run in between.
    pub async fn throttle_large_response(&self) -> bool {
        let permit = self.permit(&self.limits.lists, LimitKind::Lists).await;
        tokio::task::yield_now().await;
        permit.is_some()
    }

    /// As [`Self::throttle_large_response`], for a stream's next chunk. It has no timeout.
    pub async fn throttle_stream(&self) {
        let _permit = self.limits.streams.take(self.client).await;
        tokio::task::yield_now().await;
    }

    /// Queues one of this client's streams to be woken.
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
