//! Detecting that a store has lost commits which a node has seen.
//!
//! That happens after a restore, or a failover to a replica that lagged. The counters may have
//! caught up again since, so each row of the log also holds the random tag of the row before it.

use super::load;
use super::transaction::Transaction;
use crate::store::error::Result;
use crate::store::formats::head::Head;
use crate::store::history::events;

/// Whether the counters are consistent with the store having only grown since `known`.
pub fn may_follow(known: &Head, head: &Head) -> bool {
    known.is_new()
        || (known.world_id, known.epoch) == (head.world_id, head.epoch)
            && known.position <= head.position
            && known.seq <= head.seq
}

/// Whether the store has only grown since `known`.
pub fn follows(known: &Head, tx: &mut Transaction) -> Result<bool> {
    if !may_follow(known, &tx.head) {
        return Ok(false);
    }
    let mut same = true;
    if known.is_new() {
        // There is no past to differ from.
    } else if known.position == tx.head.position {
        same = known.tag == tx.head.tag;
    } else if known.position >= tx.head.trimmed {
        let next = known.position + 1;
        load::each_log_row(tx, next..=next, |row| same = row.parent == known.tag)?;
    } else if known.seq > tx.head.pruned {
        events::each(tx, known.seq..=known.seq, |event| {
            same = known.last_event.is_none_or(|known| known == events::hash(&event));
            Result::<()>::Ok(())
        })?;
    }
    Ok(same)
}
