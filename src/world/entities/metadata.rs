//! An app's own data about a player, a person, a fighter or a creature.

use crate::rules::stored;
use crate::world::{Id, JsonObject};

/// Metadata counts as one entity for each this many bytes, or part of them.
const BYTES_OF_AN_ENTITY: usize = 512;

stored! {
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Metadata {
        /// Written by whoever may act as the subject.
        #[n(0)] pub metadata: JsonObject,
        /// Written by the admin.
        #[n(1)] pub app_metadata: JsonObject,
    }
}

impl Metadata {
    /// How much it counts toward `--max-entities`. It is 0 only if both objects are empty.
    pub fn room(&self) -> usize {
        (self.metadata.size() + self.app_metadata.size()).div_ceil(BYTES_OF_AN_ENTITY)
    }
}

stored! {
    /// It is apart from its subject, so that a fight neither copies nor logs it. A subject whose
    /// objects are both empty has none.
    #[derive(Clone, Debug, PartialEq)]
    pub struct MetadataRecord {
        #[n(0)] pub subject: Id,
        #[n(1)] pub objects: Metadata,
    }
}
