//! Every entity of a world.

use std::collections::BTreeSet;
use std::ops::RangeBounds;

use foldhash::HashMap;

use super::Entity;
use crate::world::Id;

/// A hash map for frequent lookups by id, with the order of ids kept separately.
#[derive(Default)]
pub struct Entities {
    by_id: HashMap<Id, Entity>,
    oldest_first: BTreeSet<Id>,
}

impl Entities {
    pub fn get(&self, id: Id) -> Option<&Entity> {
        self.by_id.get(&id)
    }

    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    /// Oldest first.
    pub fn range(&self, ids: impl RangeBounds<Id>) -> impl Iterator<Item = &Entity> {
        self.oldest_first.range(ids).filter_map(|&id| self.get(id))
    }

    pub fn put(&mut self, entity: Entity) {
        let id = entity.id();
        if self.by_id.insert(id, entity).is_none() {
            self.oldest_first.insert(id);
        }
    }

    pub fn remove(&mut self, id: Id) -> Option<Entity> {
        self.oldest_first.remove(&id);
        self.by_id.remove(&id)
    }
}

impl From<Vec<(Id, Entity)>> for Entities {
    fn from(all: Vec<(Id, Entity)>) -> Self {
        Self {
            oldest_first: all.iter().map(|&(id, _)| id).collect(),
            by_id: all.into_iter().collect(),
        }
    }
}
