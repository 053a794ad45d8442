//! Rows of events.

use std::ops::RangeInclusive;

use super::rows::{self, RowBuilder};
use crate::store::backends::connection::{Table, Write};
use crate::store::error::{Result, StoreError};
use crate::store::formats::head::Head;
use crate::store::formats::row::Row;
use crate::store::formats::{packed, read};
use crate::store::log::transaction::Transaction;
use crate::world::{Erase, Event, Id};

pub fn add(tx: &mut Transaction, builder: &mut RowBuilder, event: &Event) {
    tx.head.seq = event.seq;
    tx.head.last_event = Some(hash(event));
    builder.push(tx, Table::Events, event.seq, event);
}

/// The events of a row that are `wanted`, by `seq`. The others are skipped without being decoded.
pub fn in_row(head: &Head, row: &Row, wanted: impl Fn(u64) -> bool) -> Result<Vec<Event>> {
    Ok(about(&[], head, row, wanted)?.into_iter().flatten().collect())
}

/// As [`in_row`]. If there are `subjects`, an event that concerns none of them may be `None`.
pub fn about(
    subjects: &[Id],
    head: &Head,
    row: &Row,
    wanted: impl Fn(u64) -> bool,
) -> Result<Vec<Option<Event>>> {
    let placed = |seq, mut event: Event| {
        if !head.erasing.subjects.is_empty() {
            event.what.erase(&head.erasing.subjects);
        }
        if event.seq == seq { Ok(event) } else { Err(packed::misplaced(row.0)) }
    };
    read::events(head, row, subjects, wanted, placed)
}

/// Rewrites a row in the current format, with erased names replaced.
pub fn rewrite(tx: &mut Transaction, row: &Row) -> Result<()> {
    let mut builder = RowBuilder::default();
    in_row(&tx.head, row, |_| true)?.iter().for_each(|event| builder.add(event.seq, event));
    tx.push(Write::delete(Table::Events, row.0..=row.0));
    builder.finish(tx, Table::Events);
    Ok(())
}

/// Visits every event of a range, in order. A missing event is reported as damage.
pub fn each<E: From<StoreError>>(
    tx: &mut Transaction,
    seqs: RangeInclusive<u64>,
    mut visit: impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let read = |head: &Head, row: &Row| {
        let events = in_row(head, row, |seq| seqs.contains(&seq))?;
        Ok(events.into_iter().map(|event| (event.seq, event)).collect())
    };
    rows::each(tx, Table::Events, *seqs.start()..seqs.end() + 1, read, |_, event| visit(event))
}

/// A hash of those parts of an event that erasure never changes.
pub fn hash(event: &Event) -> u32 {
    let mut sum = crc32fast::Hasher::new();
    sum.update(&event.at.millis().to_le_bytes());
    event.subjects.iter().for_each(|id| sum.update(id.uuid().as_bytes()));
    sum.finalize()
}
