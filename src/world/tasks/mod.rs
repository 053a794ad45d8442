//! Running a task: its first step in the command that begins it, and the rest in the background.

mod deletion;
mod erasure;
mod standing_order;
mod suspension;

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
        TaskKind::Erasure => erasure::step(draft, subject, &mut cursor),
        TaskKind::Withdrawal => match draft.entry_by_id(subject) {
            Some(entry) if entry.withdrawn => {
                entries::give_back_draws(draft, entry.entrant, subject)
            }
            // It has entered again, or its tournament is gone.
            _ => Ok(()),
        },
        TaskKind::StandingOrder => standing_order::step(draft, subject, &mut cursor),
        TaskKind::TrimArchive => archive::trim(draft),
    };
    if draft.next_step_after(step)?.is_some() {
        draft.put_task(kind, subject, cursor);
    } else if let Some(Entity::Task(_)) = draft.entity(subject.task()) {
        draft.remove(subject.task());
    }
    Ok(())
}

/// Takes a step of the erasure's task. After the last, the store may rewrite history.
pub(super) fn advance_erasure(
    draft: &mut Draft,
    mut erasure: Erasure,
    cursor: TaskCursor,
) -> Result<Erasure, Refusal> {
    let subject = erasure.subject;
    step(draft, TaskKind::Erasure, subject, cursor)?;
    erasure.stage = match draft.entity(subject.task()) {
        Some(Entity::Task(_)) => ErasureStage::Deleting(Time::LAST),
        _ => ErasureStage::Rewriting,
    };
    draft.erase_from_events(subject);
    draft.put(erasure.clone());
    Ok(erasure)
}
