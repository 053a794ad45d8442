//! One table of a catalog: entries by id, in the order of the file.

use std::ops::Deref;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;

use super::entries::*;
use super::ids::CatalogId;
use crate::rules::Name;
use crate::rules::word::reads_as;

pub trait CatalogEntry: Clone + Serialize {
    fn name(&self) -> &Name;

    /// A retired entry is offered no more, and still works for what already uses it.
    fn is_retired(&self) -> bool {
        false
    }

    fn retire(&mut self) {}
}

impl CatalogEntry for Named {
    fn name(&self) -> &Name {
        &self.name
    }
}

macro_rules! can_retire {
    ($($entry:ty),+) => {$(
        impl CatalogEntry for $entry {
            fn name(&self) -> &Name {
                &self.name
            }

            fn is_retired(&self) -> bool {
                self.retired
            }

            fn retire(&mut self) {
                self.retired = true;
            }
        }
    )+};
}
can_retire!(TypeEntry, MoveEntry, Species, Item, Region);

#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Table<K: CatalogId, V>(pub(super) IndexMap<K, V>);

impl<K: CatalogId, V> Deref for Table<K, V> {
    type Target = IndexMap<K, V>;

    fn deref(&self) -> &IndexMap<K, V> {
        &self.0
    }
}

impl<K: CatalogId, V: CatalogEntry> Table<K, V> {
    /// Reads an id as people type it: `Unarmed Combat` is `unarmed_combat`.
    pub fn find(&self, typed: &str) -> Option<K> {
        let exact = K::new(typed).filter(|id| self.contains_key(id));
        // Bounds the scan below. No id is nearly this long, however it is spaced.
        let is_short = typed.len() <= 256;
        exact.or_else(|| self.keys().copied().find(|id| is_short && reads_as(id.as_str(), typed)))
    }

    /// The entries that are not retired.
    pub fn offered(&self) -> impl Iterator<Item = (K, &V)> + Clone {
        self.iter().filter(|(_, entry)| !entry.is_retired()).map(|(&id, entry)| (id, entry))
    }

    pub fn offers(&self, id: K) -> bool {
        self.get(&id).is_some_and(|entry| !entry.is_retired())
    }

    /// The offered ids, for an error message.
    pub fn choices(&self) -> String {
        self.offered().map(|(id, _)| id).join(", ")
    }

    /// An entry's name. Only a damaged store can hold an id that the table lacks.
    pub fn name_of<'a>(&'a self, id: &'a K) -> &'a str {
        self.get(id).map_or(id.as_str(), |entry| entry.name().as_str())
    }
}
