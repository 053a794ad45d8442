//! The index of events, and that of receipts. Each is a tree that is only ever appended to.
//!
//! A node of the lowest level covers one block of 64 records, and each level above covers 64 nodes
//! of the one below. A node is a sorted list of `(term, child)`: which of its children hold a record
//! with that term. So a search goes down only where there is something to find. Larger nodes are
//! split by term into buckets, 64 times as many at each level, which keeps every row about the same
//! small size.

mod building;
mod node;
mod recent;

use std::ops::Range;

use foldhash::HashMap;

pub use node::{CHILDREN, Node};
pub use recent::Recent;

use super::connection::{Table, Write};
use super::head::Head;
use super::runs::BLOCK;
use super::terms::{self, Term};
use super::transaction::Transaction;
use super::{Result, StoreError, events, receipts};

pub const LEVELS: usize = 4;

/// Rows of a tree, by their keys.
pub type Rows = HashMap<u64, Vec<u8>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Tree {
    Events,
    Receipts,
}

impl Tree {
    pub const BOTH: [Self; 2] = [Self::Events, Self::Receipts];

    fn table(self) -> Table {
        match self {
            Self::Events => Table::EventIndex,
            Self::Receipts => Table::ReceiptIndex,
        }
    }

    /// The numbers of the records that it is to find.
    pub fn kept(self, head: &Head) -> Range<u64> {
        match self {
            Self::Events => head.pruned + 1..head.seq + 1,
            Self::Receipts => {
                head.receipts.start.max(head.first_indexed_receipt())..head.receipts.end
            }
        }
    }

    /// How many rows of each level have been built.
    fn built(self, head: &Head) -> [u64; LEVELS] {
        match self {
            Self::Events => head.index_rows,
            Self::Receipts => head.receipt_index_rows,
        }
    }

    fn built_mut(self, head: &mut Head) -> &mut [u64; LEVELS] {
        match self {
            Self::Events => &mut head.index_rows,
            Self::Receipts => &mut head.receipt_index_rows,
        }
    }

    pub fn has_built(self, head: &Head, node: Node) -> bool {
        self.built(head)[node.level] >= node.rows().end
    }

    /// Parts `numbers` into those that the lowest level holds, and those that wait for it.
    fn split(self, head: &Head, numbers: Range<u64>) -> (Range<u64>, Range<u64>) {
        let frontier = (self.built(head)[0] * BLOCK).min(numbers.end).max(numbers.start);
        (numbers.start..frontier, frontier..numbers.end)
    }

    /// The first row of a level that is still of use.
    fn first_row(self, head: &Head, level: usize) -> u64 {
        Node::holding(level, self.kept(head).start).rows().start
    }

    /// Takes terms from the records themselves.
    fn read_terms(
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
            Self::Receipts => receipts::each(tx, numbers, |number, receipt| {
                visit(number, terms::key_term(&receipt.key));
            }),
        }
    }

    /// Visits every term of some records, by the cheapest way to each.
    pub fn each_term(
        self,
        tx: &mut Transaction,
        recent: &Recent,
        numbers: Range<u64>,
        mut visit: impl FnMut(u64, Term),
    ) -> Result<()> {
        let (indexed, waiting) = self.split(&tx.head, numbers);
        if !indexed.is_empty() {
            let blocks = indexed.start / BLOCK..indexed.end.div_ceil(BLOCK);
            tx.each_lot_of_all(self.table(), blocks, |rows| {
                for (block, row) in rows {
                    let all =
                        node::postings(&row).map(|(term, child)| (block * BLOCK + child, term));
                    all.filter(|it| indexed.contains(&it.0))
                        .for_each(|(number, term)| visit(number, term));
                }
                Ok(())
            })?;
        }
        recent.each_term(self, tx, waiting, &mut visit)
    }

    /// The rows in which these nodes would list these terms, in one read.
    pub fn rows_for(
        self,
        tx: &mut Transaction,
        asked: impl Iterator<Item = (Node, Term)>,
    ) -> Result<Rows> {
        let mut keys: Vec<_> = asked.map(|(node, term)| node.key_for(term)).collect();
        keys.sort_unstable();
        keys.dedup();
        let rows = if keys.is_empty() { Vec::new() } else { tx.get(self.table(), &keys)? };
        if rows.len() < keys.len() {
            let table = self.table().name();
            return Err(StoreError::damaged(format!("a row of the {table} table is missing")));
        }
        Ok(rows.into_iter().collect())
    }

    /// Those records of `among` that have one of `terms`, for terms that few have. It is one read for each level.
    pub fn numbers_with(
        self,
        tx: &mut Transaction,
        recent: &Recent,
        terms: &[Term],
        among: Range<u64>,
    ) -> Result<Vec<u64>> {
        let kept = self.kept(&tx.head);
        let (indexed, waiting) =
            self.split(&tx.head, among.start.max(kept.start)..among.end.min(kept.end));
        let mut numbers = Vec::new();
        recent.each_term(self, tx, waiting, &mut |number, term| {
            numbers.extend(terms.contains(&term).then_some(number));
        })?;

        let roots = Node::roots(&indexed).filter(|root| root.overlaps(&indexed));
        let mut open: Vec<_> =
            roots.flat_map(|root| terms.iter().map(move |&term| (root, term))).collect();
        while !open.is_empty() {
            let head = tx.head.clone();
            let built = open.iter().copied().filter(|&(node, _)| self.has_built(&head, node));
            let rows = self.rows_for(tx, built)?;
            for (node, term) in std::mem::take(&mut open) {
                let is_built = self.has_built(&head, node);
                let marks = if is_built { node.children_with(&rows, term) } else { u64::MAX };
                let children = (0..CHILDREN).filter(|child| marks >> child & 1 == 1);
                if node.level == 0 {
                    let found = children.map(|child| node.numbers().start + child);
                    numbers.extend(found.filter(|number| indexed.contains(number)));
                } else {
                    let children = children.map(|child| node.child(child));
                    open.extend(children.filter(|it| it.overlaps(&indexed)).map(|it| (it, term)));
                }
            }
        }
        Ok(numbers)
    }

    /// Deletes rows that tell only of records which are gone, now that `gone` have joined them.
    pub fn prune(self, tx: &mut Transaction, gone: Range<u64>) {
        // Twice the rows that these blocks had, so that a large node's are all gone before the next.
        let most = 2 * (gone.end / BLOCK - gone.start / BLOCK) as usize;
        for level in (0..LEVELS).filter(|_| most > 0) {
            if let Some(last) = self.first_row(&tx.head, level).checked_sub(1) {
                let keys = node::key(level, 0)..=node::key(level, last);
                tx.push(Write::Delete { table: self.table(), keys, most });
            }
        }
    }

    /// Reads every row that is still of use.
    pub fn check(self, tx: &mut Transaction) -> Result<()> {
        (0..LEVELS).try_for_each(|level| {
            let rows = self.first_row(&tx.head, level)..self.built(&tx.head)[level];
            let keys = node::key(level, rows.start)..node::key(level, rows.end);
            tx.each_lot_of_all(self.table(), keys, |_| Ok(()))
        })
    }
}
