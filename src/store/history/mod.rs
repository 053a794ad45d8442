//! Searching the past, by way of the index of events.

mod contests;

use std::ops::{ControlFlow, Range};

use super::connection::Table;
use super::event_index::{CHILDREN, LEVELS, Node, Term, type_term};
use super::events::{self, BLOCK};
use super::transaction::Transaction;
use super::{Result, StoreError};
use crate::rules::words;
use crate::world::{Event, EventType, Id};

/// Reads that one search may make before it answers with a place to go on from.
const READS_FOR_A_SEARCH: u32 = 2_000;

words! {
    /// Which end of history comes first.
    Order { Oldest = "oldest", Newest = "newest" }
}

/// Events about any of the subjects, and of any of the types. An empty list asks nothing.
#[derive(Clone, Debug, Default)]
pub struct EventFilter {
    pub subjects: Vec<Id>,
    pub types: Vec<EventType>,
}

impl EventFilter {
    fn terms(&self) -> [Vec<Term>; 2] {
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
    tx: Transaction,
    reads: u32,
}

/// A search under way. `rest` shrinks as it goes.
struct Search<'a> {
    terms: [Vec<Term>; 2],
    wanted: &'a dyn Fn(&Event) -> bool,
    order: Order,
    limit: usize,
    found: Found<Event>,
    /// The find that was one more than `limit`.
    beyond: Option<Event>,
}

impl Search<'_> {
    fn reaches(&self, seqs: &Range<u64>) -> bool {
        seqs.start.max(self.found.rest.start) < seqs.end.min(self.found.rest.end)
    }

    /// Leaves behind everything that comes before `seqs`.
    fn skip_to(&mut self, seqs: &Range<u64>) {
        let rest = &mut self.found.rest;
        match self.order {
            Order::Oldest => rest.start = rest.start.max(seqs.start),
            Order::Newest => rest.end = rest.end.min(seqs.end),
        }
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
    pub(super) fn new(tx: Transaction) -> Self {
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
        Ok(self.search(filter, &|event| filter.admits(event), seqs, order, limit)?.found)
    }

    /// The one event that is `wanted`. One id is quickly found, so this search never gives up.
    fn first(
        &mut self,
        filter: &EventFilter,
        wanted: &dyn Fn(&Event) -> bool,
        mut seqs: Range<u64>,
    ) -> Result<Option<Event>> {
        loop {
            let earlier = std::mem::take(&mut self.reads);
            let search = self.search(filter, wanted, seqs, Order::Oldest, 0)?;
            self.reads += earlier;
            if search.beyond.is_some() || search.found.rest.is_empty() {
                return Ok(search.beyond);
            }
            seqs = search.found.rest;
        }
    }

    fn search<'a>(
        &mut self,
        filter: &EventFilter,
        wanted: &'a dyn Fn(&Event) -> bool,
        seqs: Range<u64>,
        order: Order,
        limit: usize,
    ) -> Result<Search<'a>> {
        // Nothing is said of a subject before the event that created it.
        let born = filter.subjects.iter().map(|id| id.seq()).min().unwrap_or(0);
        self.search_terms(filter.terms(), wanted, seqs.start.max(born)..seqs.end, order, limit)
    }

    fn search_terms<'a>(
        &mut self,
        terms: [Vec<Term>; 2],
        wanted: &'a dyn Fn(&Event) -> bool,
        seqs: Range<u64>,
        order: Order,
        limit: usize,
    ) -> Result<Search<'a>> {
        let rest = seqs.start.max(self.pruned() + 1)..seqs.end.min(self.tx.head.seq + 1);
        let [first, last] = [rest.start, rest.end].map(|seq| Node::holding(LEVELS - 1, seq).number);
        let mut search = Search {
            terms,
            wanted,
            order,
            limit,
            found: Found { items: Vec::new(), rest },
            beyond: None,
        };
        for number in search.in_order(first..=last) {
            if self.descend(&mut search, Node { level: LEVELS - 1, number })?.is_break() {
                return Ok(search);
            }
        }
        search.found.rest = 0..0;
        Ok(search)
    }

    fn descend(&mut self, search: &mut Search, node: Node) -> Result<ControlFlow<()>> {
        if !search.reaches(&node.seqs()) {
            return Ok(ControlFlow::Continue(()));
        }
        search.skip_to(&node.seqs());
        if self.reads >= READS_FOR_A_SEARCH {
            return Ok(ControlFlow::Break(()));
        }
        let filtered = search.terms.iter().any(|group| !group.is_empty());
        let mut children = u64::MAX;
        if filtered && node.is_built(&self.tx.head) {
            self.reads += 1;
            children = node.children_with(&mut self.tx, &search.terms)?;
        }
        if node.level == 0 {
            return self.read_block(search, node.seqs().start, children);
        }
        for child in search.in_order((0..CHILDREN).filter(|child| children >> child & 1 == 1)) {
            if self.descend(search, node.child(child))?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn read_block(
        &mut self,
        search: &mut Search,
        start: u64,
        marked: u64,
    ) -> Result<ControlFlow<()>> {
        let rest = search.found.rest.clone();
        let is_marked = |seq: u64| rest.contains(&seq) && marked >> (seq % BLOCK) & 1 == 1;
        let mut seqs = (start..start + BLOCK).filter(|&seq| is_marked(seq));
        let Some(first) = seqs.next() else { return Ok(ControlFlow::Continue(())) };
        let rows = (seqs.next_back().unwrap_or(first) - first + 1) as usize;
        self.reads += 1;
        let mut events = Vec::new();
        for row in self.tx.range(Table::Events, first..=start + BLOCK - 1, rows)? {
            events.extend(events::in_row(&self.tx.head, &row, is_marked)?);
        }
        if events.len() != (start..start + BLOCK).filter(|&seq| is_marked(seq)).count() {
            return Err(StoreError::damaged(format!("an event from {first} on is missing")));
        }
        for event in search.in_order(events.into_iter().filter(search.wanted)) {
            // Going on to one find more than fits tells a last page from a full one.
            if search.found.items.len() == search.limit {
                search.skip_to(&(event.seq..event.seq + 1));
                search.beyond = Some(event);
                return Ok(ControlFlow::Break(()));
            }
            search.found.items.push(event);
        }
        Ok(ControlFlow::Continue(()))
    }
}
