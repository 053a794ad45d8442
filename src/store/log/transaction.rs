//! An open transaction. Rows pass through here, so each gets a checksum and has it checked.

use std::ops::{Range, RangeInclusive};

use tokio::sync::OwnedMutexGuard;

use crate::store::backends::connection::{Connection, Intent, LAST_KEY, Span, Table, Write};
use crate::store::error::{Result, StoreError};
use crate::store::formats::head::Head;
use crate::store::formats::read::read_head;
use crate::store::formats::receipt::ReceiptKey;
use crate::store::formats::records::encode;
use crate::store::formats::row::{Row, seal, unseal};
use crate::store::formats::version::{FORMAT, REVISION};

/// Rows fetched at a time, where a whole range is read.
const ROWS_AT_A_TIME: usize = 64;

/// Dropping it rolls it back.
pub struct Transaction {
    connection: OwnedMutexGuard<Box<dyn Connection>>,
    /// Starts as the stored head, and is what a commit stores.
    pub head: Head,
    /// The format of the head, the log and the snapshot. Only a migration writes to an old one.
    pub format: u32,
    writes: Vec<Write>,
}

impl Transaction {
    pub fn begin(connection: OwnedMutexGuard<Box<dyn Connection>>, intent: Intent) -> Result<Self> {
        let mut tx = Self { connection, head: Head::default(), format: FORMAT, writes: Vec::new() };
        let (format, head) = tx.connection.begin(intent)?;
        tx.format = format;
        match read_head(format, head)? {
            Some(head) => tx.head = head,
            None => tx.must_be_empty()?,
        }
        Ok(tx)
    }

    /// Only a new store has a blank head.
    fn must_be_empty(&mut self) -> Result<()> {
        for table in [Table::Log, Table::Snapshot, Table::Events] {
            if !self.connection.range(table, 0..=LAST_KEY, 1)?.is_empty() {
                return Err(StoreError::damaged("its head is blank"));
            }
        }
        Ok(())
    }

    pub fn range(
        &mut self,
        table: Table,
        keys: RangeInclusive<u64>,
        most: usize,
    ) -> Result<Vec<Row>> {
        unseal_all(table, self.connection.range(table, keys, most)?)
    }

    pub fn ranges(&mut self, table: Table, spans: &[Span]) -> Result<Vec<Vec<Row>>> {
        let ranges = self.connection.ranges(table, spans)?;
        ranges.into_iter().map(|rows| unseal_all(table, rows)).collect()
    }

    /// Visits every row of a range, in order, a few at a time.
    pub fn each_lot<E: From<StoreError>>(
        &mut self,
        table: Table,
        mut keys: RangeInclusive<u64>,
        mut visit: impl FnMut(Vec<Row>) -> Result<(), E>,
    ) -> Result<(), E> {
        while !keys.is_empty() {
            let rows = self.range(table, keys.clone(), ROWS_AT_A_TIME)?;
            let last = rows.get(ROWS_AT_A_TIME - 1).map_or(*keys.end(), |(key, _)| *key);
            visit(rows)?;
            keys = last + 1..=*keys.end();
        }
        Ok(())
    }

    pub fn each<E: From<StoreError>>(
        &mut self,
        table: Table,
        keys: RangeInclusive<u64>,
        mut visit: impl FnMut(Row) -> Result<(), E>,
    ) -> Result<(), E> {
        self.each_lot(table, keys, |rows| rows.into_iter().try_for_each(&mut visit))
    }

    /// As [`Self::each_lot`], for a range in which every key must have a row.
    pub fn each_lot_of_all(
        &mut self,
        table: Table,
        keys: Range<u64>,
        mut visit: impl FnMut(Vec<Row>) -> Result<()>,
    ) -> Result<()> {
        if keys.is_empty() {
            return Ok(());
        }
        let missing = |key| {
            StoreError::damaged(format!("row {key} of the {} table is missing", table.name()))
        };
        let mut next = keys.start;
        self.each_lot(table, next..=keys.end - 1, |rows| {
            for &(key, _) in &rows {
                if key != next {
                    return Err(missing(next));
                }
                next += 1;
            }
            visit(rows)
        })?;
        if next == keys.end { Ok(()) } else { Err(missing(next)) }
    }

    pub fn get(&mut self, table: Table, keys: &[u64]) -> Result<Vec<Row>> {
        unseal_all(table, self.connection.get(table, keys)?)
    }

    pub fn receipt_rows(&mut self, keys: &[ReceiptKey]) -> Result<Vec<Row>> {
        unseal_all(Table::Receipts, self.connection.receipts(keys)?)
    }

    pub fn verify(&mut self) -> Result<()> {
        self.connection.verify()
    }

    pub fn add(&mut self, table: Table, key: u64, data: Vec<u8>) {
        self.push(Write::Add(table, seal(key, data)));
    }

    /// Queues a write, which reads do not see before [`Self::flush`].
    pub fn push(&mut self, write: Write) {
        self.writes.push(write);
    }

    pub fn has_writes(&self) -> bool {
        !self.writes.is_empty()
    }

    pub fn flush(&mut self) -> Result<()> {
        self.connection.write(&std::mem::take(&mut self.writes))
    }

    pub fn commit(mut self) -> Result<Head> {
        self.head.revision = REVISION;
        let mut head = Vec::new();
        encode(&self.head, &mut head);
        self.push(Write::Head { format: FORMAT, data: seal(0, head).1 });
        self.connection.commit(&self.writes)?;
        Ok(self.head.clone())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        self.connection.rollback();
    }
}

fn unseal_all(table: Table, rows: Vec<Row>) -> Result<Vec<Row>> {
    rows.into_iter().map(|row| unseal(table.name(), row)).collect()
}
