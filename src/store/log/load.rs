//! Reading the log, and loading the world from it and the snapshot.

use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::transaction::Transaction;
use crate::store::backends::connection::{LAST_KEY, Table};
use crate::store::error::{Result, StoreError};
use crate::store::formats::read::{self, LogRow};
use crate::world::{Change, Entity, Id, World};

/// Visits a range of the log, in order. A missing row is damage.
pub fn each_log_row(
    tx: &mut Transaction,
    positions: RangeInclusive<u64>,
    mut visit: impl FnMut(LogRow),
) -> Result<()> {
    let format = tx.format;
    tx.scan_contiguous(Table::Log, *positions.start()..positions.end() + 1, |rows| {
        rows.iter().try_for_each(|(_, row)| read::log_row(format, row).map(&mut visit))
    })
}

pub fn world(tx: &mut Transaction) -> Result<World> {
    let logged = last_changes(tx)?;
    let mut entities =
        read_snapshot(tx, |id| logged.binary_search_by_key(&id, |&(id, _)| id).is_err())?;
    entities.extend(logged.into_iter().filter_map(|(id, change)| match change {
        Change::Put(entity) => Some((id, entity)),
        Change::Remove(_) => None,
    }));
    // These are two sorted sequences, so the stable sort only merges them.
    entities.sort_by_key(|&(id, _)| id);
    let mut world = World::of(entities);
    read::finish_reading(tx.format, &mut world);
    Ok(world)
}

fn read_snapshot(tx: &mut Transaction, wanted: impl Fn(Id) -> bool) -> Result<Vec<(Id, Entity)>> {
    let format = tx.format;
    let missing = || StoreError::damaged("a chunk of entities is missing");
    let (mut entities, mut next_seq) = (Vec::new(), 0);
    tx.scan(Table::Snapshot, 0..=LAST_KEY, |rows| {
        for (key, chunk) in &rows {
            let (first_seq, held) = read::chunk(format, chunk)?;
            if first_seq > next_seq {
                return Err(missing());
            }
            // A chunk left from the previous snapshot may start inside the range of a newer chunk.
            let held = held.into_iter().map(|entity| (entity.id(), entity));
            entities.extend(held.filter(|&(id, _)| id.seq() >= next_seq && wanted(id)));
            next_seq = key + 1;
        }
        Ok(())
    })?;
    if tx.head.snapshot_position > 0 && next_seq <= LAST_KEY {
        Err(missing())
    } else {
        Ok(entities)
    }
}

/// The last change to each entity since the last complete snapshot began, sorted by id.
fn last_changes(tx: &mut Transaction) -> Result<Vec<(Id, Change)>> {
    let mut last = HashMap::default();
    each_log_row(tx, tx.head.snapshot_position + 1..=tx.head.position, |row| {
        last.extend(row.changes.into_iter().map(|change| (change.id(), change)));
    })?;
    let mut last = Vec::from_iter(last);
    last.sort_unstable_by_key(|&(id, _)| id);
    Ok(last)
}
