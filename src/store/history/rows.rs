//! Writing and scanning rows of events or of receipts. `formats::packed` describes their bytes.

use std::ops::Range;

use minicbor::Encode;
use minicbor::bytes::ByteSlice;

use crate::store::backends::connection::{RangeQuery, Table};
use crate::store::error::{Result, StoreError};
use crate::store::formats::head::Head;
use crate::store::formats::packed::{self, BLOCK};
use crate::store::formats::records::encode;
use crate::store::formats::row::Row;
use crate::store::log::transaction::Transaction;

/// Collects consecutive records into a row.
#[derive(Default)]
pub struct RowBuilder {
    records: Vec<u8>,
    record: Vec<u8>,
    last: u64,
}

impl RowBuilder {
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

/// The query for the rows that hold these records. `numbers` must be sorted, not empty, and in one
/// block.
pub fn query_for(numbers: &[u64]) -> RangeQuery {
    let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
    RangeQuery { keys: first..=first | (BLOCK - 1), most: (last - first + 1) as usize }
}

/// Visits every record of a range, in order. `read` decodes a row. A missing record is reported as
/// damage.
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
