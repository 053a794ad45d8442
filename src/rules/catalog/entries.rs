//! The entries of a catalog. They serialize as `GET /catalog` shows them, and as a file gives them.

use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Element, ItemId, MoveId, SpeciesId};
use crate::rules::{Name, words};

macro_rules! entries {
    ($($(#[$meta:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $type:ty),+ $(,)? })+) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
        $(#[$meta])*
        pub struct $name { $($(#[$note])* #[schema(required)] pub $field: $type),+ }
    )+};
}

entries! {
    /// How the game presents itself, and what the house calls its things.
    Theme {
        title: Name,
        tagline: Option<String>,
        /// A BCP 47 tag.
        language: String,
        /// `#rrggbb`.
        color: Option<String>,
        /// An `https` URL, or a path under `/app/`.
        picture: Option<String>,
        /// Empty for the built-in names.
        house_names: Vec<Name>,
        /// Of the wild creatures that duel. The second half have the type of their first letter.
        wild_names: Vec<Name>,
        ladder_name: Name,
        creature_ladder_name: Name,
        cup_name: Name,
        team_ladder_name: Name,
        team_cup_name: Name,
    }

    /// A skill, or a kind of fighter.
    #[schema(as = CatalogName)]
    Named { name: Name }

    #[schema(as = CatalogType)]
    TypeEntry {
        name: Name,
        color: Option<String>,
        /// A creature that evolves into a species with one of these first letters gets this type.
        letters: String,
        resists: Vec<Element>,
        vulnerable_to: Vec<Element>,
        retired: bool,
    }

    #[schema(as = CatalogMove)]
    MoveEntry {
        name: Name,
        description: Option<String>,
        r#type: Option<Element>,
        power: u16,
        accuracy: f64,
        priority: i8,
        /// In one battle. Null for any number.
        uses: Option<u8>,
        effect: Option<MoveEffect>,
        retired: bool,
    }

    /// Its figures are those of level 50.
    #[schema(as = SpeciesEntry)]
    Species {
        name: Name,
        description: Option<String>,
        picture: Option<String>,
        r#type: Element,
        hit_points: u16,
        attack: u16,
        defense: u16,
        speed: u16,
        /// The level at which each move is learned.
        #[schema(value_type = std::collections::HashMap<String, u16>)]
        moves: IndexMap<MoveId, u16>,
        evolves: Option<Evolves>,
        starter: bool,
        catch_chance: f64,
        experience_value: u32,
        retired: bool,
    }

    #[derive(Copy)]
    #[schema(as = CatalogEvolution)]
    Evolves { level: u16, into: SpeciesId }

    #[schema(as = CatalogItem)]
    Item {
        name: Name,
        description: Option<String>,
        picture: Option<String>,
        /// Null if it is not for sale.
        price: Option<u64>,
        /// How many a new player gets.
        starting: u32,
        effect: Option<ItemEffect>,
        retired: bool,
    }

    #[schema(as = CatalogRegion)]
    Region {
        name: Name,
        description: Option<String>,
        picture: Option<String>,
        /// The lowest and the highest level of its creatures.
        levels: [u16; 2],
        /// The weight of each species in the draw.
        #[schema(value_type = std::collections::HashMap<String, u32>)]
        species: IndexMap<SpeciesId, u32>,
        needs: Option<ItemId>,
        retired: bool,
    }

    /// The game's own messages, in Fluent.
    #[schema(as = CatalogMessages)]
    MessageText { text: String }
}

words! {
    /// A figure that a move can raise or lower.
    Figure { Attack = "attack", Defense = "defense", Speed = "speed" }
}

/// What a move does besides damage. A share is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, serde::Deserialize, ToSchema)]
#[derive(minicbor::Encode, minicbor::Decode)]
#[serde(untagged, deny_unknown_fields)]
#[rustfmt::skip]
pub enum MoveEffect {
    #[n(0)] Heal { #[n(0)] heal: f64 },
    #[n(1)] Drain { #[n(0)] drain: f64 },
    #[n(2)] Raise { #[n(0)] raise: Figure, #[n(1)] stages: u8 },
    #[n(3)] Lower { #[n(0)] lower: Figure, #[n(1)] stages: u8 },
    #[n(4)] Poison { #[n(0)] poison: f64 },
    #[n(5)] Guard { #[n(0)] guard: bool },
}

/// What an item does in the wilds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, serde::Deserialize, ToSchema)]
#[derive(minicbor::Encode, minicbor::Decode)]
#[serde(untagged, deny_unknown_fields)]
#[rustfmt::skip]
pub enum ItemEffect {
    /// Multiplies the chance of a catch.
    #[n(0)] Catch { #[n(0)] catch: f64 },
    /// Restores this share of the active member's maximum hit points.
    #[n(1)] Heal { #[n(0)] heal: f64 },
}
