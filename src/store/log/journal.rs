//! The writer's view of a store: loading, catching up with other nodes, and committing.
//!
//! Each commit also does a bounded step of maintenance: snapshots, indexing, pruning and erasure.

use std::sync::Arc;

use uuid::Uuid;

use super::commit::Commit;
use super::head_summary::HeadSummary;
use super::transaction::Transaction;
use super::{lineage, load, snapshot};
use crate::store::backends::connection::Intent;
use crate::store::error::{Result, StoreError};
use crate::store::formats::head::{Head, Pass, Stage};
use crate::store::formats::receipt::{Receipt, ReceiptKey};
use crate::store::handle::Store;
use crate::store::history::{erasure, events, prune};
use crate::store::index::recent::RecentTerms;
use crate::store::index::tree::HistoryIndex;
use crate::store::receipts::key_filter::KeyFilter;
use crate::store::receipts::lookup;
use crate::world::{Change, Event, Time, World};

/// How many rows of the log are kept for other nodes to catch up from, even if the snapshot covers
/// them.
const CATCH_UP_ROWS: u64 = 1_024;
/// The most events that catching up returns. Streams read earlier ones from history.
const CATCH_UP_EVENTS: u64 = 4_096;

const WIPE_AGAIN_SECONDS: u64 = 10;

#[derive(Clone, Copy)]
pub struct Maintenance {
    /// The usual number of changes between snapshots. See [`snapshot::is_due`].
    pub snapshot_after: u64,
    pub keep_seconds: Option<u64>,
    pub keep_events: Option<u64>,
}

impl Default for Maintenance {
    fn default() -> Self {
        Self { snapshot_after: 100_000, keep_seconds: None, keep_events: None }
    }
}

/// What other nodes have committed since this journal last read the head.
pub enum LogUpdate {
    Appended {
        changes: Vec<Change>,
        /// Only the latest [`CATCH_UP_EVENTS`].
        events: Vec<Event>,
    },
    /// The log does not continue from this journal's position, so the world must be reloaded.
    Reload,
}

pub struct Journal {
    store: Arc<Store>,
    maintenance: Maintenance,
    /// The head that the world in memory corresponds to.
    head: Head,
    /// One for each index.
    recent: [RecentTerms; 2],
    key_filter: KeyFilter,
    chunk: Option<snapshot::Chunk>,
    prune_at: Time,
    /// When erasure resumes, after the pause that follows a pass or a failed wipe.
    erase_at: Time,
}

impl Journal {
    pub fn new(store: Arc<Store>, maintenance: Maintenance) -> Self {
        Self {
            store,
            maintenance,
            head: Head::default(),
            recent: Default::default(),
            key_filter: KeyFilter::default(),
            chunk: None,
            prune_at: Time::default(),
            erase_at: Time::default(),
        }
    }

    /// Makes the first load check that the store has lost nothing since `known`.
    pub fn remember(&mut self, known: HeadSummary) {
        self.head = known.0;
    }

    pub fn summary(&self) -> HeadSummary {
        HeadSummary(self.head.clone())
    }

    pub fn world_id(&self) -> Uuid {
        self.head.world_id()
    }

    pub fn epoch(&self) -> u64 {
        self.head.epoch
    }

    /// How many seconds the last commit's time was ahead of its writer's clock.
    pub fn lead(&self) -> u64 {
        self.head.lead
    }

    pub fn seq(&self) -> u64 {
        self.head.seq
    }

    /// The last event that has been pruned, or that an erasure may have changed.
    pub fn stale_through(&self) -> u64 {
        self.head.pruned.max(self.head.erasing.changed_through)
    }

    /// The time of the last commit.
    pub fn time(&self) -> Time {
        Time::from_millis(self.head.time)
    }

    /// Loads the world. If the store has lost a commit that this journal saw, it first gets a new
    /// epoch.
    pub fn load(&mut self) -> Result<World> {
        let mut tx = self.store.on_writer(Intent::Read)?;
        let may_be_unmarked =
            tx.head.world_id == self.head.world_id && tx.head.epoch <= self.head.epoch;
        if may_be_unmarked && !lineage::follows(&self.head, &mut tx)? {
            drop(tx);
            self.renew_epoch()?;
            tx = self.store.on_writer(Intent::Read)?;
        }
        let world = load::world(&mut tx)?;
        (self.recent, self.key_filter, self.chunk) = Default::default();
        self.update_key_filter(&mut tx)?;
        self.head = tx.head.clone();
        Ok(world)
    }

    fn update_key_filter(&mut self, tx: &mut Transaction) -> Result<()> {
        self.key_filter.catch_up(tx, &self.recent[HistoryIndex::Receipts as usize])
    }

    /// The unexpired receipts that earlier commits stored under these keys.
    pub fn receipts(
        &self,
        commit: &mut Commit,
        keys: &[ReceiptKey],
        now: Time,
    ) -> Result<Vec<Receipt>> {
        lookup::find(
            &mut commit.tx,
            &self.key_filter,
            &self.recent[HistoryIndex::Receipts as usize],
            keys,
            now,
        )
    }

    fn renew_epoch(&self) -> Result<()> {
        let mut tx = self.store.on_writer(Intent::Write)?;
        // Another node may have been first.
        if tx.head.epoch <= self.head.epoch {
            tx.head.renew_epoch(self.head.epoch);
            tx.commit()?;
        }
        Ok(())
    }

    /// Delays pruning by age until this time.
    pub fn put_off_pruning(&mut self, until: Time) {
        self.prune_at = until;
    }

    /// Catches up with other nodes, without locking the head.
    pub fn look(&mut self) -> Result<Option<LogUpdate>> {
        let mut tx = self.store.on_writer(Intent::Read)?;
        let stored = tx.head.clone();
        self.catch_up(&mut tx, stored)
    }

    /// Locks the head. The caller must apply the update before it decides any command.
    pub fn begin(&mut self) -> Result<(Commit, Option<LogUpdate>)> {
        let (mut upcoming, mut wiped) = (None, None);
        match erasure::stage(&self.head) {
            Some(Stage::Events(_)) => {
                upcoming = erasure::look_ahead(self.store.on_writer(Intent::Read)?)?
            }
            Some(Stage::Wiping) if self.erase_at <= self.time() => wiped = self.wipe()?,
            _ => {}
        }
        let mut tx = self.store.on_writer(Intent::Write)?;
        let stored = tx.head.clone();
        let finished = tx.head.erasing.pass.take_if(|pass| Some(&*pass) == wiped.as_ref());
        match finished {
            Some(_) => tx.head.erasing.rebuilt = true,
            None if Self::may_pause(&stored) && Time::from_millis(stored.time) < self.erase_at => {}
            None => erasure::step(&mut tx, upcoming)?,
        }
        let update = self.catch_up(&mut tx, stored)?;
        let erased = finished.map_or_else(Vec::new, |pass| pass.subjects);
        let mut commit = Commit::new(tx, self.maintenance.snapshot_after, erased);
        commit.chunk = self.chunk.take();
        Ok((commit, update))
    }

    /// Whether the next pass of erasing waits for `erase_at`.
    fn may_pause(head: &Head) -> bool {
        head.erasing.pass.is_none() && !erasure::has_a_full_pass(head)
    }

    /// Wipes the database's files, and returns the pass that this finishes. A failed wipe is tried
    /// again later, and does not stop writes.
    fn wipe(&mut self) -> Result<Option<Pass>> {
        let rebuild = self.head.may_hold_deleted_rows();
        match self.store.writer.blocking_lock().wipe(rebuild) {
            Ok(()) => Ok(self.head.erasing.pass.clone()),
            Err(error @ StoreError::SyncFailed(_)) => Err(error),
            Err(error) => {
                tracing::warn!(%error, "an erasure cannot clear the store's files yet, and will try again");
                self.erase_at = self.time().plus_seconds(WIPE_AGAIN_SECONDS);
                Ok(None)
            }
        }
    }

    /// Moves the journal to the `new` head. An update is given only once, so nothing may fail between
    /// this call and applying it.
    fn catch_up(&mut self, tx: &mut Transaction, new: Head) -> Result<Option<LogUpdate>> {
        let old = &self.head;
        // Snapshots bound the log, so there is no further limit on how far to catch up. With one, a
        // node that loads more slowly than the others write would reload for ever.
        if !lineage::may_follow(old, &new) || old.position < new.trimmed {
            return Ok(Some(LogUpdate::Reload));
        }
        let (mut changes, mut parent) = (Vec::new(), None);
        load::each_log_row(tx, old.position + 1..=new.position, |row| {
            parent.get_or_insert(row.parent);
            changes.extend(row.changes);
        })?;
        if parent.unwrap_or(new.tag) != old.tag {
            return Ok(Some(LogUpdate::Reload));
        }
        let mut update = None;
        if parent.is_some() {
            let mut events = Vec::new();
            let after = old.seq.max(new.pruned).max(new.seq.saturating_sub(CATCH_UP_EVENTS));
            events::each(tx, after + 1..=new.seq, |event| {
                events.push(event);
                Result::<()>::Ok(())
            })?;
            update = Some(LogUpdate::Appended { changes, events });
        }
        self.update_key_filter(tx)?;
        self.head = new;
        Ok(update)
    }

    /// Commits, with one step of each kind of maintenance. Returns whether anything was written.
    ///
    /// `lead` is how many seconds `now` is ahead of the clock. History is kept that much longer, so
    /// that a jump in the world's time does not expire all of it.
    pub fn commit(&mut self, mut commit: Commit, now: Time, lead: u64) -> Result<bool> {
        // SQLite overwrites the pages of a deleted row, which is free if new rows reuse them in the
        // same commit. So a busy writer deletes first, and about as much as it adds.
        let most = if commit.has_a_log_row() { 2 } else { snapshot::ROWS_TRIMMED_AT_A_TIME };
        let to = snapshot::trimmable(&commit.tx.head, self.log_margin());
        snapshot::trim_log(&mut commit.tx, to, most);
        if commit.ends_a_pass && !erasure::has_a_full_pass(&commit.tx.head) {
            self.erase_at = now.plus(erasure::pause(commit.entities));
        }
        let chunk = commit.chunk.take();
        let (mut tx, terms) = commit.finish();
        for (index, recent) in HistoryIndex::BOTH.into_iter().zip(&self.recent) {
            index.build(&mut tx, recent, index.kept(&self.head).end)?;
        }
        let prune_at = self.prune(&mut tx, now, lead)?;
        // A paused erasure resumes by the time of the last commit, so it needs a commit to advance
        // that time.
        let erasing_is_due =
            tx.head.erasing.has_work() && self.time() < self.erase_at && self.erase_at <= now;
        let changed = tx.has_writes() || tx.head != self.head || erasing_is_due;
        if changed {
            if tx.head.is_new() {
                tx.head.world_id =
                    uuid::Builder::from_random_bytes(rand::random()).into_uuid().into_bytes();
            }
            tx.head.time = now.millis();
            tx.head.lead = lead;
            self.head = tx.commit()?;
            for (index, stored) in HistoryIndex::BOTH.into_iter().zip(terms) {
                self.recent[index as usize].follow(stored, index, &self.head);
            }
        }
        self.prune_at = prune_at;
        self.chunk = chunk;
        Ok(changed)
    }

    /// Commits only the maintenance that deletes rows, for a store that may be too full for more.
    pub fn make_room(&mut self, now: Time, lead: u64) -> Result<()> {
        let mut tx = self.store.on_writer(Intent::Write)?;
        if tx.head == self.head {
            let to = snapshot::trimmable(&tx.head, self.log_margin());
            snapshot::trim_log(&mut tx, to, snapshot::ROWS_TRIMMED_AT_A_TIME);
            let prune_at = self.prune(&mut tx, now, lead)?;
            if tx.has_writes() {
                self.head = tx.commit()?;
            }
            self.prune_at = prune_at;
        }
        Ok(())
    }

    fn prune(&self, tx: &mut Transaction, now: Time, lead: u64) -> Result<Time> {
        if let Some(most) = self.maintenance.keep_events {
            prune::by_count(tx, most);
        }
        if now < self.prune_at {
            return Ok(self.prune_at);
        }
        let receipts = prune::old_receipts(tx, now)?;
        let kept = self.maintenance.keep_seconds.map(|seconds| seconds.saturating_add(lead));
        let events = kept.map(|seconds| prune::old_events(tx, seconds, now));
        Ok(events.transpose()?.map_or(receipts, |events| events.min(receipts)))
    }

    fn log_margin(&self) -> u64 {
        if self.store.is_shared() { CATCH_UP_ROWS } else { 0 }
    }

    /// When an empty batch would next have something to do.
    pub fn next_maintenance(&self) -> Time {
        let head = &self.head;
        let behind = head.snapshot.is_some()
            || snapshot::trimmable(head, self.log_margin()) > head.trimmed
            || HistoryIndex::BOTH.iter().any(|index| index.is_behind(head));
        let next = if behind { Time::default() } else { self.prune_at };
        match erasure::stage(head) {
            Some(Stage::Wiping) => next.min(self.erase_at),
            _ if head.erasing.has_work() && Self::may_pause(head) => next.min(self.erase_at),
            _ if head.erasing.has_work() => Time::default(),
            _ => next,
        }
    }
}
