//! The server's other worlds. The home world lists them, and each has a writer only while it is awake.

mod keeper;
mod listing;
mod slot;

use std::collections::HashMap;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio_util::sync::CancellationToken;

use super::writer::Crowd;
use super::{Clock, Done, Engine, Failure, lock};
use crate::fair::Share;
use crate::rules::NameKey;
use crate::store::{self, Shelf, Upkeep, WorldName};
use crate::world::{Caller, Command, Id, ListedWorld, Refusal};
use slot::Slot;

/// How long a request to a listed world waits for the home world's latest list.
const PATIENCE_WITH_HOME: Duration = Duration::from_millis(500);

/// What the flags say of every listed world.
pub struct WorldSettings {
    pub max_worlds: usize,
    /// With a seed no world sleeps, since its luck would then start again.
    pub seed: Option<u64>,
    pub upkeep: Upkeep,
    pub clock: Clock,
}

pub struct Worlds {
    pub home: Engine,
    pub settings: WorldSettings,
    /// Cancelled when the server stops.
    pub stopping: CancellationToken,
    shelf: Shelf,
    crowd: Arc<Crowd>,
    /// What the server does by itself is no client's doing.
    share: Share,
    slots: Mutex<HashMap<Id, Arc<Slot>>>,
    by_state: Family<[(&'static str, &'static str); 1], Gauge>,
}

/// A world, for one request. It stays awake for as long as this is held.
#[derive(Clone)]
pub struct Visit {
    pub engine: Engine,
    /// Cancelled when the world is deleted, or the server stops.
    pub closed: CancellationToken,
}

impl Worlds {
    pub fn new(home: Engine, shelf: Shelf, settings: WorldSettings) -> Arc<Self> {
        let (stopping, slots, by_state) = Default::default();
        let share = Share::unlimited();
        let crowd = Crowd::for_this_machine().into();
        Arc::new(Self { home, settings, stopping, shelf, crowd, share, slots, by_state })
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
        match (self.home.peek(|home| home.listed_world(name).ok().cloned()).filter(will_do), early)
        {
            (Some(last_known), _) => Ok(last_known),
            (None, Ok(failed)) => failed,
            (None, Err(_)) => latest.await,
        }
    }

    async fn find_latest(&self, name: &NameKey) -> Result<ListedWorld, Failure> {
        Ok(self.home.read(|home, _| home.listed_world(name).cloned()).await?.0?)
    }

    /// Nothing if it would have to be loaded, or waited for.
    pub fn visit_if_awake(&self, listed: &ListedWorld) -> Option<Visit> {
        lock(&self.slots).get(&listed.id)?.visit_if_awake()
    }

    pub async fn visit(self: &Arc<Self>, listed: ListedWorld) -> Result<Visit, Failure> {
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
        slots.values().for_each(|slot| slot.close(&self.shelf));
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        registry.register(
            "worlds",
            "Listed worlds, by their state on this node",
            self.by_state.clone(),
        );
        self.home.register_metrics(registry);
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

    async fn on_the_shelf<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Shelf) -> store::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let worlds = self.clone();
        let done = tokio::task::spawn_blocking(move || work(&worlds.shelf)).await;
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
