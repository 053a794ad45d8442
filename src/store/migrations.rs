//! Migrating an older store to the current format.
//!
//! Only the live state is rewritten. History stays as it is, and is converted as it is read.

use super::backends::connection::{Intent, Table, Write};
use super::error::Result;
use super::formats::version::FORMAT;
use super::handle::Store;
use super::log::transaction::Transaction;
use super::log::{load, snapshot};
use crate::world::World;

const LOG_ROWS_AT_A_TIME: u64 = 4_096;

/// A migration is one transaction, so it happens wholly or not at all.
pub fn migrate(store: &Store) -> Result<()> {
    loop {
        // The world is read before anything is locked, so a store that is refused stays untouched.
        let mut tx = store.begin_on_writer(Intent::Read)?;
        if tx.format == FORMAT {
            return Ok(());
        }
        let (world, head) = (load::world(&mut tx)?, tx.head.clone());
        drop(tx);
        let tx = store.begin_on_writer(Intent::Write)?;
        // Otherwise a node has written meanwhile, or has migrated it.
        if tx.format < FORMAT && tx.head == head {
            return rewrite(tx, &world);
        }
    }
}

fn rewrite(mut tx: Transaction, world: &World) -> Result<()> {
    tx.push(Write::CreateTables);
    tx.flush()?;
    while tx.head.trimmed < tx.head.position {
        let to = tx.head.position.min(tx.head.trimmed + LOG_ROWS_AT_A_TIME);
        tx.push(Write::delete(Table::Log, 0..=to));
        tx.head.trimmed = to;
        tx.flush()?;
    }
    if !tx.head.is_new() {
        snapshot::write_whole(&mut tx, world)?;
    }
    tx.commit().map(drop)
}

impl Store {
    pub fn migrated(self) -> Result<Self> {
        migrate(&self).map(|()| self)
    }
}
