//! Lists of what is live, a bounded page at a time. Each starts from its narrowest index.

use super::index::{Group, Names, Relation};
use super::limits::SCANNED_FOR_A_PAGE;
use super::{
    Battle, BattleStatus, Challenge, Creature, Fighter, Id, Lookup, Person, Player, Refusal, Time,
    World,
};
use crate::rules::{Element, Kind, NameKey, Side, words};

/// Some items, and the place to go on from if there may be more.
#[derive(Debug)]
pub struct Listing<T, Place = Id> {
    pub items: Vec<T>,
    pub next: Option<Place>,
}

impl<T, Place> Listing<T, Place> {
    pub(super) fn collect(
        candidates: impl Iterator<Item = Place>,
        limit: usize,
        mut pick: impl FnMut(&Place) -> Option<T>,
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
pub struct PeopleFilter {
    pub name: Option<NameKey>,
    pub age: Option<u16>,
    pub kind: Option<Kind>,
    pub owner: Option<Id>,
}

#[derive(Default)]
pub struct CreatureFilter {
    pub species: Option<NameKey>,
    pub element: Option<Element>,
    pub owner: Option<Id>,
}

#[derive(Clone, Copy, Default)]
pub struct BattleFilter {
    pub subject: Option<Id>,
    pub owner: Option<Id>,
    pub status: Option<BattleStatus>,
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

/// Whether `found` is what a filter asks for, if it asks.
fn fits<T: PartialEq>(wanted: Option<T>, found: Option<T>) -> bool {
    wanted.is_none() || wanted == found
}

impl PeopleFilter {
    fn admits(&self, person: &Person<Id>) -> bool {
        fits(self.age, Some(person.age)) && fits(self.owner, person.owner_id())
    }
}

impl BattleFilter {
    pub fn admits(&self, battle: &Battle) -> bool {
        fits(self.status, Some(battle.status))
            && battle.sides.iter().any(|side| fits(self.subject, Some(side.who.id)))
            && battle.sides.iter().any(|side| fits(self.owner, side.owner))
    }
}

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

    pub fn players(
        &self,
        name: Option<&NameKey>,
        after: Option<Id>,
        limit: usize,
    ) -> Listing<Player> {
        let ids: Ids = match name {
            Some(name) => Box::new(self.index.named(Names::Players, name, after)),
            None => Box::new(self.index.members(Group::Players, after)),
        };
        Listing::collect(ids, limit, |&id| Some(self.account(id).ok()?.player.clone()))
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
        after: Option<(NameKey, Id)>,
        limit: usize,
    ) -> Listing<Fighter, (NameKey, Id)> {
        let names = match after.filter(|(name, _)| name >= prefix) {
            Some((name, id)) => self.index.names_from(Names::People, &name, Some(id)),
            None => self.index.names_from(Names::People, prefix, None),
        };
        let names = names.take_while(|(name, _)| name.as_str().starts_with(prefix.as_str()));
        let page = Listing::collect(names, limit, |(name, id)| {
            fits(filter.name.as_ref(), Some(name)).then(|| self.fighter_if(filter, *id))?
        });
        Listing { items: page.items, next: page.next.cloned() }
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
        Listing::collect(ids, limit, |&id| {
            self.creature(id).ok().filter(|creature| {
                fits(filter.element, creature.element)
                    && filter.species.as_ref().is_none_or(|key| *key == creature.species.key())
            })
        })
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
        let ids: Ids = match filter.subject.or(filter.owner) {
            Some(party) => Box::new(self.index.related_before(Relation::Battles, party, before)),
            None => {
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
