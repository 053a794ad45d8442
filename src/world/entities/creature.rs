//! Creatures. All their figures are public.

use super::{Metadata, Role};
use crate::rules::catalog::{Evolves, MoveId, SpeciesId};
use crate::rules::tournament::Duelist;
use crate::rules::{Catalog, Element, Figures, Name, stored};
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
        /// Only a creature of the catalog has one.
        #[n(16)] pub breed: Option<Box<Breed>>,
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

stored! {
    /// What a creature of the catalog has beyond one that was typed in.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Breed {
        #[n(0)] pub species_id: SpeciesId,
        #[n(1)] pub speed: u64,
        /// In the order learned.
        #[n(2)] pub moves: Vec<MoveId>,
        #[n(3), with = "codec", default] pub evolved: bool,
    }
}

impl Creature {
    pub fn has_evolved(&self) -> bool {
        self.breed.as_ref().map_or(self.element.is_some(), |breed| breed.evolved)
    }

    /// Takes the name, the type and the next evolution that the catalog now gives its species.
    pub fn follow(&mut self, catalog: &Catalog) {
        let species = self.breed.as_ref().and_then(|it| catalog.species.get(&it.species_id));
        let Some(species) = species else { return };
        (self.species, self.element) = (species.name.clone(), Some(species.r#type));
        self.evolution = species.evolves.and_then(|Evolves { level, into }| {
            let next = catalog.species.get(&into)?;
            Some(Evolution {
                level: level.into(),
                species: next.name.clone(),
                element: next.r#type,
            })
        });
    }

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
