//! Writing a snapshot of the entities, so that the log before it can be deleted.
//!
//! A snapshot is written a chunk at a time, each in some batch's commit, so no write waits for it.
//! Its chunks therefore show different moments. That is safe because a change is a whole entity:
//! whatever changed since the snapshot began is also in the log, and on loading the log wins.

use super::transaction::Transaction;
use crate::store::backends::connection::{LAST_KEY, Table, Write};
use crate::store::error::Result;
use crate::store::formats::head::{Head, SnapshotProgress};
use crate::store::formats::records::encode;
use crate::world::{Id, World};

pub const ENTITIES_IN_A_CHUNK: usize = 256;
pub const ROWS_TRIMMED_AT_A_TIME: u64 = 16;

/// Rare snapshots make writes cheap, and frequent ones keep loading fast and the store small. So
/// the number of changes between two snapshots depends on the size of the world.
pub fn is_due(head: &Head, entities: u64, usual: u64) -> bool {
    let changes = (10 * entities).clamp(usual / 5, usual).max(entities / 2);
    head.snapshot.is_none() && head.changes_since_snapshot >= changes
}

pub fn begin(head: &mut Head) {
    head.snapshot = Some(SnapshotProgress { began_at: head.position, next_seq: 0 });
    head.changes_since_snapshot = 0;
}

/// A chunk that is being encoded. One entrant's entries all share a `seq`, and so a chunk, which
/// may therefore take several batches. It is only in memory, and starts again if it is lost.
pub struct Chunk {
    progress: SnapshotProgress,
    bytes: Vec<u8>,
    /// The first entity that it may still need.
    next: Id,
}

/// Encodes up to `size` entities, or twice that to finish a chunk, if a snapshot is under way.
/// Returns the chunk if it is not finished.
pub fn write_chunk(
    tx: &mut Transaction,
    world: &World,
    size: usize,
    begun: Option<Chunk>,
) -> Option<Chunk> {
    let progress @ SnapshotProgress { began_at, next_seq } = tx.head.snapshot?;
    let mut chunk = begun.filter(|it| it.progress == progress).unwrap_or_else(|| {
        let mut bytes = Vec::new();
        encode(&next_seq, &mut bytes);
        Chunk { progress, bytes, next: Id::first_at(next_seq) }
    });
    let (mut key, mut last) = (LAST_KEY, next_seq);
    for (count, entity) in world.entities_from_id(chunk.next).enumerate() {
        if count >= size && entity.id().seq() > last {
            key = last;
            break;
        }
        if count >= 2 * size {
            return Some(Chunk { next: entity.id(), ..chunk });
        }
        last = entity.id().seq();
        encode(entity, &mut chunk.bytes);
    }
    tx.push(Write::delete(Table::Snapshot, next_seq..=key));
    tx.add(Table::Snapshot, key, chunk.bytes);
    tx.head.snapshot =
        (key != LAST_KEY).then_some(SnapshotProgress { began_at, next_seq: key + 1 });
    if key == LAST_KEY {
        tx.head.snapshot_position = began_at;
    }
    None
}

/// Writes a whole snapshot in this one transaction.
pub fn write_whole(tx: &mut Transaction, world: &World) -> Result<()> {
    begin(&mut tx.head);
    let mut chunk = None;
    while tx.head.snapshot.is_some() {
        chunk = write_chunk(tx, world, ENTITIES_IN_A_CHUNK, chunk);
        tx.flush()?;
    }
    Ok(())
}

/// How far the log may be deleted, keeping its last `margin` rows for other nodes to catch up from.
pub fn trimmable(head: &Head, margin: u64) -> u64 {
    head.snapshot_position.min(head.position.saturating_sub(margin))
}

/// Deletes up to `most` of the log's oldest rows, as far as `position`. The snapshot must cover
/// them.
pub fn trim_log(tx: &mut Transaction, position: u64, most: u64) {
    let to = position.min(tx.head.trimmed + most);
    if to > tx.head.trimmed {
        tx.push(Write::delete(Table::Log, tx.head.trimmed + 1..=to));
        tx.head.trimmed = to;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_world_takes_a_snapshot_sooner_than_usual_and_a_large_one_later() {
        for (entities, changes) in
            [(40, 20_000), (5_000, 50_000), (11_000, 100_000), (900_000, 450_000)]
        {
            let after = |changes_since_snapshot| {
                is_due(&Head { changes_since_snapshot, ..Head::default() }, entities, 100_000)
            };
            assert_eq!((after(changes - 1), after(changes)), (false, true), "{entities}");
        }
    }
}
