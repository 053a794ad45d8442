//! The turns that the server plays, for a side that is on `auto`.

use super::{battles, blows, team_battles};
use crate::rules::Kind;
use crate::world::prelude::*;

/// Begins a battle, and plays it until it is a caller's turn or it is over.
pub fn start_battle(draft: &mut Draft, mut battle: Battle) -> Result<Battle, Refusal> {
    if battle.kind == BattleKind::Teams {
        return team_battles::accept(draft, battle);
    }
    battles::begin(draft, &mut battle)?;
    play_auto(draft, Some(&mut battle))?;
    Ok(battle)
}

/// Plays until it is a caller's turn or the battle is over, and gives the last move made.
pub fn play_auto(draft: &mut Draft, battle: Option<&mut Battle>) -> Result<Option<Reply>, Refusal> {
    let Some(battle) = battle else { return Ok(None) };
    let mut last = None;
    while let Some(side) = battle.to_move.filter(|&side| battle.sides[side].auto) {
        let [mover, other] = [side, side.other()].map(|side| battle.sides[side].who.id);
        let (after, reply) = match battle.kind {
            BattleKind::Creatures => {
                let (attacker, target) = (draft.creature(mover)?, draft.creature(other)?);
                let special = rules::better_special(
                    &draft.rules.creatures,
                    draft.catalog,
                    attacker.duelist(),
                    target.duelist(),
                );
                let made = blows::attack(draft, &attacker, &target, special)?;
                (made.battle.clone(), Reply::Attack(made.into()))
            }
            BattleKind::Fighters if needs_a_spell(&draft.dossier(mover)?.fighter) => {
                let made = blows::prepare(draft, mover)?;
                (made.battle.clone(), Reply::Preparation(made.into()))
            }
            // Teams choose at the same time, so neither is ever to move.
            BattleKind::Teams => break,
            BattleKind::Fighters => {
                let made = blows::strike(draft, mover, other)?;
                (made.battle.clone(), Reply::Strike(made.into()))
            }
        };
        *battle = after.ok_or(Refusal::NotLive(Sort::Battle))?;
        last = Some(reply);
    }
    Ok(last)
}

fn needs_a_spell(fighter: &Fighter) -> bool {
    fighter.kind == Kind::Wizard && !fighter.spell_prepared
}
