//! Deleting, and ending whatever was waiting on the deleted.

use super::prelude::*;
use super::{battles, challenges, players};

pub struct DeletePerson(pub Id);

impl Command for DeletePerson {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let person = draft.person(self.0)?;
        let (who, owner) = (person.to_ref(), person.owner_id());
        draft.permit(owner)?;
        end_contests(draft, self.0)?;
        draft.emit(match draft.fighter(self.0) {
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
        draft.fighter(self.0)?;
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
        let owned = |tie| index.tied(tie, self.0, None);
        let mut ended =
            [Tie::People, Tie::Creatures, Tie::Requests, Tie::Battles].into_iter().flat_map(owned);
        if ended.nth(limits::ENDED_WITH_A_PLAYER).is_some() {
            let most = limits::ENDED_WITH_A_PLAYER;
            let detail = format!("has more than {most} things to end at once. Delete some first");
            return Err(Refusal::limit(who, detail));
        }
        owned(Tie::People).try_for_each(|id| DeletePerson(id).decide(draft))?;
        owned(Tie::Creatures).try_for_each(|id| DeleteCreature(id).decide(draft))?;
        draft.emit(Happening::PlayerDeleted(who));
        draft.remove(self.0);
        Ok(())
    }
}

/// Cancels a fighter's or a creature's requests and proposals, and forfeits its battle.
fn end_contests(draft: &mut Draft, id: Id) -> Result<(), Refusal> {
    let index = &draft.world.index;
    for contest in index.tied(Tie::Requests, id, None).chain(index.tied(Tie::Battles, id, None)) {
        // It may have ended already, with its other side, in this same command.
        if let Ok(request) = draft.request(contest).cloned() {
            challenges::end(draft, &request, ChallengeState::Cancelled)?;
        } else if let Ok(battle) = draft.battle(contest) {
            match battle.side_of(id).filter(|_| battle.status == BattleStatus::Active) {
                Some(side) => battles::concede(draft, battle, side, Ending::Forfeit)?,
                None => battles::drop_proposal(draft, battle, BattleStatus::Cancelled),
            };
        }
    }
    Ok(())
}
