//! The terms of the last records that this node stored, so that they need not be read back.

use std::ops::Range;

use super::terms::Term;
use super::tree::HistoryIndex;
use crate::store::error::Result;
use crate::store::formats::head::Head;
use crate::store::log::transaction::Transaction;

/// The terms of consecutive records, each with its record's number. Every record has at least one.
#[derive(Default)]
pub struct RecentTerms(Vec<(u64, Term)>);

impl RecentTerms {
    fn covers(&self) -> Option<Range<u64>> {
        Some(self.0.first()?.0..self.0.last()?.0 + 1)
    }

    pub fn note(&mut self, number: u64, terms: impl IntoIterator<Item = Term>) {
        self.0.extend(terms.into_iter().map(|term| (number, term)));
    }

    /// Appends the terms that a commit stored, and drops those that the index now covers.
    pub fn follow(&mut self, stored: Self, index: HistoryIndex, head: &Head) {
        if self.covers().zip(stored.covers()).is_some_and(|(own, next)| own.end != next.start) {
            // Another node wrote in between.
            self.0.clear();
        }
        self.0.extend(stored.0);
        let (_, waiting) = index.split(head, index.kept(head));
        self.0.drain(..self.0.partition_point(|&(number, _)| number < waiting.start));
    }

    /// Visits the terms of `numbers`. Those that are not held here are read from the records.
    pub(super) fn each_term(
        &self,
        index: HistoryIndex,
        tx: &mut Transaction,
        numbers: Range<u64>,
        visit: &mut impl FnMut(u64, Term),
    ) -> Result<()> {
        let own = self.covers().unwrap_or_default();
        index.read_terms(tx, numbers.start..own.start.min(numbers.end), visit)?;
        let held = self.0.iter().filter(|(number, _)| numbers.contains(number));
        held.for_each(|&(number, term)| visit(number, term));
        index.read_terms(tx, own.end.max(numbers.start)..numbers.end, visit)
    }
}
