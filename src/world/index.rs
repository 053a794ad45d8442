//! The ways of finding entities other than by id. Each is worked out from the entity alone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Bound::{Excluded, Included, Unbounded};

use super::leaderboard::{Board, Ranking};
use super::{BattleStatus, Entity, Id, Time, TokenHash, WaitKind};
use crate::rules::{Element, Kind, NameKey, Side};

/// A large set of entities.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Players,
    People,
    Aged(u16),
    Fighters,
    OfKind(Kind),
    Creatures,
    OfElement(Element),
    Requests,
    Battles(BattleStatus),
    Waits,
}

/// A small set that belongs to one player, fighter or creature.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    People,
    Creatures,
    /// To or from a fighter, or a player's fighters.
    Requests,
    RequestsSent,
    /// Of a fighter or a creature, or of a player's.
    Battles,
}

/// An index of names.
#[derive(Clone, Copy)]
pub enum Names {
    Players,
    People,
    Species,
}

enum Entry {
    In(Group),
    Related(Relation, Id),
    Named(Names, NameKey),
    Scored(Board, i64),
    Token(TokenHash),
    Due(Time),
    Waiting(WaitKind),
    TakesRoom,
}

#[derive(Default, PartialEq)]
pub struct Index {
    groups: BTreeMap<Group, BTreeSet<Id>>,
    relations: [BTreeSet<(Id, Id)>; 5],
    names: [BTreeSet<(NameKey, Id)>; 3],
    boards: [Ranking; 4],
    tokens: HashMap<TokenHash, Id>,
    deadlines: BTreeSet<(Time, Id)>,
    waits: HashMap<WaitKind, Id>,
    room_taken: usize,
}

/// Everywhere that an entity is listed.
fn entries(entity: &Entity) -> Vec<Entry> {
    use Entry::*;
    let mut all = Vec::with_capacity(10);
    all.extend(entity.deadline().map(Due));
    all.extend(entity.takes_room().then_some(TakesRoom));
    all.extend(Board::scores(entity).map(|(board, score)| Scored(board, score)));
    if let Some(person) = entity.as_person() {
        all.extend([In(Group::People), In(Group::Aged(person.age))]);
        all.push(Named(Names::People, person.name.key()));
        all.extend(person.owner_id().map(|owner| Related(Relation::People, owner)));
    }
    match entity {
        Entity::Rules(_) | Entity::Person(_) => {}
        Entity::Player(account) => {
            all.extend((account.player.id != Id::ADMIN).then_some(In(Group::Players)));
            all.push(Named(Names::Players, account.player.name.key()));
            all.extend(account.tokens.iter().copied().map(Token));
        }
        Entity::Fighter(it) => {
            all.extend([In(Group::Fighters), In(Group::OfKind(it.fighter.kind))])
        }
        Entity::Creature(creature) => {
            all.extend([In(Group::Creatures), Named(Names::Species, creature.species.key())]);
            all.extend(creature.element.map(|element| In(Group::OfElement(element))));
            all.extend(creature.owner_id().map(|owner| Related(Relation::Creatures, owner)));
        }
        Entity::Request(request) => {
            let parties = request.fighters.into_iter().chain(request.owners.into_iter().flatten());
            all.extend(parties.map(|party| Related(Relation::Requests, party)));
            all.push(Related(Relation::RequestsSent, request.fighters[Side::Challenger]));
            all.push(In(Group::Requests));
        }
        Entity::Battle(battle) => {
            all.extend(battle.parties().map(|party| Related(Relation::Battles, party)));
            all.push(In(Group::Battles(battle.status)));
        }
        Entity::Wait(wait) => all.extend([In(Group::Waits), Waiting(wait.kind)]),
    }
    all
}

/// A tree is built sooner from a whole list than by insertions, and its nodes come out full.
impl<'a> FromIterator<&'a Entity> for Index {
    fn from_iter<I: IntoIterator<Item = &'a Entity>>(entities: I) -> Self {
        let mut index = Self::default();
        let mut groups = BTreeMap::<Group, Vec<Id>>::new();
        let (mut relations, mut names, mut boards): ([Vec<_>; 5], [Vec<_>; 3], [Vec<_>; 4]) =
            Default::default();
        for entity in entities {
            let id = entity.id();
            for entry in entries(entity) {
                match entry {
                    Entry::In(group) => groups.entry(group).or_default().push(id),
                    Entry::Related(relation, to) => relations[relation as usize].push((to, id)),
                    Entry::Named(list, key) => names[list as usize].push((key, id)),
                    Entry::Scored(board, score) => {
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
            relations: relations.map(BTreeSet::from_iter),
            names: names.map(BTreeSet::from_iter),
            boards: boards.map(Ranking::of),
            ..index
        }
    }
}

impl Index {
    pub fn file(&mut self, entity: &Entity) {
        entries(entity).into_iter().for_each(|entry| self.add(entry, entity.id()));
    }

    fn add(&mut self, entry: Entry, id: Id) {
        match entry {
            Entry::In(group) => _ = self.groups.entry(group).or_default().insert(id),
            Entry::Related(relation, to) => _ = self.relations[relation as usize].insert((to, id)),
            Entry::Named(list, key) => _ = self.names[list as usize].insert((key, id)),
            Entry::Scored(board, score) => self.boards[board as usize].enter(id, score),
            Entry::Token(token) => _ = self.tokens.insert(token, id),
            Entry::Due(at) => _ = self.deadlines.insert((at, id)),
            Entry::Waiting(kind) => _ = self.waits.insert(kind, id),
            Entry::TakesRoom => self.room_taken += 1,
        }
    }

    pub fn unfile(&mut self, entity: &Entity) {
        let id = entity.id();
        for entry in entries(entity) {
            match entry {
                Entry::In(group) => {
                    let members = self.groups.entry(group).or_default();
                    members.remove(&id);
                    if members.is_empty() {
                        self.groups.remove(&group);
                    }
                }
                Entry::Related(relation, to) => {
                    _ = self.relations[relation as usize].remove(&(to, id))
                }
                Entry::Named(list, key) => _ = self.names[list as usize].remove(&(key, id)),
                Entry::Scored(board, score) => self.boards[board as usize].leave(id, score),
                Entry::Token(token) => _ = self.tokens.remove(&token),
                Entry::Due(at) => _ = self.deadlines.remove(&(at, id)),
                Entry::Waiting(kind) => _ = self.waits.remove(&kind),
                Entry::TakesRoom => self.room_taken -= 1,
            }
        }
    }

    pub fn refile(&mut self, old: &Entity, new: &Entity) {
        if let (Entity::Fighter(_), Entity::Fighter(_)) = (old, new) {
            // Every fight comes this way. A fighter's name, age, kind and owner never change.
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

    pub fn board(&self, board: Board) -> &Ranking {
        &self.boards[board as usize]
    }

    pub fn player_with_token(&self, token: &TokenHash) -> Option<Id> {
        self.tokens.get(token).copied()
    }

    pub fn next_deadline(&self) -> Option<(Time, Id)> {
        self.deadlines.first().copied()
    }

    pub fn wait(&self, kind: WaitKind) -> Option<Id> {
        self.waits.get(&kind).copied()
    }

    pub fn room_taken(&self) -> usize {
        self.room_taken
    }
}
