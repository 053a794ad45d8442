//! The catalog: the things that a game is made of, such as its skills, types and species.

mod changes;
mod entries;
mod ids;
mod messages;
mod read;
#[cfg(test)]
pub mod sketch;
mod table;
#[cfg(test)]
mod tests;
mod values;

use icu_normalizer::DecomposingNormalizerBorrowed;
use indexmap::IndexMap;
use serde::Serialize;

pub use changes::Merge;
pub use entries::*;
pub use ids::{CatalogId, Element, ItemId, MoveId, RegionId, Skill, SpeciesId};
pub use table::{CatalogEntry, Table};

use super::messages::{Messages, Value};
use super::{Effect, Kind, Name, Word};

pub const TABLES: [&str; 9] =
    ["theme", "skills", "kinds", "types", "moves", "species", "items", "regions", "messages"];

/// How many entries each table may have, retired ones included.
pub mod limits {
    pub const SKILLS: usize = 12;
    pub const TYPES: usize = 24;
    pub const MOVES: usize = 2_000;
    pub const SPECIES: usize = 2_000;
    pub const ITEMS: usize = 500;
    pub const REGIONS: usize = 200;
    /// In one of the theme's lists.
    pub const NAMES: usize = 100;
    pub const MOVES_OF_A_SPECIES: usize = 64;
    pub const SPECIES_OF_A_REGION: usize = 200;
    pub const MESSAGE_BYTES: usize = 256 << 10;
    /// Of the whole catalog as JSON. Changes add up, so the limit on one body is not enough.
    pub const BYTES: usize = 4 << 20;
}

/// Each table is an object by id, in the order of the game's file.
#[derive(Clone, Debug, Serialize, utoipa::ToSchema)]
pub struct Catalog {
    pub theme: Theme,
    #[schema(value_type = std::collections::HashMap<String, Named>)]
    pub skills: Table<Skill, Named>,
    #[schema(value_type = std::collections::HashMap<String, Named>)]
    pub kinds: IndexMap<Kind, Named>,
    #[schema(value_type = std::collections::HashMap<String, TypeEntry>)]
    pub types: Table<Element, TypeEntry>,
    #[schema(value_type = std::collections::HashMap<String, MoveEntry>)]
    pub moves: Table<MoveId, MoveEntry>,
    #[schema(value_type = std::collections::HashMap<String, Species>)]
    pub species: Table<SpeciesId, Species>,
    #[schema(value_type = std::collections::HashMap<String, Item>)]
    pub items: Table<ItemId, Item>,
    #[schema(value_type = std::collections::HashMap<String, Region>)]
    pub regions: Table<RegionId, Region>,
    pub messages: MessageText,
    #[serde(skip)]
    sentences: Messages,
    #[serde(skip)]
    skill_order: Vec<Skill>,
    #[serde(skip)]
    json: String,
}

/// Order counts, since clients show entries in it.
impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.json == other.json
    }
}

impl Catalog {
    /// Fills in what follows from the tables.
    fn indexed(mut self) -> Self {
        self.skill_order = self.skills.keys().copied().collect();
        self.skill_order.sort_by_key(|&id| (id.classic_number().unwrap_or(usize::MAX), id));
        self.json = serde_json::to_string(&self).unwrap_or_default();
        self
    }

    /// The tables, as they are stored.
    pub fn json(&self) -> &str {
        &self.json
    }

    /// The game's own messages, over the built-in ones of its language.
    pub fn sentences(&self) -> &Messages {
        &self.sentences
    }

    /// Call it through [`say!`](crate::rules::say).
    pub fn say(&self, id: &str, variables: &[(&'static str, Value)]) -> String {
        self.sentences.say(id, variables)
    }

    /// The skills in the order of a fighter's levels. It follows from the set of ids alone, which
    /// is fixed for a world's life.
    pub fn skill_order(&self) -> &[Skill] {
        &self.skill_order
    }

    pub fn position_of(&self, skill: Skill) -> usize {
        self.skill_order.iter().position(|&it| it == skill).unwrap_or_default()
    }

    pub fn kind_name(&self, kind: Kind) -> &str {
        self.kinds.get(&kind).map_or(kind.as_str(), |it| it.name.as_str())
    }

    /// The type that a species' first letter gives. An accented letter counts as the plain one,
    /// unless a type lists it.
    pub fn type_by_letter(&self, species: &Name) -> Option<Element> {
        let first = species.as_str().chars().flat_map(char::to_lowercase).next()?;
        let nfd = DecomposingNormalizerBorrowed::new_nfd();
        let plain = match nfd.normalize_iter([first].into_iter()).next()? {
            // Unicode does not split a stroke from its letter, as it does other accents.
            'đ' => 'd',
            'ħ' => 'h',
            'ı' => 'i',
            'ł' | 'ŀ' => 'l',
            'ø' => 'o',
            'ŧ' => 't',
            letter => letter,
        };
        let with = |letter| self.types.offered().find(|(_, it)| it.letters.contains(letter));
        with(first).or_else(|| with(plain)).map(|(id, _)| id)
    }

    /// How a special attack of one type meets its target, in a duel.
    pub fn effect(&self, attack: Element, target: Option<Element>) -> Effect {
        match target.and_then(|id| self.types.get(&id)) {
            _ if target == Some(attack) => Effect::SameType,
            Some(target) if target.resists.contains(&attack) => Effect::Resisted,
            Some(target) if target.vulnerable_to.contains(&attack) => Effect::Vulnerable,
            _ => Effect::Neutral,
        }
    }
}
