//! Looking over the list and the stores from time to time: when each sleeping world is due, whether
//! its store has changed, and what a crash left unfinished.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;

use super::Worlds;
use super::slot::{Slot, State};
use crate::engine::lock;
use crate::engine::writer::FOLLOW_UNHEARD_EVERY;
use crate::store::{HeadSummary, WorldStores};
use crate::world::{Id, Time};

/// Sleeping files whose heads are read in one go. A request for one of them waits for that.
const FILES_AT_A_TIME: usize = 16;

impl Worlds {
    pub(super) async fn survey(self: &Arc<Self>) -> Infallible {
        loop {
            self.match_the_list().await;
            let slots = self.all_slots();
            let heads = match self.stores.is_shared() {
                true => self.survey_schemas(&slots).await,
                false => self.survey_files(&slots).await,
            };
            _ = self.surveyed.set(());
            self.review_stores(&heads).await;
            tokio::time::sleep(FOLLOW_UNHEARD_EVERY).await;
        }
    }

    /// A file is read only while its world is held asleep, since it must not be open twice. It is
    /// read again when it has changed, as after a `restore`.
    async fn survey_files(self: &Arc<Self>, slots: &[Arc<Slot>]) -> Vec<(Id, HeadSummary)> {
        let names: Vec<_> = slots.iter().map(|slot| slot.name.clone()).collect();
        let times = move |stores: &WorldStores| {
            Ok(Vec::from_iter(names.iter().map(|it| stores.modified(it))))
        };
        let files =
            Vec::from_iter(slots.iter().zip(self.with_stores(times).await.unwrap_or_default()));
        let mut heads = Vec::new();
        for some in files.chunks(FILES_AT_A_TIME) {
            let changed = some.iter().filter_map(|&(slot, modified)| {
                let mut state =
                    slot.state.clone().try_lock_owned().ok().filter(|it| it.awake.is_none())?;
                let is_new = std::mem::replace(&mut state.modified, modified) != modified;
                (is_new || state.wake_at.is_none()).then(|| (slot.clone(), state))
            });
            let (slots, states): (Vec<_>, Vec<_>) = changed.unzip();
            for ((slot, mut state), head) in
                slots.iter().zip(states).zip(self.read_heads(&slots).await)
            {
                self.note_head(slot, &mut state, head.as_ref()).await;
                heads.extend(head.map(|head| (slot.id, head)));
            }
        }
        heads
    }

    async fn survey_schemas(self: &Arc<Self>, slots: &[Arc<Slot>]) -> Vec<(Id, HeadSummary)> {
        let wake_at = |slot: &Arc<Slot>| slot.state.try_lock().ok().map(|it| it.wake_at);
        let before: Vec<_> = slots.iter().map(wake_at).collect();
        let heads = self.read_heads(slots).await;
        for ((slot, before), head) in slots.iter().zip(before).zip(&heads) {
            let Ok(mut state) = slot.state.try_lock() else { continue };
            match (&state.awake, head) {
                // Only a deadline that it does not know of cannot wait for the next request.
                (Some(awake), Some(head)) if head.wake_at() < awake.next_duty() => {
                    awake.engine.nudge()
                }
                // Otherwise it has gone to sleep meanwhile, and what it said then is newer.
                (None, _) if before == Some(state.wake_at) => {
                    self.note_head(slot, &mut state, head.as_ref()).await
                }
                _ => {}
            }
        }
        slots.iter().zip(heads).filter_map(|(slot, head)| Some((slot.id, head?))).collect()
    }

    /// A sleeping world is woken at once if its store has gone back in time, which gives it a new
    /// epoch. So is one that has never been readable, which logs why.
    async fn note_head(
        self: &Arc<Self>,
        slot: &Slot,
        state: &mut State,
        head: Option<&HeadSummary>,
    ) {
        let Some(head) = head else {
            state.wake_at.get_or_insert_default();
            return;
        };
        let verified = match slot.resident.last_head() {
            Some(known) if !known.is_the_same_commit(head) => {
                self.head_if_only_grown(slot, known).await
            }
            _ => Some(head.clone()),
        };
        state.wake_at = Some(verified.as_ref().map_or_else(Time::default, HeadSummary::wake_at));
        verified.into_iter().for_each(|head| slot.resident.remember(head));
    }

    async fn head_if_only_grown(
        self: &Arc<Self>,
        slot: &Slot,
        known: HeadSummary,
    ) -> Option<HeadSummary> {
        let (worlds, name, listed) =
            (self.clone(), slot.name.clone(), self.listing_of(slot).await.ok()?);
        let check = move || worlds.open_store(&name, &listed)?.head_if_only_grown(&known);
        tokio::task::spawn_blocking(check).await.ok()?.ok()?
    }

    /// Nothing for a store that cannot be read.
    pub(super) async fn read_heads(
        self: &Arc<Self>,
        slots: &[Arc<Slot>],
    ) -> Vec<Option<HeadSummary>> {
        if slots.is_empty() {
            return Vec::new();
        }
        let names: Vec<_> = slots.iter().map(|slot| slot.name.clone()).collect();
        self.with_stores(move |stores| Ok(stores.heads(&names))).await.unwrap_or_default()
    }

    /// Gives each listed world a slot, clears away the deleted, and drops the slots of the forgotten.
    pub(super) async fn match_the_list(self: &Arc<Self>) {
        // Slots first: one that is made after the list is read is not for a forgotten world.
        let slots = self.all_slots();
        let list: Vec<_> = self.home.peek(|home| home.listings().cloned().collect()).await;
        let ids: HashSet<_> = list.iter().map(|listed| listed.id).collect();
        for slot in slots.into_iter().filter(|slot| !ids.contains(&slot.id)) {
            slot.closed.cancel();
            lock(&self.slots).remove(&slot.id);
            let worlds = self.clone();
            tokio::spawn(async move { slot.state.lock().await.put_to_sleep(&worlds).await });
        }
        for listed in list {
            if self.slot(&listed).is_ok() && listed.is_deleted() {
                let worlds = self.clone();
                tokio::spawn(async move { worlds.clear_away(&listed.name).await });
            }
        }
    }
}
