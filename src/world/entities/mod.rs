//! The things that live in the world.

mod battle;
mod challenge;
mod creature;
mod person;
mod player;

use std::sync::Arc;

pub use battle::{Battle, BattleKind, BattleStatus, Contender, Ending, Wait};
pub use challenge::{ChallengeState, ChallengeStatus, Obstacle, Outcome, Request};
pub use creature::{Creature, Evolution};
pub use person::{Dossier, Fighter, LastFights, Person};
pub use player::{Account, Player};

use super::Id;
use crate::rules::Ruleset;

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub enum Entity {
    Rules(Arc<Ruleset>),
    Player(Account),
    Person(Person),
    Fighter(Dossier),
    Creature(Creature),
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

    /// Fighters are people too.
    pub fn as_person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Fighter(dossier) => Some(&dossier.fighter.person),
            _ => None,
        }
    }
}
