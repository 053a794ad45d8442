//! The writer's side of a store: load, catch up, append, and keep house on the way.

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
use crate::store::index::recent::Recent;
use crate::store::index::tree::Tree;
use crate::store::receipts::key_filter::Sieve;
use crate::store::receipts::lookup;
use crate::world::{Change, Event, Time, World};

/// Rows of the log that stay for other nodes, even when they have been folded.
const CATCH_UP_ROWS: u64 = 1_024;
/// Events that catching up brings along. Followers find earlier ones in history.
const CATCH_UP_EVENTS: u64 = 4_096;

const WIPE_AGAIN_SECONDS: u64 = 10;

#[derive(Clone, Copy)]
pub struct Upkeep {
    /// The usual number of changes between folds. See [`snapshot::is_due`].
    pub fold_after: u64,
    pub keep_seconds: Option<u64>,
    pub keep_events: Option<u64>,
}

impl Default for Upkeep {
    fn default() -> Self {
        Self { fold_after: 100_000, keep_seconds: None, keep_events: None }
    }
}

/// What others have committed since this journal last looked.
pub enum News {
    Appended {
        changes: Vec<Change>,
        /// The latest, if there are many.
        events: Vec<Event>,
    },
    /// The log does not lead on from this journal's place: the world must be loaded afresh.
    Reload,
}

pub struct Journal {
    store: Arc<Store>,
    upkeep: Upkeep,
    /// As far as the world in memory has been told.
    head: Head,
    /// For each tree.
    recent: [Recent; 2],
    sieve: Sieve,
    prune_at: Time,
    /// When erasing goes on, after the rest that follows a pass or a failure to clear the files.
    erase_at: Time,
}

impl Journal {
    pub fn new(store: Arc<Store>, upkeep: Upkeep) -> Self {
        Self {
            store,
            upkeep,
            head: Head::default(),
            recent: Default::default(),
            sieve: Sieve::default(),
            prune_at: Time::default(),
            erase_at: Time::default(),
        }
    }

    /// Has the first load compare the store with this head, as a later one does with the last that it saw.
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

    /// The last event that history has forgotten, or that an erasure may have changed.
    pub fn stale_through(&self) -> u64 {
        self.head.pruned.max(self.head.erasing.changed_through)
    }

    /// The time of the last commit.
    pub fn time(&self) -> Time {
        Time::from_millis(self.head.time)
    }

    /// If the store has lost anything that this journal knew, it gets a new epoch first.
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
        (self.recent, self.sieve) = Default::default();
        self.sift(&mut tx)?;
        self.head = tx.head.clone();
        Ok(world)
    }

    fn sift(&mut self, tx: &mut Transaction) -> Result<()> {
        self.sieve.catch_up(tx, &self.recent[Tree::Receipts as usize])
    }

    /// Those that earlier commits stored under these keys, and that have not expired.
    pub fn receipts(
        &self,
        commit: &mut Commit,
        keys: &[ReceiptKey],
        now: Time,
    ) -> Result<Vec<Receipt>> {
        lookup::find(&mut commit.tx, &self.sieve, &self.recent[Tree::Receipts as usize], keys, now)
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

    /// Forgets nothing by its age before this time.
    pub fn put_off_pruning(&mut self, until: Time) {
        self.prune_at = until;
    }

    /// Looks at the head, holding nobody up.
    pub fn look(&mut self) -> Result<Option<News>> {
        let mut tx = self.store.on_writer(Intent::Read)?;
        self.catch_up(&mut tx)
    }

    /// Locks the head. The news must be applied before anything is decided.
    pub fn begin(&mut self) -> Result<(Commit, Option<News>)> {
        let (mut upcoming, mut wiped) = (None, None);
        match erasure::stage(&self.head) {
            Some(Stage::Events(_)) => {
                upcoming = erasure::look_ahead(self.store.on_writer(Intent::Read)?)?
            }
            Some(Stage::Wiping) if self.erase_at <= self.time() => wiped = self.wipe()?,
            _ => {}
        }
        let mut tx = self.store.on_writer(Intent::Write)?;
        let news = self.catch_up(&mut tx)?;
        let finished = tx.head.erasing.pass.take_if(|pass| Some(&*pass) == wiped.as_ref());
        match finished {
            Some(_) => tx.head.erasing.rebuilt = true,
            None if Self::may_rest(&tx.head) && self.time() < self.erase_at => {}
            None => erasure::step(&mut tx, upcoming)?,
        }
        let erased = finished.map_or_else(Vec::new, |pass| pass.subjects);
        Ok((Commit::new(tx, self.upkeep.fold_after, erased), news))
    }

    /// Whether the next pass of erasing waits for `erase_at`.
    fn may_rest(head: &Head) -> bool {
        head.erasing.pass.is_none() && !erasure::has_a_full_pass(head)
    }

    /// Gives the pass that is thereby finished. A wipe that fails stops no writes.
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

    fn catch_up(&mut self, tx: &mut Transaction) -> Result<Option<News>> {
        let (old, new) = (&self.head, tx.head.clone());
        // Folding bounds the log. With a lower bound here, a node that loads more slowly than the
        // others write would load for ever.
        if !lineage::may_follow(old, &new) || old.position < new.trimmed {
            return Ok(Some(News::Reload));
        }
        let (mut changes, mut parent) = (Vec::new(), None);
        load::each_log_row(tx, old.position + 1..=new.position, |row| {
            parent.get_or_insert(row.parent);
            changes.extend(row.changes);
        })?;
        if parent.unwrap_or(new.tag) != old.tag {
            return Ok(Some(News::Reload));
        }
        let mut news = None;
        if parent.is_some() {
            let mut events = Vec::new();
            let after = old.seq.max(new.pruned).max(new.seq.saturating_sub(CATCH_UP_EVENTS));
            events::each(tx, after + 1..=new.seq, |event| {
                events.push(event);
                Result::<()>::Ok(())
            })?;
            news = Some(News::Appended { changes, events });
        }
        self.sift(tx)?;
        self.head = new;
        Ok(news)
    }

    /// Commits with one step of each chore. Says whether there was anything to write.
    ///
    /// `lead` is how many seconds `now` is ahead of the clock. History is kept that much longer, so
    /// that a world whose time has leapt does not take all its past for old.
    pub fn commit(&mut self, mut commit: Commit, now: Time, lead: u64) -> Result<bool> {
        // A deleted row's pages are overwritten. So that costs nothing, a busy writer frees about as
        // many as its new rows take, and frees them first.
        let most = if commit.has_a_log_row() { 2 } else { snapshot::ROWS_TRIMMED_AT_A_TIME };
        let to = snapshot::trimmable(&commit.tx.head, self.log_margin());
        snapshot::trim_log(&mut commit.tx, to, most);
        if commit.ends_a_pass && !erasure::has_a_full_pass(&commit.tx.head) {
            self.erase_at = now.plus(erasure::rest(commit.entities));
        }
        let (mut tx, terms) = commit.finish();
        for (tree, recent) in Tree::BOTH.into_iter().zip(&self.recent) {
            tree.build(&mut tx, recent, tree.kept(&self.head).end)?;
        }
        let prune_at = self.prune(&mut tx, now, lead)?;
        // Erasing that waits goes by the time of the last commit.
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
            for (tree, stored) in Tree::BOTH.into_iter().zip(terms) {
                self.recent[tree as usize].follow(stored, tree, &self.head);
            }
        }
        self.prune_at = prune_at;
        Ok(changed)
    }

    /// Commits only a step of the chores that delete, for a store that may be too full for more.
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
        if let Some(most) = self.upkeep.keep_events {
            prune::by_count(tx, most);
        }
        if now < self.prune_at {
            return Ok(self.prune_at);
        }
        let receipts = prune::old_receipts(tx, now)?;
        let kept = self.upkeep.keep_seconds.map(|seconds| seconds.saturating_add(lead));
        let events = kept.map(|seconds| prune::old_events(tx, seconds, now));
        Ok(events.transpose()?.map_or(receipts, |events| events.min(receipts)))
    }

    fn log_margin(&self) -> u64 {
        if self.store.is_shared() { CATCH_UP_ROWS } else { 0 }
    }

    /// When an empty batch would next have something to do.
    pub fn next_chore(&self) -> Time {
        let head = &self.head;
        let behind = head.fold.is_some()
            || snapshot::trimmable(head, self.log_margin()) > head.trimmed
            || Tree::BOTH.iter().any(|tree| tree.is_behind(head));
        let next = if behind { Time::default() } else { self.prune_at };
        match erasure::stage(head) {
            Some(Stage::Wiping) => next.min(self.erase_at),
            _ if head.erasing.has_work() && Self::may_rest(head) => next.min(self.erase_at),
            _ if head.erasing.has_work() => Time::default(),
            _ => next,
        }
    }
}
