//! What every move has in common: its checks, the passing of the turn, and the server's own moves.

use super::prelude::*;
use super::{battles, creatures, strikes};
use crate::rules::{Blow, Kind, words};

/// A fighter or a creature, as the checks on moves and battles see it.
pub(super) struct Combatant {
    pub who: Ref,
    pub owner: Option<Id>,
    pub traveling: bool,
    pub incapacitated: bool,
    pub battle_id: Option<Id>,
}

impl From<&Fighter> for Combatant {
    fn from(fighter: &Fighter) -> Self {
        Self {
            who: fighter.to_ref(),
            owner: fighter.owner_id(),
            traveling: fighter.is_traveling(),
            incapacitated: fighter.is_incapacitated(),
            battle_id: fighter.battle_id,
        }
    }
}

impl From<&Creature> for Combatant {
    fn from(creature: &Creature) -> Self {
        Self {
            who: creature.to_ref(),
            owner: creature.owner_id(),
            traveling: false,
            incapacitated: creature.is_incapacitated(),
            battle_id: creature.battle_id,
        }
    }
}

impl Combatant {
    pub fn check_at_home(&self) -> Result<(), Refusal> {
        if self.traveling { Err(Refusal::Traveling(self.who.clone())) } else { Ok(()) }
    }

    pub fn check_not_in_battle(&self) -> Result<(), Refusal> {
        self.battle_id.map_or(Ok(()), |_| Err(Refusal::InBattle(self.who.clone())))
    }
}

/// Whether the first may attack or strike the second now.
pub(super) fn check_blow(draft: &Draft, pair: [Combatant; 2]) -> Result<(), Refusal> {
    pair.iter().try_for_each(Combatant::check_at_home)?;
    if let Some(down) = pair.iter().find(|it| it.incapacitated) {
        return Err(Refusal::Incapacitated(down.who.clone()));
    }
    let [attacker, target] = &pair;
    if attacker.battle_id != target.battle_id {
        pair.iter().try_for_each(Combatant::check_not_in_battle)?;
    }
    if attacker.battle_id.is_none() && draft.rules.battles.required {
        return Err(Refusal::BattleRequired);
    }
    check_turn(draft, attacker)
}

pub(super) fn check_turn(draft: &Draft, mover: &Combatant) -> Result<(), Refusal> {
    let Some(id) = mover.battle_id else { return Ok(()) };
    let battle = draft.battle(id)?;
    if battle.to_move != battle.side_of(mover.who.id) {
        return Err(Refusal::NotYourTurn(mover.who.clone()));
    }
    Ok(())
}

/// Counts a move in its battle, if it was made in one, and hands the turn on or ends the battle.
pub(super) fn pass_turn(
    draft: &mut Draft,
    battle_id: Option<Id>,
    defeated: bool,
) -> Result<Option<Battle>, Refusal> {
    let Some(id) = battle_id else { return Ok(None) };
    let mut battle = draft.battle(id)?;
    let mover = battle.to_move;
    battle.turns_played += 1;
    if defeated {
        battles::finish(draft, &mut battle, mover, Ending::Defeat)?;
    } else if battle.turns_played >= limits::BATTLE_TURNS {
        battles::finish(draft, &mut battle, None, Ending::Draw)?;
    } else {
        battle.to_move = mover.map(Side::other);
        battle.expires_at = draft.now.deadline(draft.rules.battles.turn_seconds);
        draft.put(Entity::Battle(battle.clone()));
    }
    Ok(Some(battle))
}

/// A battle's end is announced after the move that brought it about.
pub(super) fn announce_if_over(draft: &mut Draft, battle: Option<&Battle>) {
    if let Some(battle) = battle.filter(|battle| !battle.status.is_open()) {
        draft.emit(Happening::Battle(battle.clone()));
    }
}

words! {
    /// One turn's worth of action.
    Move {
        Attack = "attack",
        SpecialAttack = "special_attack",
        Strike = "strike",
        PrepareSpell = "prepare_spell",
    }
}

/// A caller's move, with the entities as they stand after the `auto` side's reply, if it made one.
#[derive(Clone, Debug, PartialEq)]
pub struct Played<T> {
    pub made: T,
    pub reply: Option<Reply>,
}

/// A move that the server made for an `auto` side.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Attack(Box<creatures::Attack>),
    Strike(Box<strikes::Strike>),
    Preparation(Box<strikes::Preparation>),
}

/// Plays until it is a caller's turn or the battle is over, and gives the last move made.
pub(super) fn play_auto_turns(
    draft: &mut Draft,
    battle: Option<&mut Battle>,
) -> Result<Option<Reply>, Refusal> {
    let Some(battle) = battle else { return Ok(None) };
    let mut last = None;
    while let Some(side) = battle.to_move.filter(|&side| battle.sides[side].auto) {
        let [mover, other] = [side, side.other()].map(|side| battle.sides[side].who.id);
        let (after, reply) = match battle.kind {
            BattleKind::Creatures => {
                let (attacker, target) = (draft.creature(mover)?, draft.creature(other)?);
                let special = better_special(draft, &attacker, &target);
                let made = creatures::attack(draft, &attacker, &target, special)?;
                (made.battle.clone(), Reply::Attack(made.into()))
            }
            BattleKind::Fighters if needs_a_spell(draft.fighter(mover)?) => {
                let made = strikes::prepare(draft, mover)?;
                (made.battle.clone(), Reply::Preparation(made.into()))
            }
            BattleKind::Fighters => {
                let made = strikes::strike(draft, mover, other)?;
                (made.battle.clone(), Reply::Strike(made.into()))
            }
        };
        *battle = after.ok_or(Refusal::NotLive("battle"))?;
        last = Some(reply);
    }
    Ok(last)
}

fn needs_a_spell(fighter: &Fighter) -> bool {
    fighter.kind == Kind::Wizard && !fighter.spell_prepared
}

/// The special attack, where it does more than a plain attack is expected to.
fn better_special(draft: &Draft, attacker: &Creature, target: &Creature) -> Option<Blow> {
    let (attack, defense) = (attacker.figures.attack, target.figures.defense);
    let plain = rules::expected_attack_damage(&draft.rules.creatures, attack, defense);
    creatures::special_blow(attacker, target).filter(|special| special.damage as f64 > plain)
}
