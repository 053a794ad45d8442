//! Applies a new standing order to the battles and requests that its subject already has, in steps.

use itertools::Itertools;

use crate::world::commands::{AcceptBattle, AnswerRequest, RequestAnswer};
use crate::world::play::{team_battles, turns};
use crate::world::prelude::*;

pub(super) fn step(draft: &mut Draft, subject: Id, cursor: &mut TaskCursor) -> Step {
    let combatant = match draft.entity(subject) {
        Some(Entity::Fighter(it)) => Combatant::from(&it.fighter),
        Some(Entity::Creature(it)) => Combatant::from(&**it),
        Some(Entity::Team(it)) => Combatant::from(&it.team),
        _ => return Ok(()),
    };
    // The order may have been lifted, or its owner suspended, since the last step.
    if !combatant.auto_accept || draft.check_not_suspended(combatant.who, combatant.owner).is_err()
    {
        return Ok(());
    }
    // Its duel comes first, because finishing that frees it to accept a proposal.
    if let Some(duel) = combatant.battle_id.filter(|_| cursor.belonging.is_none()) {
        draft.go_on_to(duel)?;
        take_over(draft, subject, duel)?;
    }
    let [requests, battles] = [Relation::Requests, Relation::Battles]
        .map(|relation| draft.world.index.related(relation, subject, cursor.belonging));
    for id in requests.merge(battles) {
        draft.go_on_to(id)?;
        match draft.entity(id) {
            Some(Entity::Request(it)) if it.fighters[Side::Opponent] == subject => {
                try_to(draft, AnswerRequest { request: id, answer: RequestAnswer::Accept })?
            }
            Some(Entity::Battle(it))
                if it.status == BattleStatus::Pending
                    && it.side_of(subject) == Some(Side::Opponent) =>
            {
                try_to(draft, AcceptBattle { battle: id, auto: true })?
            }
            Some(Entity::Battle(_)) => take_over(draft, subject, id)?,
            _ => {}
        }
        cursor.belonging = Some(id);
    }
    Ok(())
}

/// What cannot be accepted now goes on waiting.
fn try_to(draft: &mut Draft, accept: impl Check) -> Result<(), Refusal> {
    if accept.check(draft).is_ok() {
        accept.decide(draft)?;
    }
    Ok(())
}

/// Puts the subject's side on `auto`. A team still plays the house and tournaments by hand.
fn take_over(draft: &mut Draft, subject: Id, id: Id) -> Result<(), Refusal> {
    let mut battle = draft.battle(id)?;
    let Some(side) = battle.side_of(subject).filter(|&side| !battle.sides[side].auto) else {
        return Ok(());
    };
    battle.sides[side].auto = true;
    match battle.occasion() {
        Some(Occasion::Proposal) => team_battles::resume(draft, &mut battle),
        Some(_) => Ok(()),
        None => {
            draft.put_battle(&battle);
            turns::play_auto(draft, Some(&mut battle)).map(drop)
        }
    }
}
