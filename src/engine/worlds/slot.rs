//! One listed world on this node: waking it, putting it to sleep, and removing it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;

use super::{Visit, Worlds};
use crate::engine::clock::DOUBT;
use crate::engine::{Engine, Failure, Health, Settings, Writer};
use crate::rules::Luck;
use crate::store::{self, Shelf, StoreError, WorldName};
use crate::world::{Id, Launch, ListedWorld, Time, WorldStage};

/// A world that could not be loaded is not tried again sooner for a request,
const REST_FROM_REQUESTS: Duration = Duration::from_secs(1);
/// nor sooner than this for a deadline.
const REST_FROM_DEADLINES: Duration = Duration::from_secs(30);
/// A world is not put to sleep if it would have to be woken within this time.
const SHORTEST_SLEEP: Duration = Duration::from_secs(2);

pub struct Slot {
    pub id: Id,
    pub name: WorldName,
    pub closed: CancellationToken,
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
    has_been_awake: bool,
}

pub struct Awake {
    pub engine: Engine,
    writer: JoinHandle<Time>,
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

    /// Whether no request or stream holds it, and it has no work that it could do soon.
    pub fn is_idle(&self) -> bool {
        Arc::strong_count(&self.engine.queue) == 1
            && (self.is_failing() || self.engine.now().until(self.next_duty()) > SHORTEST_SLEEP)
    }

    /// Gives the time at which the world is next due.
    fn put_away(self, shelf: &Shelf) -> Time {
        let Self { engine, writer, .. } = self;
        let store = engine.shared.store.clone();
        // With nobody else holding the engine, the writer first does all that was queued.
        if Arc::strong_count(&engine.queue) > 1 {
            engine.dismiss();
        }
        drop(engine);
        let wake_at = writer.join().unwrap_or_default();
        shelf.put_away(&store);
        wake_at
    }
}

impl State {
    pub fn is_due(&self, now: Time) -> bool {
        let rested = self.failed_at.is_none_or(|at| at.elapsed() >= REST_FROM_DEADLINES);
        rested && [self.wake_at, self.tidy_at].into_iter().flatten().any(|at| at <= now)
    }

    pub async fn put_to_sleep(&mut self, worlds: &Arc<Worlds>) {
        let Some(awake) = self.awake.take() else { return };
        if awake.has_ended() || awake.is_failing() {
            self.failed_at = Some(Instant::now());
        }
        let worlds = worlds.clone();
        let wake_at = spawn_blocking(move || awake.put_away(&worlds.shelf)).await;
        self.wake_at = Some(wake_at.unwrap_or_default());
    }
}

impl Slot {
    pub fn new(id: Id, name: WorldName, closed: CancellationToken) -> Self {
        Self { id, name, closed, state: Arc::default() }
    }

    pub fn visit_if_awake(&self) -> Option<Visit> {
        self.enter(&mut *self.state.try_lock().ok()?)
    }

    pub async fn visit(&self, worlds: &Arc<Worlds>, listed: ListedWorld) -> Result<Visit, Failure> {
        let mut state = self.state.lock().await;
        self.wake_in(&mut state, worlds, listed).await?;
        self.enter(&mut state).ok_or(Failure::Unavailable)
    }

    pub async fn wake(&self, worlds: &Arc<Worlds>, listed: ListedWorld) -> Result<(), Failure> {
        self.wake_in(&mut *self.state.lock().await, worlds, listed).await
    }

    pub async fn remove(&self, worlds: &Arc<Worlds>) -> Result<(), Failure> {
        self.closed.cancel();
        self.remove_in(&mut *self.state.lock().await, worlds).await
    }

    pub fn close(&self, shelf: &Shelf) {
        if let Some(awake) = self.state.blocking_lock().awake.take() {
            awake.put_away(shelf);
        }
    }

    fn enter(&self, state: &mut State) -> Option<Visit> {
        let awake = state.awake.as_mut()?;
        awake.visited_at = Some(Instant::now());
        Some(Visit { engine: awake.engine.clone(), closed: self.closed.clone() })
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
        let span = tracing::error_span!("world", name = %self.name);
        let after_a_stop = !state.has_been_awake && (worlds.settings.clock)().steady < DOUBT;
        let loading = {
            let (worlds, name, span, listed) =
                (worlds.clone(), self.name.clone(), span.clone(), listed.clone());
            spawn_blocking(move || span.in_scope(|| load(&worlds, &name, &listed, after_a_stop)))
        };
        let loaded = loading
            .await
            .unwrap_or_else(|_| Err(StoreError::Unavailable("a fault of ours".into())));
        match loaded {
            Ok(awake) => {
                *state = State { awake: Some(awake), has_been_awake: true, ..State::default() }
            }
            Err(error) => {
                if state.failed_at.replace(Instant::now()).is_none() {
                    tracing::error!(parent: &span, %error, "the world cannot be loaded; it answers 503");
                }
                return Err(Failure::Unavailable);
            }
        }
        let world_id = state.awake.as_ref().map(|it| it.engine.world_id()).unwrap_or_default();
        let opened = worlds.confirm_store(&listed, world_id).await;
        match opened {
            Ok(()) => {}
            Err(Failure::Refused(_)) => self.remove_in(state, worlds).await?,
            Err(_) => state.put_to_sleep(worlds).await,
        }
        opened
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
    after_a_stop: bool,
) -> store::Result<Awake> {
    let store = worlds.open_store(name, listed)?;
    let settings = Settings {
        luck: worlds.settings.seed.map_or_else(Luck::from_os, Luck::seeded),
        max_entities: listed.max_entities as usize,
        upkeep: worlds.settings.upkeep,
        clock: worlds.settings.clock.clone(),
    };
    let (mut writer, engine) =
        Writer::load_listed(store, settings, &worlds.home, &worlds.crowd, after_a_stop)?;
    if !engine.peek(|world| world.is_founded()) {
        let WorldStage::Founding(rules) = &listed.stage else { return Err(StoreError::Missing) };
        let (access, private) = (Some(rules.entry.access), Some(rules.entry.private));
        writer.launch(Launch { rules: Some(rules.clone()), access, private })?;
    }
    let writer = writer.spawn().map_err(|error| StoreError::Unavailable(error.to_string()))?;
    Ok(Awake { engine, writer, visited_at: None })
}
