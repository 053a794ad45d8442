//! Building an index, a bounded step in each commit.

use std::ops::Range;

use itertools::Itertools;

use super::node::{self, CHILDREN, Node};
use super::recent::RecentTerms;
use super::tree::HistoryIndex;
use crate::store::error::Result;
use crate::store::formats::head::{Head, INDEX_LEVELS};
use crate::store::formats::packed::BLOCK;
use crate::store::formats::row::Row;
use crate::store::log::transaction::Transaction;

/// Blocks wait until there are this many, so that most commits write no page of the index.
const FEWEST_BLOCKS: u64 = 4;
const MOST_BLOCKS: u64 = 128;

impl HistoryIndex {
    /// The rows that can be built next at a level, given the records before `end`.
    fn ready(self, head: &Head, level: usize, end: u64) -> Option<Range<u64>> {
        let next = self.built(head)[level].max(self.first_row(head, level));
        if level == 0 {
            let whole = end / BLOCK;
            (whole >= next + FEWEST_BLOCKS).then(|| next..whole.min(next + MOST_BLOCKS))
        } else {
            let node = Node::holding(level, next * BLOCK);
            (self.built(head)[level - 1] >= node.rows().end).then_some(next..next + CHILDREN)
        }
    }

    pub fn is_behind(self, head: &Head) -> bool {
        (0..INDEX_LEVELS).any(|level| self.ready(head, level, self.kept(head).end).is_some())
    }

    /// Builds the next rows of each level. The records before `end` must be readable from `tx` or
    /// `recent`.
    pub fn build(self, tx: &mut Transaction, recent: &RecentTerms, end: u64) -> Result<()> {
        // From the top down, so that no level reads rows that are still only queued.
        for level in (0..INDEX_LEVELS).rev() {
            let Some(rows) = self.ready(&tx.head, level, end) else { continue };
            let built = match level {
                0 => self.index_blocks(tx, recent, rows.clone())?,
                _ => self.index_bucket(tx, Node::holding(level, rows.start * BLOCK), rows.start)?,
            };
            built.into_iter().for_each(|(key, row)| tx.add(self.table(), key, row));
            self.built_mut(&mut tx.head)[level] = rows.end;
        }
        Ok(())
    }

    fn index_blocks(
        self,
        tx: &mut Transaction,
        recent: &RecentTerms,
        blocks: Range<u64>,
    ) -> Result<Vec<Row>> {
        let mut found = vec![Vec::new(); blocks.clone().count()];
        let numbers = (blocks.start * BLOCK).max(self.kept(&tx.head).start)..blocks.end * BLOCK;
        recent.each_term(self, tx, numbers, &mut |number, term| {
            found[(number / BLOCK - blocks.start) as usize].push((term, number % BLOCK));
        })?;
        let to_rows = |(number, all)| Node { level: 0, number }.to_rows(number..number + 1, all);
        Ok(blocks.zip(found).flat_map(to_rows).collect())
    }

    /// Merges one bucket of each of a node's children into the 64 rows from `first_row` on.
    fn index_bucket(self, tx: &mut Transaction, node: Node, first_row: u64) -> Result<Vec<Row>> {
        let bucket = (first_row - node.rows().start) / CHILDREN;
        let key_in = |child| node::key(node.level - 1, node.child(child).rows().start + bucket);
        let keys: Vec<_> = (0..CHILDREN).map(key_in).collect();
        let mut all = Vec::new();
        for (key, row) in tx.get(self.table(), &keys)? {
            let child = keys.partition_point(|&earlier| earlier < key) as u64;
            all.extend(node::postings(&row).map(|(term, _)| (term, child)).dedup());
        }
        Ok(node.to_rows(first_row..first_row + CHILDREN, all))
    }
}
