//! The one writer, and the handle through which everything else reaches the world.
//!
//! Commands queue for the writer's thread, which commits them in batches. Readers look at the world
//! in memory, and answer only once what they saw has been committed.

mod batch;
mod clock;
mod feed;
mod job;
mod metrics;
mod progress;
mod resident;
#[cfg(test)]
mod tests;
mod worlds;
mod writer;

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use tokio::sync::watch;
use uuid::Uuid;

use clock::Clock;
pub use clock::system_clock;
pub use feed::{EngineSource, Follower, Published, Update};
pub use job::{Done, Keyed};
pub use worlds::{Bookmark, Changes, WeakWorldHandle, WorldHandle, WorldSettings, Worlds};
pub use writer::{Settings, Writer};

use crate::fair::Share;
use crate::rules::Catalog;
use crate::store::{self, History, Store};
use crate::world::{Bearers, Caller, Command, Id, Lookup, Refusal, Time, TokenHash, World};
use clock::WorldClock;
use feed::Feed;
use job::Job;
use metrics::Metrics;
use progress::{Fate, Health, Progress};
use resident::Resident;

/// Commands that may wait for the writer. Past that, callers are told to come back.
pub const QUEUE: usize = 8_192;

/// How often a reader tries a locked world again at once, and then how long it sleeps between tries.
const QUICK_TRIES: usize = 4;
const BETWEEN_TRIES: Duration = Duration::from_millis(1);

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Refused(Refusal),
    /// The idempotency key was used for another request.
    KeyReused,
    /// A queue is full or too slow, and nothing was done.
    Busy,
    /// The store failed. A command may or may not have happened.
    Unavailable,
    /// A fault of ours, which left nothing behind.
    Panicked,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// The state of the world that an answer reflects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldVersion {
    pub world_id: Uuid,
    pub epoch: u64,
    pub seq: u64,
}

struct State {
    world: World,
    version: WorldVersion,
    /// The last batch that changed any of this.
    batch: u64,
}

struct Shared {
    state: Mutex<State>,
    /// Readers that find `state` locked queue here, so that only one of them keeps trying it.
    readers: tokio::sync::Mutex<()>,
    time: Mutex<WorldClock>,
    /// The world's, to be asked while the writer holds it.
    bearers: Mutex<Bearers>,
    /// The same.
    catalog: Mutex<Arc<Catalog>>,
    progress: watch::Sender<Progress>,
    feed: Arc<Feed>,
    resident: Arc<Resident>,
    store: Arc<Store>,
    clock: Clock,
    metrics: Metrics,
    max_entities: AtomicUsize,
    /// When the writer next has something to do with nobody asking, in milliseconds.
    next_duty: AtomicU64,
    /// Set when the writer is to stop although some still hold its engine.
    dismissed: AtomicBool,
}

/// Poison can come only from a reader, which changes nothing: a panic in the writer ends the process.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The writer stops when the last of these is dropped.
#[derive(Clone)]
pub struct Engine {
    shared: Arc<Shared>,
    queue: Arc<Sender<Box<dyn Job>>>,
}

impl Engine {
    /// Queues a command at once. It runs and is charged to `share`, whether or not the answer is awaited.
    pub fn write<C: Command>(
        &self,
        share: Share,
        caller: Caller,
        command: C,
        keyed: Option<Keyed<C::Output>>,
    ) -> impl Future<Output = Result<(Done<C::Output>, WorldVersion), Failure>> + use<C> {
        let (job, answer) = job::command(share, caller, command, keyed);
        let queued = self.enqueue(job);
        async move {
            queued?;
            answer.await.unwrap_or(Err(Failure::Unavailable))
        }
    }

    /// Looks at the world as it is now on every node. `look` must be quick, and may be run again.
    pub async fn read<T>(
        &self,
        look: impl Fn(&World, Time) -> T,
    ) -> Result<(T, WorldVersion), Failure> {
        self.catch_up().await?;
        loop {
            let seeing =
                |state: &State| (look(&state.world, self.now()), state.version, state.batch);
            let (seen, version, batch) = self.shared.with_state(seeing).await;
            let progress = self.progress_when(|it| it.fate_of(batch) != Fate::Open).await?;
            if progress.fate_of(batch) == Fate::Committed {
                return Ok((seen, version));
            }
            if self.progress_when(|it| it.health != Health::Reloading).await?.health
                == Health::Blind
            {
                return Err(Failure::Unavailable);
            }
        }
    }

    pub fn max_entities(&self) -> usize {
        self.shared.max_entities.load(std::sync::atomic::Ordering::Relaxed)
    }

    pub async fn world_id(&self) -> Uuid {
        self.shared.with_state(|state| state.version.world_id).await
    }

    /// The world's time.
    pub fn now(&self) -> Time {
        self.shared.now()
    }

    /// By how many seconds the world's time is ahead of this machine's clock.
    pub fn clock_lead(&self) -> u64 {
        self.shared.clock_lead()
    }

    /// Looks without waiting for a commit, so what it sees may be stale or uncommitted: no answer may rest on it.
    pub async fn peek<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        self.shared.with_state(|state| look(&state.world)).await
    }

    /// As [`Self::peek`], for a thread that may block.
    pub fn blocking_peek<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        look(&lock(&self.shared.state).world)
    }

    /// As [`Self::peek`]. A token that is known does not wait for the writer.
    pub async fn peek_at_token(&self, token: &TokenHash) -> Option<Id> {
        let known = lock(&self.shared.bearers).of(token);
        if known.is_some() {
            return known;
        }
        self.peek(|world| world.player_with_token(token)).await
    }

    /// As [`Self::peek`], and it never waits for the writer. It is at least as new as anything that
    /// an earlier read or write has seen.
    pub fn catalog(&self) -> Arc<Catalog> {
        lock(&self.shared.catalog).clone()
    }

    pub async fn history<T: Send + 'static>(
        &self,
        share: &Share,
        read: impl FnOnce(&mut History) -> store::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        self.shared.history(share, read).await
    }

    /// Follows the events that pass `filter`, after event `after` of this epoch.
    pub fn follow(
        &self,
        share: Share,
        filter: store::EventFilter,
        epoch: u64,
        after: u64,
    ) -> Follower {
        let follower = Follower::new(self.shared.feed.clone(), share, filter, epoch, after);
        // The writer follows other nodes only while someone listens, and may be asleep.
        if self.shared.store.is_shared() {
            self.nudge();
        }
        follower
    }

    /// Whether a command would be committed, as far as can be told without writing.
    pub async fn is_ready(&self) -> bool {
        self.catch_up().await.is_ok() && self.shared.progress.borrow().health == Health::Writing
    }

    pub fn register_metrics(&self, registry: &mut prometheus_client::registry::Registry) {
        self.shared.metrics.register(registry);
    }

    /// Has the writer look at the head, without waiting for it.
    fn nudge(&self) {
        _ = self.enqueue(job::look().0);
    }

    /// Ends the writer after its present batch. What still waits is answered as unavailable.
    fn dismiss(&self) {
        self.shared.dismissed.store(true, Relaxed);
        self.nudge();
    }

    /// Waits for a look at the head that begins after now. One look serves all who wait.
    pub async fn catch_up(&self) -> Result<(), Failure> {
        if !self.shared.store.is_shared() {
            return Ok(());
        }
        let (job, answer) = job::look();
        self.enqueue(job)?;
        answer.await.unwrap_or(Err(Failure::Unavailable))
    }

    async fn progress_when(
        &self,
        reached: impl Fn(&Progress) -> bool,
    ) -> Result<Progress, Failure> {
        let progress = *self.shared.progress.borrow();
        if reached(&progress) {
            return Ok(progress);
        }
        let mut changes = self.shared.progress.subscribe();
        changes.wait_for(reached).await.map(|it| *it).map_err(|_| Failure::Unavailable)
    }

    fn enqueue(&self, job: Box<dyn Job>) -> Result<(), Failure> {
        let depth = &self.shared.metrics.queue_depth;
        // This counts what the writer has taken to put in turn, which a channel's bound would not.
        if depth.inc() >= QUEUE as i64 {
            depth.dec();
            return Err(Failure::Busy);
        }
        self.queue.send(job).map_err(|_| {
            depth.dec();
            Failure::Unavailable
        })
    }
}

impl Shared {
    /// Waits for the mutex without blocking the thread, which serves every other world too.
    async fn with_state<T>(&self, look: impl FnOnce(&State) -> T) -> T {
        let (mut turn, mut tries) = (None, 0);
        loop {
            match self.state.try_lock() {
                Ok(state) => return look(&state),
                Err(TryLockError::Poisoned(state)) => return look(&state.into_inner()),
                Err(TryLockError::WouldBlock) => tries += 1,
            }
            match turn {
                None => turn = Some(self.readers.lock().await),
                Some(_) if tries <= QUICK_TRIES => tokio::task::yield_now().await,
                Some(_) => tokio::time::sleep(BETWEEN_TRIES).await,
            }
        }
    }

    /// Called under the mutex, after the world has changed.
    fn note_catalog(&self, world: &World) {
        let mut known = lock(&self.catalog);
        if !Arc::ptr_eq(&known, world.catalog()) {
            *known = world.catalog().clone();
        }
    }

    fn now(&self) -> Time {
        lock(&self.time).now((self.clock)())
    }

    fn clock_lead(&self) -> u64 {
        lock(&self.time).lead((self.clock)())
    }

    /// Another node has committed at this time.
    fn reach(&self, time: Time) {
        lock(&self.time).reach(time, (self.clock)());
    }

    /// The one place where a request waits on the store: off the async threads, a few at a time.
    async fn history<T: Send + 'static>(
        &self,
        share: &Share,
        read: impl FnOnce(&mut History) -> store::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let turn = share.history_permit().await.ok_or(Failure::Busy)?;
        let store = self.store.clone();
        // The turn comes back with the result, so results cannot pile up faster than they are taken.
        let task = tokio::task::spawn_blocking(move || {
            (store.history().and_then(|mut history| read(&mut history)), turn)
        });
        let (result, _turn) = task.await.map_err(|_| Failure::Panicked)?;
        // A result wakes its task without the runtime having looked at any socket. This makes it look.
        tokio::task::yield_now().await;
        result.map_err(|error| {
            tracing::error!(%error, "history cannot be read");
            Failure::Unavailable
        })
    }
}
