//! One move and its events: an attack, a strike or a spell, in a battle or out of one.

use super::{allowance, battles, growth};
use crate::rules::Blow;
use crate::world::prelude::*;

/// What a special attack would do, if the attacker has one.
pub fn special_blow(draft: &Draft, attacker: &Creature, target: &Creature) -> Option<Blow> {
    let effect = draft.catalog.effect(attacker.element?, target.element);
    Some(rules::special_attack(effect, attacker.figures.attack, target.figures.defense))
}

/// Lands the `special` blow, or else rolls a plain attack.
pub fn attack(
    draft: &mut Draft,
    attacker: &Creature,
    target: &Creature,
    special: Option<Blow>,
) -> Result<Attack, Refusal> {
    let blow = special.unwrap_or_else(|| {
        let (attack, defense) = (attacker.figures.attack, target.figures.defense);
        rules::plain_attack(&draft.rules.creatures, attack, defense, draft.luck())
    });
    let left = target.hit_points.saturating_sub(blow.damage);
    draft.edit_creature(target.id, |target| target.hit_points = left)?;
    let defeated = left == 0;
    let earns = defeated && attacker.role != Role::Wild;
    let earned = if earns {
        allowance::take_experience(draft, attacker.owner, target.figures.experience_value)?
    } else {
        0
    };
    let made = Attack {
        blow,
        defeated,
        advance: growth::advance(draft, attacker.id, earned)?,
        target_name: target.to_ref().name,
        battle: battles::pass_turn(draft, attacker.battle_id, defeated)?,
        attacker: draft.creature(attacker.id)?,
        target: draft.creature(target.id)?,
    };
    draft.emit(EventData::CreatureAttacked(made.clone().into()));
    let (creature, advance) = (made.attacker.clone(), made.advance.clone());
    growth::announce_evolution(
        draft,
        Training { creature, advance, battle_id: attacker.battle_id },
    );
    battles::announce_if_over(draft, made.battle.as_ref());
    Ok(made)
}

pub fn strike(draft: &mut Draft, attacker: Id, target: Id) -> Result<Strike, Refusal> {
    let rules = &draft.rules.strikes;
    let stance = draft.dossier(attacker)?.fighter.stance();
    let damage = stance.damage_to(draft.dossier(target)?.fighter.stance(), &rules.damage);
    if rules.spell_is_spent && stance.spell_prepared {
        draft.edit_fighter(attacker, |wizard| wizard.spell_prepared = false)?;
    }
    let struck =
        draft.edit_fighter(target, |it| it.hit_points = it.hit_points.saturating_sub(damage))?;
    let defeated = struck.is_incapacitated();
    let made = Strike {
        damage,
        defeated,
        battle: battles::pass_turn(draft, struck.battle_id, defeated)?,
        attacker: draft.fighter(attacker)?,
        target: draft.fighter(target)?,
    };
    draft.emit(EventData::FighterStruck(made.clone().into()));
    battles::announce_if_over(draft, made.battle.as_ref());
    Ok(made)
}

pub fn prepare(draft: &mut Draft, wizard: Id) -> Result<Preparation, Refusal> {
    let battle_id = draft.edit_fighter(wizard, |wizard| wizard.spell_prepared = true)?.battle_id;
    let battle = battles::pass_turn(draft, battle_id, false)?;
    let made = Preparation { fighter: draft.fighter(wizard)?, battle };
    draft.emit(EventData::FighterPrepared(made.clone().into()));
    battles::announce_if_over(draft, made.battle.as_ref());
    Ok(made)
}
