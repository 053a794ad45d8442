//! Applies or lifts a suspension on everything that the player owns, in steps.

use super::deletion;
use crate::world::play::tournaments::closing;
use crate::world::prelude::*;

pub(super) fn step(draft: &mut Draft, player: Id, cursor: &mut TaskCursor) -> Step {
    let suspended = draft.is_suspended(Some(player));
    for id in draft.world.index.belongings(player, cursor.belonging) {
        draft.go_on_to(id)?;
        if suspended {
            deletion::end_contests(draft, id, false, cursor)?;
        }
        match draft.entity(id).cloned() {
            Some(Entity::Fighter(dossier)) => draft.put(Dossier { benched: suspended, ..*dossier }),
            Some(Entity::Creature(creature)) => {
                draft.put(Creature { benched: suspended, ..*creature })
            }
            Some(Entity::Team(roster)) => draft.put(Roster { benched: suspended, ..*roster }),
            Some(Entity::Tournament(it)) if suspended && !it.is_over() => {
                _ = closing::cancel(draft, *it)?
            }
            _ => {}
        }
        cursor.belonging = Some(id);
    }
    Ok(())
}
