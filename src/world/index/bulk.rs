//! Building a whole index at once. A tree is built faster from a sorted list than by insertions,
//! and its nodes come out full.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Index;
use super::index_entries::{Group, IndexEntry, NAME_INDEXES, RELATIONS, index_entries};
use crate::rules::{NameKey, Word};
use crate::world::ranking::Ranking;
use crate::world::{Board, Entity, Id, RankKey};

impl Index {
    pub fn of<'a>(entities: impl Iterator<Item = &'a Entity>) -> Self {
        let mut index = Self::default();
        let mut groups: BTreeMap<Group, Vec<Id>> = BTreeMap::new();
        let mut relations: [Vec<(Id, Id)>; RELATIONS] = Default::default();
        let mut names: [Vec<(NameKey, Id)>; NAME_INDEXES] = Default::default();
        let mut boards: [Vec<RankKey>; Board::ALL.len()] = Default::default();
        for entity in entities {
            let id = entity.id();
            for index_entry in index_entries(entity) {
                match index_entry {
                    IndexEntry::In(group) => groups.entry(group).or_default().push(id),
                    IndexEntry::Related(relation, to) => {
                        relations[relation as usize].push((to, id))
                    }
                    IndexEntry::Named(list, key) => names[list as usize].push((key, id)),
                    IndexEntry::Scored(board, score) => {
                        boards[board as usize].push((Reverse(score), id))
                    }
                    other => index.add(other, id),
                }
            }
        }
        Self {
            groups: groups
                .into_iter()
                .map(|(group, ids)| (group, BTreeSet::from_iter(ids)))
                .collect(),
            relations: relations.map(sorted).map(BTreeSet::from_iter),
            names: names.map(sorted).map(BTreeSet::from_iter),
            boards: boards.map(|places| Ranking::of(&sorted(places))),
            ..index
        }
    }
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort_unstable();
    list
}
