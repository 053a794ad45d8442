//! A change to the world, as the log stores it.
#![cfg_attr(not(test), expect(dead_code, reason = "only golden tests write a change as JSON"))]

use super::{Entity, Id, codec};
use crate::rules::stored;

stored! {
    /// The result of a command, as it is applied and stored: whole entities, never instructions.
    #[derive(Clone, Debug)]
    #[serde(remote = "Self")]
    pub enum Change {
        #[n(0)] #[serde(serialize_with = "Entity::serialize")] Put(Entity),
        #[n(1)] Remove(Id),
    }
}

codec::secret!(Change);

impl Change {
    pub fn id(&self) -> Id {
        match self {
            Self::Put(entity) => entity.id(),
            Self::Remove(id) => *id,
        }
    }
}
