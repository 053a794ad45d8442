//! The terms of the last records that this node stored, so that they need not be read back.

use std::ops::Range;

use super::terms::Term;
use super::tree::Tree;
use crate::store::error::Result;
use crate::store::formats::head::Head;
use crate::store::log::transaction::Transaction;

/// Those of an unbroken run of records, each with its record's number. Every record has a term.
#[derive(Default)]
pub struct Recent(Vec<(u64, Term)>);

impl Recent {
    fn covers(&self) -> Option<Range<u64>> {
        Some(self.0.first()?.0..self.0.last()?.0 + 1)
    }

    pub fn note(&mut self, number: u64, terms: impl IntoIterator<Item = Term>) {
        self.0.extend(terms.into_iter().map(|term| (number, term)));
    }

    /// Goes on with what a commit stored, and lets go of what its `head` has in the tree.
    pub fn follow(&mut self, stored: Self, tree: Tree, head: &Head) {
        if self.covers().zip(stored.covers()).is_some_and(|(own, next)| own.end != next.start) {
            // Another node wrote in between.
            self.0.clear();
        }
        self.0.extend(stored.0);
        let (_, waiting) = tree.split(head, tree.kept(head));
        self.0.drain(..self.0.partition_point(|&(number, _)| number < waiting.start));
    }

    /// What it lacks of `numbers` is read from the records.
    pub(super) fn each_term(
        &self,
        tree: Tree,
        tx: &mut Transaction,
        numbers: Range<u64>,
        visit: &mut impl FnMut(u64, Term),
    ) -> Result<()> {
        let own = self.covers().unwrap_or_default();
        tree.read_terms(tx, numbers.start..own.start.min(numbers.end), visit)?;
        let held = self.0.iter().filter(|(number, _)| numbers.contains(number));
        held.for_each(|&(number, term)| visit(number, term));
        tree.read_terms(tx, own.end.max(numbers.start)..numbers.end, visit)
    }
}
