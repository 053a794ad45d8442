//! Running a task: its first step in the command that begins it, and the rest in the background.

use super::{deletion, erasures, suspension};
use crate::world::play::tournaments::{archive, entries};
use crate::world::prelude::*;

/// Does as much as fits in this command. It replaces any task that the subject has.
pub(super) fn begin(draft: &mut Draft, kind: TaskKind, subject: Id) -> Result<(), Refusal> {
    step(draft, kind, subject, TaskCursor::default())
}

pub(super) fn step(
    draft: &mut Draft,
    kind: TaskKind,
    subject: Id,
    mut cursor: TaskCursor,
) -> Result<(), Refusal> {
    let step = match kind {
        TaskKind::Suspension => suspension::step(draft, subject, &mut cursor),
        TaskKind::Deletion => deletion::step(draft, subject, &mut cursor),
        TaskKind::Erasure => erasures::step(draft, subject, &mut cursor),
        TaskKind::Withdrawal => match draft.entry_by_id(subject) {
            Some(entry) if entry.withdrawn => {
                let draws = draft.world.index.related(Relation::DrawnAgainst, subject, None);
                entries::give_back_draws(draft, entry.entrant, draws)
            }
            // It has entered again, or its tournament is gone.
            _ => Ok(()),
        },
        TaskKind::TrimArchive => archive::trim(draft),
    };
    if draft.next_step_after(step)?.is_some() {
        draft.put_task(kind, subject, cursor);
    } else if let Some(Entity::Task(_)) = draft.entity(subject.task()) {
        draft.remove(subject.task());
    }
    Ok(())
}
