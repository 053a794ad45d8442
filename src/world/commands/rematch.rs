//! Who may meet whom, and how soon again. Fights and battles share these rules, and one wait.

use super::prelude::*;

pub fn check_pairing(draft: &Draft, rivals: [Id; 2]) -> Result<(), Refusal> {
    if rivals[0] == rivals[1] && !draft.rules.entry.same_owner_contests {
        return Err(Refusal::SameOwner);
    }
    Ok(())
}

pub fn check_wait(draft: &Draft, rivals: [Id; 2]) -> Result<(), Refusal> {
    draft.wait_between(rivals, draft.now).map_or(Ok(()), |until| Err(Refusal::RematchWait(until)))
}

pub fn start_wait(draft: &mut Draft, rivals: [Id; 2]) {
    start_wait_of(draft, rivals, draft.rules.fights.rematch_seconds);
}

pub fn start_wait_of(draft: &mut Draft, rivals: [Id; 2], seconds: u64) {
    let Some(until) = draft.now.deadline(seconds) else { return };
    let id = draft.wait_id(rivals).unwrap_or_else(|| {
        // Waits are not counted as entities, so they have a bound of their own: the oldest goes.
        let waits = draft.world.index.group(Group::Waits);
        if waits.len() >= draft.max_entities()
            && let Some(&oldest) = waits.iter().find(|&&id| draft.entity(id).is_some())
        {
            draft.remove(oldest);
        }
        draft.new_id()
    });
    draft.put(Entity::Wait(Wait { id, rivals, until }));
}
