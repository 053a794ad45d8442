//! The catalog, with the words that follow from its messages.

use serde::Serialize;
use utoipa::ToSchema;

use crate::rules::Catalog;
use crate::rules::messages::Words;

/// The things that a game is made of.
#[derive(Serialize, ToSchema)]
pub struct CatalogAnswer<'a> {
    #[serde(flatten)]
    tables: &'a Catalog,
    words: &'a Words,
}

impl<'a> CatalogAnswer<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        Self { tables: catalog, words: catalog.sentences().words() }
    }

    /// The same as serializing it, but it reuses the JSON that the catalog keeps.
    pub fn json(&self) -> String {
        let tables = self.tables.json().strip_suffix('}').unwrap_or_default();
        format!("{tables},\"words\":{}}}", serde_json::json!(self.words))
    }
}
