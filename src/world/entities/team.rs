//! Teams. Which moves the members take into a battle is secret.

use std::fmt;

use super::{Metadata, Party, Role};
use crate::rules::catalog::{MoveId, SpeciesId};
use crate::rules::{Element, Name, STARTING_RATING, stored};
use crate::world::{Id, Ref, Time, codec};

stored! {
    /// A team's public data. Responses and events hold this, and never a [`Roster`].
    #[derive(Clone, Debug, PartialEq)]
    pub struct Team {
        #[n(0)] pub id: Id,
        #[n(1)] pub name: Name,
        #[n(2)] pub owner: Id,
        /// Whether its members are drawn anew for each battle.
        #[n(3)] pub dealt: bool,
        /// Filled in from the roster on each lookup.
        #[n(4)] pub members: Vec<TeamMember>,
        #[n(5)] pub rating: i32,
        #[n(6)] pub wins: u64,
        #[n(7)] pub losses: u64,
        #[n(8), with = "codec"] pub created_at: Time,
        /// Only in answers and events. A live entity has none, since the name may change.
        #[n(9)] pub owner_name: Option<Name>,
        /// A standing order: it accepts at once, and its turns are played for it.
        #[n(10), with = "codec", default] pub auto_accept: bool,
        #[n(11), with = "codec", default] pub role: Role,
        /// Only in the team's own answers.
        #[n(12)] pub metadata: Option<Box<Metadata>>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct TeamMember {
        #[n(0)] pub creature: Ref,
        #[n(1)] pub species_id: SpeciesId,
        #[n(2)] pub element: Element,
        #[n(3)] pub level: u64,
    }
}

impl Team {
    /// A dealt team.
    pub fn new(id: Id, name: Name, owner: Id, created_at: Time) -> Self {
        Self {
            id,
            name,
            owner,
            dealt: true,
            members: Vec::new(),
            rating: STARTING_RATING,
            wins: 0,
            losses: 0,
            created_at,
            owner_name: None,
            auto_accept: false,
            role: Role::Ordinary,
            metadata: None,
        }
    }

    pub fn to_ref(&self) -> Ref {
        Ref { id: self.id, name: self.name.clone() }
    }

    pub fn to_party(&self) -> Party {
        Party { who: self.to_ref(), owner: Some(self.owner) }
    }
}

stored! {
    /// A team together with its private data.
    #[derive(Clone, PartialEq)]
    #[serde(remote = "Self")]
    pub struct Roster {
        #[n(0)] pub team: Team,
        /// A creature that has been deleted stays here, and lookups skip it.
        #[n(1)] pub selections: Vec<Selection>,
        /// Off the leaderboard, while its owner is suspended.
        #[n(2), with = "codec", default] pub benched: bool,
    }
}

stored! {
    /// One member, and the moves that it takes.
    #[derive(Clone, PartialEq)]
    pub struct Selection {
        #[n(0)] pub creature: Id,
        /// Empty for the default, which follows what the creature learns.
        #[n(1)] pub moves: Vec<MoveId>,
    }
}

impl fmt::Debug for Roster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Roster({:?})", self.team)
    }
}

impl fmt::Debug for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Selection({})", self.creature)
    }
}
