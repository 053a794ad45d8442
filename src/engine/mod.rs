//! The one writer, and the handle through which everything else reaches the world.
//!
//! Commands queue for the writer's thread, which commits them in batches. Readers look at the world
//! in memory, and answer only once what they saw has been committed.

mod feed;
mod job;
mod metrics;
#[cfg(test)]
mod tests;
mod turn;
mod writer;

use std::sync::mpsc::{SyncSender, TrySendError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use tokio::sync::{Semaphore, watch};
use uuid::Uuid;

pub use feed::{Follower, Published, Update};
pub use job::{Done, Keyed};
pub use writer::{Settings, Writer};

use crate::store::{self, History, Store};
use crate::world::{Caller, Command, Refusal, Time, World};
use feed::Feed;
use job::Job;
use metrics::Metrics;

/// Commands that may wait for the writer. Past that, callers are told to come back.
pub const QUEUE: usize = 8_192;

pub type Clock = Arc<dyn Fn() -> Time + Send + Sync>;

pub fn system_clock() -> Clock {
    Arc::new(|| {
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Time::from_millis(since.as_millis() as u64)
    })
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Refused(Refusal),
    /// The idempotency key was used for another request.
    KeyReused,
    /// The queue is full, and nothing was done.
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
pub struct Stamp {
    pub world_id: Uuid,
    pub seq: u64,
}

struct State {
    world: World,
    stamp: Stamp,
    now: Time,
    /// The last batch that changed any of this.
    batch: u64,
}

/// How far batches have come. Readers wait on it.
#[derive(Clone, Copy, Default)]
struct Mark {
    committed: u64,
    /// The last batch that was applied in memory and then failed to commit.
    lost: u64,
    /// The world in memory holds a lost batch, and could not be loaded again.
    blind: bool,
    read_only: bool,
}

struct Shared {
    state: Mutex<State>,
    mark: watch::Sender<Mark>,
    feed: Feed,
    store: Arc<Store>,
    history_readers: Arc<Semaphore>,
    clock: Clock,
    metrics: Metrics,
}

/// Poison can come only from a reader, which changes nothing: a panic in the writer ends the process.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The writer stops when the last of these is dropped.
#[derive(Clone)]
pub struct Engine {
    shared: Arc<Shared>,
    queue: SyncSender<Box<dyn Job>>,
}

impl Engine {
    /// Queues a command at once. It runs whether or not the answer is awaited.
    pub fn write<C: Command>(
        &self,
        caller: Caller,
        command: C,
        keyed: Option<Keyed<C::Output>>,
    ) -> impl Future<Output = Result<(Done<C::Output>, Stamp), Failure>> + use<C> {
        let (job, answer) = job::order(caller, command, keyed);
        let queued = self.enqueue(job);
        async move {
            queued?;
            answer.await.unwrap_or(Err(Failure::Unavailable))
        }
    }

    /// Looks at the world as it is now on every node. `look` must be quick, and may be run again.
    pub async fn read<T>(&self, look: impl Fn(&World, Time) -> T) -> Result<(T, Stamp), Failure> {
        self.catch_up().await?;
        loop {
            let now = (self.shared.clock)();
            let (seen, stamp, batch) = {
                let state = lock(&self.shared.state);
                (look(&state.world, now.max(state.now)), state.stamp, state.batch)
            };
            let mark = self.mark_when(|mark| mark.committed.max(mark.lost) >= batch).await?;
            if mark.lost < batch {
                return Ok((seen, stamp));
            }
            if self.mark_when(|mark| mark.committed > mark.lost || mark.blind).await?.blind {
                return Err(Failure::Unavailable);
            }
        }
    }

    /// Looks without waiting, so what it sees may be stale or uncommitted: no answer may rest on it.
    pub fn peek<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        look(&lock(&self.shared.state).world)
    }

    pub async fn history<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut History) -> store::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        self.shared.history(read).await
    }

    /// Follows the events after `after` that pass `filter`.
    pub fn follow(&self, filter: store::EventFilter, after: u64) -> Follower {
        Follower::new(self.shared.clone(), filter, after)
    }

    /// Whether a command would be committed, as far as can be told without writing.
    pub async fn is_ready(&self) -> bool {
        self.catch_up().await.is_ok() && !self.shared.mark.borrow().read_only
    }

    pub fn register_metrics(&self, registry: &mut prometheus_client::registry::Registry) {
        self.shared.metrics.register(registry);
    }

    /// Waits for a look at the head that begins after now. One look serves all who wait.
    async fn catch_up(&self) -> Result<(), Failure> {
        if !self.shared.store.is_shared() {
            return Ok(());
        }
        let (job, answer) = job::look();
        self.enqueue(job)?;
        answer.await.unwrap_or(Err(Failure::Unavailable))
    }

    async fn mark_when(&self, reached: impl Fn(&Mark) -> bool) -> Result<Mark, Failure> {
        let mark = *self.shared.mark.borrow();
        if reached(&mark) {
            return Ok(mark);
        }
        let mut marks = self.shared.mark.subscribe();
        marks.wait_for(reached).await.map(|mark| *mark).map_err(|_| Failure::Unavailable)
    }

    fn enqueue(&self, job: Box<dyn Job>) -> Result<(), Failure> {
        let depth = &self.shared.metrics.queue_depth;
        depth.inc();
        self.queue.try_send(job).map_err(|error| {
            depth.dec();
            match error {
                TrySendError::Full(_) => Failure::Busy,
                TrySendError::Disconnected(_) => Failure::Unavailable,
            }
        })
    }
}

impl Shared {
    /// The one place where a request waits on the store: off the async threads, a few at a time.
    async fn history<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut History) -> store::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let (store, turn) =
            (self.store.clone(), self.history_readers.clone().acquire_owned().await);
        let task = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            read(&mut store.history()?)
        });
        task.await.map_err(|_| Failure::Panicked)?.map_err(|error| {
            tracing::error!(%error, "history cannot be read");
            Failure::Unavailable
        })
    }
}
