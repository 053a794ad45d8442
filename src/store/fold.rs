//! Folding the log into a snapshot of the entities, and loading the world from both.
//!
//! A fold copies the world a chunk at a time, each in some batch's commit, so nothing waits for it.
//! Its chunks therefore show different moments. That is sound because a change is a whole entity:
//! whatever changed since the fold began is in the log after it, and the log wins.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::connection::{LAST_KEY, Table, Write};
use super::head::{Fold, Head};
use super::records::{decode_all, encode, put, take};
use super::transaction::Transaction;
use super::{Result, StoreError, format_1};
use crate::world::{Change, Entity, Id, World};

pub const ENTITIES_IN_A_CHUNK: usize = 256;
const ROWS_TRIMMED_AT_A_TIME: u64 = 16;

pub fn begin(head: &mut Head) {
    head.fold = Some(Fold { began_at: head.position, next_seq: 0 });
    head.unfolded_changes = 0;
}

/// Writes the next chunk of the fold that is under way, if one is.
pub fn write_chunk(tx: &mut Transaction, world: &World, size: usize) {
    let Some(Fold { began_at, next_seq }) = tx.head.fold else { return };
    let mut chunk = Vec::new();
    put(&next_seq, &mut chunk);
    let (mut key, mut last) = (LAST_KEY, next_seq);
    for (count, entity) in world.entities_from(next_seq).enumerate() {
        if count >= size && entity.id().seq() > last {
            key = last;
            break;
        }
        last = entity.id().seq();
        encode(entity, &mut chunk);
    }
    tx.push(Write::delete(Table::Snapshot, next_seq..=key));
    tx.add(Table::Snapshot, key, chunk);
    tx.head.fold = (key != LAST_KEY).then_some(Fold { began_at, next_seq: key + 1 });
    if key == LAST_KEY {
        tx.head.folded = began_at;
    }
}

/// Folds the whole world in this one transaction.
pub fn write_whole(tx: &mut Transaction, world: &World) -> Result<()> {
    begin(&mut tx.head);
    while tx.head.fold.is_some() {
        write_chunk(tx, world, ENTITIES_IN_A_CHUNK);
        tx.flush()?;
    }
    Ok(())
}

/// How far the log may be deleted, keeping its last `margin` rows for other nodes to catch up from.
pub fn trimmable(head: &Head, margin: u64) -> u64 {
    head.folded.min(head.position.saturating_sub(margin))
}

pub fn trim_log(tx: &mut Transaction, margin: u64) {
    trim_log_to(tx, trimmable(&tx.head, margin));
}

/// One step towards `position`, which a fold must have passed.
pub fn trim_log_to(tx: &mut Transaction, position: u64) {
    let to = position.min(tx.head.trimmed + ROWS_TRIMMED_AT_A_TIME);
    if to > tx.head.trimmed {
        tx.push(Write::delete(Table::Log, tx.head.trimmed + 1..=to));
        tx.head.trimmed = to;
    }
}

/// What one commit changed.
pub struct LogRow {
    /// The tag of the row before.
    pub parent: u64,
    pub changes: Vec<Change>,
}

/// Visits a range of the log, in order. A missing row is damage.
pub fn each_log_row(
    tx: &mut Transaction,
    positions: RangeInclusive<u64>,
    mut visit: impl FnMut(LogRow),
) -> Result<()> {
    let format = tx.format;
    tx.each_of_all(Table::Log, *positions.start()..positions.end() + 1, |(_, row)| {
        let mut row = &row[..];
        visit(match format {
            1 => LogRow { parent: 0, changes: format_1::log_row(row)? },
            _ => LogRow { parent: take(&mut row)?, changes: decode_all(row)? },
        });
        Ok(())
    })
}

pub fn load(tx: &mut Transaction) -> Result<World> {
    let logged = last_changes(tx)?;
    let is_logged = |id| logged.binary_search_by_key(&id, |&(id, _)| id).is_ok();

    let missing = || StoreError::damaged("a chunk of entities is missing");
    let (mut entities, mut next_seq) = (Vec::new(), 0);
    let format = tx.format;
    tx.each(Table::Snapshot, 0..=LAST_KEY, |(key, chunk)| {
        let mut chunk = &chunk[..];
        let (first_seq, held): (u64, Vec<Entity>) = match format {
            1 => format_1::chunk(chunk)?,
            _ => (take(&mut chunk)?, decode_all(chunk)?),
        };
        if first_seq > next_seq {
            return Err(missing());
        }
        for entity in held {
            // A chunk left from the fold before may start inside the range of a newer one.
            if entity.id().seq() >= next_seq && !is_logged(entity.id()) {
                entities.push((entity.id(), entity));
            }
        }
        next_seq = key + 1;
        Ok(())
    })?;
    if tx.head.folded > 0 && next_seq <= LAST_KEY {
        return Err(missing());
    }

    entities.extend(logged.into_iter().filter_map(|(id, change)| match change {
        Change::Put(entity) => Some((id, entity)),
        Change::Remove(_) => None,
    }));
    let mut world = World::of(entities.into_iter().collect());
    if format == 1 {
        format_1::tell_waits_apart(&mut world);
    }
    Ok(world)
}

/// The last change to each entity since the last whole fold began, in the order of their ids.
fn last_changes(tx: &mut Transaction) -> Result<Vec<(Id, Change)>> {
    let mut last = HashMap::new();
    each_log_row(tx, tx.head.folded + 1..=tx.head.position, |row| {
        last.extend(row.changes.into_iter().map(|change| (change.id(), change)));
    })?;
    let mut last = Vec::from_iter(last);
    last.sort_unstable_by_key(|&(id, _)| id);
    Ok(last)
}
