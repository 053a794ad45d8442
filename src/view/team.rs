//! Teams.

use super::{Metadata, Ref, View, views};
use crate::rules::catalog::{MoveId, SpeciesId};
use crate::rules::{Catalog, Element, Name, say};
use crate::world::{self, Id, Time};

views! {
    /// Creatures of the catalog that battle together. Which moves they take is secret.
    Team {
        id: Id,
        name: Name,
        owner: Ref,
        /// Whether it has no members of its own, and is dealt new ones for each battle.
        dealt: bool,
        members: Vec<TeamMember>,
        /// Elo, from 1500. Only proposed battles move it, and the counts.
        rating: i32,
        wins: u64,
        losses: u64,
        /// A standing order: it accepts every battle at once, and is played for.
        auto_accept: bool,
        house: bool,
        summary: String,
        created_at: Time,
    } + optional { metadata: Metadata, app_metadata: Metadata }

    /// A creature in a team.
    TeamMember { creature: Ref, species_id: SpeciesId, r#type: Element, level: u64 }

    /// A team after an action.
    TeamAnswer { team: Team, summary: String }

    /// The moves that one member takes into a battle.
    MemberMoves {
        creature: Ref,
        moves: Vec<MoveId>,
        /// Whether they are its last four, and so follow what it learns.
        default: bool,
    }
}

impl View<world::Team> for Team {
    fn of(it: &world::Team, catalog: &Catalog) -> Self {
        let members = it.members.iter().map(|it| TeamMember {
            creature: (&it.creature).into(),
            species_id: it.species_id,
            r#type: it.element,
            level: it.level,
        });
        let (name, wins, losses) = (&it.name, it.wins, it.losses);
        Self {
            id: it.id,
            name: name.clone(),
            owner: Ref { id: it.owner, name: it.owner_name.clone().unwrap_or_else(Name::erased) },
            dealt: it.dealt,
            members: members.collect(),
            rating: it.rating,
            wins,
            losses,
            auto_accept: it.auto_accept,
            house: it.role.is_the_houses(),
            summary: match it.dealt {
                true => say!(catalog, "team-dealt", name, wins, losses),
                false => say!(catalog, "team", name, members = it.members.len(), wins, losses),
            },
            created_at: it.created_at,
            metadata: Metadata::of(&it.metadata),
            app_metadata: Metadata::of_app(&it.metadata),
        }
    }
}

impl TeamAnswer {
    pub fn created(it: &world::Team, catalog: &Catalog) -> Self {
        Self { team: Team::of(it, catalog), summary: say!(catalog, "team-created", name = it.name) }
    }

    pub fn updated(it: &world::Team, catalog: &Catalog) -> Self {
        Self { team: Team::of(it, catalog), summary: say!(catalog, "updated", name = it.name) }
    }
}

impl From<&world::MemberMoves> for MemberMoves {
    fn from(it: &world::MemberMoves) -> Self {
        Self { creature: (&it.creature).into(), moves: it.moves.clone(), default: it.is_default }
    }
}
