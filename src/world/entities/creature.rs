//! Creatures. All their figures are public.

use super::Role;
use crate::rules::tournament::Duelist;
use crate::rules::{Element, Figures, Name};
use crate::world::{Id, Owner, Ref, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct Creature<O = Ref> {
    pub id: Id,
    pub species: Name,
    pub nickname: Option<Name>,
    pub figures: Figures,
    pub hit_points: u64,
    /// Follows the ruleset in force: each lookup works it out afresh.
    pub next_level_experience: Option<u64>,
    /// Set on evolving.
    pub element: Option<Element>,
    pub evolution: Option<Evolution>,
    pub battle_id: Option<Id>,
    pub owner: Option<O>,
    /// Off the leaderboard, while its owner is suspended.
    pub benched: bool,
    /// A standing order: it accepts at once, and its turns are played for it.
    pub auto_accept: bool,
    pub role: Role,
    pub created_at: Time,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Evolution {
    pub level: u64,
    pub species: Name,
    pub element: Element,
}

impl<O: Owner> Creature<O> {
    pub fn is_incapacitated(&self) -> bool {
        self.hit_points == 0
    }

    pub fn duelist(&self) -> Duelist {
        Duelist { figures: self.figures, element: self.element }
    }

    pub fn name(&self) -> &Name {
        self.nickname.as_ref().unwrap_or(&self.species)
    }

    pub fn to_ref(&self) -> Ref {
        Ref { id: self.id, name: self.name().clone() }
    }

    pub fn owner_id(&self) -> Option<Id> {
        self.owner.as_ref().map(O::id)
    }

    pub fn map_owner<P>(self, change: impl FnOnce(O) -> P) -> Creature<P> {
        Creature {
            id: self.id,
            species: self.species,
            nickname: self.nickname,
            benched: self.benched,
            auto_accept: self.auto_accept,
            role: self.role,
            figures: self.figures,
            hit_points: self.hit_points,
            next_level_experience: self.next_level_experience,
            element: self.element,
            evolution: self.evolution,
            battle_id: self.battle_id,
            owner: self.owner.map(change),
            created_at: self.created_at,
        }
    }
}
