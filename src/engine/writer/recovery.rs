//! What the writer does while the store fails: refuse writes, serve reads, and try again.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::{WorldRole, Writer};
use crate::engine::{Health, lock};
use crate::store::{self, StoreError};
use crate::world::commands::ResumeClocks;
use crate::world::{Caller, Launch};

/// How often a failed store is tried again: often enough to keep a `Retry-After` of 1 s true.
const PROBE_EVERY: Duration = Duration::from_millis(250);

impl Writer {
    /// The first commit, which adopts the rules that the flags call for. Gives what differs. Where
    /// the store is there but cannot be written, its world is served until it can.
    pub fn launch(&mut self, launch: Launch) -> store::Result<Vec<String>> {
        let launched = self.transact(|batch, _| {
            let changes = batch.perform(Caller::Admin, launch.clone());
            _ = batch.perform(Caller::Admin, ResumeClocks);
            changes.unwrap_or_default()
        });
        match launched {
            Err(error @ StoreError::Unavailable(_)) if !self.journal.world_id().is_nil() => {
                self.unadopted = Some(launch);
                self.fail(&error);
                self.look().map(|()| Vec::new())
            }
            launched => launched,
        }
    }

    /// A failed commit has an unknown outcome, so its batch is never run again: the store decides.
    pub(super) fn fail(&mut self, error: &StoreError) {
        if let StoreError::SyncFailed(_) = error {
            tracing::error!(%error, "stopping, since nothing more can be promised");
            match self.role {
                WorldRole::Home => std::process::exit(1),
                WorldRole::Listed => self.shared.dismissed.store(true, Relaxed),
            }
        }
        if self.failed_at.is_none() {
            tracing::error!(%error, "the store failed; writes are refused until it works again");
        }
        self.shared.metrics.store_failures.inc();
        self.shared.resident.note_failure(Some(error));
        self.failed_at = Some((self.shared.clock)().steady);
        let applied = lock(&self.shared.state).batch;
        self.shared.progress.send_modify(|progress| progress.fail(applied));
    }

    /// Whether writes have been refused since the last batch.
    #[cfg(test)]
    pub fn has_had_an_outage(&self) -> bool {
        self.failed_at.is_some() || self.clocks_stopped
    }

    /// Nothing while the store works.
    pub(super) fn until_probe(&self) -> Option<Duration> {
        Some((self.failed_at? + PROBE_EVERY).saturating_sub((self.shared.clock)().steady))
    }

    pub(super) fn probe(&mut self) {
        match self.try_to_write() {
            Err(error) => self.fail(&error),
            Ok(()) => {
                tracing::info!("the store works again, and writes resume");
                self.failed_at = None;
                self.shared.resident.note_failure(None);
                self.unadopted = None;
                self.clocks_stopped = true;
                self.shared.progress.send_modify(|progress| progress.health = Health::Writing);
            }
        }
    }

    fn try_to_write(&mut self) -> store::Result<()> {
        self.look()?;
        self.journal.make_room(self.now(), self.shared.clock_lead())?;
        let unadopted = self.unadopted.clone();
        self.transact(|batch, _| {
            batch.commit.probe();
            if let Some(launch) = unadopted {
                _ = batch.perform(Caller::Admin, launch);
            }
        })
    }
}
