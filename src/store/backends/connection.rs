//! What a database must do: keep numbered rows of bytes, in transactions.

use std::ops::RangeInclusive;

use crate::store::error::{Result, StoreError};
use crate::store::formats::receipt::ReceiptKey;
use crate::store::formats::row::Row;

/// The greatest key, which is the greatest that a signed column holds.
pub const LAST_KEY: u64 = i64::MAX as u64;
pub const ALL_ROWS: usize = i32::MAX as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Sees one consistent state, and blocks nobody.
    Read,
    /// Locks the head, so that writers take turns.
    Write,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Table {
    /// One batch's changes in each row, by position.
    Log,
    /// The snapshot: a chunk of entities in each row, by the last `seq` that it covers.
    Snapshot,
    /// Consecutive events in each row, by the last one's `seq`.
    Events,
    EventIndex,
    /// Consecutive receipts in each row, by the last one's number.
    Receipts,
    ReceiptIndex,
    /// A row that is rewritten to learn whether there is room.
    Scratch,
}

impl Table {
    pub const ALL: [Self; 7] = [
        Self::Log,
        Self::Snapshot,
        Self::Events,
        Self::EventIndex,
        Self::Receipts,
        Self::ReceiptIndex,
        Self::Scratch,
    ];

    /// The names are format 1's, so that a format 1 release finds its tables and can report that
    /// the store is newer.
    pub fn name(self) -> &'static str {
        match self {
            Self::Log => "log",
            Self::Snapshot => "pages",
            Self::Events => "events",
            Self::EventIndex => "signposts",
            Self::Receipts => "receipts",
            Self::ReceiptIndex => "receipt_index",
            Self::Scratch => "scratch",
        }
    }
}

/// The first `most` rows of a range.
pub struct RangeQuery {
    pub keys: RangeInclusive<u64>,
    pub most: usize,
}

pub enum Write {
    /// Makes whichever tables an older format did not have.
    CreateTables,
    /// The head, and the format that the store is in from now on.
    Head { format: u32, data: Vec<u8> },
    /// Adds a row under a key that is free.
    Add(Table, Row),
    /// Adds a row of one receipt, which the database can find by its key, as format 1 had them.
    AddReceipt(ReceiptKey, Row),
    /// Deletes the first `most` rows of a range.
    Delete { table: Table, keys: RangeInclusive<u64>, most: usize },
}

impl Write {
    pub fn delete(table: Table, keys: RangeInclusive<u64>) -> Self {
        Self::Delete { table, keys, most: ALL_ROWS }
    }
}

pub trait Connection: Send {
    /// Begins a transaction. Returns the store's format and its head, which is empty in a new
    /// store.
    fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>)>;

    /// The first `most` rows of a range, in order.
    fn range(&mut self, table: Table, keys: RangeInclusive<u64>, most: usize) -> Result<Vec<Row>>;

    /// Several ranges. A networked database reads them in one round trip.
    fn ranges(&mut self, table: Table, queries: &[RangeQuery]) -> Result<Vec<Vec<Row>>> {
        queries.iter().map(|query| self.range(table, query.keys.clone(), query.most)).collect()
    }

    /// The rows that exist among `keys`, in any order.
    fn get(&mut self, table: Table, keys: &[u64]) -> Result<Vec<Row>>;

    /// Every row of `Receipts` that was added with one of `keys`, in any order.
    fn receipts(&mut self, keys: &[ReceiptKey]) -> Result<Vec<Row>>;

    fn write(&mut self, writes: &[Write]) -> Result<()>;

    /// Makes the last `writes` and commits, durably. After an error, the outcome is unknown.
    fn commit(&mut self, writes: &[Write]) -> Result<()>;

    /// Ends the transaction, if one is open.
    fn rollback(&mut self);

    /// Removes what remains of deleted rows from the database's files, as far as a client can.
    /// `rebuild` says that some rows were deleted without being overwritten. Call it outside any
    /// transaction.
    fn wipe(&mut self, _rebuild: bool) -> Result<()> {
        Ok(())
    }

    /// Runs the database's own check of its files, where it has one.
    fn verify(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Replaces each connection of a closed store, and refuses every call.
pub struct Closed;

impl Closed {
    fn refuse<T>() -> Result<T> {
        Err(StoreError::Unavailable("the store has been closed".into()))
    }
}

impl Connection for Closed {
    fn begin(&mut self, _: Intent) -> Result<(u32, Vec<u8>)> {
        Self::refuse()
    }

    fn range(&mut self, _: Table, _: RangeInclusive<u64>, _: usize) -> Result<Vec<Row>> {
        Self::refuse()
    }

    fn get(&mut self, _: Table, _: &[u64]) -> Result<Vec<Row>> {
        Self::refuse()
    }

    fn receipts(&mut self, _: &[ReceiptKey]) -> Result<Vec<Row>> {
        Self::refuse()
    }

    fn write(&mut self, _: &[Write]) -> Result<()> {
        Self::refuse()
    }

    fn commit(&mut self, _: &[Write]) -> Result<()> {
        Self::refuse()
    }

    fn rollback(&mut self) {}
}
