//! The writer's side of a store: load, catch up, append, and keep house on the way.

use std::sync::Arc;

use uuid::Uuid;

use super::connection::{Table, Write};
use super::events::Run;
use super::head::Head;
use super::records::encode;
use super::transaction::Transaction;
use super::{Intent, Receipt, ReceiptKey, Result, Store, events, fold, prune, receipts, signposts};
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
    /// No longer in the log: the world must be loaded afresh.
    TooMuch,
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

    pub fn load(&mut self) -> Result<World> {
        let mut tx = self.store.on_writer(Intent::Read)?;
        let world = fold::load(&mut tx)?;
        self.head = tx.head.clone();
        Ok(world)
    }

    /// Looks at the head, holding nobody up.
    pub fn look(&mut self) -> Result<Option<News>> {
        let mut tx = self.store.on_writer(Intent::Read)?;
        self.catch_up(&mut tx)
    }

    /// Locks the head. The news must be applied before anything is decided.
    pub fn begin(&mut self) -> Result<(Batch, Option<News>)> {
        let mut tx = self.store.on_writer(Intent::Write)?;
        let news = self.catch_up(&mut tx)?;
        let fold_after = self.upkeep.fold_after;
        Ok((Batch { tx, fold_after, log: Vec::new(), changes: 0, run: Run::default() }, news))
    }

    fn catch_up(&mut self, tx: &mut Transaction) -> Result<Option<News>> {
        let (old, new) = (&self.head, tx.head.clone());
        // Folding bounds the log. With a lower bound here, a node that loads more slowly than the
        // others write would load for ever.
        let within_reach = (old.is_new() || old.world_id == new.world_id)
            && (new.trimmed..=new.position).contains(&old.position)
            && old.seq <= new.seq;
        if !within_reach {
            return Ok(Some(News::TooMuch));
        }
        let mut news = None;
        if (old.position, old.seq) != (new.position, new.seq) {
            let (mut changes, mut events) = (Vec::new(), Vec::new());
            fold::each_change(tx, old.position + 1..=new.position, |change| changes.push(change))?;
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

    /// Commits the batch with one step of each chore. Says whether there was anything to write.
    pub fn commit(&mut self, batch: Batch, now: Time) -> Result<bool> {
        let Batch { mut tx, log, mut run, .. } = batch;
        run.finish(&mut tx);
        if !log.is_empty() {
            tx.add(Table::Log, tx.head.position, log);
        }
        fold::trim_log(&mut tx, self.log_margin());
        signposts::build(&mut tx, self.head.seq)?;
        let prune_at = self.prune(&mut tx, now)?;
        let changed = tx.has_writes() || tx.head != self.head;
        if changed {
            if tx.head.is_new() {
                tx.head.world_id =
                    uuid::Builder::from_random_bytes(rand::random()).into_uuid().into_bytes();
            }
            tx.head.time = now.millis();
            self.head = tx.commit()?;
        }
        self.prune_at = prune_at;
        Ok(changed)
    }

    fn prune(&self, tx: &mut Transaction, now: Time) -> Result<Time> {
        if let Some(most) = self.upkeep.keep_events {
            prune::by_count(tx, most);
        }
        if now < self.prune_at {
            return Ok(self.prune_at);
        }
        let receipts = prune::old_receipts(tx, now)?;
        let events = self.upkeep.keep_seconds.map(|seconds| prune::old_events(tx, seconds, now));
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
            || signposts::is_behind(head);
        if behind { Time::default() } else { self.prune_at }
    }
}

/// The commands of one transaction. Dropping it stores none of them.
pub struct Batch {
    tx: Transaction,
    fold_after: u64,
    log: Vec<u8>,
    changes: usize,
    run: Run,
}

impl Batch {
    pub fn record(&mut self, changes: &[Change], events: &[Event]) {
        if self.changes == 0 && !changes.is_empty() {
            self.tx.head.position += 1;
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
        receipts::add(&mut self.tx, receipt);
    }

    /// Takes the fold one page further. `world` must have had every recorded change applied.
    pub fn fold(&mut self, world: &World) {
        let head = &mut self.tx.head;
        if head.fold.is_none()
            && head.unfolded_changes >= self.fold_after.max(world.entity_count() as u64)
        {
            fold::begin(head);
        }
        // A page outruns its batch, so that a fold ends well before the next is due.
        fold::write_page(&mut self.tx, world, fold::ENTITIES_IN_A_PAGE.max(4 * self.changes));
    }

    /// Makes the commit prove that the store can be written, and has room.
    pub fn probe(&mut self) {
        // The row stays until the next probe: one that was deleted at once might never be written.
        self.tx.push(Write::delete(Table::Scratch, 0..=0));
        // Random bytes, since a file system that compresses would find room for zeros.
        self.tx.add(Table::Scratch, 0, rand::random_iter().take(PROBE_BYTES).collect());
    }
}
