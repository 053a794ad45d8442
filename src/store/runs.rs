//! Rows of events or of receipts. A row holds a run of records, each behind its length, under the
//! number of the last. It never spans two blocks.
//!
//! A row is compressed as a whole. Its records repeat one another, so an id or a name is stored once
//! in it, and each turn of an `auto` battle takes little more than the figures that changed.

use std::ops::Range;

use minicbor::Encode;
use minicbor::bytes::ByteSlice;

use super::connection::{Row, Span, Table};
use super::head::Head;
use super::records::{ROW_MARK, decode, encode};
use super::transaction::Transaction;
use super::{Result, StoreError};

/// Records are indexed in blocks of this many: block `n` starts at number `n * BLOCK`.
pub const BLOCK: u64 = 64;

/// LZ4 makes nothing smaller than this.
const GREATEST_RATIO: usize = 255;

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
        let mut row = ROW_MARK.to_vec();
        encode(&self.records.len(), &mut row);
        row.extend(lz4_flex::compress(&self.records));
        self.records.clear();
        row
    }
}

/// Decodes those records of a row that are `wanted`, by number. `packed` is what follows its mark.
pub fn unpack<T>(
    last: u64,
    mut packed: &[u8],
    wanted: impl Fn(u64) -> bool,
    read: impl Fn(u64, &[u8]) -> Result<T>,
) -> Result<Vec<T>> {
    let length = decode::<usize>(&mut packed)?.min(packed.len() * GREATEST_RATIO);
    let unpacked = lz4_flex::decompress(packed, length).map_err(StoreError::unknown_record)?;
    let (mut rest, mut records) = (&unpacked[..], Vec::new());
    while !rest.is_empty() {
        records.push(&decode::<&ByteSlice>(&mut rest)?[..]);
    }
    pick(last, records, wanted, read)
}

pub fn pick<T>(
    last: u64,
    records: Vec<&[u8]>,
    wanted: impl Fn(u64) -> bool,
    decode: impl Fn(u64, &[u8]) -> Result<T>,
) -> Result<Vec<T>> {
    let first = (last + 1).checked_sub(records.len() as u64).ok_or_else(|| misplaced(last))?;
    let numbered = (first..).zip(records).filter(|&(number, _)| wanted(number));
    numbered.map(|(number, record)| decode(number, record)).collect()
}

pub fn misplaced(last: u64) -> StoreError {
    StoreError::damaged(format!("the records up to {last} are out of place"))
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
