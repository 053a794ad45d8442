//! Rows of events. A row holds a run of them, each behind its length, and never spans two blocks.

use std::ops::RangeInclusive;

use super::connection::{Row, Table};
use super::records::{decode, encode, put, take};
use super::transaction::Transaction;
use super::{Result, StoreError};
use crate::world::Event;

/// Events are indexed in blocks of this many: block `n` starts at `seq` `n * BLOCK`.
pub const BLOCK: u64 = 64;

/// The row that is being filled.
#[derive(Default)]
pub struct Run {
    row: Vec<u8>,
    record: Vec<u8>,
}

impl Run {
    pub fn push(&mut self, tx: &mut Transaction, event: &Event) {
        self.record.clear();
        encode(event, &mut self.record);
        put(&self.record.len(), &mut self.row);
        self.row.extend_from_slice(&self.record);
        tx.head.seq = event.seq;
        if (event.seq + 1).is_multiple_of(BLOCK) {
            self.finish(tx);
        }
    }

    pub fn finish(&mut self, tx: &mut Transaction) {
        if !self.row.is_empty() {
            tx.add(Table::Events, tx.head.seq, std::mem::take(&mut self.row));
        }
    }
}

/// The events of a row that are `wanted`, by `seq`. The others are skipped without being decoded.
pub fn in_row((last, row): &Row, wanted: impl Fn(u64) -> bool) -> Result<Vec<Event>> {
    let misplaced = || StoreError::damaged(format!("the events up to {last} are out of place"));
    let (mut rest, mut records) = (&row[..], Vec::new());
    while !rest.is_empty() {
        let length = take(&mut rest)?;
        records.push(rest.split_off(..length).ok_or_else(misplaced)?);
    }
    let first = (last + 1).checked_sub(records.len() as u64).ok_or_else(misplaced)?;
    let numbered = (first..).zip(records).filter(|&(seq, _)| wanted(seq));
    numbered
        .map(|(seq, mut record)| {
            Some(decode::<Event>(&mut record)?)
                .filter(|event| event.seq == seq)
                .ok_or_else(misplaced)
        })
        .collect()
}

/// Visits every event of a range, in order. One that is missing is damage.
pub fn each<E: From<StoreError>>(
    tx: &mut Transaction,
    seqs: RangeInclusive<u64>,
    mut visit: impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    if seqs.is_empty() {
        return Ok(());
    }
    let mut next = *seqs.start();
    tx.each(Table::Events, next..=seqs.end() | (BLOCK - 1), |row| {
        for event in in_row(&row, |seq| seqs.contains(&seq))? {
            if event.seq == next {
                next += 1;
                visit(event)?;
            }
        }
        Ok::<(), E>(())
    })?;
    if seqs.contains(&next) {
        return Err(StoreError::damaged(format!("event {next} is missing")).into());
    }
    Ok(())
}
