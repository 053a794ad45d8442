//! Deleting, and ending whatever was waiting on the deleted.

use super::{players, suspension, tasks};
use crate::world::play::tournaments::{closing, entries};
use crate::world::play::{battles, fights};
use crate::world::prelude::*;

pub struct DeletePerson(pub Id);

impl Command for DeletePerson {
    type Output = ();

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.own_person(self.0)?;
        draft.check_not_the_houses(self.0)?;
        tasks::begin(draft, TaskKind::Deletion, self.0)
    }
}

pub struct DeleteFighter(pub Id);

impl Command for DeleteFighter {
    type Output = ();

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.dossier(self.0)?;
        DeletePerson(self.0).decide(draft)
    }
}

pub struct DeleteCreature(pub Id);

impl Command for DeleteCreature {
    type Output = ();

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.own_creature(self.0)?;
        tasks::begin(draft, TaskKind::Deletion, self.0)
    }
}

pub struct DeletePlayer(pub Id);

impl Command for DeletePlayer {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let player = players::own_account(draft, self.0)?.player;
        mark_as_leaving(draft, player);
        tasks::begin(draft, TaskKind::Deletion, self.0)
    }
}

/// The player's name, tokens and external id are free at once, and all that they own is out of play.
pub(super) fn mark_as_leaving(draft: &mut Draft, player: Player) {
    draft.put(Account { leaving: true, ..Account::new(Player { suspended: true, ..player }) });
}

/// Deletes the subject, after all that it owns.
pub(super) fn step(draft: &mut Draft, subject: Id, cursor: &mut TaskCursor) -> Step {
    for id in suspension::belongings(draft.world, subject, cursor.belonging) {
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
        Entity::Player(it) => Happening::PlayerDeleted(it.player.to_ref()),
        Entity::Person(it) => Happening::PersonDeleted(Party { who: it.to_ref(), owner: it.owner }),
        Entity::Fighter(it) => {
            Happening::FighterDeleted(Party { who: it.fighter.to_ref(), owner: it.fighter.owner })
        }
        Entity::Creature(it) => {
            Happening::CreatureDeleted(Party { who: it.to_ref(), owner: it.owner })
        }
        Entity::Tournament(it) if it.deleted => return Ok(()),
        Entity::Tournament(it) => return Ok(closing::delete(draft, Schedule::clone(it))?),
        // Nobody deletes these. They end, or they stay.
        Entity::Entry(_)
        | Entity::Match(_)
        | Entity::Rules(_)
        | Entity::Hosting(_)
        | Entity::Erasure(_)
        | Entity::World(_)
        | Entity::Request(_)
        | Entity::Battle(_)
        | Entity::Task(_)
        | Entity::Wait(_) => return Ok(()),
    };
    if entity.to_party().is_some() {
        end_contests(draft, id, true, cursor)?;
    }
    draft.emit(deleted);
    draft.remove(id);
    Ok(())
}

/// Cancels a fighter's or a creature's requests and proposals, forfeits its battle, and withdraws it.
pub(super) fn end_contests(
    draft: &mut Draft,
    id: Id,
    is_deleted: bool,
    cursor: &mut TaskCursor,
) -> Step {
    let index = &draft.world.index;
    for contest in index.related(Relation::Requests, id, None).chain(index.related(
        Relation::Battles,
        id,
        None,
    )) {
        // It may have ended already, with its other side, in this same command.
        if draft.entity(contest).is_none() {
            continue;
        }
        draft.go_on_to(contest)?;
        if let Ok(request) = draft.request(contest).cloned() {
            fights::drop_request(draft, &request, ChallengeState::Cancelled)?;
            continue;
        }
        let battle = draft.battle(contest)?;
        match battle.side_of(id).filter(|_| battle.status == BattleStatus::Active) {
            Some(side) => battles::concede(draft, battle, side, Ending::Forfeit)?,
            None => battles::drop_proposal(draft, battle, BattleStatus::Cancelled),
        };
    }
    entries::withdraw_everywhere(draft, id, is_deleted, &mut cursor.entry)
}
