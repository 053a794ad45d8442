//! The index as a draft sees it: the world's index plus the command's writes.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};

use itertools::Itertools;

use super::index_entries::{Group, IndexEntry, Relation, differs_only_in_score, index_entries};
use crate::world::{Entity, Id, Lookup, RankKey, WaitKind};

/// The lists that a command may read after writing. It checks names and tokens before it writes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum IndexList {
    Group(Group),
    Related(Relation, Id),
    Waiting(WaitKind),
    /// A tournament's entries that have this score.
    Ranked(Id, Reverse<i64>),
}

fn lists(entity: &Entity) -> impl Iterator<Item = IndexList> {
    index_entries(entity).into_iter().filter_map(|index_entry| match index_entry {
        IndexEntry::In(group) => Some(IndexList::Group(group)),
        IndexEntry::Related(relation, to) => Some(IndexList::Related(relation, to)),
        IndexEntry::Waiting(kind) => Some(IndexList::Waiting(kind)),
        IndexEntry::Ranked(tournament, score) => {
            Some(IndexList::Ranked(tournament, Reverse(score)))
        }
        _ => None,
    })
}

/// Where a draft's index differs from the world's.
pub struct Overlay {
    /// The entities whose entries in the world's index are out of date.
    replaced: BTreeSet<Id>,
    /// Where those entities are listed now.
    listed: BTreeSet<(IndexList, Id)>,
}

impl Overlay {
    pub const fn new() -> Self {
        Self { replaced: BTreeSet::new(), listed: BTreeSet::new() }
    }

    /// Notes one write. The fighters and accounts that a fight changes stay in their lists.
    pub fn note(&mut self, id: Id, old: Option<&Entity>, new: Option<&Entity>) {
        if old.zip(new).is_some_and(|(old, new)| differs_only_in_score(old, new)) {
            return;
        }
        if !self.replaced.insert(id) {
            old.into_iter().flat_map(lists).for_each(|list| _ = self.listed.remove(&(list, id)));
        }
        self.listed.extend(new.into_iter().flat_map(lists).map(|list| (list, id)));
    }

    fn added_to(&self, list: IndexList) -> impl Iterator<Item = Id> {
        self.listed.range((list, Id::FIRST)..=(list, Id::LAST)).map(|&(_, id)| id)
    }

    fn correct(&self, list: IndexList, ids: impl Iterator<Item = Id>) -> impl Iterator<Item = Id> {
        ids.filter(|id| !self.replaced.contains(id)).merge(self.added_to(list))
    }
}

/// Queries of the index that see a draft's own writes. Lists are oldest first.
pub trait Indexed: Lookup {
    fn members(&self, group: Group) -> impl Iterator<Item = Id> {
        self.overlay().correct(IndexList::Group(group), self.world().index.members(group, None))
    }

    fn count(&self, group: Group) -> usize {
        let (before, overlay) = (self.world().index.group(group), self.overlay());
        let replaced = overlay.replaced.iter().filter(|id| before.contains(id)).count();
        before.len() - replaced + overlay.added_to(IndexList::Group(group)).count()
    }

    fn related(&self, relation: Relation, to: Id) -> impl Iterator<Item = Id> {
        let before = self.world().index.related(relation, to, None);
        self.overlay().correct(IndexList::Related(relation, to), before)
    }

    fn first_related(&self, relation: Relation, to: Id) -> Option<Id> {
        self.related(relation, to).next()
    }

    fn wait_id(&self, kind: WaitKind) -> Option<Id> {
        let before = self.world().index.wait(kind).into_iter();
        self.overlay().correct(IndexList::Waiting(kind), before).next()
    }

    /// A tournament's entries: best first, after `after`.
    fn places(&self, tournament: Id, after: Option<RankKey>) -> impl Iterator<Item = RankKey> {
        let (overlay, ranking) =
            (self.overlay(), &self.world().index.tournament(tournament).ranking);
        let before = ranking.from(after.map_or(Unbounded, Excluded));
        let (score, id) = after.unwrap_or((Reverse(i64::MAX), Id::FIRST));
        let later =
            overlay.listed.range((Excluded((IndexList::Ranked(tournament, score), id)), Unbounded));
        let added = later.map_while(move |&(list, id)| match list {
            IndexList::Ranked(of, score) if of == tournament => Some((score, id)),
            _ => None,
        });
        before.filter(|(_, id)| !overlay.replaced.contains(id)).merge(added)
    }

    fn next_place(&self, tournament: Id, after: Option<RankKey>) -> Option<RankKey> {
        self.places(tournament, after).next()
    }
}

impl<T: Lookup + ?Sized> Indexed for T {}
