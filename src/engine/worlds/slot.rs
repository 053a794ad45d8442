//! One listed world on this node: waking it, putting it to sleep, and removing it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::{Mutex, OwnedSemaphorePermit};
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;

use super::{WeakWorldHandle, WorldHandle, Worlds};
use crate::engine::clock::DOUBT;
use crate::engine::{Engine, Failure, Health, Resident, Settings, Writer};
use crate::rules::Luck;
use crate::store::{self, StoreError, WorldName, WorldStores};
use crate::world::{Id, Launch, ListedWorld, Time, WorldStage};

/// A world that could not be loaded is not tried again sooner for a request, or to see if its disk works,
const REST_FROM_REQUESTS: Duration = Duration::from_secs(1);
/// nor sooner than this for a deadline.
const REST_FROM_DEADLINES: Duration = Duration::from_secs(30);
/// A world is not put to sleep if it would have to be woken within this time.
const SHORTEST_SLEEP: Duration = Duration::from_secs(2);

pub struct Slot {
    pub id: Id,
    pub name: WorldName,
    pub closed: CancellationToken,
    pub resident: Arc<Resident>,
    /// Held for the whole of a waking or a putting away, so that a store is never opened twice.
    pub state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub awake: Option<Awake>,
    /// While it sleeps. Nothing until its head has been read.
    pub wake_at: Option<Time>,
    /// When it is woken anyway, to forget what has grown old.
    pub tidy_at: Option<Time>,
    /// Set from a failure until it is next loaded.
    pub failed_at: Option<Instant>,
    /// When its file had last been written, as of the last time that its head was read.
    pub modified: Option<SystemTime>,
    has_been_awake: bool,
}

pub struct Awake {
    pub engine: Engine,
    writer: JoinHandle<()>,
    /// Released only when its thread has ended and its files are closed.
    _room: OwnedSemaphorePermit,
    pub woke_at: Instant,
    /// Nothing where no request has come since it woke.
    pub visited_at: Option<Instant>,
}

impl Awake {
    pub fn has_ended(&self) -> bool {
        self.writer.is_finished()
    }

    pub fn is_failing(&self) -> bool {
        self.engine.shared.progress.borrow().health != Health::Writing
    }

    pub fn next_duty(&self) -> Time {
        Time::from_millis(self.engine.shared.next_duty.load(Relaxed))
    }

    /// Whether a request is using it.
    pub fn is_held(&self) -> bool {
        Arc::strong_count(&self.engine.queue) > 1
    }

    /// Whether it has work to do soon. Waiting for its disk to work again counts.
    pub fn is_busy(&self) -> bool {
        if self.is_failing() {
            return self.engine.shared.resident.is_unwritable();
        }
        self.engine.now().until(self.next_duty()) <= SHORTEST_SLEEP
    }

    /// Gives the time at which the world is next due.
    fn put_away(self, stores: &WorldStores) -> Time {
        // With nobody else holding the engine, the writer first does all that was queued.
        if self.is_held() {
            self.engine.dismiss();
        }
        let Self { engine, writer, _room, .. } = self;
        let shared = engine.shared.clone();
        drop(engine);
        _ = writer.join();
        stores.close(&shared.store);
        shared.resident.last_head().map_or_else(Time::default, |head| head.wake_at())
    }
}

impl State {
    pub async fn put_to_sleep(&mut self, worlds: &Arc<Worlds>) {
        let Some(awake) = self.awake.take() else { return };
        if awake.has_ended() || awake.is_failing() {
            self.failed_at = Some(Instant::now());
        }
        let worlds = worlds.clone();
        let wake_at = spawn_blocking(move || awake.put_away(&worlds.stores)).await;
        self.wake_at = Some(wake_at.unwrap_or_default());
    }
}

impl Slot {
    pub fn new(id: Id, name: WorldName, closed: CancellationToken) -> Self {
        Self { id, name, closed, resident: Arc::default(), state: Arc::default() }
    }

    pub fn is_unwritable(&self) -> bool {
        self.resident.is_unwritable() && !self.closed.is_cancelled()
    }

    /// Whether it must be woken with nobody asking.
    pub fn is_due(&self, state: &State, now: Time) -> bool {
        let has_rested = |rest| state.failed_at.is_none_or(|at| at.elapsed() >= rest);
        let has_work = [state.wake_at, state.tidy_at].into_iter().flatten().any(|at| at <= now);
        has_work && has_rested(REST_FROM_DEADLINES)
            || self.is_unwritable() && has_rested(REST_FROM_REQUESTS)
    }

    pub fn visit_if_awake(
        self: &Arc<Self>,
        worlds: &Arc<Worlds>,
        listed: &ListedWorld,
    ) -> Option<WorldHandle> {
        self.enter(&mut *self.state.try_lock().ok()?, worlds, listed)
    }

    pub async fn visit(
        self: &Arc<Self>,
        worlds: &Arc<Worlds>,
        listed: ListedWorld,
    ) -> Result<WorldHandle, Failure> {
        let mut state = self.state.lock().await;
        self.wake_in(&mut state, worlds, listed.clone()).await?;
        self.enter(&mut state, worlds, &listed).ok_or(Failure::Unavailable)
    }

    pub async fn wake(&self, worlds: &Arc<Worlds>, listed: ListedWorld) -> Result<(), Failure> {
        self.wake_in(&mut *self.state.lock().await, worlds, listed).await
    }

    pub async fn remove(&self, worlds: &Arc<Worlds>) -> Result<(), Failure> {
        self.closed.cancel();
        self.remove_in(&mut *self.state.lock().await, worlds).await
    }

    pub fn close(&self, stores: &WorldStores) {
        if let Some(awake) = self.state.blocking_lock().awake.take() {
            awake.put_away(stores);
        }
    }

    fn enter(
        self: &Arc<Self>,
        state: &mut State,
        worlds: &Arc<Worlds>,
        listed: &ListedWorld,
    ) -> Option<WorldHandle> {
        let awake = state.awake.as_mut()?;
        let now = Instant::now();
        let first_visit = awake.visited_at.replace(now).is_none().then_some(now);
        awake.engine.shared.max_entities.store(listed.max_entities as usize, Relaxed);
        let world = WeakWorldHandle { worlds: worlds.clone(), slot: self.clone() };
        Some(WorldHandle { engine: awake.engine.clone(), world, first_visit })
    }

    pub async fn wake_in(
        &self,
        state: &mut State,
        worlds: &Arc<Worlds>,
        listed: ListedWorld,
    ) -> Result<(), Failure> {
        if state.awake.is_some() {
            return Ok(());
        }
        let resting = state.failed_at.is_some_and(|at| at.elapsed() < REST_FROM_REQUESTS);
        if resting || self.closed.is_cancelled() {
            return Err(Failure::Unavailable);
        }
        let room = worlds.room_to_wake().await?;
        let span = tracing::error_span!("world", name = %self.name);
        let after_a_stop = !state.has_been_awake && (worlds.home.shared.clock)().steady < DOUBT;
        let loading = {
            let (worlds, name, span) = (worlds.clone(), self.name.clone(), span.clone());
            let (listed, resident) = (listed.clone(), self.resident.clone());
            spawn_blocking(move || {
                span.in_scope(|| load(&worlds, &name, &listed, resident, after_a_stop))
            })
        };
        let loaded =
            loading.await.unwrap_or_else(|_| Err(StoreError::Damaged("a fault of ours".into())));
        let (engine, writer) = loaded.map_err(|error| {
            self.resident.note_failure(Some(&error));
            if state.failed_at.replace(Instant::now()).is_none() {
                tracing::error!(parent: &span, %error, "the world cannot be loaded; it answers 503");
            }
            Failure::Unavailable
        })?;
        let world_id = engine.world_id().await;
        let awake =
            Awake { engine, writer, _room: room, woke_at: Instant::now(), visited_at: None };
        *state = State { awake: Some(awake), has_been_awake: true, ..State::default() };
        let opened = worlds.confirm_store(&listed, world_id).await;
        match opened {
            Ok(()) => {}
            Err(Failure::Refused(_)) => self.remove_in(state, worlds).await?,
            Err(_) => state.put_to_sleep(worlds).await,
        }
        opened
    }

    /// For the keeper, which has no caller to tell of a failure.
    pub async fn wake_unasked(&self, state: &mut State, worlds: &Arc<Worlds>) {
        match worlds.listing_of(self).await {
            Ok(listed) => _ = self.wake_in(state, worlds, listed).await,
            Err(_) => state.failed_at = Some(Instant::now()),
        }
    }

    async fn remove_in(&self, state: &mut State, worlds: &Arc<Worlds>) -> Result<(), Failure> {
        state.put_to_sleep(worlds).await;
        worlds.remove_store(self.name.clone(), self.id).await
    }
}

fn load(
    worlds: &Worlds,
    name: &WorldName,
    listed: &ListedWorld,
    resident: Arc<Resident>,
    after_a_stop: bool,
) -> store::Result<(Engine, JoinHandle<()>)> {
    let store = worlds.open_store(name, listed)?;
    let settings = Settings {
        luck: worlds.settings.seed.map_or_else(Luck::from_os, Luck::seeded),
        max_entities: listed.max_entities as usize,
        maintenance: worlds.settings.maintenance,
        clock: worlds.home.shared.clock.clone(),
    };
    let (mut writer, engine) = Writer::load_listed(
        store,
        settings,
        &worlds.home,
        &worlds.writer_limit,
        resident,
        after_a_stop,
    )?;
    if !engine.blocking_peek(|world| world.is_founded()) {
        let WorldStage::Founding(rules) = &listed.stage else { return Err(StoreError::Missing) };
        let (access, private) = (Some(rules.entry.access), Some(rules.entry.private));
        let (rules, catalog) = (Some(rules.clone()), listed.catalog.clone());
        writer.launch(Launch { rules, catalog, access, private })?;
    }
    engine.shared.resident.remember(writer.head());
    let writer = writer.spawn().map_err(|error| StoreError::Unavailable(error.to_string()))?;
    Ok((engine, writer))
}
