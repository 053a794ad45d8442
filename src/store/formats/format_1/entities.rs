//! Format 1's entities, as today's types.

use std::cmp::Ordering;

use super::records as old;
use crate::rules::Figures;
use crate::world::codec::Hash;
use crate::world::*;

impl From<old::Change> for Change {
    fn from(record: old::Change) -> Self {
        use old::Change as Old;
        match record {
            Old::Put(it) => Self::Put(it.into()),
            Old::Remove(it) => Self::Remove(it),
        }
    }
}

impl From<old::Entity> for Entity {
    fn from(record: old::Entity) -> Self {
        use old::Entity as Old;
        let mut entity = match record {
            Old::Rules(it) => Self::Rules(it.0),
            Old::Player(it) => Self::Player(Box::new(it.into())),
            Old::Person(it) => Self::Person(Box::new(it.into())),
            Old::Fighter(it) => Self::Fighter(Box::new(it.into())),
            Old::Creature(it) => Self::Creature(Box::new(it.into())),
            Old::Request(it) => Self::Request(Box::new(it.into())),
            Old::Battle(it) => Self::Battle(Box::new(it.into())),
            Old::Wait(it) => Self::Wait(Box::new(it.into())),
        };
        entity.clear_answer_fields();
        entity
    }
}

impl From<old::Ref> for Ref {
    fn from(it: old::Ref) -> Self {
        Self { id: it.id, name: it.name }
    }
}

impl From<old::Player> for Player {
    fn from(it: old::Player) -> Self {
        Self {
            id: it.id,
            name: it.name,
            created_at: Time::from_millis(it.created_at),
            suspended: false,
        }
    }
}

impl From<old::Account> for Account {
    fn from(it: old::Account) -> Self {
        let token = |hash: Hash<32>| Token {
            hash: TokenHash(hash.0),
            created_at: None,
            label: None,
            kind: Default::default(),
        };
        Self {
            creations: it.creations.into_iter().map(Time::from_millis).collect(),
            tokens: it.tokens.into_iter().map(token).collect(),
            ..Self::new(it.player.into())
        }
    }
}

impl From<old::Person> for Person {
    fn from(it: old::Person) -> Self {
        Self {
            id: it.id,
            name: it.name,
            age: it.age,
            wealth: it.wealth,
            created_at: Time::from_millis(it.created_at),
            owner: it.owner.as_ref().map(|owner| owner.id),
            owner_name: it.owner.map(|owner| owner.name),
            metadata: None,
        }
    }
}

impl From<old::Fighter> for Fighter {
    fn from(it: old::Fighter) -> Self {
        Self {
            hit_points: it.hit_points,
            pending_challenges: it.pending_challenges,
            wins: it.wins,
            losses: it.losses,
            rating: it.rating,
            spell_prepared: it.spell_prepared,
            can_return_at: it.can_return_at.map(Time::from_millis),
            battle_id: it.battle_id,
            starting_wealth: None,
            ..Self::new(it.person.into(), it.kind, it.max_hit_points)
        }
    }
}

impl From<old::Dossier> for Dossier {
    fn from(it: old::Dossier) -> Self {
        Self {
            fighter: it.fighter.into(),
            skills: it.skills,
            last_fights: it.last_fights.map(Into::into),
            benched: false,
        }
    }
}

impl From<old::LastFights> for LastFights {
    fn from(it: old::LastFights) -> Self {
        Self { opponent: it.opponent, seq: it.seq, other_seq: it.other_seq }
    }
}

impl From<old::Creature> for Creature {
    fn from(it: old::Creature) -> Self {
        Self {
            breed: None,
            id: it.id,
            species: it.species,
            figures: it.figures.into(),
            hit_points: it.hit_points,
            created_at: Time::from_millis(it.created_at),
            next_level_experience: it.next_level_experience,
            element: it.element,
            evolution: it.evolution.map(Into::into),
            battle_id: it.battle_id,
            owner: it.owner.as_ref().map(|owner| owner.id),
            owner_name: it.owner.map(|owner| owner.name),
            metadata: None,
            nickname: None,
            benched: false,
            auto_accept: false,
            role: Role::Ordinary,
        }
    }
}

impl From<old::Figures> for Figures {
    fn from(it: old::Figures) -> Self {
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

impl From<old::Evolution> for Evolution {
    fn from(it: old::Evolution) -> Self {
        Self { level: it.level, species: it.species, element: it.element }
    }
}

impl From<old::Request> for Request {
    fn from(it: old::Request) -> Self {
        Self {
            id: it.id,
            skill: it.skill,
            fighters: it.fighters,
            owners: it.owners,
            created_at: Time::from_millis(it.created_at),
            expires_at: it.expires_at.map(Time::from_millis),
        }
    }
}

impl From<old::Battle> for Battle {
    fn from(it: old::Battle) -> Self {
        Self {
            teams: None,
            fixture: None,
            id: it.id,
            kind: it.kind,
            status: it.status,
            sides: it.sides.map(Into::into),
            turns_played: it.turns_played,
            created_at: Time::from_millis(it.created_at),
            to_move: it.to_move,
            expires_at: it.expires_at.map(Time::from_millis),
            winner: it.winner,
            ending: it.ending,
            ended_at: it.ended_at.map(Time::from_millis),
        }
    }
}

impl From<old::Contender> for Contender {
    fn from(it: old::Contender) -> Self {
        Self { who: it.who.into(), auto: it.auto, owner: it.owner, prize_due: None }
    }
}

impl From<old::Wait> for Wait {
    /// Format 1 told the kinds apart by the order of the two ids. One id twice is a fighter's
    /// respite or a player's own rematch, which [`super::tell_waits_apart`] settles.
    fn from(it: old::Wait) -> Self {
        let kind = match it.rivals[0].cmp(&it.rivals[1]) {
            Ordering::Less => WaitKind::Rematch(Rivals::new(it.rivals)),
            Ordering::Greater => WaitKind::Purse(Rivals::new(it.rivals)),
            Ordering::Equal => WaitKind::Respite(it.rivals[0]),
        };
        Self { id: it.id, kind, until: Time::from_millis(it.until) }
    }
}
