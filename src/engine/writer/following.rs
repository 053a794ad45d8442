//! Keeping the world in memory the same as the store's, which other nodes may write to.

use super::{Writer, version_of};
use crate::engine::{Published, lock};
use crate::store::{self, Journal, LogUpdate};
use crate::world::{Lookup, World};

impl Writer {
    /// Brings the world in memory up to the store's, without deciding anything.
    pub(super) fn look(&mut self) -> store::Result<()> {
        if self.shared.progress.borrow().holds_a_lost_batch() {
            return self.reload();
        }
        let update = self.journal.look()?;
        self.hear(update)
    }

    pub(super) fn hear(&mut self, update: Option<LogUpdate>) -> store::Result<()> {
        match update {
            None => {}
            Some(LogUpdate::Reload) => self.reload()?,
            Some(LogUpdate::Appended { changes, events }) => {
                let version = version_of(&self.journal);
                let mut state = lock(&self.shared.state);
                changes.into_iter().for_each(|change| state.world.apply(change));
                self.shared.note_catalog(&state.world);
                state.version = version;
                self.shared.reach(self.journal.time());
                // Still under the mutex, so that no reader is told of an event that the feed lacks.
                self.shared.feed.skip_to(version.epoch, version.seq - events.len() as u64);
                self.shared.feed.publish(
                    events
                        .into_iter()
                        .map(|it| Published::new(it, state.world.catalog()))
                        .collect(),
                );
            }
        }
        self.shared.feed.forget_through(self.journal.stale_through());
        Ok(())
    }

    pub(super) fn reload(&mut self) -> store::Result<()> {
        let world = load(&mut self.journal)?;
        let version = version_of(&self.journal);
        self.batches += 1;
        self.shared.feed.skip_to(version.epoch, version.seq);
        self.shared.feed.forget_through(self.journal.stale_through());
        let mut state = lock(&self.shared.state);
        *lock(&self.shared.bearers) = world.bearers();
        self.shared.note_catalog(&world);
        let stale = std::mem::replace(&mut state.world, world);
        state.version = version;
        state.batch = self.batches;
        self.shared.reach(self.journal.time());
        drop(state);
        self.shared.progress.send_modify(|progress| progress.reload(self.batches));
        drop(stale);
        Ok(())
    }
}

/// Loads the world, and logs it if the store has lost something that the journal knew.
pub(super) fn load(journal: &mut Journal) -> store::Result<World> {
    let known = version_of(journal);
    let world = journal.load()?;
    if !known.world_id.is_nil() && journal.epoch() != known.epoch {
        tracing::warn!(
            epoch = journal.epoch(),
            last_event_known = known.seq,
            last_event = journal.seq(),
            "the store has gone back in time, as after a failover; the world is loaded afresh"
        );
    }
    Ok(world)
}
