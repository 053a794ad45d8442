//! Events: the public record of everything that happens.

use std::sync::Arc;

use super::commands::{Attack, Grant, Homecoming, Preparation, Strike, Training};
use super::{
    Battle, BattleStatus, ChallengeStatus, Creature, Fighter, Id, Outcome, Person, Player, Ref,
    Time,
};
use crate::rules::{Ruleset, words};

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub seq: u64,
    pub at: Time,
    pub what: Happening,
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
    Challenge(Outcome),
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
}

words! {
    /// What sort of thing happened.
    EventType {
        RulesChanged = "rules.changed",
        PlayerCreated = "player.created",
        PlayerDeleted = "player.deleted",
        PersonCreated = "person.created",
        PersonGranted = "person.granted",
        PersonDeleted = "person.deleted",
        FighterCreated = "fighter.created",
        FighterEnlisted = "fighter.enlisted",
        FighterDeparted = "fighter.departed",
        FighterReturned = "fighter.returned",
        FighterPrepared = "fighter.prepared",
        FighterStruck = "fighter.struck",
        FighterRested = "fighter.rested",
        FighterGranted = "fighter.granted",
        FighterDeleted = "fighter.deleted",
        FightFinished = "fight.finished",
        ChallengeIssued = "challenge.issued",
        ChallengeDeclined = "challenge.declined",
        ChallengeWithdrawn = "challenge.withdrawn",
        ChallengeExpired = "challenge.expired",
        ChallengeCancelled = "challenge.cancelled",
        CreatureCreated = "creature.created",
        CreatureAttacked = "creature.attacked",
        CreatureTrained = "creature.trained",
        CreatureEvolved = "creature.evolved",
        CreatureRested = "creature.rested",
        CreatureDeleted = "creature.deleted",
        BattleProposed = "battle.proposed",
        BattleStarted = "battle.started",
        BattleFinished = "battle.finished",
        BattleDeclined = "battle.declined",
        BattleCancelled = "battle.cancelled",
        BattleExpired = "battle.expired",
    }
}

impl Happening {
    pub fn event_type(&self) -> EventType {
        match self {
            Self::RulesChanged(_) => EventType::RulesChanged,
            Self::PlayerCreated(_) => EventType::PlayerCreated,
            Self::PlayerDeleted(_) => EventType::PlayerDeleted,
            Self::PersonCreated(_) => EventType::PersonCreated,
            Self::PersonGranted(_) => EventType::PersonGranted,
            Self::PersonDeleted { .. } => EventType::PersonDeleted,
            Self::FighterCreated(_) => EventType::FighterCreated,
            Self::FighterEnlisted(_) => EventType::FighterEnlisted,
            Self::FighterDeparted(_) => EventType::FighterDeparted,
            Self::FighterReturned(_) => EventType::FighterReturned,
            Self::FighterPrepared(_) => EventType::FighterPrepared,
            Self::FighterStruck(_) => EventType::FighterStruck,
            Self::FighterRested(_) => EventType::FighterRested,
            Self::FighterGranted(_) => EventType::FighterGranted,
            Self::FighterDeleted { .. } => EventType::FighterDeleted,
            Self::Challenge(outcome) => match outcome.status() {
                ChallengeStatus::Pending => EventType::ChallengeIssued,
                ChallengeStatus::Fought => EventType::FightFinished,
                ChallengeStatus::Declined => EventType::ChallengeDeclined,
                ChallengeStatus::Withdrawn => EventType::ChallengeWithdrawn,
                ChallengeStatus::Expired => EventType::ChallengeExpired,
                ChallengeStatus::Cancelled => EventType::ChallengeCancelled,
            },
            Self::CreatureCreated(_) => EventType::CreatureCreated,
            Self::CreatureAttacked(_) => EventType::CreatureAttacked,
            Self::CreatureTrained(_) => EventType::CreatureTrained,
            Self::CreatureEvolved(_) => EventType::CreatureEvolved,
            Self::CreatureRested(_) => EventType::CreatureRested,
            Self::CreatureDeleted { .. } => EventType::CreatureDeleted,
            Self::Battle(battle) => match battle.status {
                BattleStatus::Pending => EventType::BattleProposed,
                BattleStatus::Active => EventType::BattleStarted,
                BattleStatus::Finished => EventType::BattleFinished,
                BattleStatus::Declined => EventType::BattleDeclined,
                BattleStatus::Cancelled => EventType::BattleCancelled,
                BattleStatus::Expired => EventType::BattleExpired,
            },
        }
    }

    /// The ids of all concerned, each once: those who took part, their owners, and the battle.
    pub fn subjects(&self) -> Vec<Id> {
        let person = |person: &Person| [Some(person.id), person.owner_id()];
        let creature = |creature: &Creature| [Some(creature.id), creature.owner_id()];
        let one = |party| concerned([party], None);
        match self {
            Self::RulesChanged(_) => Vec::new(),
            Self::PlayerCreated(Player { id, .. }) | Self::PlayerDeleted(Ref { id, .. }) => {
                vec![*id]
            }
            Self::PersonCreated(to) | Self::PersonGranted(Grant { to, .. }) => one(person(to)),
            Self::FighterCreated(fighter)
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
            Self::CreatureCreated(it) | Self::CreatureRested(it) => one(creature(it)),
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
