//! Which listed worlds have new events, found without waking any.
//!
//! A node looks at the last event of every world, numbers its looks, and records in which look it
//! saw each world change. So a reader's place is the number of a look, for each node that it has
//! asked. A node that a reader has not asked reports every world.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Worlds, world_name};
use crate::engine::{Failure, lock};
use crate::store::{HeadSummary, WorldName};
use crate::world::{Id, World};

/// The pause between looks, while someone waits for a change.
const LOOK_EVERY: Duration = Duration::from_millis(200);
/// A bookmark forgets the nodes that it was least recently used with.
const NODES_IN_A_BOOKMARK: usize = 32;

/// What a reader has been told: a node's id and its latest look, for each node, newest first.
#[derive(Default)]
pub struct Bookmark(pub Vec<(u64, u64)>);

pub struct ChangedWorld {
    pub name: WorldName,
    pub seq: u64,
}

pub struct Changes {
    /// By name.
    pub worlds: Vec<ChangedWorld>,
    pub next: Bookmark,
}

/// What this node saw in its latest look.
pub(super) struct ChangeLog {
    /// Random, so that a restart makes another node.
    node: u64,
    looks: u64,
    last_look_began: Option<Instant>,
    /// By listing, so that a world that is deleted and made again is a new one.
    worlds: HashMap<Id, Seen>,
}

struct Seen {
    name: WorldName,
    /// The epoch, and the last event in it.
    place: (u64, u64),
    changed_in_look: u64,
}

impl ChangeLog {
    pub fn new() -> Self {
        Self { node: rand::random(), looks: 0, last_look_began: None, worlds: HashMap::new() }
    }

    fn since(&self, Bookmark(nodes): &Bookmark) -> Changes {
        let told = nodes.iter().find(|&&(node, look)| node == self.node && look <= self.looks);
        let told = told.map_or(0, |&(_, look)| look);
        let changed = self.worlds.values().filter(|it| it.changed_in_look > told);
        let mut worlds = Vec::from_iter(
            changed.map(|it| ChangedWorld { name: it.name.clone(), seq: it.place.1 }),
        );
        worlds.sort_by(|one, other| one.name.cmp(&other.name));
        let others = nodes.iter().copied().filter(|&(node, _)| node != self.node);
        let next = [(self.node, self.looks)].into_iter().chain(others).take(NODES_IN_A_BOOKMARK);
        Changes { worlds, next: Bookmark(next.collect()) }
    }
}

impl Worlds {
    /// The worlds that have changed since `bookmark`. If none has, it waits for one until `give_up`.
    pub async fn changes(
        self: &Arc<Self>,
        bookmark: &Bookmark,
        give_up: impl Future,
    ) -> Result<Changes, Failure> {
        let mut give_up = std::pin::pin!(give_up);
        let mut fresh_from = Instant::now();
        loop {
            let changes = self.changes_as_of(fresh_from, bookmark).await?;
            if !changes.worlds.is_empty() {
                return Ok(changes);
            }
            fresh_from = Instant::now();
            tokio::select! {
                _ = &mut give_up => return Ok(changes),
                () = tokio::time::sleep(LOOK_EVERY) => {}
            }
        }
    }

    /// Any look that began after `fresh_from` will do, so readers share them.
    async fn changes_as_of(
        self: &Arc<Self>,
        fresh_from: Instant,
        bookmark: &Bookmark,
    ) -> Result<Changes, Failure> {
        let mut log = self.change_log.lock().await;
        if log.last_look_began.is_none_or(|began| began < fresh_from) {
            self.look_for_changes(&mut log).await?;
        }
        Ok(log.since(bookmark))
    }

    async fn look_for_changes(self: &Arc<Self>, log: &mut ChangeLog) -> Result<(), Failure> {
        let began = Instant::now();
        let list = |home: &World, _| {
            let live = home.listings().filter(|it| !it.is_deleted());
            Vec::from_iter(live.filter_map(|it| Some((it.id, world_name(&it.name).ok()?))))
        };
        let (listed, _) = self.home.read(list).await?;
        let places = match self.stores.is_shared() {
            true => self.stored_places(&listed).await?,
            false => self.remembered_places(&listed).await?,
        };
        log.looks += 1;
        log.last_look_began = Some(began);
        let mut before = std::mem::take(&mut log.worlds);
        for ((id, name), place) in listed.into_iter().zip(places) {
            // A world whose store cannot be read stays as it was last seen.
            let unchanged = before.remove(&id).filter(|it| place.is_none_or(|now| now == it.place));
            let changed = || Some(Seen { name, place: place?, changed_in_look: log.looks });
            log.worlds.extend(unchanged.or_else(changed).map(|seen| (id, seen)));
        }
        Ok(())
    }

    /// Other nodes write to these worlds, so only the database knows.
    async fn stored_places(
        self: &Arc<Self>,
        listed: &[(Id, WorldName)],
    ) -> Result<Vec<Option<(u64, u64)>>, Failure> {
        let names = Vec::from_iter(listed.iter().map(|(_, name)| name.clone()));
        let heads = self.with_stores(move |stores| Ok(stores.heads(&names))).await?;
        Ok(heads.iter().map(|head| head.as_ref().map(HeadSummary::place)).collect())
    }

    async fn remembered_places(
        &self,
        listed: &[(Id, WorldName)],
    ) -> Result<Vec<Option<(u64, u64)>>, Failure> {
        // A stop ends the first survey unfinished.
        tokio::select! {
            biased;
            _ = self.surveyed.wait() => {}
            () = self.stopping.cancelled() => return Err(Failure::Unavailable),
        }
        let mut places = Vec::new();
        for (id, _) in listed {
            let slot = lock(&self.slots).get(id).cloned();
            // The first survey passes over a world that is waking.
            if let Some(slot) = slot.as_ref().filter(|it| it.resident.place().is_none()) {
                drop(slot.state.lock().await);
            }
            places.push(slot.and_then(|it| it.resident.place()));
        }
        Ok(places)
    }
}
