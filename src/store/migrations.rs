//! The format's version, and bringing an older store up to it.
//!
//! Only what is live is written again. History stays as it is, and is converted as it is read.

use super::backends::connection::{Intent, Table, Write};
use super::error::Result;
use super::formats::version::FORMAT;
use super::handle::Store;
use super::log::transaction::Transaction;
use super::log::{load, snapshot};
use crate::world::World;

const LOG_ROWS_AT_A_TIME: u64 = 4_096;

/// It is one transaction, so a store that is not wholly migrated is not migrated at all.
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
