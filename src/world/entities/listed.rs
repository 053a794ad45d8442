//! Another world of the same server, as the home world lists it.

use std::sync::Arc;

use crate::rules::{Catalog, NameKey, Ruleset, stored};
use crate::world::{Id, Time, TokenHash, codec};

stored! {
    /// The list decides whether a world exists, so one commit creates or deletes it. Its store is
    /// created or removed afterwards, and `stage` tracks that.
    #[derive(Clone, Debug, PartialEq)]
    pub struct ListedWorld {
        /// Distinguishes it from an earlier world of the same name.
        #[n(0)] pub id: Id,
        #[n(1), with = "codec"] pub name: NameKey,
        /// Its admin's.
        #[n(2), with = "codec"] pub token: TokenHash,
        #[n(3)] pub max_entities: u32,
        #[n(4)] pub stage: WorldStage,
        #[n(5), with = "codec"] pub created_at: Time,
        /// The id of the world in its store. Earlier releases did not record it.
        #[n(6)] pub world_id: Option<Id>,
        /// The catalog to make it with, while it is [`WorldStage::Founding`].
        #[n(7), with = "codec", default] pub catalog: Option<Arc<Catalog>>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum WorldStage {
        /// Its store is still to be made, with these rules.
        #[n(0)] Founding(#[with = "codec"] Arc<Ruleset>),
        #[n(1)] Open,
        /// It is gone, but its store may still be there.
        #[n(2)] Deleted,
    }
}

impl ListedWorld {
    /// Unless another number is asked for.
    pub const MAX_ENTITIES: u32 = 100_000;

    /// The name is used in URLs, file names and schema names.
    pub fn is_a_name(name: &str) -> bool {
        let allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-');
        (1..=48).contains(&name.len()) && name.chars().all(allowed)
    }

    /// Whether its store has been made, and it is not deleted.
    pub fn is_open(&self) -> bool {
        self.stage == WorldStage::Open
    }

    pub fn is_deleted(&self) -> bool {
        self.stage == WorldStage::Deleted
    }
}
