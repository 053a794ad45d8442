//! The bound on tournaments that have ended.
//!
//! Ended tournaments and their standings do not count toward `--max-entities`, so they never block
//! new entities. They have a separate limit of the same size, past which the oldest are deleted.

use super::closing;
use crate::world::prelude::*;

/// Called as a tournament goes into the archive.
pub fn trim_if_full(draft: &mut Draft, ended: &Tournament) {
    let size = 1 + ended.entries.min(limits::KEPT_STANDINGS) as usize;
    if draft.world.index.archive_size() + size > draft.max_entities() {
        draft.put_task(TaskKind::TrimArchive, Id::HOSTING, TaskCursor::default());
    }
}

/// Deletes the oldest of the largest section until the rest fit. Each section's newest always stays.
pub fn trim(draft: &mut Draft) -> Step {
    let index = &draft.world.index;
    let mut sections = ArchiveSection::ALL.map(|section| {
        let mut older = index.group(Group::Archived(section)).iter();
        older.next_back();
        (index.section_size(section), older)
    });
    while sections.iter().map(|(size, _)| size).sum::<usize>() > draft.max_entities() {
        let largest =
            sections.iter_mut().filter(|(_, older)| older.len() > 0).max_by_key(|(size, _)| *size);
        let Some((size, Some(&id))) = largest.map(|(size, older)| (size, older.next())) else {
            break;
        };
        draft.go_on()?;
        *size -= 1 + index.tournament(id).entries;
        closing::delete(draft, draft.tournament_state(id)?.clone())?;
    }
    Ok(())
}
