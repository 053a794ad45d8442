//! Deleting the subject of an erasure, and taking its names out of standings.

use super::deletion;
use crate::rules::Name;
use crate::world::prelude::*;

pub(super) fn step(draft: &mut Draft, subject: Id, cursor: &mut TaskCursor) -> Step {
    let world = draft.world;
    // Once the subject is deleted, the cursor points at it, and its entries are scanned again.
    if cursor.belonging != Some(subject) {
        deletion::step(draft, subject, cursor)?;
        *cursor = TaskCursor { belonging: Some(subject), entry: None };
    }
    // Deleting a large tournament takes several steps of its own.
    if draft.entity(subject).is_some()
        || draft.first_related(Relation::Tournaments, subject).is_some()
    {
        return Err(Halt::Paused);
    }
    for id in world.entries_of(subject, cursor.entry) {
        erase_standing(draft, subject, id)?;
        cursor.entry = Some(id);
    }
    // These need no cursor, since each leaves the index when its owner's name goes.
    let mut owned = world.index.related_in_any_tournament(Relation::Entries, subject);
    owned.try_for_each(|id| erase_standing(draft, subject, id))
}

fn erase_standing(draft: &mut Draft, subject: Id, id: Id) -> Step {
    let entry =
        draft.entry_by_id(id).filter(|it| it.entrant == subject || it.owner == Some(subject));
    let Some(mut entry) = entry.cloned() else { return Ok(()) };
    draft.go_on()?;
    if let Some(kept) = &mut entry.kept {
        kept.name = Name::erased();
        kept.owner_name.take_if(|_| entry.owner == Some(subject));
        draft.put(entry);
    }
    Ok(())
}
