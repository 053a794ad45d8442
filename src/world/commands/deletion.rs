//! Deleting, and ending whatever was waiting on the deleted.

use super::{players, suspension};
use crate::world::play::tournaments::{closing, entries};
use crate::world::play::{battles, fights};
use crate::world::prelude::*;

pub struct DeletePerson(pub Id);

impl Command for DeletePerson {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.permit(draft.person(self.0)?.owner_id())?;
        draft.check_not_the_houses(self.0)?;
        delete(draft, self.0)
    }
}

pub struct DeleteFighter(pub Id);

impl Command for DeleteFighter {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.dossier(self.0)?;
        DeletePerson(self.0).decide(draft)
    }
}

pub struct DeleteCreature(pub Id);

impl Command for DeleteCreature {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.own_creature(self.0)?;
        delete(draft, self.0)
    }
}

pub struct DeletePlayer(pub Id);

impl Command for DeletePlayer {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let who = players::own_account(draft, self.0)?.player.to_ref();
        let index = &draft.world.index;
        let owned = |relation| index.related(relation, self.0, None);
        let mut ended =
            [Relation::People, Relation::Creatures, Relation::Requests, Relation::Battles]
                .into_iter()
                .flat_map(owned);
        if ended.nth(limits::ENDED_WITH_A_PLAYER).is_some() {
            let most = limits::ENDED_WITH_A_PLAYER;
            let detail = format!("has more than {most} things to end at once. Delete some first");
            return Err(Refusal::limit(who, detail));
        }
        let mut all = suspension::belongings(draft.world, self.0, None).chain([self.0]);
        all.try_for_each(|id| delete(draft, id))
    }
}

/// Deletes something, if it is there, after ending whatever waits on it. A player must own nothing.
pub(super) fn delete(draft: &mut Draft, id: Id) -> Result<(), Refusal> {
    let Some(entity) = draft.entity(id) else { return Ok(()) };
    let deleted = match entity {
        Entity::Player(it) => Happening::PlayerDeleted(it.player.to_ref()),
        Entity::Person(it) => Happening::PersonDeleted { who: it.to_ref(), owner: it.owner },
        Entity::Fighter(it) => {
            Happening::FighterDeleted { who: it.fighter.to_ref(), owner: it.fighter.owner }
        }
        Entity::Creature(it) => Happening::CreatureDeleted { who: it.to_ref(), owner: it.owner },
        Entity::Tournament(it) if it.deleted => return Ok(()),
        Entity::Tournament(it) => return closing::delete(draft, Schedule::clone(it)),
        // Nobody deletes these. They end, or they stay.
        Entity::Entry(_)
        | Entity::Match(_)
        | Entity::Rules(_)
        | Entity::Hosting(_)
        | Entity::Erasure(_)
        | Entity::World(_)
        | Entity::Request(_)
        | Entity::Battle(_)
        | Entity::Wait(_) => return Ok(()),
    };
    end_contests(draft, id)?;
    for entry in draft.entries_of(id) {
        if let Some(mut entry) = draft.entry_by_id(entry).cloned() {
            entries::keep_names(draft, &mut entry);
            draft.put(entry);
        }
    }
    draft.emit(deleted);
    draft.remove(id);
    Ok(())
}

/// Cancels a fighter's or a creature's requests and proposals, forfeits its battle, and withdraws it.
pub(super) fn end_contests(draft: &mut Draft, id: Id) -> Result<(), Refusal> {
    let index = &draft.world.index;
    for contest in index.related(Relation::Requests, id, None).chain(index.related(
        Relation::Battles,
        id,
        None,
    )) {
        // It may have ended already, with its other side, in this same command.
        let Some(entity) = draft.entity(contest) else { continue };
        match entity {
            Entity::Request(request) => {
                fights::drop_request(draft, &request.clone(), ChallengeState::Cancelled)?;
            }
            Entity::Battle(_) => {
                let battle = draft.battle(contest)?;
                match battle.side_of(id).filter(|_| battle.status == BattleStatus::Active) {
                    Some(side) => battles::concede(draft, battle, side, Ending::Forfeit)?,
                    None => battles::drop_proposal(draft, battle, BattleStatus::Cancelled),
                };
            }
            // A tournament's own are withdrawn below.
            Entity::Tournament(_) | Entity::Entry(_) | Entity::Match(_) => {}
            // These wait on no fighter or creature. A wait simply runs out.
            Entity::Rules(_)
            | Entity::Hosting(_)
            | Entity::Erasure(_)
            | Entity::World(_)
            | Entity::Player(_)
            | Entity::Person(_)
            | Entity::Fighter(_)
            | Entity::Creature(_)
            | Entity::Wait(_) => {}
        }
    }
    entries::withdraw_everywhere(draft, id);
    Ok(())
}
