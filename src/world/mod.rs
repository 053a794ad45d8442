//! The state machine. A command reads the world and decides; [`World::apply`] alone changes it.
//! Time, ids and randomness are passed in, so the same inputs always give the same world.

mod audit;
mod calendar;
mod caller;
mod change;
pub mod codec;
mod combatant;
pub mod commands;
mod draft;
mod due;
mod entities;
mod erase;
mod event;
mod id;
mod index;
mod json_object;
mod leaderboard;
pub mod limits;
mod listing;
mod lookup;
mod metadata;
mod output;
mod play;
mod prospects;
mod quotas;
mod ranking;
mod refusal;
mod room;
mod standings;
mod steps;
mod tasks;
mod teams;
#[cfg(test)]
pub mod tests;
mod time;

use std::sync::Arc;

pub use calendar::{LocalTime, Repeat};
pub use caller::{Caller, Exemption, TokenHash};
pub use change::Change;
pub use combatant::Combatant;
#[cfg(test)]
pub use draft::Draft;
pub use draft::{Command, Moment};
pub use entities::*;
pub use erase::Erase;
pub use event::*;
pub use id::{Id, IdSource, Ref};
pub use json_object::{JsonObject, JsonPatch};
pub use leaderboard::{Board, Placing, Window};
pub use listing::{
    BattleFilter, Counts, CreatureFilter, Direction, Listing, PeopleFilter, PlayerFilter,
    TeamFilter,
};
pub use lookup::Lookup;
pub use metadata::HasMetadata;
pub use output::{Output, Replayable};
pub use prospects::{Allowance, Meeting, Prospect, Prospects};
pub use quotas::Quotas;
pub use ranking::RankKey;
pub use refusal::{Budget, Limit, Privilege, Refusal, Sort};
pub use standings::{MatchFilter, Standings, TournamentFilter};
#[cfg(test)]
pub use steps::with_step_size;
pub use teams::{MemberMoves, Teams};
pub use time::Time;

use crate::rules::{Catalog, Game, Ruleset};
pub use index::Bearers;
use index::Index;

/// What the files of `commands`, `tasks` and `play` all use.
mod prelude {
    pub(super) use super::draft::{Check, Draft};
    pub(super) use super::entities::*;
    pub(super) use super::event::*;
    pub(super) use super::index::{Group, Indexed, Names, Relation};
    pub(super) use super::steps::{Halt, Step};
    pub(super) use super::{
        Budget, Caller, Combatant, Command, Exemption, Id, Limit, Lookup, Privilege, Prospects,
        Quotas, Refusal, Sort, Standings, Teams, Time, World, limits,
    };
    pub(super) use crate::rules::{self, Side};
}

/// Everything that is live. What has ended is in the store's history, and not here.
pub struct World {
    entities: Entities,
    index: Index,
    rules: Arc<Ruleset>,
    catalog: Arc<Catalog>,
}

impl Default for World {
    fn default() -> Self {
        Self::of(Vec::new())
    }
}

impl World {
    /// The world that applying each entity would make, with its indexes built in bulk.
    pub fn of(entities: Vec<(Id, Entity)>) -> Self {
        let index = Index::of(entities.iter().map(|(_, entity)| entity));
        let entities = Entities::from(entities);
        let rules = match entities.get(Id::RULES) {
            Some(Entity::Rules(rules)) => rules.clone(),
            _ => Ruleset::classic().into(),
        };
        let catalog = match entities.get(Id::CATALOG) {
            Some(Entity::Catalog(catalog)) => catalog.clone(),
            _ => Catalog::classic(),
        };
        Self { entities, index, rules, catalog }
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Put(new) => {
                match &new {
                    Entity::Rules(rules) => self.rules = rules.clone(),
                    Entity::Catalog(catalog) => self.catalog = catalog.clone(),
                    _ => {}
                }
                match self.entities.get(new.id()) {
                    Some(old) => self.index.refile(old, &new),
                    None => self.index.file(&new),
                }
                self.entities.put(new);
            }
            Change::Remove(id) => {
                if let Some(old) = self.entities.remove(id) {
                    self.index.unfile(&old);
                }
            }
        }
    }

    pub fn game(&self) -> Game {
        Game { rules: *self.rules, catalog: self.catalog.clone() }
    }

    /// Whether the world has its admin and its rules yet.
    pub fn is_founded(&self) -> bool {
        self.entities.get(Id::RULES).is_some()
    }

    pub fn entity_count(&self) -> usize {
        self.entities.len()
    }

    /// How many entities count toward `--max-entities`.
    pub fn room_taken(&self) -> usize {
        self.index.room_taken()
    }

    /// Oldest first, from those created by event `seq`.
    pub fn entities_from(&self, seq: u64) -> impl Iterator<Item = &Entity> {
        self.entities_from_id(Id::first_at(seq))
    }

    pub fn entities_from_id(&self, first: Id) -> impl Iterator<Item = &Entity> {
        self.entities.range(first..)
    }

    pub fn player_with_token(&self, token: &TokenHash) -> Option<Id> {
        self.index.bearers.of(token)
    }

    pub fn bearers(&self) -> Bearers {
        self.index.bearers.clone()
    }
}
