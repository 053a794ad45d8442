//! Builds a whole index in parallel. Building a B-tree from a sorted list is faster than inserting,
//! and leaves its nodes full.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rayon::prelude::*;

use super::Index;
use super::index_entries::{Group, IndexEntry, NAME_INDEXES, RELATIONS, index_entries};
use crate::rules::NameKey;
use crate::world::ranking::Ranking;
use crate::world::{Entity, Id, RankKey};

const ENTITIES_IN_A_LOT: usize = 16_384;
const ENTITIES_FOR_A_CORE: usize = 1_024;

/// The index entries of a batch of entities.
#[derive(Default)]
struct Lists {
    groups: BTreeMap<Group, Vec<Id>>,
    relations: [Vec<(Id, Id)>; RELATIONS],
    names: [Vec<(NameKey, Id)>; NAME_INDEXES],
    boards: [Vec<RankKey>; 4],
    others: Vec<(IndexEntry, Id)>,
}

impl Lists {
    fn of(entities: &[&Entity]) -> Self {
        let mut lists = Self::default();
        for entity in entities {
            let id = entity.id();
            for index_entry in index_entries(entity) {
                match index_entry {
                    IndexEntry::In(group) => lists.groups.entry(group).or_default().push(id),
                    IndexEntry::Related(relation, to) => {
                        lists.relations[relation as usize].push((to, id))
                    }
                    IndexEntry::Named(list, key) => lists.names[list as usize].push((key, id)),
                    IndexEntry::Scored(board, score) => {
                        lists.boards[board as usize].push((Reverse(score), id))
                    }
                    other => lists.others.push((other, id)),
                }
            }
        }
        lists
    }

    fn append(&mut self, more: Self) {
        fn each<T, const N: usize>(lists: &mut [Vec<T>; N], more: [Vec<T>; N]) {
            lists.iter_mut().zip(more).for_each(|(list, more)| list.extend(more));
        }
        for (group, ids) in more.groups {
            self.groups.entry(group).or_default().extend(ids);
        }
        each(&mut self.relations, more.relations);
        each(&mut self.names, more.names);
        each(&mut self.boards, more.boards);
    }
}

fn sorted<T: Ord + Send>(mut list: Vec<T>) -> Vec<T> {
    list.par_sort_unstable();
    list
}

impl Index {
    pub fn of<'a>(entities: impl Iterator<Item = &'a Entity>) -> Self {
        let (mut index, mut all) = (Self::default(), Lists::default());
        // Work in batches, because freed memory stays with the thread that allocated it.
        for lot in &entities.chunks(ENTITIES_IN_A_LOT) {
            let lot = Vec::from_iter(lot);
            for mut part in Vec::from_par_iter(lot.par_chunks(ENTITIES_FOR_A_CORE).map(Lists::of)) {
                part.others.drain(..).for_each(|(index_entry, id)| index.add(index_entry, id));
                all.append(part);
            }
        }
        let members = |(group, ids)| (group, BTreeSet::from_iter(ids));
        Self {
            groups: all.groups.into_iter().map(members).collect(),
            relations: all.relations.map(sorted).map(BTreeSet::from_iter),
            names: all.names.map(sorted).map(BTreeSet::from_iter),
            boards: all.boards.map(|places| Ranking::of(&sorted(places))),
            ..index
        }
    }
}
