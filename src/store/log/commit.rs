//! Building one commit: its row of the log, its events and its receipts.

use super::snapshot;
use super::transaction::Transaction;
use crate::store::backends::connection::{LAST_KEY, Table, Write};
use crate::store::formats::receipt::Receipt;
use crate::store::formats::records::encode;
use crate::store::history::rows::RowBuilder;
use crate::store::history::{erasure, events};
use crate::store::index::recent::RecentTerms;
use crate::store::index::terms;
use crate::store::receipts::receipt_rows;
use crate::world::{Change, Event, Id, Time, World};

/// More than a full batch usually needs, so that writes resume only when there is real room.
/// Tests probe thousands of times, on stores that have no size.
const PROBE_BYTES: usize = if cfg!(test) { 256 } else { 256 * 1024 };

/// The commands of one transaction. Dropping it stores none of them.
pub struct Commit {
    pub(in crate::store) tx: Transaction,
    snapshot_after: u64,
    /// Subjects whose names have just been removed from the store. The caller must finish their
    /// erasures in this commit.
    pub erased: Vec<Id>,
    pub(in crate::store) ends_a_pass: bool,
    /// How many entities the world has after this commit's changes.
    pub(in crate::store) entities: usize,
    pub(super) chunk: Option<snapshot::Chunk>,
    log: Vec<u8>,
    changes: usize,
    events: RowBuilder,
    receipts: RowBuilder,
    event_terms: RecentTerms,
    key_terms: RecentTerms,
}

impl Commit {
    pub(in crate::store) fn new(tx: Transaction, snapshot_after: u64, erased: Vec<Id>) -> Self {
        let (log, changes, events, receipts, event_terms, key_terms) = Default::default();
        Self {
            tx,
            snapshot_after,
            ends_a_pass: !erased.is_empty(),
            erased,
            entities: 0,
            chunk: None,
            log,
            changes,
            events,
            receipts,
            event_terms,
            key_terms,
        }
    }

    /// Also returns the index terms of its events and of its receipts.
    pub(in crate::store) fn finish(mut self) -> (Transaction, [RecentTerms; 2]) {
        self.events.finish(&mut self.tx, Table::Events);
        self.receipts.finish(&mut self.tx, Table::Receipts);
        if self.has_a_log_row() {
            self.tx.add(Table::Log, self.tx.head.position, self.log);
        }
        (self.tx, [self.event_terms, self.key_terms])
    }

    /// The subjects of the erasures that are running.
    pub fn erasing(&self) -> &[Id] {
        &self.tx.head.erasing.subjects
    }

    pub(in crate::store) fn has_a_log_row(&self) -> bool {
        !self.log.is_empty()
    }

    /// A commit that a client could observe always gets a row in the log, so that a node can detect
    /// the loss of that commit.
    fn open_log_row(&mut self) {
        if !self.has_a_log_row() {
            encode(&self.tx.head.tag, &mut self.log);
            self.tx.head.position += 1;
            self.tx.head.tag = rand::random();
        }
    }

    pub fn record(&mut self, changes: &[Change], events: &[Event]) {
        if !(changes.is_empty() && events.is_empty()) {
            self.open_log_row();
        }
        self.changes += changes.len();
        self.tx.head.changes_since_snapshot += changes.len() as u64;
        changes.iter().for_each(|change| encode(change, &mut self.log));
        for event in events {
            self.event_terms.note(event.seq, terms::of_event(event));
            events::add(&mut self.tx, &mut self.events, event);
            erasure::notice_event(&mut self.tx.head, event);
        }
        for change in changes {
            if let Change::Put(entity) = change {
                erasure::notice(&mut self.tx.head, entity);
            }
        }
    }

    pub fn add_receipt(&mut self, receipt: &Receipt) {
        self.open_log_row();
        self.key_terms.note(self.tx.head.receipts.end, [terms::key_term(&receipt.key)]);
        receipt_rows::add(&mut self.tx, &mut self.receipts, receipt);
    }

    /// Writes the next chunk of the snapshot, beginning a snapshot if one is due. `world` must have
    /// had every recorded change applied.
    pub fn advance_snapshot(&mut self, world: &World) {
        self.entities = world.entity_count();
        let head = &mut self.tx.head;
        head.deadline = Some(world.next_deadline().map_or(Time::LAST, |(at, _)| at).millis());
        if snapshot::is_due(head, world.entity_count() as u64, self.snapshot_after) {
            snapshot::begin(head);
        }
        // A chunk holds more entities than the batch changed, so that a snapshot ends well before
        // the next is due.
        let size = snapshot::ENTITIES_IN_A_CHUNK.max(4 * self.changes);
        self.chunk = snapshot::write_chunk(&mut self.tx, world, size, self.chunk.take());
    }

    /// Adds a scratch row, so that the commit succeeds only if the store is writable and has room.
    pub fn probe(&mut self) {
        // Random bytes, since a file system that compresses would find room for zeros.
        let key = rand::random_range(1..LAST_KEY);
        self.tx.add(Table::Scratch, key, rand::random_iter().take(PROBE_BYTES).collect());
        // The previous probe's row is deleted after the insert, so that the insert cannot reuse its
        // space. The new row stays until the next probe, because the database might never write a
        // row that is deleted in the same transaction.
        self.tx.push(Write::delete(Table::Scratch, 0..=key - 1));
        self.tx.push(Write::delete(Table::Scratch, key + 1..=LAST_KEY));
    }
}
