//! One node of an index: what it covers, and the rows that hold it.

use std::ops::Range;

use foldhash::HashMap;

use super::terms::Term;
use crate::store::formats::head::INDEX_LEVELS;
use crate::store::formats::packed::BLOCK;
use crate::store::formats::row::Row;

pub const CHILDREN: u64 = 64;

/// Rows of an index, by their keys.
pub type Rows = HashMap<u64, Vec<u8>>;

/// A term, and the child that has it. A row holds each as 5 bytes, in order.
pub type Posting = (Term, u64);

fn posting(&[a, b, c, d, child]: &[u8; 5]) -> Posting {
    (Term::from_be_bytes([a, b, c, d]), u64::from(child) % CHILDREN)
}

pub fn postings(row: &[u8]) -> impl Iterator<Item = Posting> {
    row.as_chunks().0.iter().map(posting)
}

fn buckets(level: usize) -> u64 {
    CHILDREN.pow(level as u32)
}

pub fn key(level: usize, row: u64) -> u64 {
    (level as u64) << 48 | row
}

#[derive(Clone, Copy)]
pub struct Node {
    pub level: usize,
    pub number: u64,
}

impl Node {
    pub fn holding(level: usize, record: u64) -> Self {
        Self { level, number: record / (buckets(level) * BLOCK) }
    }

    /// The nodes of the top level under which these records are, oldest first.
    pub fn roots(records: &Range<u64>) -> impl Iterator<Item = Self> + use<> {
        let [first, last] =
            [records.start, records.end].map(|it| Self::holding(INDEX_LEVELS - 1, it));
        (first.number..=last.number).map(move |number| Self { number, ..first })
    }

    /// The numbers of the records under this node.
    pub fn numbers(self) -> Range<u64> {
        let Range { start, end } = self.rows();
        start * BLOCK..end * BLOCK
    }

    pub fn overlaps(self, records: &Range<u64>) -> bool {
        let own = self.numbers();
        own.start.max(records.start) < own.end.min(records.end)
    }

    pub fn child(self, child: u64) -> Self {
        Self { level: self.level - 1, number: self.number * CHILDREN + child }
    }

    /// Every level has one row for each block.
    pub(super) fn rows(self) -> Range<u64> {
        self.number * buckets(self.level)..(self.number + 1) * buckets(self.level)
    }

    pub(super) fn key_for(self, term: Term) -> u64 {
        key(self.level, self.rows().start + ((u64::from(term) * buckets(self.level)) >> Term::BITS))
    }

    /// A bit for each child that has the term.
    pub fn children_with(self, rows: &Rows, term: Term) -> u64 {
        let all = rows.get(&self.key_for(term)).map_or(&[][..], |row| row.as_chunks().0);
        let from = all[all.partition_point(|it| posting(it).0 < term)..].iter().map(posting);
        from.take_while(|it| it.0 == term).fold(0, |marks, (_, child)| marks | 1 << child)
    }

    /// Encodes the postings in `all` as this node's `rows`. Empty rows are included, so that a
    /// missing row always means damage.
    pub(super) fn to_rows(self, rows: Range<u64>, mut all: Vec<Posting>) -> Vec<Row> {
        all.sort_unstable_by_key(|&(term, child)| u64::from(term) << 8 | child);
        all.dedup();
        let mut rest = &all[..];
        let to_row = |key| {
            let bucket;
            (bucket, rest) = rest.split_at(rest.partition_point(|it| self.key_for(it.0) <= key));
            let mut row = Vec::with_capacity(bucket.len() * 5 + 4);
            for &(term, child) in bucket {
                row.extend(term.to_be_bytes());
                row.push(child as u8);
            }
            (key, row)
        };
        rows.map(|row| key(self.level, row)).map(to_row).collect()
    }
}
