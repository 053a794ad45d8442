//! Rows of events or of receipts. A row holds a run of records, each behind its length, under the
//! number of the last. It never spans two blocks.
//!
//! A row is compressed as a whole. Its records repeat one another, so an id or a name is stored once
//! in it, and each turn of an `auto` battle takes little more than the figures that changed.

use std::ops::Range;

use minicbor::Encode;
use minicbor::bytes::ByteSlice;

use crate::store::backends::connection::{Span, Table};
use crate::store::error::{Result, StoreError};
use crate::store::formats::head::Head;
use crate::store::formats::packed::{self, BLOCK};
use crate::store::formats::records::encode;
use crate::store::formats::row::Row;
use crate::store::log::transaction::Transaction;

/// The row that is being filled.
#[derive(Default)]
pub struct Run {
    records: Vec<u8>,
    record: Vec<u8>,
    last: u64,
}

impl Run {
    pub fn add(&mut self, number: u64, value: &impl Encode<()>) {
        self.record.clear();
        encode(value, &mut self.record);
        encode(<&ByteSlice>::from(&self.record[..]), &mut self.records);
        self.last = number;
    }

    /// Adds a record, and stores the row if that ends a block.
    pub fn push(
        &mut self,
        tx: &mut Transaction,
        table: Table,
        number: u64,
        value: &impl Encode<()>,
    ) {
        self.add(number, value);
        if (number + 1).is_multiple_of(BLOCK) {
            self.finish(tx, table);
        }
    }

    pub fn finish(&mut self, tx: &mut Transaction, table: Table) {
        if !self.records.is_empty() {
            tx.add(table, self.last, self.take_row());
        }
    }

    pub fn take_row(&mut self) -> Vec<u8> {
        let row = packed::pack(&self.records);
        self.records.clear();
        row
    }
}

/// The rows that hold these records of one block. They are in order, and there is at least one.
pub fn span(numbers: &[u64]) -> Span {
    let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
    Span { keys: first..=first | (BLOCK - 1), most: (last - first + 1) as usize }
}

/// Visits every record of a range, in order. `read` gives those that a row holds. One that is missing is damage.
pub fn each<T, E: From<StoreError>>(
    tx: &mut Transaction,
    table: Table,
    numbers: Range<u64>,
    read: impl Fn(&Head, &Row) -> Result<Vec<(u64, T)>>,
    mut visit: impl FnMut(u64, T) -> Result<(), E>,
) -> Result<(), E> {
    if numbers.is_empty() {
        return Ok(());
    }
    let (mut next, head) = (numbers.start, tx.head.clone());
    tx.each(table, next..=(numbers.end - 1) | (BLOCK - 1), |row| {
        for (number, record) in read(&head, &row)? {
            if number == next {
                next += 1;
                visit(number, record)?;
            }
        }
        Ok::<(), E>(())
    })?;
    if numbers.contains(&next) {
        let what = if table == Table::Events { "event" } else { "receipt" };
        return Err(StoreError::damaged(format!("{what} {next} is missing")).into());
    }
    Ok(())
}
