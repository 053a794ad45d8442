//! Starting a battle, passing the turn, and ending it.

use super::ended::{self, Contest};
use super::{allowance, growth, ratings};
use crate::world::prelude::*;

/// Announces a battle that waits for its opponent.
pub fn propose(draft: &mut Draft, kind: BattleKind, sides: [Contender; 2]) -> Battle {
    announce(draft, kind, sides, None)
}

/// Announces one of a tournament's battles, which the caller begins at once.
pub fn propose_for(draft: &mut Draft, fixture: Fixture, sides: [Contender; 2]) -> Battle {
    announce(draft, BattleKind::Teams, sides, Some(fixture))
}

fn announce(
    draft: &mut Draft,
    kind: BattleKind,
    sides: [Contender; 2],
    fixture: Option<Fixture>,
) -> Battle {
    let battle = Battle {
        id: draft.new_id(),
        kind,
        status: BattleStatus::Pending,
        sides,
        to_move: None,
        winner: None,
        turns_played: 0,
        expires_at: draft.answer_by(draft.rules.battles.proposal_seconds),
        ending: None,
        created_at: draft.now,
        ended_at: None,
        teams: None,
        fixture: fixture.map(Box::new),
    };
    draft.put_battle(&battle);
    draft.emit(EventData::Battle(battle.clone()));
    battle
}

/// Readies both sides of a duel, and picks the first mover at random.
pub fn begin(draft: &mut Draft, battle: &mut Battle) -> Result<(), Refusal> {
    let battle_id = Some(battle.id);
    for side in &battle.sides {
        match battle.kind {
            BattleKind::Creatures => {
                draft.edit_creature(side.who.id, |creature| {
                    creature.battle_id = battle_id;
                    creature.hit_points = creature.figures.max_hit_points;
                })?;
            }
            BattleKind::Teams => {}
            BattleKind::Fighters => {
                draft.edit_fighter(side.who.id, |fighter| {
                    fighter.battle_id = battle_id;
                    fighter.hit_points = fighter.max_hit_points;
                    fighter.spell_prepared = false;
                })?;
            }
        }
    }
    battle.status = BattleStatus::Active;
    battle.to_move = Some(Side::by_coin(draft.luck()));
    battle.expires_at = turn_clock(draft, battle);
    draft.put_battle(battle);
    draft.emit(EventData::Battle(battle.clone()));
    Ok(())
}

/// Nobody waits on the house's side, so against it the clock only ends an abandoned duel.
fn turn_clock(draft: &Draft, battle: &Battle) -> Option<Time> {
    let opponent = draft.entity(battle.sides[Side::Opponent].who.id);
    let is_against_the_house = opponent.is_some_and(|it| it.role().is_for_one_battle());
    draft.answer_by(match draft.rules.battles.turn_seconds {
        seconds @ 1.. if is_against_the_house => seconds.max(Time::SECONDS_IN_A_DAY),
        seconds => seconds,
    })
}

/// Counts a move in its battle, if it was made in one, and hands the turn on or ends the battle.
pub fn pass_turn(
    draft: &mut Draft,
    battle_id: Option<Id>,
    defeated: bool,
) -> Result<Option<Battle>, Refusal> {
    let Some(id) = battle_id else { return Ok(None) };
    let mut battle = draft.battle(id)?;
    let mover = battle.to_move;
    battle.turns_played += 1;
    if defeated {
        finish(draft, &mut battle, mover, Ending::Defeat)?;
    } else if battle.turns_played >= limits::BATTLE_TURNS {
        finish(draft, &mut battle, None, Ending::Draw)?;
    } else {
        battle.to_move = mover.map(Side::other);
        battle.expires_at = turn_clock(draft, &battle);
        draft.put_battle(&battle);
    }
    Ok(Some(battle))
}

/// A battle's end is announced after the move that brought it about.
pub fn announce_if_over(draft: &mut Draft, battle: Option<&Battle>) {
    if let Some(battle) = battle.filter(|battle| !battle.status.is_open()) {
        draft.emit(EventData::Battle(battle.clone()));
        ended::hear(draft, Contest::Battle(battle));
    }
}

/// Ends a battle that never started.
pub fn drop_proposal(draft: &mut Draft, mut battle: Battle, status: BattleStatus) -> Battle {
    close(draft, &mut battle, status);
    draft.emit(EventData::Battle(battle.clone()));
    battle
}

/// Ends an active team battle with no result.
pub fn call_off(draft: &mut Draft, mut battle: Battle) -> Result<Battle, Refusal> {
    ratings::settle(draft, &mut battle)?;
    Ok(drop_proposal(draft, battle, BattleStatus::Cancelled))
}

/// Ends an active battle against `loser`, without a blow.
pub fn concede(
    draft: &mut Draft,
    mut battle: Battle,
    loser: Side,
    ending: Ending,
) -> Result<Battle, Refusal> {
    let pays = battle.kind == BattleKind::Creatures && draft.rules.battles.forfeit_pays;
    let [winner_id, loser_id] = [loser.other(), loser].map(|side| battle.sides[side].who.id);
    let mut value = 0;
    if pays && draft.creature(winner_id)?.role != Role::Wild {
        let offered = draft.creature(loser_id)?.figures.experience_value;
        value = allowance::take_experience(draft, battle.sides[loser.other()].owner, offered)?;
    }
    finish(draft, &mut battle, Some(loser.other()), ending)?;
    draft.emit(EventData::Battle(battle.clone()));
    if value > 0 {
        growth::train(draft, winner_id, value, Some(battle.id))?;
    }
    ended::hear(draft, Contest::Battle(&battle));
    Ok(battle)
}

/// Frees both sides. The caller announces the end.
pub(super) fn finish(
    draft: &mut Draft,
    battle: &mut Battle,
    winner: Option<Side>,
    ending: Ending,
) -> Result<(), Refusal> {
    for side in &battle.sides {
        match battle.kind {
            BattleKind::Creatures => {
                _ = draft.edit_creature(side.who.id, |it| it.battle_id = None)?
            }
            BattleKind::Teams => {}
            BattleKind::Fighters => {
                _ = draft.edit_fighter(side.who.id, |it| it.battle_id = None)?
            }
        }
    }
    battle.winner = winner;
    battle.ending = Some(ending);
    ratings::settle(draft, battle)?;
    close(draft, battle, BattleStatus::Finished);
    Ok(())
}

fn close(draft: &mut Draft, battle: &mut Battle, status: BattleStatus) {
    battle.status = status;
    battle.to_move = None;
    battle.expires_at = None;
    battle.ended_at = Some(draft.now);
    draft.remove(battle.id);
}
