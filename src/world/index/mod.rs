//! Secondary indexes: finding entities other than by id.

mod bearers;
mod bulk;
mod index_entries;
mod overlay;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::LazyLock;

use foldhash::HashMap;
use itertools::Itertools;

pub use bearers::Bearers;
pub use index_entries::{Group, Names, Relation};
use index_entries::{IndexEntry, NAME_INDEXES, RELATIONS, differs_only_in_score, index_entries};
pub use overlay::{Indexed, Overlay};

use super::leaderboard::Board;
use super::ranking::Ranking;
use super::{ArchiveSection, Ban, Entity, ExternalId, Id, Time, Timer, WaitKind};
use crate::rules::{Name, NameKey, Word};

#[derive(Default, PartialEq)]
pub struct Index {
    groups: BTreeMap<Group, BTreeSet<Id>>,
    relations: [BTreeSet<(Id, Id)>; RELATIONS],
    names: [BTreeSet<(NameKey, Id)>; NAME_INDEXES],
    boards: [Ranking; Board::ALL.len()],
    pub bearers: Bearers,
    external_ids: std::collections::HashMap<ExternalId, Id>,
    bans: HashMap<Ban, Id>,
    shapes: BTreeSet<(u64, Id)>,
    entered: BTreeSet<(Id, Id)>,
    deadlines: [BTreeSet<(Time, Id)>; Timer::ALL.len()],
    waits: HashMap<WaitKind, Id>,
    /// Those in the archive too.
    room_taken: usize,
    metadata_room: usize,
    archived: HashMap<Id, ArchiveSection>,
    /// Tournaments and their entries, by section.
    archive_sizes: [usize; ArchiveSection::ALL.len()],
    tournaments: HashMap<Id, TournamentIndex>,
    /// The total across all tournaments.
    entries: usize,
}

/// One tournament's entries.
#[derive(Default, PartialEq)]
pub struct TournamentIndex {
    pub ranking: Ranking,
    pub entries: usize,
    /// Those that a ladder may draw, by their numbers.
    pub drawable: HashMap<u32, Id>,
}

impl Index {
    pub fn file(&mut self, entity: &Entity) {
        index_entries(entity)
            .into_iter()
            .for_each(|index_entry| self.add(index_entry, entity.id()));
    }

    fn add(&mut self, index_entry: IndexEntry, id: Id) {
        match index_entry {
            IndexEntry::In(group) => _ = self.groups.entry(group).or_default().insert(id),
            IndexEntry::Related(relation, to) => {
                _ = self.relations[relation as usize].insert((to, id))
            }
            IndexEntry::Named(list, key) => _ = self.names[list as usize].insert((key, id)),
            IndexEntry::Scored(board, score) => self.boards[board as usize].enter(id, score),
            IndexEntry::Bearer(token) => self.bearers.add(token, id),
            IndexEntry::External(external_id) => _ = self.external_ids.insert(external_id, id),
            IndexEntry::Banned(ban) => _ = self.bans.insert(ban, id),
            IndexEntry::Entered(entrant, tournament) => {
                _ = self.entered.insert((entrant, tournament))
            }
            IndexEntry::Shaped(shape) => _ = self.shapes.insert((shape, id)),
            IndexEntry::Due(timer, at) => _ = self.deadlines[timer as usize].insert((at, id)),
            IndexEntry::Archived(section) => {
                self.archived.insert(id, section);
                self.archive_sizes[section as usize] += 1 + self.tournament(id).entries;
            }
            IndexEntry::Waiting(kind) => _ = self.waits.insert(kind, id),
            IndexEntry::TakesRoom(room) => self.room_taken += room,
            IndexEntry::MetadataRoom(room) => self.metadata_room += room,
            IndexEntry::Ranked(tournament, score) => {
                let index = self.tournaments.entry(tournament).or_default();
                index.ranking.enter(id, score);
                index.entries += 1;
                self.entries += 1;
                if let Some(&section) = self.archived.get(&tournament) {
                    self.archive_sizes[section as usize] += 1;
                }
            }
            IndexEntry::Drawable(tournament, number) => {
                _ = self.tournaments.entry(tournament).or_default().drawable.insert(number, id)
            }
        }
    }

    pub fn unfile(&mut self, entity: &Entity) {
        let id = entity.id();
        for index_entry in index_entries(entity) {
            match index_entry {
                IndexEntry::In(group) => {
                    let members = self.groups.entry(group).or_default();
                    members.remove(&id);
                    if members.is_empty() {
                        self.groups.remove(&group);
                    }
                }
                IndexEntry::Related(relation, to) => {
                    _ = self.relations[relation as usize].remove(&(to, id))
                }
                IndexEntry::Named(list, key) => _ = self.names[list as usize].remove(&(key, id)),
                IndexEntry::Scored(board, score) => self.boards[board as usize].leave(id, score),
                IndexEntry::Bearer(token) => self.bearers.remove(&token),
                IndexEntry::External(external_id) => _ = self.external_ids.remove(&external_id),
                IndexEntry::Banned(ban) => _ = self.bans.remove(&ban),
                IndexEntry::Entered(entrant, tournament) => {
                    _ = self.entered.remove(&(entrant, tournament))
                }
                IndexEntry::Shaped(shape) => _ = self.shapes.remove(&(shape, id)),
                IndexEntry::Due(timer, at) => _ = self.deadlines[timer as usize].remove(&(at, id)),
                IndexEntry::Archived(section) => {
                    self.archived.remove(&id);
                    self.archive_sizes[section as usize] -= 1 + self.tournament(id).entries;
                }
                IndexEntry::Waiting(kind) => _ = self.waits.remove(&kind),
                IndexEntry::TakesRoom(room) => self.room_taken -= room,
                IndexEntry::MetadataRoom(room) => self.metadata_room -= room,
                IndexEntry::Ranked(tournament, score) => {
                    self.edit_tournament(tournament, |index| {
                        index.ranking.leave(id, score);
                        index.entries -= 1;
                    });
                    self.entries -= 1;
                    if let Some(&section) = self.archived.get(&tournament) {
                        self.archive_sizes[section as usize] -= 1;
                    }
                }
                IndexEntry::Drawable(tournament, number) => {
                    self.edit_tournament(tournament, |index| _ = index.drawable.remove(&number))
                }
            }
        }
    }

    fn edit_tournament(&mut self, tournament: Id, edit: impl FnOnce(&mut TournamentIndex)) {
        let index = self.tournaments.entry(tournament).or_default();
        edit(index);
        if *index == TournamentIndex::default() {
            self.tournaments.remove(&tournament);
        }
    }

    pub fn tournament(&self, tournament: Id) -> &TournamentIndex {
        static EMPTY: LazyLock<TournamentIndex> = LazyLock::new(TournamentIndex::default);
        self.tournaments.get(&tournament).unwrap_or(&EMPTY)
    }

    pub fn refile(&mut self, old: &Entity, new: &Entity) {
        if differs_only_in_score(old, new) {
            for ((board, from), (_, to)) in Board::scores(old).zip(Board::scores(new)) {
                self.boards[board as usize].rescore(new.id(), from, to);
            }
        } else {
            self.unfile(old);
            self.file(new);
        }
    }

    pub fn count(&self, group: Group) -> usize {
        self.groups.get(&group).map_or(0, BTreeSet::len)
    }

    pub fn group(&self, group: Group) -> &BTreeSet<Id> {
        static EMPTY: BTreeSet<Id> = BTreeSet::new();
        self.groups.get(&group).unwrap_or(&EMPTY)
    }

    /// Oldest first, after `after`.
    pub fn members(&self, group: Group, after: Option<Id>) -> impl Iterator<Item = Id> {
        self.group(group).range((after.map_or(Unbounded, Excluded), Unbounded)).copied()
    }

    /// Oldest first, after `after`.
    pub fn related(
        &self,
        relation: Relation,
        to: Id,
        after: Option<Id>,
    ) -> impl Iterator<Item = Id> {
        let start = after.map_or(Included((to, Id::FIRST)), |after| Excluded((to, after)));
        self.relations[relation as usize]
            .range((start, Included((to, Id::LAST))))
            .map(|&(_, id)| id)
    }

    /// All that a player owns: oldest first, after `after`.
    pub fn belongings(&self, player: Id, after: Option<Id>) -> impl Iterator<Item = Id> {
        Relation::OWNED.map(|relation| self.related(relation, player, after)).into_iter().kmerge()
    }

    pub fn is_among_belongings(&self, player: Id, id: Id) -> bool {
        Relation::OWNED.iter().any(|&it| self.relations[it as usize].contains(&(player, id)))
    }

    /// For a relation that is filed under [`Id::entry_in`]: those of `to` in every tournament.
    pub fn related_in_any_tournament(
        &self,
        relation: Relation,
        to: Id,
    ) -> impl Iterator<Item = Id> {
        let (first, last) = to.neighbours().into_inner();
        self.relations[relation as usize]
            .range((first, Id::FIRST)..=(last, Id::LAST))
            .map(|&(_, id)| id)
    }

    /// For such a relation: the next id of an entry of `to` under which anything is filed.
    pub fn next_with_related(&self, relation: Relation, to: Id, after: Option<Id>) -> Option<Id> {
        let (first, last) = to.neighbours().into_inner();
        let start = after.map_or(Included((first, Id::FIRST)), |it| Excluded((it, Id::LAST)));
        let mut filed =
            self.relations[relation as usize].range((start, Included((last, Id::LAST))));
        filed.next().map(|&(entry, _)| entry)
    }

    /// Newest first, before `before`.
    pub fn related_before(
        &self,
        relation: Relation,
        to: Id,
        before: Id,
    ) -> impl Iterator<Item = Id> {
        self.relations[relation as usize]
            .range((to, Id::FIRST)..(to, before))
            .rev()
            .map(|&(_, id)| id)
    }

    /// Oldest first, after `after`.
    pub fn named(&self, list: Names, key: &NameKey, after: Option<Id>) -> impl Iterator<Item = Id> {
        self.names_from(list, key, after)
            .take_while(move |(name, _)| name == key)
            .map(|(_, id)| *id)
    }

    /// In the order of their names, from `key` on.
    pub fn names_from<'a>(
        &'a self,
        list: Names,
        key: &NameKey,
        after: Option<Id>,
    ) -> impl Iterator<Item = &'a (NameKey, Id)> + use<'a> {
        let start = match after {
            Some(after) => Excluded((key.clone(), after)),
            None => Included((key.clone(), Id::FIRST)),
        };
        self.names[list as usize].range((start, Unbounded))
    }

    /// Newest first.
    pub fn tournaments_entered(&self, entrant: Id, before: Id) -> impl Iterator<Item = Id> {
        self.entered.range((entrant, Id::FIRST)..(entrant, before)).rev().map(|&(_, id)| id)
    }

    pub fn board(&self, board: Board) -> &Ranking {
        &self.boards[board as usize]
    }

    pub fn player_with_external_id(&self, external_id: &str) -> Option<Id> {
        self.external_ids.get(external_id).copied()
    }

    pub fn is_banned(&self, external_id: &str) -> bool {
        self.bans.contains_key(&Ban::of(external_id))
    }

    /// Those whose name differs from this one by invisible characters at most.
    pub fn namesakes(&self, [exact, visible]: [Names; 2], name: &Name) -> Vec<Id> {
        let key = name.visible_key().unwrap_or_else(|| name.key());
        self.named(exact, &key, None).chain(self.named(visible, &key, None)).collect()
    }

    pub fn players_shaped_like(&self, name: &Name) -> impl Iterator<Item = Id> {
        let with = |shape| self.shapes.range((shape, Id::FIRST)..=(shape, Id::LAST));
        name.looks().shapes.into_iter().flat_map(with).map(|&(_, id)| id)
    }

    pub fn deadlines(&self, timer: Timer) -> &BTreeSet<(Time, Id)> {
        &self.deadlines[timer as usize]
    }

    pub fn forget_deadline(&mut self, timer: Timer, at: Time, id: Id) {
        self.deadlines[timer as usize].remove(&(at, id));
    }

    pub fn wait(&self, kind: WaitKind) -> Option<Id> {
        self.waits.get(&kind).copied()
    }

    pub fn room_taken(&self) -> usize {
        self.room_taken - self.archive_size()
    }

    pub fn metadata_room(&self) -> usize {
        self.metadata_room
    }

    pub fn entries(&self) -> usize {
        self.entries
    }

    pub fn archive_size(&self) -> usize {
        self.archive_sizes.iter().sum()
    }

    pub fn section_size(&self, section: ArchiveSection) -> usize {
        self.archive_sizes[section as usize]
    }
}
