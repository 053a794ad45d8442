//! An open transaction. It adds a checksum to each row that it writes, and verifies each that it
//! reads.

use std::ops::{Range, RangeInclusive};

use tokio::sync::OwnedMutexGuard;

use crate::store::backends::connection::{Connection, Intent, LAST_KEY, RangeQuery, Table, Write};
use crate::store::error::{Result, StoreError};
use crate::store::formats::head::Head;
use crate::store::formats::read::read_head;
use crate::store::formats::receipt::ReceiptKey;
use crate::store::formats::records::encode;
use crate::store::formats::row::{Row, verify_checksum, with_checksum};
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
        verify_checksums(table, self.connection.range(table, keys, most)?)
    }

    pub fn ranges(&mut self, table: Table, queries: &[RangeQuery]) -> Result<Vec<Vec<Row>>> {
        let ranges = self.connection.ranges(table, queries)?;
        ranges.into_iter().map(|rows| verify_checksums(table, rows)).collect()
    }

    /// Visits every row of a range, in order, a few at a time.
    pub fn scan<E: From<StoreError>>(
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
        self.scan(table, keys, |rows| rows.into_iter().try_for_each(&mut visit))
    }

    /// As [`Self::scan`], for a range in which every key must have a row.
    pub fn scan_contiguous(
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
        self.scan(table, next..=keys.end - 1, |rows| {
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
        verify_checksums(table, self.connection.get(table, keys)?)
    }

    pub fn receipt_rows(&mut self, keys: &[ReceiptKey]) -> Result<Vec<Row>> {
        verify_checksums(Table::Receipts, self.connection.receipts(keys)?)
    }

    pub fn verify(&mut self) -> Result<()> {
        self.connection.verify()
    }

    pub fn add(&mut self, table: Table, key: u64, data: Vec<u8>) {
        self.push(Write::Add(table, with_checksum(key, data)));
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
        self.push(Write::Head { format: FORMAT, data: with_checksum(0, head).1 });
        self.connection.commit(&self.writes)?;
        Ok(self.head.clone())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        self.connection.rollback();
    }
}

fn verify_checksums(table: Table, rows: Vec<Row>) -> Result<Vec<Row>> {
    rows.into_iter().map(|row| verify_checksum(table.name(), row)).collect()
}
