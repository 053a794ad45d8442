//! The types of event. Their order is stored, so a new one goes at the end.

use super::Happening;
use crate::rules::words;
use crate::world::{BattleStatus, ChallengeStatus};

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
        PlayerUpdated = "player.updated",
        PersonUpdated = "person.updated",
        FighterUpdated = "fighter.updated",
        CreatureUpdated = "creature.updated",
    }
}

impl Happening {
    pub(super) fn event_type(&self) -> EventType {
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
            Self::Challenge(challenge) => match challenge.status() {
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
            Self::PlayerUpdated(_) => EventType::PlayerUpdated,
            Self::PersonUpdated(_) => EventType::PersonUpdated,
            Self::FighterUpdated(_) => EventType::FighterUpdated,
            Self::CreatureUpdated(_) => EventType::CreatureUpdated,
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
}
