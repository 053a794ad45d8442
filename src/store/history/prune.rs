//! Deleting old events and receipts, a bounded step at a time.

use super::events;
use crate::store::backends::connection::{LAST_KEY, Table, Write};
use crate::store::error::Result;
use crate::store::formats::head::Head;
use crate::store::formats::row::Row;
use crate::store::index::tree::HistoryIndex;
use crate::store::log::transaction::Transaction;
use crate::store::receipts::receipt_rows;
use crate::world::Time;

/// A row may be 20 KB, and what is deleted is overwritten.
const ROWS_AT_A_TIME: usize = 128;

/// The shortest pause between two steps, unless a step left work undone.
const PAUSE_SECONDS: u64 = 1;

/// Keeps only the last `most` events, and as many receipts.
pub fn by_count(tx: &mut Transaction, most: u64) {
    events_through(tx, tx.head.seq.saturating_sub(most));
    receipts_before(tx, tx.head.receipts.end.saturating_sub(most));
}

/// Deletes events older than `seconds`, and returns when to prune next.
pub fn old_events(tx: &mut Transaction, seconds: u64, now: Time) -> Result<Time> {
    let from = tx.head.pruned + 1;
    let (next, due) =
        expired(tx, Table::Events, from, now, now.plus_seconds(seconds), |head, row| {
            let last = events::in_row(head, row, |seq| seq == row.0)?.pop();
            Ok(last.map_or(now, |event| event.at.plus_seconds(seconds)))
        })?;
    events_through(tx, next - 1);
    Ok(due)
}

/// Deletes receipts that have expired, and returns when to prune next.
pub fn old_receipts(tx: &mut Transaction, now: Time) -> Result<Time> {
    let (from, tomorrow) = (tx.head.receipts.start, now.plus_seconds(Time::SECONDS_IN_A_DAY));
    let (next, due) = expired(tx, Table::Receipts, from, now, tomorrow, |head, row| {
        Ok(receipt_rows::last_in(head, row)?.expires_at())
    })?;
    receipts_before(tx, next);
    Ok(due)
}

/// Returns the first unexpired key from `from` on, and when more rows will have expired.
fn expired(
    tx: &mut Transaction,
    table: Table,
    mut from: u64,
    now: Time,
    if_none_is_left: Time,
    expiry: impl Fn(&Head, &Row) -> Result<Time>,
) -> Result<(u64, Time)> {
    let rows = tx.range(table, from..=LAST_KEY, ROWS_AT_A_TIME)?;
    for row in &rows {
        let expires_at = expiry(&tx.head, row)?;
        if expires_at > now {
            return Ok((from, expires_at.max(now.plus_seconds(PAUSE_SECONDS))));
        }
        from = row.0 + 1;
    }
    Ok((from, if rows.len() == ROWS_AT_A_TIME { now } else { if_none_is_left }))
}

fn events_through(tx: &mut Transaction, seq: u64) {
    let before = tx.head.pruned;
    if seq > before {
        tx.head.pruned = seq;
        tx.push(Write::delete(Table::Events, before + 1..=seq));
        HistoryIndex::Events.prune(tx, before..seq);
    }
}

fn receipts_before(tx: &mut Transaction, number: u64) {
    let before = tx.head.receipts.start;
    if number > before {
        tx.head.receipts.start = number;
        tx.push(Write::delete(Table::Receipts, before..=number - 1));
        HistoryIndex::Receipts.prune(tx, before..number);
    }
}
