//! The things that live in the world.

mod battle;
mod challenge;
mod creature;
mod person;
mod player;
mod wait;

use std::sync::Arc;

pub use battle::{Battle, BattleKind, BattleStatus, Contender, Ending};
pub use challenge::{Challenge, ChallengeState, ChallengeStatus, Obstacle, Request};
pub use creature::{Creature, Evolution};
pub use person::{Dossier, Fighter, LastFights, Person};
pub use player::{Account, Player};
pub use wait::{Rivals, Wait, WaitKind};

use super::{Id, Time};
use crate::rules::Ruleset;

/// A new kind must be named in every `match` on this, so the compiler lists what it has to supply:
/// its deadline and its count here, its index entries, its lapse, its deletion, its audit and its record.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub enum Entity {
    Rules(Arc<Ruleset>),
    Player(Account),
    Person(Person<Id>),
    Fighter(Dossier),
    Creature(Creature<Id>),
    Request(Request),
    Battle(Battle),
    Wait(Wait),
}

impl Entity {
    pub fn id(&self) -> Id {
        match self {
            Self::Rules(_) => Id::RULES,
            Self::Player(account) => account.player.id,
            Self::Person(person) => person.id,
            Self::Fighter(dossier) => dossier.fighter.id,
            Self::Creature(creature) => creature.id,
            Self::Request(request) => request.id,
            Self::Battle(battle) => battle.id,
            Self::Wait(wait) => wait.id,
        }
    }

    /// When something next happens to it with nobody asking.
    pub fn deadline(&self) -> Option<Time> {
        match self {
            Self::Request(request) => request.expires_at,
            Self::Battle(battle) => battle.expires_at,
            Self::Wait(wait) => Some(wait.until),
            Self::Rules(_)
            | Self::Player(_)
            | Self::Person(_)
            | Self::Fighter(_)
            | Self::Creature(_) => None,
        }
    }

    /// Whether it counts toward `--max-entities`.
    pub fn takes_room(&self) -> bool {
        match self {
            Self::Player(account) => account.player.id != Id::ADMIN,
            Self::Person(_)
            | Self::Fighter(_)
            | Self::Creature(_)
            | Self::Request(_)
            | Self::Battle(_) => true,
            Self::Rules(_) | Self::Wait(_) => false,
        }
    }

    /// Fighters are people too.
    pub fn as_person(&self) -> Option<&Person<Id>> {
        match self {
            Self::Person(person) => Some(person),
            Self::Fighter(dossier) => Some(&dossier.fighter.person),
            _ => None,
        }
    }
}
