//! Searching history through the index of events.
//!
//! Rows are fetched for many nodes at once, so a page costs a few round trips however sparse it is.

use std::ops::{ControlFlow, Range};

use itertools::Itertools;

use super::{events, rows};
use crate::rules::words;
use crate::store::backends::connection::Table;
use crate::store::error::{Result, StoreError};
use crate::store::formats::packed::BLOCK;
use crate::store::handle::Store;
use crate::store::index::node::{CHILDREN, Node};
use crate::store::index::terms::{Term, type_term};
use crate::store::index::tree::HistoryIndex;
use crate::store::log::transaction::Transaction;
use crate::world::{Event, EventType, Id};

/// How many reads one search may make before it stops and returns a cursor.
pub(super) const READS_FOR_A_SEARCH: u32 = 2_000;
/// Nodes that are read together: a few at first, and more as long as they do not fill the page.
const FEWEST_NODES: usize = 4;
const MOST_NODES: usize = 64;
/// With this few children left, reading them is as cheap as checking further terms in their node.
const FEW_CHILDREN: u32 = 2;

words! {
    /// Which end of history comes first.
    Order { Oldest = "oldest", Newest = "newest" }
}

/// Matches events about any of the subjects, and of any of the types. An empty list matches
/// everything.
#[derive(Clone, Debug, Default)]
pub struct EventFilter {
    pub subjects: Vec<Id>,
    pub types: Vec<EventType>,
}

impl EventFilter {
    pub(super) fn terms(&self) -> [Vec<Term>; 2] {
        [
            self.subjects.iter().map(|id| id.fingerprint()).collect(),
            self.types.iter().copied().map(type_term).collect(),
        ]
    }

    pub fn admits(&self, event: &Event) -> bool {
        (self.types.is_empty() || self.types.contains(&event.event_type))
            && (self.subjects.is_empty()
                || event.subjects.iter().any(|subject| self.subjects.contains(subject)))
    }
}

/// What a search found, and the `seq`s that it did not get to.
pub struct Found<T> {
    pub items: Vec<T>,
    pub rest: Range<u64>,
}

pub struct History {
    pub(super) tx: Transaction,
    pub(super) reads: u32,
}

/// A search under way. `rest` shrinks as it goes.
struct Search<'a> {
    terms: [Vec<Term>; 2],
    /// If there are any, only what concerns one of them is wanted.
    subjects: &'a [Id],
    wanted: &'a dyn Fn(&Event) -> bool,
    order: Order,
    limit: usize,
    found: Found<Event>,
    /// How many nodes to read together.
    width: usize,
}

impl Search<'_> {
    /// Drops from `rest` everything that comes before `seqs` in the search's order.
    fn skip_to(&mut self, seqs: &Range<u64>) {
        let rest = &mut self.found.rest;
        match self.order {
            Order::Oldest => rest.start = rest.start.max(seqs.start),
            Order::Newest => rest.end = rest.end.min(seqs.end),
        }
    }

    /// Keeps those of a block's events that are wanted, until the page is full.
    fn take(&mut self, events: Vec<Option<Event>>) -> ControlFlow<()> {
        for event in self.in_order(events.into_iter().flatten().filter(self.wanted)) {
            // Finding one more event than fits shows that this is not the last page.
            if self.found.items.len() == self.limit {
                self.skip_to(&(event.seq..event.seq + 1));
                return ControlFlow::Break(());
            }
            self.found.items.push(event);
        }
        ControlFlow::Continue(())
    }

    fn in_order<T>(&self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.collect();
        if self.order == Order::Newest {
            items.reverse();
        }
        items
    }
}

impl History {
    pub(in crate::store) fn new(tx: Transaction) -> Self {
        Self { tx, reads: 0 }
    }

    /// Events up to this one are gone.
    pub fn pruned(&self) -> u64 {
        self.tx.head.pruned
    }

    pub fn events(
        &mut self,
        filter: &EventFilter,
        seqs: Range<u64>,
        order: Order,
        limit: usize,
    ) -> Result<Found<Event>> {
        // No event names a subject before the one that created it.
        let born = filter.subjects.iter().map(|id| id.seq()).min().unwrap_or(0);
        let seqs = seqs.start.max(born)..seqs.end;
        self.search(
            filter.terms(),
            &filter.subjects,
            &|event| filter.admits(event),
            seqs,
            order,
            limit,
        )
    }

    pub(super) fn search(
        &mut self,
        terms: [Vec<Term>; 2],
        subjects: &[Id],
        wanted: &dyn Fn(&Event) -> bool,
        seqs: Range<u64>,
        order: Order,
        limit: usize,
    ) -> Result<Found<Event>> {
        let rest = seqs.start.max(self.pruned() + 1)..seqs.end.min(self.tx.head.seq + 1);
        let roots = Node::roots(&rest);
        let mut search = Search {
            terms,
            subjects,
            wanted,
            order,
            limit,
            found: Found { items: Vec::new(), rest },
            width: FEWEST_NODES,
        };
        let roots = search.in_order(roots);
        if self.descend(&mut search, &roots)?.is_continue() {
            search.found.rest = 0..0;
        }
        Ok(search.found)
    }

    /// `nodes` are of one level, and in the search's order.
    fn descend(&mut self, search: &mut Search, mut nodes: &[Node]) -> Result<ControlFlow<()>> {
        while let Some(&first) = nodes.first() {
            let batch;
            (batch, nodes) = nodes.split_at(search.width.min(nodes.len()));
            search.skip_to(&first.numbers());
            if self.reads >= READS_FOR_A_SEARCH {
                return Ok(ControlFlow::Break(()));
            }
            let marked = self.mark_children(search, batch)?;
            let flow = if first.level == 0 {
                self.read_blocks(search, marked)?
            } else {
                let children = marked.into_iter().flat_map(|(node, marks)| {
                    let all = (0..CHILDREN).filter(|child| marks >> child & 1 == 1);
                    let all = all.map(|child| node.child(child));
                    search.in_order(all.filter(|child| child.overlaps(&search.found.rest)))
                });
                let children: Vec<_> = children.collect();
                self.descend(search, &children)?
            };
            if flow.is_break() {
                return Ok(flow);
            }
            search.width = MOST_NODES.min(search.width * 2);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Each node, with a bit for each child that may hold something wanted.
    fn mark_children(&mut self, search: &Search, nodes: &[Node]) -> Result<Vec<(Node, u64)>> {
        let mut marked = Vec::from_iter(nodes.iter().map(|&node| (node, u64::MAX)));
        let head = &self.tx.head;
        let mut open = Vec::from_iter(
            marked.iter_mut().filter(|(node, _)| HistoryIndex::Events.has_built(head, *node)),
        );
        if search.terms.iter().any(|group| !group.is_empty()) {
            self.reads += open.len() as u32;
        }
        // Each group of terms rules out the children that have none of them. A search by subjects
        // asks about those first, and where they leave few, `wanted` does the rest.
        let groups_in_a_read = if search.subjects.is_empty() { search.terms.len() } else { 1 };
        for groups in search.terms.chunks(groups_in_a_read) {
            let asked = open.iter().map(|(node, _)| *node).cartesian_product(groups.concat());
            let rows = HistoryIndex::Events.rows_for(&mut self.tx, asked)?;
            for group in groups.iter().filter(|group| !group.is_empty()) {
                for (node, marks) in &mut open {
                    *marks &=
                        group.iter().fold(0, |all, &term| all | node.children_with(&rows, term));
                }
            }
            open.retain(|(_, marks)| marks.count_ones() > FEW_CHILDREN);
        }
        Ok(marked)
    }

    fn read_blocks(
        &mut self,
        search: &mut Search,
        marked: Vec<(Node, u64)>,
    ) -> Result<ControlFlow<()>> {
        let rest = search.found.rest.clone();
        let seqs_of = |(node, marks): (Node, u64)| -> Vec<u64> {
            node.numbers()
                .filter(|seq| rest.contains(seq) && marks >> (seq % BLOCK) & 1 == 1)
                .collect()
        };
        let mut blocks = marked.into_iter().map(seqs_of).filter(|seqs| !seqs.is_empty()).peekable();
        while blocks.peek().is_some() {
            // No more blocks than could fill the page.
            let (room, mut candidates) = (search.limit - search.found.items.len(), 0);
            let mut group = Vec::new();
            while candidates <= room
                && let Some(seqs) = blocks.next()
            {
                candidates += seqs.len();
                group.push(seqs);
            }
            self.reads += group.len() as u32;
            let queries: Vec<_> = group.iter().map(|seqs| rows::query_for(seqs)).collect();
            for (seqs, rows) in group.iter().zip(self.tx.ranges(Table::Events, &queries)?) {
                let mut events = Vec::new();
                for row in rows {
                    let is_marked = |seq| seqs.binary_search(&seq).is_ok();
                    events.extend(events::about(search.subjects, &self.tx.head, &row, is_marked)?);
                }
                if events.len() != seqs.len() {
                    let first = seqs[0];
                    return Err(StoreError::damaged(format!(
                        "an event from {first} on is missing"
                    )));
                }
                if search.take(events).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

impl Store {
    /// A view of history that stays the same for as long as it is held.
    pub fn history(&self) -> Result<History> {
        self.read().map(History::new)
    }
}
