//! Reading a whole store, to say whether it is sound.

use std::ops::Range;

use super::connection::Table;
use super::records::decode;
use super::{Receipt, Result, Store, StoreError, events, fold, signposts};
use crate::world::Counts;

pub struct Checked {
    pub counts: Counts,
    pub events: Range<u64>,
}

impl Store {
    /// Loads and audits the world, and reads every row of history.
    pub fn check(&self) -> Result<Checked> {
        let mut tx = self.read()?;
        tx.verify()?;
        let (seq, pruned) = (tx.head.seq, tx.head.pruned);
        let world = fold::load(&mut tx)?;
        world.audit(seq).map_err(|(id, fault)| StoreError::damaged(format!("{id}: {fault}")))?;
        events::each(&mut tx, pruned + 1..=seq, |_| Result::<()>::Ok(()))?;
        signposts::check(&mut tx)?;
        let receipts = tx.head.receipts.clone();
        tx.each_of_all(Table::Receipts, receipts, |mut row| decode::<Receipt>(&mut row).map(drop))?;
        Ok(Checked { counts: world.counts(), events: pruned + 1..seq + 1 })
    }
}
