//! Entities, to and from their records.

use super::values::{Rules, SecretLevels};
use super::{Stored, format};
use crate::rules::{Figures, Name};
use crate::world::*;

/// An owner is stored as an id, and in history with a name too.
pub trait StoredOwner: Owner {
    fn name(&self) -> Option<Name>;

    fn of(id: Id, name: Option<Name>) -> Self;
}

impl StoredOwner for Id {
    fn name(&self) -> Option<Name> {
        None
    }

    fn of(id: Id, _: Option<Name>) -> Self {
        id
    }
}

impl StoredOwner for Ref {
    fn name(&self) -> Option<Name> {
        Some(self.name.clone())
    }

    fn of(id: Id, name: Option<Name>) -> Self {
        Self { id, name: name.unwrap_or_else(|| Name::trusted("")) }
    }
}

impl<T: Stored> Stored for Box<T> {
    type Record = T::Record;

    fn to_record(&self) -> Self::Record {
        T::to_record(self)
    }

    fn from_record(record: Self::Record) -> Self {
        Self::new(T::from_record(record))
    }
}

impl Stored for Change {
    type Record = format::Change;

    fn to_record(&self) -> Self::Record {
        use format::Change as Record;
        match self {
            Self::Put(it) => Record::Put(it.to_record()),
            Self::Remove(id) => Record::Remove(*id),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        use format::Change as Record;
        match record {
            Record::Put(it) => Self::Put(Stored::from_record(it)),
            Record::Remove(id) => Self::Remove(id),
        }
    }
}

impl Stored for Entity {
    type Record = format::Entity;

    fn to_record(&self) -> Self::Record {
        use format::Entity as Record;
        match self {
            Self::Rules(it) => Record::Rules(Rules(it.clone())),
            Self::Player(it) => Record::Player(it.to_record()),
            Self::Task(it) => Record::Task(it.to_record()),
            Self::Person(it) => Record::Person(it.to_record()),
            Self::Fighter(it) => Record::Fighter(it.to_record()),
            Self::Creature(it) => Record::Creature(it.to_record()),
            Self::Request(it) => Record::Request(it.to_record()),
            Self::Battle(it) => Record::Battle(it.to_record()),
            Self::Wait(it) => Record::Wait(it.to_record()),
            Self::Hosting(it) => Record::Hosting(it.to_record()),
            Self::Erasure(it) => Record::Erasure(it.to_record()),
            Self::World(it) => Record::World(it.to_record()),
            Self::Tournament(it) => Record::Tournament(it.to_record()),
            Self::Entry(it) => Record::Entry(it.to_record()),
            Self::Match(it) => Record::Match(it.to_record()),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        use format::Entity as Record;
        match record {
            Record::Rules(it) => Self::Rules(it.0),
            Record::Player(it) => Self::Player(Stored::from_record(it)),
            Record::Task(it) => Self::Task(Stored::from_record(it)),
            Record::Person(it) => Self::Person(Stored::from_record(it)),
            Record::Fighter(it) => Self::Fighter(Stored::from_record(it)),
            Record::Creature(it) => Self::Creature(Stored::from_record(it)),
            Record::Request(it) => Self::Request(Stored::from_record(it)),
            Record::Battle(it) => Self::Battle(Stored::from_record(it)),
            Record::Wait(it) => Self::Wait(Stored::from_record(it)),
            Record::Hosting(it) => Self::Hosting(Stored::from_record(it)),
            Record::Erasure(it) => Self::Erasure(Stored::from_record(it)),
            Record::World(it) => Self::World(Stored::from_record(it)),
            Record::Tournament(it) => Self::Tournament(Stored::from_record(it)),
            Record::Entry(it) => Self::Entry(Stored::from_record(it)),
            Record::Match(it) => Self::Match(Stored::from_record(it)),
        }
    }
}

impl Stored for Ref {
    type Record = format::Ref;

    fn to_record(&self) -> Self::Record {
        format::Ref { id: self.id, name: self.name.clone() }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { id: it.id, name: it.name }
    }
}

impl Stored for Player {
    type Record = format::Player;

    fn to_record(&self) -> Self::Record {
        format::Player {
            id: self.id,
            name: self.name.clone(),
            created_at: self.created_at.millis(),
            suspended: self.suspended.then_some(true),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            name: it.name,
            created_at: Time::from_millis(it.created_at),
            suspended: it.suspended.unwrap_or(false),
        }
    }
}

impl Stored for Account {
    type Record = format::Account;

    fn to_record(&self) -> Self::Record {
        format::Account {
            player: self.player.to_record(),
            tokens: self.tokens.iter().map(Stored::to_record).collect(),
            creations: self.creations.iter().map(|at| at.millis()).collect(),
            external_id: self.external_id.as_deref().map(String::from),
            sweep: self.sweep.as_ref().map(Stored::to_record),
            leaving: self.leaving.then_some(true),
            takings: self.takings.as_ref().map(Stored::to_record),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            player: Stored::from_record(it.player),
            tokens: it.tokens.into_iter().map(Stored::from_record).collect(),
            creations: it.creations.into_iter().map(Time::from_millis).collect(),
            external_id: it.external_id.map(Into::into),
            sweep: it.sweep.map(Stored::from_record),
            leaving: it.leaving.unwrap_or(false),
            takings: it.takings.map(Stored::from_record),
        }
    }
}

impl<O: StoredOwner> Stored for Person<O> {
    type Record = format::Person;

    fn to_record(&self) -> Self::Record {
        format::Person {
            id: self.id,
            name: self.name.clone(),
            age: self.age,
            wealth: self.wealth,
            created_at: self.created_at.millis(),
            owner: self.owner_id(),
            owner_name: self.owner.as_ref().and_then(O::name),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            name: it.name,
            age: it.age,
            wealth: it.wealth,
            created_at: Time::from_millis(it.created_at),
            owner: it.owner.map(|id| O::of(id, it.owner_name)),
        }
    }
}

impl<O: StoredOwner> Stored for Fighter<O> {
    type Record = format::Fighter;

    fn to_record(&self) -> Self::Record {
        format::Fighter {
            person: self.person.to_record(),
            kind: self.kind,
            hit_points: self.hit_points,
            max_hit_points: self.max_hit_points,
            pending_challenges: self.pending_challenges,
            wins: self.wins,
            losses: self.losses,
            rating: self.rating,
            spell_prepared: self.spell_prepared,
            can_return_at: self.can_return_at.map(Time::millis),
            battle_id: self.battle_id,
            auto_accept: self.auto_accept.then_some(true),
            role: Some(self.role).filter(|role| role.is_the_houses()).map(|role| role.to_record()),
            respite_until: self.respite_until.map(Time::millis),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            person: Stored::from_record(it.person),
            kind: it.kind,
            hit_points: it.hit_points,
            max_hit_points: it.max_hit_points,
            pending_challenges: it.pending_challenges,
            wins: it.wins,
            losses: it.losses,
            rating: it.rating,
            spell_prepared: it.spell_prepared,
            can_return_at: it.can_return_at.map(Time::from_millis),
            battle_id: it.battle_id,
            auto_accept: it.auto_accept.unwrap_or(false),
            role: it.role.map_or(Role::Ordinary, Stored::from_record),
            respite_until: it.respite_until.map(Time::from_millis),
        }
    }
}

impl Stored for Dossier {
    type Record = format::Dossier;

    fn to_record(&self) -> Self::Record {
        format::Dossier {
            fighter: self.fighter.to_record(),
            last_fights: self.last_fights.as_ref().map(Stored::to_record),
            skills: SecretLevels(self.skills),
            benched: self.benched.then_some(true),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            fighter: Stored::from_record(it.fighter),
            last_fights: it.last_fights.map(Stored::from_record),
            skills: it.skills.0,
            benched: it.benched.unwrap_or(false),
        }
    }
}

impl Stored for LastFights {
    type Record = format::LastFights;

    fn to_record(&self) -> Self::Record {
        format::LastFights { opponent: self.opponent, seq: self.seq, other_seq: self.other_seq }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { opponent: it.opponent, seq: it.seq, other_seq: it.other_seq }
    }
}

impl<O: StoredOwner> Stored for Creature<O> {
    type Record = format::Creature;

    fn to_record(&self) -> Self::Record {
        format::Creature {
            id: self.id,
            species: self.species.clone(),
            figures: self.figures.to_record(),
            hit_points: self.hit_points,
            created_at: self.created_at.millis(),
            next_level_experience: self.next_level_experience,
            element: self.element,
            evolution: self.evolution.as_ref().map(Stored::to_record),
            battle_id: self.battle_id,
            owner: self.owner_id(),
            owner_name: self.owner.as_ref().and_then(O::name),
            nickname: self.nickname.clone(),
            benched: self.benched.then_some(true),
            auto_accept: self.auto_accept.then_some(true),
            role: Some(self.role).filter(|role| role.is_the_houses()).map(|role| role.to_record()),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            species: it.species,
            figures: Stored::from_record(it.figures),
            hit_points: it.hit_points,
            created_at: Time::from_millis(it.created_at),
            next_level_experience: it.next_level_experience,
            element: it.element,
            evolution: it.evolution.map(Stored::from_record),
            battle_id: it.battle_id,
            owner: it.owner.map(|id| O::of(id, it.owner_name)),
            nickname: it.nickname,
            benched: it.benched.unwrap_or(false),
            auto_accept: it.auto_accept.unwrap_or(false),
            role: it.role.map_or(Role::Ordinary, Stored::from_record),
        }
    }
}

impl Stored for Figures {
    type Record = format::Figures;

    fn to_record(&self) -> Self::Record {
        format::Figures {
            level: self.level,
            experience: self.experience,
            max_hit_points: self.max_hit_points,
            attack: self.attack,
            defense: self.defense,
            experience_value: self.experience_value,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            level: it.level,
            experience: it.experience,
            max_hit_points: it.max_hit_points,
            attack: it.attack,
            defense: it.defense,
            experience_value: it.experience_value,
        }
    }
}

impl Stored for Evolution {
    type Record = format::Evolution;

    fn to_record(&self) -> Self::Record {
        format::Evolution {
            level: self.level,
            species: self.species.clone(),
            element: self.element,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { level: it.level, species: it.species, element: it.element }
    }
}

impl Stored for Takings {
    type Record = format::Takings;

    fn to_record(&self) -> Self::Record {
        format::Takings { day: self.day, winnings: self.winnings, experience: self.experience }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { day: it.day, winnings: it.winnings, experience: it.experience }
    }
}

impl Stored for Role {
    type Record = format::Role;

    fn to_record(&self) -> Self::Record {
        match *self {
            Self::Ordinary => format::Role::Ordinary,
            Self::House(number) => format::Role::House(number),
            Self::Double(number) => format::Role::Double(number),
            Self::Wild => format::Role::Wild,
        }
    }

    fn from_record(record: Self::Record) -> Self {
        match record {
            format::Role::Ordinary => Self::Ordinary,
            format::Role::House(number) => Self::House(number),
            format::Role::Double(number) => Self::Double(number),
            format::Role::Wild => Self::Wild,
        }
    }
}
