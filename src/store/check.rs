//! Reading a whole store, to say whether it is sound.

use std::ops::Range;

use super::tree::Tree;
use super::{Result, Store, StoreError, WorldName, events, load, receipts};
use crate::world::{Counts, WorldStage};

pub struct Checked {
    pub counts: Counts,
    pub events: Range<u64>,
}

impl Store {
    /// The worlds on its list that have a store.
    pub fn listed_worlds(&self) -> Result<Vec<WorldName>> {
        let home = load::world(&mut self.read()?)?;
        let open = home.listings().filter(|listed| listed.stage == WorldStage::Open);
        open.map(|listed| listed.name.as_str().parse().map_err(StoreError::damaged)).collect()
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
        receipts::each(&mut tx, kept, |_, _| ())?;
        Tree::BOTH.iter().try_for_each(|tree| tree.check(&mut tx))?;
        Ok(Checked { counts: world.counts(), events: pruned + 1..seq + 1 })
    }
}
