//! The ids of a catalog's entries. Stored data holds the id itself, so order never matters.

use std::fmt;
use std::hash::Hash;

use serde::{Serialize, Serializer};
use tinystr::TinyAsciiStr;

const MAX_LENGTH: usize = 32;

pub trait CatalogId: Copy + Eq + Hash + fmt::Display + 'static {
    /// The ids that were once built in. They are stored as their position in this list.
    const CLASSIC: &'static [Self] = &[];

    /// `None` unless it is 1 to 32 of `a-z`, `0-9` and `_`.
    fn new(text: &str) -> Option<Self>;

    fn as_str(&self) -> &str;

    fn classic_number(self) -> Option<usize> {
        Self::CLASSIC.iter().position(|&it| it == self)
    }
}

macro_rules! ids {
    ($($(#[$meta:meta])* $name:ident { $($constant:ident = $text:literal),* })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(TinyAsciiStr<MAX_LENGTH>);

        impl $name {
            $(pub const $constant: Self = Self(tinystr::tinystr!(32, $text));)*
        }

        impl CatalogId for $name {
            const CLASSIC: &'static [Self] = &[$(Self::$constant),*];

            fn new(text: &str) -> Option<Self> {
                let allowed = |c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'_');
                let is_an_id = !text.is_empty() && text.bytes().all(allowed);
                text.parse().ok().filter(|_| is_an_id).map(Self)
            }

            fn as_str(&self) -> &str {
                self.0.as_str()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                utoipa::openapi::ObjectBuilder::new()
                    .schema_type(utoipa::openapi::Type::String)
                    .description(Some("An id in `GET /catalog`."))
                    .into()
            }
        }
    )+};
}

ids! {
    /// What a fight is fought with.
    Skill { SPEAR = "spear", UNARMED_COMBAT = "unarmed_combat", MACE = "mace", BROADSWORD = "broadsword" }
    /// The type of a creature or a move.
    Element { LIGHT = "light", DARK = "dark", NATURE = "nature", TECH = "tech" }
    SpeciesId {}
    MoveId {}
    ItemId {}
    RegionId {}
}

impl utoipa::ToSchema for Element {
    fn name() -> std::borrow::Cow<'static, str> {
        "CreatureType".into()
    }
}

impl utoipa::ToSchema for Skill {}
impl utoipa::ToSchema for SpeciesId {}
impl utoipa::ToSchema for MoveId {}
impl utoipa::ToSchema for ItemId {}
impl utoipa::ToSchema for RegionId {}
