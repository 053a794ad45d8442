//! What each index covers, and how much of it has been built.

use std::ops::Range;

use super::node::{self, Node};
use super::terms::{self, Term};
use crate::store::backends::connection::{Table, Write};
use crate::store::error::Result;
use crate::store::formats::head::{Head, INDEX_LEVELS};
use crate::store::formats::packed::BLOCK;
use crate::store::history::events;
use crate::store::log::transaction::Transaction;
use crate::store::receipts::receipt_rows;

#[derive(Clone, Copy, PartialEq)]
pub enum HistoryIndex {
    Events,
    Receipts,
}

impl HistoryIndex {
    pub const BOTH: [Self; 2] = [Self::Events, Self::Receipts];

    pub(super) fn table(self) -> Table {
        match self {
            Self::Events => Table::EventIndex,
            Self::Receipts => Table::ReceiptIndex,
        }
    }

    /// The numbers of the records that the index must cover.
    pub fn kept(self, head: &Head) -> Range<u64> {
        match self {
            Self::Events => head.pruned + 1..head.seq + 1,
            Self::Receipts => {
                head.receipts.start.max(head.first_indexed_receipt())..head.receipts.end
            }
        }
    }

    /// How many rows of each level have been built.
    pub(super) fn built(self, head: &Head) -> [u64; INDEX_LEVELS] {
        match self {
            Self::Events => head.index_rows,
            Self::Receipts => head.receipt_index_rows,
        }
    }

    pub(super) fn built_mut(self, head: &mut Head) -> &mut [u64; INDEX_LEVELS] {
        match self {
            Self::Events => &mut head.index_rows,
            Self::Receipts => &mut head.receipt_index_rows,
        }
    }

    pub fn has_built(self, head: &Head, node: Node) -> bool {
        self.built(head)[node.level] >= node.rows().end
    }

    /// Splits `numbers` into those that the lowest level covers, and those that are not indexed
    /// yet.
    pub(super) fn split(self, head: &Head, numbers: Range<u64>) -> (Range<u64>, Range<u64>) {
        let frontier = (self.built(head)[0] * BLOCK).min(numbers.end).max(numbers.start);
        (numbers.start..frontier, frontier..numbers.end)
    }

    /// The first row of a level that is still needed after pruning.
    pub(super) fn first_row(self, head: &Head, level: usize) -> u64 {
        Node::holding(level, self.kept(head).start).rows().start
    }

    /// Takes terms from the records themselves.
    pub(super) fn read_terms(
        self,
        tx: &mut Transaction,
        numbers: Range<u64>,
        visit: &mut impl FnMut(u64, Term),
    ) -> Result<()> {
        match self {
            _ if numbers.is_empty() => Ok(()),
            Self::Events => events::each(tx, numbers.start..=numbers.end - 1, |event| {
                terms::of_event(&event).for_each(|term| visit(event.seq, term));
                Ok(())
            }),
            Self::Receipts => receipt_rows::each(tx, numbers, |number, receipt| {
                visit(number, terms::key_term(&receipt.key));
            }),
        }
    }

    /// Deletes rows that cover only pruned records. `gone` is the range that has just been pruned.
    pub fn prune(self, tx: &mut Transaction, gone: Range<u64>) {
        // Delete twice as many rows as blocks were pruned, so that all of a large node's rows are
        // gone before the next node expires.
        let most = 2 * (gone.end / BLOCK - gone.start / BLOCK) as usize;
        for level in (0..INDEX_LEVELS).filter(|_| most > 0) {
            if let Some(last) = self.first_row(&tx.head, level).checked_sub(1) {
                let keys = node::key(level, 0)..=node::key(level, last);
                tx.push(Write::Delete { table: self.table(), keys, most });
            }
        }
    }

    /// Checks that every row that is still needed exists and passes its checksum.
    pub fn check(self, tx: &mut Transaction) -> Result<()> {
        (0..INDEX_LEVELS).try_for_each(|level| {
            let rows = self.first_row(&tx.head, level)..self.built(&tx.head)[level];
            let keys = node::key(level, rows.start)..node::key(level, rows.end);
            tx.scan_contiguous(self.table(), keys, |_| Ok(()))
        })
    }
}
