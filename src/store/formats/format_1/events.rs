//! Format 1's events and receipts, as today's types.

use super::records as old;
use crate::rules::{Blow, Bout};
use crate::store::formats::receipt::{Receipt, StoredResponse};
use crate::world::*;

impl From<old::Event> for Event {
    fn from(it: old::Event) -> Self {
        let (event_type, subjects) = (it.what.event_type(), it.what.subjects());
        Self {
            seq: it.seq,
            at: Time::from_millis(it.at),
            event_type,
            subjects,
            what: it.what.into(),
        }
    }
}

impl From<old::Happening> for EventData {
    fn from(record: old::Happening) -> Self {
        use old::Happening as Old;
        match record {
            Old::RulesChanged(it) => Self::RulesChanged(it.0),
            Old::PlayerCreated(it) => Self::PlayerCreated(it.into()),
            Old::PlayerDeleted(it) => Self::PlayerDeleted(it.into()),
            Old::PersonCreated(it) => Self::PersonCreated(it.into()),
            Old::PersonGranted(it) => Self::PersonGranted(it.into()),
            Old::PersonDeleted { who, owner } => {
                Self::PersonDeleted(Party { who: who.into(), owner })
            }
            Old::FighterCreated(it) => Self::FighterCreated(it.into()),
            Old::FighterEnlisted(it) => Self::FighterEnlisted(it.into()),
            Old::FighterDeparted(it) => Self::FighterDeparted(it.into()),
            Old::FighterReturned(it) => Self::FighterReturned(it.into()),
            Old::FighterPrepared(it) => Self::FighterPrepared(Box::new(it.into())),
            Old::FighterStruck(it) => Self::FighterStruck(Box::new(it.into())),
            Old::FighterRested(it) => Self::FighterRested(it.into()),
            Old::FighterGranted(it) => Self::FighterGranted(it.into()),
            Old::FighterDeleted { who, owner } => {
                Self::FighterDeleted(Party { who: who.into(), owner })
            }
            Old::Challenge(it) => Self::Challenge(it.into()),
            Old::CreatureCreated(it) => Self::CreatureCreated(it.into()),
            Old::CreatureAttacked(it) => Self::CreatureAttacked(Box::new(it.into())),
            Old::CreatureTrained(it) => Self::CreatureTrained(it.into()),
            Old::CreatureEvolved(it) => Self::CreatureEvolved(it.into()),
            Old::CreatureRested(it) => Self::CreatureRested(it.into()),
            Old::CreatureDeleted { who, owner } => {
                Self::CreatureDeleted(Party { who: who.into(), owner })
            }
            Old::Battle(it) => Self::Battle(it.into()),
        }
    }
}

impl From<old::Challenge> for Challenge {
    fn from(it: old::Challenge) -> Self {
        Self {
            id: it.id,
            skill: it.skill,
            state: it.state.into(),
            fighters: it.fighters.map(Into::into),
            created_at: Time::from_millis(it.created_at),
            ended_at: it.ended_at.map(Time::from_millis),
            expires_at: it.expires_at.map(Time::from_millis),
        }
    }
}

impl From<old::ChallengeState> for ChallengeState {
    fn from(record: old::ChallengeState) -> Self {
        use old::ChallengeState as Old;
        match record {
            Old::Pending { blocked_by, withdrawable } => {
                Self::Pending(Pending { blocked_by, withdrawable })
            }
            Old::Fought(it) => Self::Fought(it.into()),
            Old::Declined => Self::Declined,
            Old::Withdrawn => Self::Withdrawn,
            Old::Expired => Self::Expired,
            Old::Cancelled => Self::Cancelled,
        }
    }
}

impl From<old::Bout> for Bout {
    fn from(it: old::Bout) -> Self {
        Self { winner: it.winner, prize: it.prize, loss: it.loss, payout: None }
    }
}

impl<Old, To: From<Old>> From<old::Grant<Old>> for Grant<To> {
    fn from(it: old::Grant<Old>) -> Self {
        Self { to: it.to.into(), amount: it.amount, reason: it.reason.map(Into::into) }
    }
}

impl From<old::Homecoming> for Homecoming {
    fn from(it: old::Homecoming) -> Self {
        Self { fighter: it.fighter.into(), treasure: it.treasure }
    }
}

impl From<old::Preparation> for Preparation {
    fn from(it: old::Preparation) -> Self {
        Self { fighter: it.fighter.into(), battle: it.battle.map(Into::into) }
    }
}

impl From<old::Strike> for Strike {
    fn from(it: old::Strike) -> Self {
        Self {
            damage: it.damage,
            defeated: it.defeated,
            attacker: it.attacker.into(),
            target: it.target.into(),
            battle: it.battle.map(Into::into),
        }
    }
}

impl From<old::Attack> for Attack {
    fn from(it: old::Attack) -> Self {
        Self {
            blow: it.blow.into(),
            defeated: it.defeated,
            advance: it.advance.into(),
            attacker: it.attacker.into(),
            target: it.target.into(),
            battle: it.battle.map(Into::into),
            target_name: it.target_species,
        }
    }
}

impl From<old::Blow> for Blow {
    fn from(it: old::Blow) -> Self {
        Self { result: it.result, damage: it.damage, effect: it.effect }
    }
}

impl From<old::Advance> for Advance {
    fn from(it: old::Advance) -> Self {
        Self {
            moves_learned: None,
            experience: it.experience,
            levels_gained: it.levels_gained,
            just_evolved: it.just_evolved,
            name: it.species,
        }
    }
}

impl From<old::Training> for Training {
    fn from(it: old::Training) -> Self {
        Self { creature: it.creature.into(), advance: it.advance.into(), battle_id: it.battle_id }
    }
}

impl From<old::Receipt> for Receipt {
    fn from(it: old::Receipt) -> Self {
        Self {
            at: Time::from_millis(it.at),
            key: it.key.0,
            request: it.request.0,
            seq: it.seq,
            answer: StoredResponse::Rendered(it.answer.0),
        }
    }
}
