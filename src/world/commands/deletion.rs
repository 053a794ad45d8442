//! Deleting, and ending whatever was waiting on the deleted.

use super::players;
use crate::world::play::{battles, fights};
use crate::world::prelude::*;

pub struct DeletePerson(pub Id);

impl Command for DeletePerson {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let person = draft.person(self.0)?;
        let (who, owner) = (person.to_ref(), person.owner_id());
        draft.permit(owner)?;
        end_contests(draft, self.0)?;
        draft.emit(match draft.dossier(self.0) {
            Ok(_) => Happening::FighterDeleted { who, owner },
            Err(_) => Happening::PersonDeleted { who, owner },
        });
        draft.remove(self.0);
        Ok(())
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
        let creature = draft.own_creature(self.0)?;
        end_contests(draft, self.0)?;
        draft.emit(Happening::CreatureDeleted {
            who: creature.to_ref(),
            owner: creature.owner_id(),
        });
        draft.remove(self.0);
        Ok(())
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
        owned(Relation::People).try_for_each(|id| DeletePerson(id).decide(draft))?;
        owned(Relation::Creatures).try_for_each(|id| DeleteCreature(id).decide(draft))?;
        draft.emit(Happening::PlayerDeleted(who));
        draft.remove(self.0);
        Ok(())
    }
}

/// Cancels a fighter's or a creature's requests and proposals, and forfeits its battle.
fn end_contests(draft: &mut Draft, id: Id) -> Result<(), Refusal> {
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
            // These wait on no fighter or creature. A wait simply runs out.
            Entity::Rules(_)
            | Entity::Player(_)
            | Entity::Person(_)
            | Entity::Fighter(_)
            | Entity::Creature(_)
            | Entity::Wait(_) => {}
        }
    }
    Ok(())
}
