//! The server's other worlds. The home world lists them, and each has a writer only while it is awake.

mod changes;
mod following;
mod keeper;
mod listing;
mod slot;
mod survey;

use std::collections::HashMap;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, SetOnce};
use tokio_util::sync::CancellationToken;

use super::writer::WriterLimit;
use super::{Done, Engine, EngineSource, Failure, lock};
use crate::fair::Share;
use crate::rules::NameKey;
use crate::store::{self, Maintenance, WorldName, WorldStores};
use crate::world::{Caller, Command, Id, ListedWorld, Refusal};
use changes::ChangeLog;
pub use changes::{Bookmark, Changes};
use slot::Slot;

/// How long a request to a listed world waits for the home world's latest list.
const PATIENCE_WITH_HOME: Duration = Duration::from_millis(500);

/// How long a world waits for another to go to sleep, when no more may be awake.
const PATIENCE_FOR_ROOM: Duration = Duration::from_secs(5);

/// What the flags say of every listed world.
pub struct WorldSettings {
    pub max_worlds: usize,
    /// With a seed no world sleeps, since its luck would then start again.
    pub seed: Option<u64>,
    pub maintenance: Maintenance,
    /// Each has a thread, and on SQLite some open files.
    pub max_awake: usize,
}

pub struct Worlds {
    pub home: Engine,
    pub settings: WorldSettings,
    /// Cancelled when the server stops.
    pub stopping: CancellationToken,
    stores: WorldStores,
    writer_limit: Arc<WriterLimit>,
    /// What the server does by itself is no client's doing.
    share: Share,
    slots: Mutex<HashMap<Id, Arc<Slot>>>,
    /// One for each world that may be awake.
    room: Arc<Semaphore>,
    room_wanted: Notify,
    by_state: Family<[(&'static str, &'static str); 1], Gauge>,
    /// Set once the sleeping worlds' heads have been read.
    surveyed: SetOnce<()>,
    change_log: tokio::sync::Mutex<ChangeLog>,
}

/// A world, for one request. It stays awake for as long as this is held.
#[derive(Clone)]
pub struct WorldHandle {
    pub engine: Engine,
    world: WeakWorldHandle,
    /// When it was taken, if it is the first since the world woke.
    first_visit: Option<Instant>,
}

impl WorldHandle {
    /// For a request that now only waits for events. If no other has come since the world woke,
    /// the world goes back to sleep at once.
    pub fn downgrade(self) -> WeakWorldHandle {
        if let Ok(mut state) = self.world.slot.state.try_lock()
            && let Some(awake) = &mut state.awake
            && awake.visited_at.take_if(|at| Some(*at) == self.first_visit).is_some()
        {
            self.world.worlds.room_wanted.notify_one();
        }
        self.world
    }
}

/// A world, for a stream or a long poll. Holding this does not keep it awake.
#[derive(Clone)]
pub struct WeakWorldHandle {
    worlds: Arc<Worlds>,
    slot: Arc<Slot>,
}

impl WeakWorldHandle {
    /// Cancelled when the world is deleted, or the server stops.
    pub fn closed(&self) -> &CancellationToken {
        &self.slot.closed
    }

    /// It does not count as a use of the world.
    pub fn engine_if_awake(&self) -> Option<Engine> {
        Some(self.slot.state.try_lock().ok()?.awake.as_ref()?.engine.clone())
    }
}

impl EngineSource for WeakWorldHandle {
    async fn engine(&self) -> Result<Engine, Failure> {
        let listed = self.worlds.listing_of(&self.slot).await?;
        Ok(self.worlds.visit(listed).await?.engine)
    }
}

impl Worlds {
    pub fn new(home: Engine, stores: WorldStores, settings: WorldSettings) -> Arc<Self> {
        let most =
            if settings.seed.is_some() { Semaphore::MAX_PERMITS } else { settings.max_awake };
        let room = Semaphore::new(most).into();
        let (stopping, slots, room_wanted, by_state) = Default::default();
        let share = Share::unlimited();
        let writer_limit = WriterLimit::for_this_machine().into();
        Arc::new(Self {
            home,
            settings,
            stopping,
            stores,
            writer_limit,
            share,
            slots,
            room,
            room_wanted,
            by_state,
            surveyed: SetOnce::new(),
            change_log: ChangeLog::new().into(),
        })
    }

    /// The world of this name. While the home world is slow or failing, the others go on by the list
    /// as it last was, wherever `will_do` says that is safe.
    pub async fn find(
        &self,
        name: &NameKey,
        will_do: impl FnOnce(&ListedWorld) -> bool,
    ) -> Result<ListedWorld, Failure> {
        let mut latest = pin!(self.find_latest(name));
        let early = tokio::time::timeout(PATIENCE_WITH_HOME, &mut latest).await;
        if let Ok(answer @ (Ok(_) | Err(Failure::Refused(_)))) = early {
            return answer;
        }
        let last_known = self.home.peek(|home| home.listed_world(name).ok().cloned()).await;
        match (last_known.filter(will_do), early) {
            (Some(last_known), _) => Ok(last_known),
            (None, Ok(failed)) => failed,
            (None, Err(_)) => latest.await,
        }
    }

    async fn find_latest(&self, name: &NameKey) -> Result<ListedWorld, Failure> {
        Ok(self.home.read(|home, _| home.listed_world(name).cloned()).await?.0?)
    }

    /// Refused if the world has been deleted, even where a new one has taken its name.
    async fn listing_of(&self, slot: &Slot) -> Result<ListedWorld, Failure> {
        let listed = self.find(&NameKey::trusted(&slot.name.to_string()), |_| true).await?;
        if listed.id == slot.id { Ok(listed) } else { Err(Refusal::NoSuchWorld.into()) }
    }

    /// Whether the home world would commit a command, and no listed world's disk or database fails.
    pub async fn is_ready(&self) -> bool {
        self.home.is_ready().await && !self.all_slots().iter().any(|slot| slot.is_unwritable())
    }

    /// Nothing if it would have to be loaded, or waited for.
    pub fn visit_if_awake(self: &Arc<Self>, listed: &ListedWorld) -> Option<WorldHandle> {
        let slot = lock(&self.slots).get(&listed.id)?.clone();
        slot.visit_if_awake(self, listed)
    }

    pub async fn visit(self: &Arc<Self>, listed: ListedWorld) -> Result<WorldHandle, Failure> {
        let (worlds, slot, name) = (self.clone(), self.slot(&listed)?, listed.name.clone());
        match to_the_end(async move { slot.visit(&worlds, listed).await }).await {
            // It may have been deleted a moment ago.
            Err(failure) => self.find_latest(&name).await.and(Err(failure)),
            visit => visit,
        }
    }

    /// Closes the stores of those that are awake. It blocks, and is for after the last request.
    pub fn close(&self) {
        let slots = std::mem::take(&mut *lock(&self.slots));
        slots.values().for_each(|slot| slot.close(&self.stores));
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        registry.register(
            "worlds",
            "Listed worlds, by their state on this node",
            self.by_state.clone(),
        );
        self.home.register_metrics(registry);
    }

    /// Leave for one more world to be awake. The keeper makes room by putting others to sleep.
    async fn room_to_wake(&self) -> Result<OwnedSemaphorePermit, Failure> {
        if self.room.available_permits() == 0 {
            self.room_wanted.notify_one();
        }
        let room = tokio::time::timeout(PATIENCE_FOR_ROOM, self.room.clone().acquire_owned()).await;
        room.ok().and_then(Result::ok).ok_or(Failure::Busy)
    }

    fn all_slots(&self) -> Vec<Arc<Slot>> {
        lock(&self.slots).values().cloned().collect()
    }

    fn slot(&self, listed: &ListedWorld) -> Result<Arc<Slot>, Failure> {
        let name = world_name(&listed.name)?;
        let new = || Slot::new(listed.id, name, self.stopping.child_token()).into();
        Ok(lock(&self.slots).entry(listed.id).or_insert_with(new).clone())
    }

    /// Commits a change to the list.
    pub async fn record<C: Command>(&self, command: C) -> Result<C::Output, Failure> {
        match self.home.write(self.share.clone(), Caller::Admin, command, None).await?.0 {
            Done::First(output) | Done::Replayed(output) => Ok(output),
            Done::Rendered(_) => Err(Failure::Panicked),
        }
    }

    async fn with_stores<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&WorldStores) -> store::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let worlds = self.clone();
        let done = tokio::task::spawn_blocking(move || work(&worlds.stores)).await;
        done.map_err(|_| Failure::Panicked)?.map_err(|error| {
            tracing::error!(%error, "the stores of the listed worlds cannot be reached");
            Failure::Unavailable
        })
    }
}

fn world_name(name: &NameKey) -> Result<WorldName, Refusal> {
    name.as_str().parse().or(Err(Refusal::NoSuchWorld))
}

/// A client who hangs up must not leave a store half opened, or half removed.
async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Failure>> + Send + 'static,
) -> Result<T, Failure> {
    tokio::spawn(work).await.unwrap_or(Err(Failure::Panicked))
}
