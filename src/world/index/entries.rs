//! Everywhere that an entity is listed. It is worked out from the entity alone.

use crate::rules::{Element, Kind, NameKey, Side};
use crate::world::leaderboard::Board;
use crate::world::*;

/// A large set of entities.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Players,
    Suspended,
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
    Erasure,
}

pub const RELATIONS: usize = Relation::Erasure as usize + 1;

/// An index of names.
#[derive(Clone, Copy)]
pub enum Names {
    Players,
    People,
    Species,
    Nicknames,
    /// Those with invisible characters, under the key that they have without them.
    VisiblePlayers,
    VisiblePeople,
}

pub const NAME_INDEXES: usize = Names::VisiblePeople as usize + 1;

pub enum Entry {
    In(Group),
    Related(Relation, Id),
    Named(Names, NameKey),
    Scored(Board, i64),
    Bearer(TokenHash),
    External(ExternalId),
    Banned(Ban),
    /// One of the shapes of a player's name.
    Shaped(u64),
    Due(Time),
    AnswerDue(Time),
    Waiting(WaitKind),
    TakesRoom,
}

pub fn entries(entity: &Entity) -> Vec<Entry> {
    use self::Entry::*;
    let mut all = Vec::with_capacity(10);
    all.extend(entity.deadline().map(if entity.awaits_a_player() { AnswerDue } else { Due }));
    all.extend(entity.takes_room().then_some(TakesRoom));
    all.extend(Board::scores(entity).map(|(board, score)| Scored(board, score)));
    if let Some(person) = entity.as_person() {
        all.extend([In(Group::People), In(Group::Aged(person.age))]);
        all.push(Named(Names::People, person.name.key()));
        all.extend(person.name.visible_key().map(|key| Named(Names::VisiblePeople, key)));
        all.extend(person.owner_id().map(|owner| Related(Relation::People, owner)));
    }
    match entity {
        Entity::Rules(_) | Entity::Hosting(_) | Entity::Person(_) => {}
        Entity::Player(account) if account.leaving => {}
        Entity::Player(account) => {
            let name = &account.player.name;
            all.extend((account.player.id != Id::ADMIN).then_some(In(Group::Players)));
            all.extend(account.player.suspended.then_some(In(Group::Suspended)));
            all.push(Named(Names::Players, name.key()));
            all.extend(name.visible_key().map(|key| Named(Names::VisiblePlayers, key)));
            all.extend(name.looks().shapes.map(Shaped));
            all.extend(account.external_id.clone().map(External));
            all.extend(account.tokens.iter().map(|token| Bearer(token.hash)));
        }
        Entity::Erasure(erasure) => {
            all.push(Related(Relation::Erasure, erasure.subject));
            all.extend(erasure.ban.map(Banned));
        }
        Entity::Fighter(it) => {
            all.extend([In(Group::Fighters), In(Group::OfKind(it.fighter.kind))])
        }
        Entity::Creature(creature) => {
            all.extend([In(Group::Creatures), Named(Names::Species, creature.species.key())]);
            all.extend(creature.nickname.as_ref().map(|name| Named(Names::Nicknames, name.key())));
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

/// Every fight and every blow comes this way. Age, kind and owner never change.
pub fn differs_only_in_score(old: &Entity, new: &Entity) -> bool {
    match (old, new) {
        (Entity::Fighter(old), Entity::Fighter(new)) => {
            (&old.fighter.name, old.benched) == (&new.fighter.name, new.benched)
        }
        (Entity::Creature(old), Entity::Creature(new)) => {
            (&old.species, &old.nickname, old.element, old.benched)
                == (&new.species, &new.nickname, new.element, new.benched)
        }
        _ => false,
    }
}
