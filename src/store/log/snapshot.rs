//! Folding the log into a snapshot of the entities.
//!
//! A fold copies the world a chunk at a time, each in some batch's commit, so nothing waits for it.
//! Its chunks therefore show different moments. That is sound because a change is a whole entity:
//! whatever changed since the fold began is in the log after it, and the log wins.

use super::transaction::Transaction;
use crate::store::backends::connection::{LAST_KEY, Table, Write};
use crate::store::error::Result;
use crate::store::formats::head::{Fold, Head};
use crate::store::formats::records::encode;
use crate::world::World;

pub const ENTITIES_IN_A_CHUNK: usize = 256;
pub const ROWS_TRIMMED_AT_A_TIME: u64 = 16;

/// Rare folds cost each write little, and frequent ones keep a load short and a store small. So the
/// changes between two folds go by the size of the world.
pub fn is_due(head: &Head, entities: u64, usual: u64) -> bool {
    let changes = (10 * entities).clamp(usual / 5, usual).max(entities / 2);
    head.fold.is_none() && head.unfolded_changes >= changes
}

pub fn begin(head: &mut Head) {
    head.fold = Some(Fold { began_at: head.position, next_seq: 0 });
    head.unfolded_changes = 0;
}

/// Writes the next chunk of the fold that is under way, if one is.
pub fn write_chunk(tx: &mut Transaction, world: &World, size: usize) {
    let Some(Fold { began_at, next_seq }) = tx.head.fold else { return };
    let mut chunk = Vec::new();
    encode(&next_seq, &mut chunk);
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

/// Deletes up to `most` rows, towards `position`, which a fold must have passed.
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
    fn a_small_world_folds_sooner_than_usual_and_a_large_one_later() {
        for (entities, changes) in
            [(40, 20_000), (5_000, 50_000), (11_000, 100_000), (900_000, 450_000)]
        {
            let after = |unfolded_changes| {
                is_due(&Head { unfolded_changes, ..Head::default() }, entities, 100_000)
            };
            assert_eq!((after(changes - 1), after(changes)), (false, true), "{entities}");
        }
    }
}
