//! Format 1 stored neither an event's type nor its subjects. This is how its release worked them out.

use super::records::*;
use crate::world::{BattleStatus, EventType, Id};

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
            Self::Challenge(challenge) => match challenge.state {
                ChallengeState::Pending { .. } => EventType::ChallengeIssued,
                ChallengeState::Fought(_) => EventType::FightFinished,
                ChallengeState::Declined => EventType::ChallengeDeclined,
                ChallengeState::Withdrawn => EventType::ChallengeWithdrawn,
                ChallengeState::Expired => EventType::ChallengeExpired,
                ChallengeState::Cancelled => EventType::ChallengeCancelled,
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

    pub(super) fn subjects(&self) -> Vec<Id> {
        let owner = |owner: &Option<Ref>| owner.as_ref().map(|owner| owner.id);
        let person = |it: &Person| [Some(it.id), owner(&it.owner)];
        let fighter = |it: &Fighter| person(&it.person);
        let creature = |it: &Creature| [Some(it.id), owner(&it.owner)];
        let (parties, battle) = match self {
            Self::RulesChanged(_) => (vec![], None),
            Self::PlayerCreated(Player { id, .. }) | Self::PlayerDeleted(Ref { id, .. }) => {
                (vec![[Some(*id), None]], None)
            }
            Self::PersonCreated(to) | Self::PersonGranted(Grant { to, .. }) => {
                (vec![person(to)], None)
            }
            Self::FighterCreated(it)
            | Self::FighterEnlisted(it)
            | Self::FighterDeparted(it)
            | Self::FighterRested(it)
            | Self::FighterReturned(Homecoming { fighter: it, .. })
            | Self::FighterGranted(Grant { to: it, .. }) => (vec![fighter(it)], None),
            Self::FighterPrepared(it) => (vec![fighter(&it.fighter)], it.battle.as_ref()),
            Self::FighterStruck(it) => {
                (vec![fighter(&it.attacker), fighter(&it.target)], it.battle.as_ref())
            }
            Self::Challenge(it) => (it.fighters.iter().map(fighter).collect(), None),
            Self::CreatureCreated(it) | Self::CreatureRested(it) => (vec![creature(it)], None),
            Self::CreatureTrained(it) | Self::CreatureEvolved(it) => {
                (vec![creature(&it.creature), [it.battle_id, None]], None)
            }
            Self::CreatureAttacked(it) => {
                (vec![creature(&it.attacker), creature(&it.target)], it.battle.as_ref())
            }
            Self::PersonDeleted { who, owner }
            | Self::FighterDeleted { who, owner }
            | Self::CreatureDeleted { who, owner } => (vec![[Some(who.id), *owner]], None),
            Self::Battle(battle) => (vec![], Some(battle)),
        };
        let in_battle =
            battle.into_iter().flat_map(|Battle { id, sides: [one, other], .. }| {
                [Some(one.who.id), Some(other.who.id), one.owner, other.owner, Some(*id)]
            });
        let mut subjects = Vec::new();
        for id in parties.into_iter().flatten().chain(in_battle).flatten() {
            if !subjects.contains(&id) {
                subjects.push(id);
            }
        }
        subjects
    }
}
