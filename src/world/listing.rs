//! Lists of what is live, a bounded page at a time. Each starts from its narrowest index.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};

use itertools::Itertools;

use super::index::{Group, Names, Relation};
use super::limits::SCANNED_FOR_A_PAGE;
use super::{
    Battle, BattleStatus, Caller, Challenge, Creature, Entity, ExternalId, Fighter, Id, Lookup,
    Person, Profile, Refusal, Team, Time, World,
};
use crate::rules::{Element, Kind, Name, NameKey, Search, Side, words};

/// One page of items, with a cursor if there may be more.
#[derive(Debug)]
pub struct Listing<T, Cursor = Id> {
    pub items: Vec<T>,
    pub next: Option<Cursor>,
}

impl<T, Cursor> Listing<T, Cursor> {
    pub(super) fn collect(
        candidates: impl Iterator<Item = Cursor>,
        limit: usize,
        mut pick: impl FnMut(&Cursor) -> Option<T>,
    ) -> Self {
        let (mut items, mut last) = (Vec::new(), None);
        for (scanned, candidate) in candidates.enumerate() {
            let item = pick(&candidate);
            if scanned == SCANNED_FOR_A_PAGE || (item.is_some() && items.len() == limit) {
                return Self { items, next: last };
            }
            items.extend(item);
            last = Some(candidate);
        }
        Self { items, next: None }
    }
}

#[derive(Default)]
pub struct PlayerFilter {
    pub name: Option<NameKey>,
    pub name_prefix: Option<NameKey>,
    pub search: Option<Search>,
    pub external_id: Option<ExternalId>,
    pub suspended: Option<bool>,
}

#[derive(Default)]
pub struct PeopleFilter {
    pub name: Option<NameKey>,
    pub search: Option<Search>,
    pub age: Option<u16>,
    pub kind: Option<Kind>,
    pub owner: Option<Id>,
}

#[derive(Default)]
pub struct CreatureFilter {
    pub species: Option<NameKey>,
    pub search: Option<Search>,
    pub element: Option<Element>,
    pub owner: Option<Id>,
}

#[derive(Default)]
pub struct TeamFilter {
    pub search: Option<Search>,
    pub owner: Option<Id>,
}

#[derive(Clone, Copy, Default)]
pub struct BattleFilter {
    pub subject: Option<Id>,
    pub owner: Option<Id>,
    pub status: Option<BattleStatus>,
    pub tournament: Option<Id>,
    pub match_id: Option<Id>,
}

words! {
    /// Requests to a fighter, or from it.
    Direction { Incoming = "incoming", Outgoing = "outgoing" }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub players: usize,
    /// Fighters included.
    pub people: usize,
    pub fighters: usize,
    pub creatures: usize,
    pub challenges: usize,
    pub battles: usize,
}

/// Whether `found` matches an optional filter.
pub(super) fn fits<T: PartialEq>(wanted: Option<T>, found: Option<T>) -> bool {
    wanted.is_none() || wanted == found
}

/// Whether `name` matches an optional search.
fn is_found(search: &Option<Search>, name: &Name) -> bool {
    search.as_ref().is_none_or(|it| it.finds(name))
}

impl TeamFilter {
    pub(super) fn admits(&self, team: &Team) -> bool {
        fits(self.owner, Some(team.owner)) && is_found(&self.search, &team.name)
    }
}

impl PeopleFilter {
    fn admits(&self, person: &Person) -> bool {
        fits(self.age, Some(person.age))
            && fits(self.owner, person.owner)
            && is_found(&self.search, &person.name)
    }
}

impl BattleFilter {
    pub fn admits(&self, battle: &Battle) -> bool {
        fits(self.status, Some(battle.status))
            && battle.sides.iter().any(|side| fits(self.subject, Some(side.who.id)))
            && battle.sides.iter().any(|side| fits(self.owner, side.owner))
            && fits(self.tournament, battle.fixture.as_ref().map(|it| it.tournament))
            && fits(self.match_id, battle.fixture.as_ref().map(|it| it.match_id))
    }

    /// The id to search history by, which is the one that should have the fewest battles.
    pub fn narrowest(&self) -> Option<Id> {
        self.match_id.or(self.subject).or(self.owner).or(self.tournament)
    }
}

/// A cursor in a list sorted by name.
pub type NamePlace = (NameKey, Id);

type Ids<'a> = Box<dyn Iterator<Item = Id> + 'a>;

impl World {
    pub fn counts(&self) -> Counts {
        let count = |group| self.index.count(group);
        Counts {
            players: count(Group::Players),
            people: count(Group::People),
            fighters: count(Group::Fighters),
            creatures: count(Group::Creatures),
            challenges: count(Group::Requests),
            battles: count(Group::Battles(BattleStatus::Pending))
                + count(Group::Battles(BattleStatus::Active)),
        }
    }

    /// From the oldest on, or back from the newest, past `place`.
    pub fn players(
        &self,
        filter: &PlayerFilter,
        seen_by: Caller,
        newest_first: bool,
        place: Option<Id>,
        limit: usize,
    ) -> Listing<Profile> {
        let few: Option<BTreeSet<Id>> = match (&filter.external_id, &filter.name) {
            (Some(external_id), _) => {
                Some(self.index.player_with_external_id(external_id).into_iter().collect())
            }
            (None, Some(name)) => Some(self.index.named(Names::Players, name, None).collect()),
            (None, None) => None,
        };
        let group = if filter.suspended == Some(true) { Group::Suspended } else { Group::Players };
        let (all, place) =
            (few.as_ref().unwrap_or(self.index.group(group)), place.map_or(Unbounded, Excluded));
        let ids: Ids = match newest_first {
            true => Box::new(all.range((Unbounded, place)).rev().copied()),
            false => Box::new(all.range((place, Unbounded)).copied()),
        };
        Listing::collect(ids, limit, |&id| self.player_if(filter, seen_by, id))
    }

    /// In the order of their names.
    pub fn players_by_prefix(
        &self,
        prefix: &NameKey,
        filter: &PlayerFilter,
        seen_by: Caller,
        after: Option<NamePlace>,
        limit: usize,
    ) -> Listing<Profile, NamePlace> {
        let names = self
            .names_with_prefix(Names::Players, prefix, after)
            .filter(|(_, id)| *id != Id::ADMIN);
        Listing::collect(names, limit, |&(_, id)| self.player_if(filter, seen_by, id))
    }

    fn player_if(&self, filter: &PlayerFilter, seen_by: Caller, id: Id) -> Option<Profile> {
        let account = self.player(id).ok()?;
        let key = account.player.name.key();
        let admitted = fits(filter.name.as_ref(), Some(&key))
            && filter.name_prefix.as_ref().is_none_or(|prefix| key.starts_with(prefix))
            && is_found(&filter.search, &account.player.name)
            && fits(filter.external_id.as_ref(), account.external_id.as_ref())
            && fits(filter.suspended, Some(account.player.suspended));
        admitted.then(|| self.profile(id, seen_by).ok())?
    }

    pub(super) fn names_with_prefix(
        &self,
        names: Names,
        prefix: &NameKey,
        after: Option<NamePlace>,
    ) -> impl Iterator<Item = NamePlace> {
        let from = match after.filter(|(name, _)| name >= prefix) {
            Some((name, id)) => self.index.names_from(names, &name, Some(id)),
            None => self.index.names_from(names, prefix, None),
        };
        from.take_while(|(name, _)| name.starts_with(prefix)).cloned()
    }

    pub fn people(
        &self,
        filter: &PeopleFilter,
        after: Option<Id>,
        limit: usize,
    ) -> Listing<Person> {
        Listing::collect(self.candidates(filter, Group::People, after), limit, |&id| {
            filter.admits(self.entity(id)?.as_person()?).then(|| self.person(id).ok())?
        })
    }

    pub fn fighters(
        &self,
        filter: &PeopleFilter,
        after: Option<Id>,
        limit: usize,
    ) -> Listing<Fighter> {
        let candidates = self.candidates(filter, Group::Fighters, after);
        Listing::collect(candidates, limit, |&id| self.fighter_if(filter, id))
    }

    /// In the order of their names, then oldest first.
    pub fn fighters_by_prefix(
        &self,
        prefix: &NameKey,
        filter: &PeopleFilter,
        after: Option<NamePlace>,
        limit: usize,
    ) -> Listing<Fighter, NamePlace> {
        Listing::collect(
            self.names_with_prefix(Names::People, prefix, after),
            limit,
            |(name, id)| {
                fits(filter.name.as_ref(), Some(name)).then(|| self.fighter_if(filter, *id))?
            },
        )
    }

    fn fighter_if(&self, filter: &PeopleFilter, id: Id) -> Option<Fighter> {
        let fighter = &self.dossier(id).ok()?.fighter;
        let admitted = filter.admits(fighter) && fits(filter.kind, Some(fighter.kind));
        admitted.then(|| self.fighter(id).ok())?
    }

    fn candidates<'a>(
        &'a self,
        filter: &'a PeopleFilter,
        all: Group,
        after: Option<Id>,
    ) -> Ids<'a> {
        if let Some(name) = &filter.name {
            return Box::new(self.index.named(Names::People, name, after));
        }
        if let Some(owner) = filter.owner {
            return Box::new(self.index.related(Relation::People, owner, after));
        }
        let narrower = [filter.age.map(Group::Aged), filter.kind.map(Group::OfKind)];
        let smallest = narrower.into_iter().flatten().min_by_key(|&it| self.index.count(it));
        Box::new(self.index.members(smallest.unwrap_or(all), after))
    }

    pub fn creatures(
        &self,
        filter: &CreatureFilter,
        after: Option<Id>,
        limit: usize,
    ) -> Listing<Creature> {
        let ids: Ids = match (filter.owner, &filter.species) {
            (Some(owner), _) => Box::new(self.index.related(Relation::Creatures, owner, after)),
            (None, Some(species)) => Box::new(self.index.named(Names::Species, species, after)),
            (None, None) => {
                let group = filter.element.map_or(Group::Creatures, Group::OfElement);
                Box::new(self.index.members(group, after))
            }
        };
        Listing::collect(ids, limit, |&id| self.creature_if(filter, id))
    }

    /// In the order of their names. One whose nickname and species both fit is under its nickname.
    pub fn creatures_by_prefix(
        &self,
        prefix: &NameKey,
        filter: &CreatureFilter,
        after: Option<NamePlace>,
        limit: usize,
    ) -> Listing<Creature, NamePlace> {
        let [nicknames, species] = [Names::Nicknames, Names::Species]
            .map(|names| self.names_with_prefix(names, prefix, after.clone()));
        Listing::collect(nicknames.merge(species).dedup(), limit, |(name, id)| {
            let creature = self.creature_if(filter, *id)?;
            let nickname =
                creature.nickname.as_ref().map(|it| it.key()).filter(|it| it.starts_with(prefix));
            fits(nickname.as_ref(), Some(name)).then_some(creature)
        })
    }

    fn creature_if(&self, filter: &CreatureFilter, id: Id) -> Option<Creature> {
        let Entity::Creature(creature) = self.entity(id)? else { return None };
        let admitted = fits(filter.element, creature.element)
            && fits(filter.owner, creature.owner)
            && creature
                .nickname
                .iter()
                .chain([&creature.species])
                .any(|it| is_found(&filter.search, it))
            && filter.species.as_ref().is_none_or(|key| *key == creature.species.key());
        admitted.then(|| self.creature(id).ok())?
    }

    /// Pending challenges: all of them, or those to or from one player's fighters.
    pub fn requests(
        &self,
        owner: Option<Id>,
        now: Time,
        after: Option<Id>,
        limit: usize,
    ) -> Listing<Challenge> {
        let ids: Ids = match owner {
            Some(owner) => Box::new(self.index.related(Relation::Requests, owner, after)),
            None => Box::new(self.index.members(Group::Requests, after)),
        };
        Listing::collect(ids, limit, |&id| {
            let request = self.request(id).ok()?;
            request
                .owners
                .iter()
                .any(|&its| fits(owner, its))
                .then(|| self.pending(request, now).ok())?
        })
    }

    pub fn requests_of(
        &self,
        fighter: Id,
        direction: Option<Direction>,
        now: Time,
        after: Option<Id>,
        limit: usize,
    ) -> Result<Listing<Challenge>, Refusal> {
        self.fighter(fighter)?;
        Ok(Listing::collect(self.index.related(Relation::Requests, fighter, after), limit, |&id| {
            let request = self.request(id).ok()?;
            let incoming = request.fighters[Side::Opponent] == fighter;
            let its = if incoming { Direction::Incoming } else { Direction::Outgoing };
            fits(direction, Some(its)).then(|| self.pending(request, now).ok())?
        }))
    }

    /// Pending and active battles, newest first.
    pub fn open_battles(&self, filter: &BattleFilter, before: Id, limit: usize) -> Listing<Battle> {
        let ids: Ids =
            match (filter.match_id.or(filter.tournament), filter.subject.or(filter.owner)) {
                (Some(of), _) => {
                    Box::new(self.index.related_before(Relation::Fixtures, of, before))
                }
                (_, Some(party)) => {
                    Box::new(self.index.related_before(Relation::Battles, party, before))
                }
                (None, None) => {
                    let open = [BattleStatus::Pending, BattleStatus::Active].into_iter();
                    let mut ids: Vec<Id> = open
                        .filter(|&status| fits(filter.status, Some(status)))
                        .map(|status| self.index.group(Group::Battles(status)))
                        .flat_map(|group| group.range(..before).rev().take(limit + 1).copied())
                        .collect();
                    ids.sort();
                    Box::new(ids.into_iter().rev())
                }
            };
        Listing::collect(ids, limit, |&id| {
            self.battle(id).ok().filter(|battle| filter.admits(battle))
        })
    }
}
