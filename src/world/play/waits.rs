//! Starting and ending waits.

use crate::world::prelude::*;

/// Starts a wait afresh, unless the ruleset gives it no length.
pub fn start(draft: &mut Draft, kind: WaitKind) {
    let rules = &draft.rules.fights;
    let seconds = match kind {
        WaitKind::Rematch(_) => rules.rematch_seconds,
        WaitKind::Purse(_) => rules.purse_seconds,
        WaitKind::Respite(_) => rules.respite_seconds,
    };
    let Some(until) = draft.now.deadline(seconds) else { return };
    let id = draft.wait_id(kind).unwrap_or_else(|| {
        // Waits do not count as entities, so they have their own limit. The oldest is evicted.
        let is_full = draft.count(Group::Waits) >= draft.max_entities();
        let oldest = is_full.then(|| draft.members(Group::Waits).next()).flatten();
        if let Some(oldest) = oldest {
            draft.remove(oldest);
        }
        draft.new_id()
    });
    draft.put(Wait { id, kind, until });
}

pub fn end(draft: &mut Draft, kind: WaitKind) {
    if let Some(wait) = draft.wait_id(kind) {
        draft.remove(wait);
    }
}
