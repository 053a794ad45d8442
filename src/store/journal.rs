//! The writer's side of a store: load, catch up, append, and keep house on the way.

use std::sync::Arc;

use uuid::Uuid;

use super::connection::{LAST_KEY, Table, Write};
use super::events::Run;
use super::head::Head;
use super::records::{encode, put};
use super::transaction::Transaction;
use super::{
    Intent, Receipt, ReceiptKey, Result, Store, event_index, events, fold, lineage, prune, receipts,
};
use crate::world::{Change, Event, Time, World};

/// Rows of the log that stay for other nodes, even when they have been folded.
const CATCH_UP_ROWS: u64 = 1_024;
/// Events that catching up brings along. Followers find earlier ones in history.
const CATCH_UP_EVENTS: u64 = 4_096;

/// More than a full batch usually needs, so that writes resume only when there is real room.
/// Tests probe thousands of times, on stores that have no size.
const PROBE_BYTES: usize = if cfg!(test) { 256 } else { 256 * 1024 };

#[derive(Clone, Copy)]
pub struct Upkeep {
    /// A fold begins after this many changes, or as many as there are entities if that is more.
    pub fold_after: u64,
    pub keep_seconds: Option<u64>,
    pub keep_events: Option<u64>,
}

impl Default for Upkeep {
    fn default() -> Self {
        Self { fold_after: 20_000, keep_seconds: None, keep_events: None }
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
    prune_at: Time,
}

impl Journal {
    pub fn new(store: Arc<Store>, upkeep: Upkeep) -> Self {
        Self { store, upkeep, head: Head::default(), prune_at: Time::default() }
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

    /// The last event that history has forgotten.
    pub fn pruned(&self) -> u64 {
        self.head.pruned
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
        let world = fold::load(&mut tx)?;
        self.head = tx.head.clone();
        Ok(world)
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
        let mut tx = self.store.on_writer(Intent::Write)?;
        let news = self.catch_up(&mut tx)?;
        let fold_after = self.upkeep.fold_after;
        Ok((Commit { tx, fold_after, log: Vec::new(), changes: 0, run: Run::default() }, news))
    }

    fn catch_up(&mut self, tx: &mut Transaction) -> Result<Option<News>> {
        let (old, new) = (&self.head, tx.head.clone());
        // Folding bounds the log. With a lower bound here, a node that loads more slowly than the
        // others write would load for ever.
        if !lineage::may_follow(old, &new) || old.position < new.trimmed {
            return Ok(Some(News::Reload));
        }
        let (mut changes, mut parent) = (Vec::new(), None);
        fold::each_log_row(tx, old.position + 1..=new.position, |row| {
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
        self.head = new;
        Ok(news)
    }

    /// Commits with one step of each chore. Says whether there was anything to write.
    ///
    /// `lead` is how many seconds `now` is ahead of the clock. History is kept that much longer, so
    /// that a world whose time has leapt does not take all its past for old.
    pub fn commit(&mut self, commit: Commit, now: Time, lead: u64) -> Result<bool> {
        let Commit { mut tx, log, mut run, .. } = commit;
        run.finish(&mut tx);
        if !log.is_empty() {
            tx.add(Table::Log, tx.head.position, log);
        }
        fold::trim_log(&mut tx, self.log_margin());
        event_index::build(&mut tx, self.head.seq)?;
        let prune_at = self.prune(&mut tx, now, lead)?;
        let changed = tx.has_writes() || tx.head != self.head;
        if changed {
            if tx.head.is_new() {
                tx.head.world_id =
                    uuid::Builder::from_random_bytes(rand::random()).into_uuid().into_bytes();
            }
            tx.head.time = now.millis();
            tx.head.lead = lead;
            self.head = tx.commit()?;
        }
        self.prune_at = prune_at;
        Ok(changed)
    }

    /// Commits only a step of the chores that delete, for a store that may be too full for more.
    pub fn make_room(&mut self, now: Time, lead: u64) -> Result<()> {
        let mut tx = self.store.on_writer(Intent::Write)?;
        if tx.head == self.head {
            fold::trim_log(&mut tx, self.log_margin());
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
            || fold::trimmable(head, self.log_margin()) > head.trimmed
            || event_index::is_behind(head);
        if behind { Time::default() } else { self.prune_at }
    }
}

/// The commands of one transaction. Dropping it stores none of them.
pub struct Commit {
    tx: Transaction,
    fold_after: u64,
    log: Vec<u8>,
    changes: usize,
    run: Run,
}

impl Commit {
    /// Whatever a client could learn of has a row in the log, so that its loss can be noticed.
    fn open_log_row(&mut self) {
        if self.log.is_empty() {
            put(&self.tx.head.tag, &mut self.log);
            self.tx.head.position += 1;
            self.tx.head.tag = rand::random();
        }
    }

    pub fn record(&mut self, changes: &[Change], events: &[Event]) {
        if !(changes.is_empty() && events.is_empty()) {
            self.open_log_row();
        }
        self.changes += changes.len();
        self.tx.head.unfolded_changes += changes.len() as u64;
        changes.iter().for_each(|change| encode(change, &mut self.log));
        events.iter().for_each(|event| self.run.push(&mut self.tx, event));
    }

    pub fn receipts(&mut self, keys: &[ReceiptKey], now: Time) -> Result<Vec<Receipt>> {
        receipts::find(&mut self.tx, keys, now)
    }

    pub fn keep(&mut self, receipt: &Receipt) {
        self.open_log_row();
        receipts::add(&mut self.tx, receipt);
    }

    /// Takes the fold one chunk further. `world` must have had every recorded change applied.
    pub fn fold(&mut self, world: &World) {
        let head = &mut self.tx.head;
        if head.fold.is_none()
            && head.unfolded_changes >= self.fold_after.max(world.entity_count() as u64)
        {
            fold::begin(head);
        }
        // A chunk outruns its batch, so that a fold ends well before the next is due.
        fold::write_chunk(&mut self.tx, world, fold::ENTITIES_IN_A_CHUNK.max(4 * self.changes));
    }

    /// Makes the commit prove that the store can be written, and has room.
    pub fn probe(&mut self) {
        // Random bytes, since a file system that compresses would find room for zeros.
        let key = rand::random_range(1..LAST_KEY);
        self.tx.add(Table::Scratch, key, rand::random_iter().take(PROBE_BYTES).collect());
        // The last probe's row goes only now, so that its room is not taken for free. This one
        // stays until the next: a row that was deleted at once might never be written.
        self.tx.push(Write::delete(Table::Scratch, 0..=key - 1));
        self.tx.push(Write::delete(Table::Scratch, key + 1..=LAST_KEY));
    }
}
