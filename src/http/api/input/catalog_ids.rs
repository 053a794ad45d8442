//! Fields that name an entry of the world's catalog.

use serde_json::{Value, json};

use super::{Field, FieldErrors, Fields, Integer, Json, field_error, object_schema};
use crate::rules::catalog::RegionId;
use crate::rules::catalog::{ItemId, MoveId, SpeciesId};
use crate::rules::{Catalog, CatalogId, Element, Level, Skill, Skills, reads_as};

/// The OpenAPI document is made once, with these in place of what differs between worlds.
pub const SKILL_IDS: &str = "@skill-ids";
pub const TYPE_IDS: &str = "@type-ids";
pub const LEVEL_FIELDS: &str = "@level-fields";

/// A retired entry is found too. The command decides whether it may still be used.
macro_rules! id_fields {
    ($($id:ty: $table:ident, |$catalog:pat_param| $must:expr, $schema:tt;)+) => {$(
        impl Field for $id {
            fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
                let Some(text) = value.as_text() else { return field_error("must be a string") };
                let $catalog = catalog;
                catalog.$table.find(text).map_or_else(|| field_error($must), Ok)
            }

            fn schema() -> Value {
                json!($schema)
            }
        }
    )+};
}

id_fields! {
    Skill: skills, |it| format!("must be one of: {}", it.skills.choices()), {"type": "string", "enum": SKILL_IDS};
    // A world can gain types while it runs.
    Element: types, |it| format!("must be one of: {}", it.types.choices()),
        {"anyOf": [{"type": "string", "enum": TYPE_IDS}, {"type": "string"}]};
    SpeciesId: species, |_| "must be the id of a species in GET /catalog", {"type": "string"};
    MoveId: moves, |_| "must be the id of a move in GET /catalog", {"type": "string"};
    ItemId: items, |_| "must be the id of an item in GET /catalog", {"type": "string"};
    RegionId: regions, |_| "must be the id of a region in GET /catalog", {"type": "string"};
}

type LevelNumber = Integer<0, { Level::MAX as i64 }>;

const ABOUT_LEVELS: &str = "Secret levels, each 0 if left out. They can never be read back.";

impl Field for Skills {
    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        let names: Vec<_> = catalog.skills.keys().map(Skill::as_str).collect();
        let (mut fields, mut skills) =
            (Fields::of(value, catalog, &names, reads_as)?, Self::default());
        for (position, skill) in catalog.skill_order().iter().enumerate() {
            let number = fields.take::<Option<LevelNumber>>(skill.as_str()).flatten();
            skills.set(
                position,
                number.and_then(|it| Level::new(it.get() as u8)).unwrap_or_default(),
            );
        }
        fields.finish(Some(skills))
    }

    fn absent() -> Option<Self> {
        Some(Self::default())
    }

    fn schema() -> Value {
        let mut schema = object_schema(ABOUT_LEVELS, Vec::new());
        schema["properties"] = LEVEL_FIELDS.into();
        schema
    }
}

/// What replaces [`LEVEL_FIELDS`].
pub fn level_fields(catalog: &Catalog) -> Value {
    let levels = catalog.skills.keys().map(|it| (it.as_str(), "", LevelNumber::schema(), false));
    object_schema("", levels.collect())["properties"].take()
}
