//! Rows of events.

use std::ops::RangeInclusive;

use super::connection::{Row, Table, Write};
use super::head::Head;
use super::records::{ROW_MARK, decode};
use super::runs::{self, BLOCK, Run};
use super::transaction::Transaction;
use super::{Result, StoreError, format_1, lineage};
use crate::world::{Erase, Event};

pub fn add(tx: &mut Transaction, run: &mut Run, event: &Event) {
    tx.head.seq = event.seq;
    tx.head.last_event = Some(lineage::hash(event));
    run.push(tx, Table::Events, event.seq, event);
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
    in_row(&tx.head, row, |_| true)?.iter().for_each(|event| run.add(event.seq, event));
    tx.push(Write::delete(Table::Events, row.0..=row.0));
    run.finish(tx, Table::Events);
    Ok(())
}

fn as_stored(head: &Head, (last, row): &Row, wanted: impl Fn(u64) -> bool) -> Result<Vec<Event>> {
    let placed = |seq, event: Event| match event.seq == seq {
        true => Ok(event),
        false => Err(runs::misplaced(*last)),
    };
    match row.strip_prefix(&ROW_MARK) {
        Some(packed) => {
            runs::unpack(*last, packed, wanted, |seq, mut record| placed(seq, decode(&mut record)?))
        }
        None if *last < head.format_2_from.event => {
            let records = format_1::event_records(row)?;
            runs::pick(*last, records, wanted, |seq, record| placed(seq, format_1::event(record)?))
        }
        None => Err(StoreError::unknown_record("a row of events")),
    }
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
