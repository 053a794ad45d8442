//! Creatures. All their figures are public.

use super::{Metadata, Role};
use crate::rules::tournament::Duelist;
use crate::rules::{Element, Figures, Name, stored};
use crate::world::{Id, Ref, Time, codec};

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Creature {
        #[n(0)] pub id: Id,
        #[n(1)] pub species: Name,
        #[n(2)] pub figures: Figures,
        #[n(3)] pub hit_points: u64,
        #[n(4), with = "codec"] pub created_at: Time,
        /// Recomputed from the current ruleset on each lookup.
        #[n(5)] pub next_level_experience: Option<u64>,
        /// Set on evolving.
        #[n(6)] pub element: Option<Element>,
        #[n(7)] pub evolution: Option<Evolution>,
        #[n(8)] pub battle_id: Option<Id>,
        #[n(9)] pub owner: Option<Id>,
        /// Only in answers and events. A live entity has none, since the name may change.
        #[n(10)] pub owner_name: Option<Name>,
        #[n(11)] pub nickname: Option<Name>,
        /// Off the leaderboard, while its owner is suspended.
        #[n(12), with = "codec", default] pub benched: bool,
        /// A standing order: it accepts at once, and its turns are played for it.
        #[n(13), with = "codec", default] pub auto_accept: bool,
        #[n(14), with = "codec", default] pub role: Role,
        /// Only in its own answers: never in a live entity, an event or a contest.
        #[n(15)] #[serde(default, skip_serializing_if = "Option::is_none")] pub metadata: Option<Box<Metadata>>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Evolution {
        #[n(0)] pub level: u64,
        #[n(1)] pub species: Name,
        #[n(2)] pub element: Element,
    }
}

impl Creature {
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

    /// The owner, as an answer or an event shows them.
    pub fn owner_ref(&self) -> Option<Ref> {
        Some(Ref { id: self.owner?, name: self.owner_name.clone()? })
    }
}
