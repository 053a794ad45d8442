//! Reading an index: the terms of a range of records, and the records that have a term.

use std::ops::Range;

use super::node::{self, CHILDREN, Node, Rows};
use super::recent::RecentTerms;
use super::terms::Term;
use super::tree::HistoryIndex;
use crate::store::error::{Result, StoreError};
use crate::store::formats::packed::BLOCK;
use crate::store::log::transaction::Transaction;

impl HistoryIndex {
    /// Visits every term of a range of records, from the index where it is built and otherwise from
    /// `recent`.
    pub fn each_term(
        self,
        tx: &mut Transaction,
        recent: &RecentTerms,
        numbers: Range<u64>,
        mut visit: impl FnMut(u64, Term),
    ) -> Result<()> {
        let (indexed, waiting) = self.split(&tx.head, numbers);
        if !indexed.is_empty() {
            let blocks = indexed.start / BLOCK..indexed.end.div_ceil(BLOCK);
            tx.scan_contiguous(self.table(), blocks, |rows| {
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

    /// The numbers in `among` whose records have one of `terms`, which should be rare. It makes one
    /// read for each level.
    pub fn numbers_with(
        self,
        tx: &mut Transaction,
        recent: &RecentTerms,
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
}
