//! Who has been erased from a world.

use std::collections::BTreeSet;

use super::search::{EventFilter, History, Order};
use crate::store::error::Result;
use crate::store::handle::Store;
use crate::store::log::load;
use crate::world::{Entity, EventData, EventType, Id};

impl Store {
    /// The subjects of all erasures that are running, or that history still records.
    pub fn erased_subjects(&self) -> Result<BTreeSet<Id>> {
        let mut subjects = BTreeSet::new();
        for entity in load::world(&mut self.read()?)?.entities_from(0) {
            if let Entity::Erasure(erasure) = entity {
                subjects.insert(erasure.subject);
            }
        }
        let finished =
            EventFilter { subjects: Vec::new(), types: vec![EventType::ErasureFinished] };
        let mut rest = 0..u64::MAX;
        while !rest.is_empty() {
            let found = History::new(self.read()?).events(&finished, rest, Order::Oldest, 1_024)?;
            rest = found.rest;
            for event in found.items {
                if let EventData::ErasureFinished(erasure) = event.what {
                    subjects.insert(erasure.subject);
                }
            }
        }
        Ok(subjects)
    }
}
