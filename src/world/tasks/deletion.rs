//! Deleting something, after all that it owns and all that waits on it.

use crate::world::play::tournaments::{closing, entries};
use crate::world::play::{battles, fights};
use crate::world::prelude::*;

/// Deletes the subject, after all that it owns.
pub(super) fn step(draft: &mut Draft, subject: Id, cursor: &mut TaskCursor) -> Step {
    for id in draft.world.index.belongings(subject, cursor.belonging) {
        delete(draft, id, cursor)?;
        cursor.belonging = Some(id);
    }
    delete(draft, subject, cursor)
}

/// Deletes something, if it is there, after ending whatever waits on it. A player must own nothing.
fn delete(draft: &mut Draft, id: Id, cursor: &mut TaskCursor) -> Step {
    if draft.entity(id).is_some() {
        draft.go_on_to(id)?;
    }
    let Some(entity) = draft.entity(id) else { return Ok(()) };
    let deleted = match entity {
        Entity::Player(it) => EventData::PlayerDeleted(it.player.to_ref()),
        Entity::Person(it) => EventData::PersonDeleted(Party { who: it.to_ref(), owner: it.owner }),
        Entity::Fighter(it) => {
            EventData::FighterDeleted(Party { who: it.fighter.to_ref(), owner: it.fighter.owner })
        }
        Entity::Creature(it) => {
            EventData::CreatureDeleted(Party { who: it.to_ref(), owner: it.owner })
        }
        Entity::Team(it) => EventData::TeamDeleted(it.team.to_party()),
        Entity::Tournament(it) if it.deleted => return Ok(()),
        Entity::Tournament(it) => return Ok(closing::delete(draft, TournamentState::clone(it))?),
        // These kinds are never deleted directly.
        Entity::Entry(_)
        | Entity::Match(_)
        | Entity::Secrets(_)
        | Entity::Inventory(_)
        | Entity::Rules(_)
        | Entity::Catalog(_)
        | Entity::Hosting(_)
        | Entity::Erasure(_)
        | Entity::World(_)
        | Entity::Request(_)
        | Entity::Battle(_)
        | Entity::Task(_)
        | Entity::Metadata(_)
        | Entity::Wait(_) => return Ok(()),
    };
    if entity.to_party().is_some() {
        end_contests(draft, id, true, cursor)?;
    }
    draft.emit(deleted);
    draft.remove(id);
    for attached in [id.metadata(), id.inventory()] {
        if draft.entity(attached).is_some() {
            draft.remove(attached);
        }
    }
    Ok(())
}

/// Cancels a fighter's, creature's or team's requests and proposals, forfeits its battles, and
/// withdraws it.
pub(super) fn end_contests(
    draft: &mut Draft,
    id: Id,
    is_deleted: bool,
    cursor: &mut TaskCursor,
) -> Step {
    let next = |draft: &Draft| {
        draft.first_related(Relation::Requests, id).or(draft.first_related(Relation::Battles, id))
    };
    while let Some(contest) = next(draft) {
        draft.go_on_to(contest)?;
        if let Ok(request) = draft.request(contest).cloned() {
            fights::drop_request(draft, &request, ChallengeState::Cancelled)?;
            continue;
        }
        let battle = draft.battle(contest)?;
        if let Some(fixture) = battle.fixture {
            entries::leave_match(draft, *fixture, id)?;
            continue;
        }
        match battle.side_of(id).filter(|_| battle.status == BattleStatus::Active) {
            Some(side) => battles::concede(draft, battle, side, Ending::Forfeit)?,
            None => battles::drop_proposal(draft, battle, BattleStatus::Cancelled),
        };
    }
    entries::withdraw_everywhere(draft, id, is_deleted, &mut cursor.entry)
}
