//! Rows of events. A row holds a run of them, each behind its length, and never spans two blocks.
//!
//! A row is compressed as a whole. Its events repeat one another, so an id or a name is stored once
//! in it, and each turn of an `auto` battle takes little more than the figures that changed.

use std::ops::RangeInclusive;

use minicbor::bytes::ByteSlice;

use super::connection::{Row, Table, Write};
use super::head::Head;
use super::records::{ROW_MARK, decode, encode, put, take};
use super::transaction::Transaction;
use super::{Result, StoreError, format_1, lineage};
use crate::world::{Erase, Event};

/// Events are indexed in blocks of this many: block `n` starts at `seq` `n * BLOCK`.
pub const BLOCK: u64 = 64;

/// LZ4 makes nothing smaller than this.
const GREATEST_RATIO: usize = 255;

/// The row that is being filled.
#[derive(Default)]
pub struct Run {
    records: Vec<u8>,
    record: Vec<u8>,
}

impl Run {
    pub fn push(&mut self, tx: &mut Transaction, event: &Event) {
        self.add(event);
        tx.head.seq = event.seq;
        tx.head.last_event = Some(lineage::hash(event));
        if (event.seq + 1).is_multiple_of(BLOCK) {
            self.finish(tx);
        }
    }

    pub fn finish(&mut self, tx: &mut Transaction) {
        if !self.records.is_empty() {
            tx.add(Table::Events, tx.head.seq, self.take_row());
        }
    }

    fn add(&mut self, event: &Event) {
        self.record.clear();
        encode(event, &mut self.record);
        put(<&ByteSlice>::from(&self.record[..]), &mut self.records);
    }

    fn take_row(&mut self) -> Vec<u8> {
        let mut row = ROW_MARK.to_vec();
        put(&self.records.len(), &mut row);
        row.extend(lz4_flex::compress(&self.records));
        self.records.clear();
        row
    }
}

/// The events of a row that are `wanted`, by `seq`. The others are skipped without being decoded.
pub fn in_row(head: &Head, row: &Row, wanted: impl Fn(u64) -> bool) -> Result<Vec<Event>> {
    let mut events = as_stored(head, row, wanted)?;
    if !head.erasing.subjects.is_empty() {
        events.iter_mut().for_each(|event| event.what.erase(&head.erasing.subjects));
    }
    Ok(events)
}

/// Replaces a row with what it reads as now, in today's format.
pub fn write_again(tx: &mut Transaction, row: &Row) -> Result<()> {
    let mut run = Run::default();
    in_row(&tx.head, row, |_| true)?.iter().for_each(|event| run.add(event));
    tx.push(Write::delete(Table::Events, row.0..=row.0));
    tx.add(Table::Events, row.0, run.take_row());
    Ok(())
}

fn as_stored(head: &Head, (last, row): &Row, wanted: impl Fn(u64) -> bool) -> Result<Vec<Event>> {
    let Some(mut packed) = row.strip_prefix(&ROW_MARK) else {
        if *last >= head.format_2_from.event {
            return Err(StoreError::unknown_record("a row of events"));
        }
        return pick(*last, format_1::event_records(row)?, wanted, format_1::event);
    };
    let length = take::<usize>(&mut packed)?.min(packed.len() * GREATEST_RATIO);
    let unpacked = lz4_flex::decompress(packed, length).map_err(StoreError::unknown_record)?;
    let (mut rest, mut records) = (&unpacked[..], Vec::new());
    while !rest.is_empty() {
        records.push(&take::<&ByteSlice>(&mut rest)?[..]);
    }
    pick(*last, records, wanted, |mut record| decode(&mut record))
}

fn pick(
    last: u64,
    records: Vec<&[u8]>,
    wanted: impl Fn(u64) -> bool,
    decode: impl Fn(&[u8]) -> Result<Event>,
) -> Result<Vec<Event>> {
    let misplaced = || StoreError::damaged(format!("the events up to {last} are out of place"));
    let first = (last + 1).checked_sub(records.len() as u64).ok_or_else(misplaced)?;
    let numbered = (first..).zip(records).filter(|&(seq, _)| wanted(seq));
    numbered
        .map(|(seq, record)| Some(decode(record)?).filter(|it| it.seq == seq).ok_or_else(misplaced))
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
    let (mut next, head) = (*seqs.start(), tx.head.clone());
    tx.each(Table::Events, next..=seqs.end() | (BLOCK - 1), |row| {
        for event in in_row(&head, &row, |seq| seqs.contains(&seq))? {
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
