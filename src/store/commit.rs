//! One commit in the making: its row of the log, its events and its receipts.

use super::connection::{LAST_KEY, Table, Write};
use super::events::Run;
use super::records::{encode, put};
use super::transaction::Transaction;
use super::{Receipt, ReceiptKey, Result, erasure, fold, receipts};
use crate::world::{Change, Event, Id, Time, World};

/// More than a full batch usually needs, so that writes resume only when there is real room.
/// Tests probe thousands of times, on stores that have no size.
const PROBE_BYTES: usize = if cfg!(test) { 256 } else { 256 * 1024 };

/// The commands of one transaction. Dropping it stores none of them.
pub struct Commit {
    tx: Transaction,
    fold_after: u64,
    /// Subjects whose names the store has just got rid of. Their erasures must be finished here.
    pub erased: Vec<Id>,
    log: Vec<u8>,
    changes: usize,
    run: Run,
}

impl Commit {
    pub(super) fn new(tx: Transaction, fold_after: u64, erased: Vec<Id>) -> Self {
        Self { tx, fold_after, erased, log: Vec::new(), changes: 0, run: Run::default() }
    }

    pub(super) fn finish(self) -> Transaction {
        let Self { mut tx, log, mut run, .. } = self;
        run.finish(&mut tx);
        if !log.is_empty() {
            tx.add(Table::Log, tx.head.position, log);
        }
        tx
    }

    /// The subjects of the erasures that are running.
    pub fn erasing(&self) -> &[Id] {
        &self.tx.head.erasing.subjects
    }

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
        for change in changes {
            if let Change::Put(entity) = change {
                erasure::notice(&mut self.tx.head, entity);
            }
        }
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
        head.deadline = Some(world.next_deadline().map_or(Time::LAST, |(at, _)| at).millis());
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
