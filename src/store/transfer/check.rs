//! Checking a whole store for damage.

use std::collections::HashSet;
use std::ops::Range;

use crate::store::error::{Result, StoreError};
use crate::store::handle::Store;
use crate::store::history::events;
use crate::store::index::tree::HistoryIndex;
use crate::store::log::load;
use crate::store::receipts::receipt_rows;
use crate::world::{Counts, Id, ListedWorld};

pub struct Checked {
    pub world_id: Id,
    pub counts: Counts,
    pub events: Range<u64>,
    pub list: Vec<ListedWorld>,
}

impl Store {
    /// A store that holds no world yet counts as missing.
    pub fn world_id(&self) -> Result<Id> {
        let head = &self.read()?.head;
        if head.is_new() { Err(StoreError::Missing) } else { Ok(Id::from_uuid(head.world_id())) }
    }

    pub fn last_event(&self) -> Result<u64> {
        Ok(self.read()?.head.seq)
    }

    /// The store's list of worlds, including those that are being created or deleted.
    pub fn list(&self) -> Result<Vec<ListedWorld>> {
        Ok(load::world(&mut self.read()?)?.listings().cloned().collect())
    }

    /// Returns the `listings` whose worlds have been deleted since they were read. If the list
    /// cannot be read, none counts as deleted.
    pub fn deleted_among(&self, listings: impl IntoIterator<Item = Id>) -> HashSet<Id> {
        let mut deleted = HashSet::from_iter(listings);
        if !deleted.is_empty() {
            let Ok(list) = self.list() else { return HashSet::new() };
            list.iter().filter(|it| it.is_open()).for_each(|it| _ = deleted.remove(&it.id));
        }
        deleted
    }

    /// Loads and audits the world, and reads every row of history.
    pub fn check(&self) -> Result<Checked> {
        let mut tx = self.read()?;
        tx.verify()?;
        let (seq, pruned) = (tx.head.seq, tx.head.pruned);
        let world = load::world(&mut tx)?;
        world.audit(seq).map_err(|(id, fault)| StoreError::damaged(format!("{id}: {fault}")))?;
        events::each(&mut tx, pruned + 1..=seq, |_| Result::<()>::Ok(()))?;
        let kept = tx.head.receipts.clone();
        receipt_rows::each(&mut tx, kept, |_, _| ())?;
        HistoryIndex::BOTH.iter().try_for_each(|index| index.check(&mut tx))?;
        Ok(Checked {
            world_id: Id::from_uuid(tx.head.world_id()),
            counts: world.counts(),
            events: pruned + 1..seq + 1,
            list: world.listings().cloned().collect(),
        })
    }
}
