//! How a message is told of a skill, a kind or a type.

use crate::rules::messages::Value;
use crate::rules::{Catalog, CatalogId, Element, Kind, Skill, Word};

/// The three variables of a catalog's entry: its name, that in lower case, and its id.
pub struct Names<'a> {
    variables: [&'static str; 3],
    name: &'a str,
    lower: String,
    id: &'a str,
}

impl<'a> Names<'a> {
    pub fn skill(id: &'a Skill, catalog: &'a Catalog) -> Self {
        Self::new(["skill", "skill_lower", "skill_id"], catalog.skills.name_of(id), id.as_str())
    }

    pub fn kind(kind: Kind, catalog: &'a Catalog) -> Self {
        Self::new(["kind", "kind_lower", "kind_id"], catalog.kind_name(kind), kind.as_str())
    }

    /// They are empty for no type.
    pub fn element(id: Option<&'a Element>, catalog: &'a Catalog) -> Self {
        let (name, id) = id.map_or(("", ""), |id| (catalog.types.name_of(id), id.as_str()));
        Self::new(["type", "type_lower", "type_id"], name, id)
    }

    fn new(variables: [&'static str; 3], name: &'a str, id: &'a str) -> Self {
        Self { variables, name, lower: name.to_lowercase(), id }
    }

    pub fn variable(&self, index: usize) -> (&'static str, Value<'_>) {
        (self.variables[index], Value::Text([self.name, &self.lower, self.id][index]))
    }
}
