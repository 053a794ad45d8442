//! The index of events, which is only ever appended to.
//!
//! It is a tree over the events in their order. A node of the lowest level covers one block of 64
//! events, and each level above covers 64 nodes of the one below. A node is a sorted list of
//! `(term, child)`: which of its children hold an event with that subject or type. So a search
//! goes down only where there is something to find. Larger nodes are split by term into buckets,
//! 64 times as many at each level, which keeps every row about the same small size.

use std::collections::HashMap;
use std::ops::Range;

use super::connection::{Table, Write};
use super::events::{self, BLOCK};
use super::head::Head;
use super::transaction::Transaction;
use super::{Result, StoreError};
use crate::rules::Word;
use crate::world::{Event, EventType, Happening};

pub const LEVELS: usize = 4;
pub const CHILDREN: u64 = 64;

/// Blocks wait until there are this many, so that most commits read nothing back.
const FEWEST_BLOCKS: u64 = 4;
const MOST_BLOCKS: u64 = 128;

/// 32 bits that stand for an id or an event type. Two may share one, so finds are checked.
pub type Term = u32;

pub fn type_term(event_type: EventType) -> Term {
    crc32fast::hash(event_type.as_str().as_bytes())
}

/// Battles that last this many events or more are filed under the power of 8 that they reach.
pub const LONG_BATTLE: u64 = 4_096;

pub fn span_term(span: u64) -> Term {
    crc32fast::hash(&[span.ilog(8) as u8])
}

pub fn terms(event: &Event) -> impl Iterator<Item = Term> {
    let extra = match &event.what {
        // A challenge that waited is found by its id. One fought at once is where its id says.
        Happening::Challenge(it) if it.id.seq() != event.seq => Some(it.id.fingerprint()),
        // The end of a long battle can be found when its proposal has been pruned.
        Happening::Battle(it) if !it.status.is_open() => {
            let span = event.seq.saturating_sub(it.id.seq());
            (span >= LONG_BATTLE).then(|| span_term(span))
        }
        _ => None,
    };
    let subjects = event.subjects.iter().map(|id| id.fingerprint());
    subjects.chain(extra).chain([type_term(event.event_type)])
}

/// A term above a child's number, so that they sort by term. Stored as its low 5 bytes.
type Posting = u64;

fn posting(term: Term, child: u64) -> Posting {
    u64::from(term) << 8 | child
}

fn postings(row: &[u8]) -> &[[u8; 5]] {
    row.as_chunks().0
}

fn term_of(&[a, b, c, d, _]: &[u8; 5]) -> Term {
    Term::from_be_bytes([a, b, c, d])
}

#[derive(Clone, Copy)]
pub struct Node {
    pub level: usize,
    pub number: u64,
}

impl Node {
    pub fn holding(level: usize, seq: u64) -> Self {
        Self { level, number: seq / (buckets(level) * BLOCK) }
    }

    pub fn seqs(self) -> Range<u64> {
        let Range { start, end } = self.rows();
        start * BLOCK..end * BLOCK
    }

    pub fn child(self, child: u64) -> Self {
        Self { level: self.level - 1, number: self.number * CHILDREN + child }
    }

    /// Every level has one row for each block.
    fn rows(self) -> Range<u64> {
        self.number * buckets(self.level)..(self.number + 1) * buckets(self.level)
    }

    fn key_for(self, term: Term) -> u64 {
        key(self.level, self.rows().start + ((u64::from(term) * buckets(self.level)) >> Term::BITS))
    }

    pub fn is_built(self, head: &Head) -> bool {
        head.index_rows[self.level] >= self.rows().end
    }

    /// A bit for each child that has one of the terms of every group. An empty group asks nothing.
    pub fn children_with(self, rows: &HashMap<u64, Vec<u8>>, groups: &[Vec<Term>; 2]) -> u64 {
        let with = |&term: &Term| {
            let all = rows.get(&self.key_for(term)).map_or(&[][..], |row| postings(row));
            let from = &all[all.partition_point(|it| term_of(it) < term)..];
            from.iter().take_while(move |it| term_of(it) == term).map(|it| 1 << (it[4] % 64))
        };
        let asked = groups.iter().filter(|group| !group.is_empty());
        let masks =
            asked.map(|group| group.iter().flat_map(with).fold(0, |all, bit: u64| all | bit));
        masks.fold(u64::MAX, |all, mask| all & mask)
    }

    /// Adds the `rows` that hold `all`. Empty ones too, so that a missing row is always damage.
    fn write(self, tx: &mut Transaction, rows: Range<u64>, mut all: Vec<Posting>) {
        all.sort_unstable();
        all.dedup();
        let mut rest = &all[..];
        for key in rows.map(|row| key(self.level, row)) {
            let bucket;
            (bucket, rest) =
                rest.split_at(rest.partition_point(|it| self.key_for((it >> 8) as Term) <= key));
            let mut row = Vec::with_capacity(bucket.len() * 5 + 4);
            bucket.iter().for_each(|posting| row.extend_from_slice(&posting.to_be_bytes()[3..]));
            tx.add(Table::EventIndex, key, row);
        }
    }
}

/// The rows that [`Node::children_with`] needs for each of `nodes`, in one read.
pub fn rows_for(
    tx: &mut Transaction,
    nodes: &[Node],
    groups: &[Vec<Term>; 2],
) -> Result<HashMap<u64, Vec<u8>>> {
    let keys_of = |&node: &Node| groups.iter().flatten().map(move |&term| node.key_for(term));
    let mut keys: Vec<_> = nodes.iter().flat_map(keys_of).collect();
    keys.sort_unstable();
    keys.dedup();
    let rows = if keys.is_empty() { Vec::new() } else { tx.get(Table::EventIndex, &keys)? };
    if rows.len() < keys.len() { Err(missing()) } else { Ok(rows.into_iter().collect()) }
}

fn missing() -> StoreError {
    StoreError::damaged("a row of the index of events is missing")
}

fn buckets(level: usize) -> u64 {
    CHILDREN.pow(level as u32)
}

fn key(level: usize, row: u64) -> u64 {
    (level as u64) << 48 | row
}

/// The first row of a level that is still of use.
fn first_row(head: &Head, level: usize) -> u64 {
    Node::holding(level, head.pruned + 1).rows().start
}

/// The rows that can be built next at a level, given the events up to `seq`.
fn ready(head: &Head, level: usize, seq: u64) -> Option<Range<u64>> {
    let next = head.index_rows[level].max(first_row(head, level));
    if level == 0 {
        let whole_blocks = (seq + 1) / BLOCK;
        (whole_blocks >= next + FEWEST_BLOCKS).then(|| next..whole_blocks.min(next + MOST_BLOCKS))
    } else {
        let node = Node::holding(level, next * BLOCK);
        (head.index_rows[level - 1] >= node.rows().end).then_some(next..next + CHILDREN)
    }
}

pub fn is_behind(head: &Head) -> bool {
    (0..LEVELS).any(|level| ready(head, level, head.seq).is_some())
}

/// Takes one bounded step at each level. Events up to `seq` can be read back.
pub fn build(tx: &mut Transaction, seq: u64) -> Result<()> {
    // From the top down, so that no level reads rows that are still only queued.
    for level in (0..LEVELS).rev() {
        let Some(rows) = ready(&tx.head, level, seq) else { continue };
        if level == 0 {
            index_blocks(tx, rows.clone())?;
        } else {
            index_bucket(tx, Node::holding(level, rows.start * BLOCK), rows.start)?;
        }
        tx.head.index_rows[level] = rows.end;
    }
    Ok(())
}

fn index_blocks(tx: &mut Transaction, blocks: Range<u64>) -> Result<()> {
    let mut found = vec![Vec::new(); blocks.clone().count()];
    let seqs = (blocks.start * BLOCK).max(tx.head.pruned + 1)..=blocks.end * BLOCK - 1;
    events::each(tx, seqs, |event| {
        let block = &mut found[(event.seq / BLOCK - blocks.start) as usize];
        block.extend(terms(&event).map(|term| posting(term, event.seq % BLOCK)));
        Result::<()>::Ok(())
    })?;
    blocks
        .zip(found)
        .for_each(|(number, all)| Node { level: 0, number }.write(tx, number..number + 1, all));
    Ok(())
}

/// Merges one bucket of each of a node's children into the 64 rows from `first_row` on.
fn index_bucket(tx: &mut Transaction, node: Node, first_row: u64) -> Result<()> {
    let bucket = (first_row - node.rows().start) / CHILDREN;
    let keys =
        (0..CHILDREN).map(|child| key(node.level - 1, node.child(child).rows().start + bucket));
    let keys: Vec<_> = keys.collect();
    let mut all = Vec::new();
    for (key, row) in tx.get(Table::EventIndex, &keys)? {
        let child = keys.partition_point(|&earlier| earlier < key) as u64;
        let terms = postings(&row).chunk_by(|a, b| term_of(a) == term_of(b));
        all.extend(terms.map(|same| posting(term_of(&same[0]), child)));
    }
    node.write(tx, first_row..first_row + CHILDREN, all);
    Ok(())
}

/// Deletes up to `most` rows of each level that tell only of pruned events.
pub fn prune(tx: &mut Transaction, most: usize) {
    for level in 0..LEVELS {
        if let Some(last) = first_row(&tx.head, level).checked_sub(1) {
            tx.push(Write::Delete {
                table: Table::EventIndex,
                keys: key(level, 0)..=key(level, last),
                most,
            });
        }
    }
}

/// Reads every row that is still of use.
pub fn check(tx: &mut Transaction) -> Result<()> {
    (0..LEVELS).try_for_each(|level| {
        let rows = first_row(&tx.head, level)..tx.head.index_rows[level];
        let keys = key(level, rows.start)..key(level, rows.end);
        tx.each_of_all(Table::EventIndex, keys, |_| Ok(()))
    })
}
