//! Carrying a suspension, or its end, to all that the player owns, a step at a time.

use itertools::Itertools;

use super::deletion;
use crate::world::World;
use crate::world::play::tournaments::closing;
use crate::world::prelude::*;

/// Oldest first.
pub(super) fn belongings(world: &World, player: Id, after: Option<Id>) -> impl Iterator<Item = Id> {
    let owned = |relation| world.index.related(relation, player, after);
    [Relation::People, Relation::Creatures, Relation::Tournaments].map(owned).into_iter().kmerge()
}

pub(super) fn sweep(draft: &mut Draft, player: Id, after: Option<Id>) -> Result<(), Refusal> {
    let suspended = draft.is_suspended(Some(player));
    let mut rest = None;
    for (count, id) in belongings(draft.world, player, after).enumerate() {
        if suspended {
            deletion::end_contests(draft, id)?;
        }
        match draft.entity(id).cloned() {
            Some(Entity::Fighter(dossier)) => draft.put(Dossier { benched: suspended, ..*dossier }),
            Some(Entity::Creature(creature)) => {
                draft.put(Creature { benched: suspended, ..*creature })
            }
            Some(Entity::Tournament(it)) if suspended && !it.is_over() => {
                _ = closing::cancel(draft, *it)?
            }
            _ => {}
        }
        if draft.has_done_a_step() || count >= limits::SCANNED_FOR_A_PAGE {
            rest = Some(Sweep { after: id, next_step_at: draft.next_step_at() });
            break;
        }
    }
    draft.put(Account { sweep: rest, ..draft.account(player)?.clone() });
    Ok(())
}
