//! Events: the public record of everything that happens.

mod payloads;
mod types;

use std::sync::Arc;

use itertools::Itertools;

pub use payloads::*;
pub use types::EventType;

use super::{
    Battle, Challenge, Creature, Erasure, Fighter, Id, Match, Party, Person, Player, Ref, Time,
    TournamentReport,
};
use crate::rules::Ruleset;

/// Its type and subjects are worked out once and stored, so a later release cannot change the past.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub seq: u64,
    pub at: Time,
    pub event_type: EventType,
    pub subjects: Vec<Id>,
    pub what: Happening,
}

impl Event {
    pub fn new(seq: u64, at: Time, what: Happening) -> Self {
        Self { seq, at, event_type: what.event_type(), subjects: what.subjects(), what }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    RulesChanged(Arc<Ruleset>),
    PlayerCreated(Player),
    PlayerDeleted(Ref),
    PersonCreated(Person),
    PersonGranted(Grant<Person>),
    PersonDeleted {
        who: Ref,
        owner: Option<Id>,
    },
    FighterCreated(Fighter),
    FighterEnlisted(Fighter),
    FighterDeparted(Fighter),
    FighterReturned(Homecoming),
    FighterPrepared(Box<Preparation>),
    FighterStruck(Box<Strike>),
    FighterRested(Fighter),
    FighterGranted(Grant<Fighter>),
    FighterDeleted {
        who: Ref,
        owner: Option<Id>,
    },
    /// A challenge was issued, fought or ended: its state says which.
    Challenge(Challenge),
    CreatureCreated(Creature),
    CreatureAttacked(Box<Attack>),
    CreatureTrained(Training),
    CreatureEvolved(Training),
    CreatureRested(Creature),
    CreatureDeleted {
        who: Ref,
        owner: Option<Id>,
    },
    /// A battle was proposed, started or ended: its status says which.
    Battle(Battle),
    PlayerUpdated(Player),
    PersonUpdated(Person),
    FighterUpdated(Fighter),
    CreatureUpdated(Creature),
    /// A tournament was created, started or ended: its status says which.
    Tournament(Box<TournamentReport>),
    TournamentDeleted(Box<TournamentReport>),
    TournamentEntered(Box<Enrolment>),
    TournamentWithdrawn(Box<Enrolment>),
    /// A match was drawn or ended: its status says which.
    Match(Box<Match>),
    /// The only record of an erasure once it is done.
    ErasureFinished(Erasure),
}

impl Happening {
    /// The ids of all concerned, each once: those who took part, their owners, and the battle.
    fn subjects(&self) -> Vec<Id> {
        let person = |person: &Person| [Some(person.id), person.owner_id()];
        let creature = |creature: &Creature| [Some(creature.id), creature.owner_id()];
        let one = |party| concerned([party], None);
        match self {
            Self::RulesChanged(_) => Vec::new(),
            Self::ErasureFinished(it) => vec![it.subject, it.id],
            Self::PlayerCreated(Player { id, .. })
            | Self::PlayerUpdated(Player { id, .. })
            | Self::PlayerDeleted(Ref { id, .. }) => {
                vec![*id]
            }
            Self::PersonCreated(to)
            | Self::PersonUpdated(to)
            | Self::PersonGranted(Grant { to, .. }) => one(person(to)),
            Self::FighterCreated(fighter)
            | Self::FighterUpdated(fighter)
            | Self::FighterEnlisted(fighter)
            | Self::FighterDeparted(fighter)
            | Self::FighterRested(fighter)
            | Self::FighterReturned(Homecoming { fighter, .. })
            | Self::FighterGranted(Grant { to: fighter, .. }) => one(person(fighter)),
            Self::FighterPrepared(it) => concerned([person(&it.fighter)], it.battle.as_ref()),
            Self::FighterStruck(it) => {
                concerned([person(&it.attacker), person(&it.target)], it.battle.as_ref())
            }
            Self::Challenge(it) => concerned(it.fighters.each_ref().map(|it| person(it)), None),
            Self::CreatureCreated(it) | Self::CreatureUpdated(it) | Self::CreatureRested(it) => {
                one(creature(it))
            }
            Self::CreatureTrained(it) | Self::CreatureEvolved(it) => {
                concerned([creature(&it.creature), [it.battle_id, None]], None)
            }
            Self::CreatureAttacked(it) => {
                concerned([creature(&it.attacker), creature(&it.target)], it.battle.as_ref())
            }
            Self::PersonDeleted { who, owner }
            | Self::FighterDeleted { who, owner }
            | Self::CreatureDeleted { who, owner } => one([Some(who.id), *owner]),
            Self::Battle(battle) => concerned([], Some(battle)),
            Self::Tournament(it) | Self::TournamentDeleted(it) => {
                of_parties(&it.tournament.to_party(), &it.winners, None)
            }
            Self::TournamentEntered(it) | Self::TournamentWithdrawn(it) => of_parties(
                &it.report.tournament.to_party(),
                std::slice::from_ref(&it.entrant),
                None,
            ),
            Self::Match(it) => of_parties(&it.tournament, &it.sides, Some(it.id)),
        }
    }
}

fn concerned<const N: usize>(parties: [[Option<Id>; 2]; N], battle: Option<&Battle>) -> Vec<Id> {
    let in_battle = battle.into_iter().flat_map(|battle| battle.parties().chain([battle.id]));
    let mut subjects = Vec::with_capacity(5);
    for id in parties.into_iter().flatten().flatten().chain(in_battle) {
        if !subjects.contains(&id) {
            subjects.push(id);
        }
    }
    subjects
}

fn of_parties(tournament: &Party, entrants: &[Party], match_id: Option<Id>) -> Vec<Id> {
    let parties =
        [tournament].into_iter().chain(entrants).flat_map(|it| [Some(it.who.id), it.owner]);
    parties.chain([match_id]).flatten().unique().collect()
}
