//! Attacks, strikes and spells, and an `auto` side's reply to them.

use super::creature::advance_messages;
use super::{Battle, Creature, Fighter, views};
use crate::rules::{AttackResult, Effect};
use crate::world::{self, Move, Played};

views! {
    /// One creature's attack on another. Both are shown as after the reply, if there was one.
    Attack {
        result: AttackResult,
        /// Null for a plain attack.
        effect: Option<Effect>,
        /// The formula's, even where fewer hit points were left.
        damage: u64,
        defeated: bool,
        experience_gained: u64,
        levels_gained: u64,
        just_evolved: bool,
        attacker: Creature,
        target: Creature,
        battle: Option<Battle>,
        reply: Option<Reply>,
        /// Lines that tell the blow, the defeat, the new level and the evolution.
        messages: Vec<String>,
        summary: String,
    }

    /// One fighter's strike at another. Both are shown as after the reply, if there was one.
    Strike {
        damage: u64,
        defeated: bool,
        attacker: Fighter,
        target: Fighter,
        battle: Option<Battle>,
        reply: Option<Reply>,
        summary: String,
    }

    /// A wizard who has prepared a spell, shown as after the reply, if there was one.
    Preparation { fighter: Fighter, battle: Option<Battle>, reply: Option<Reply>, summary: String }

    /// The move that an `auto` opponent made in return.
    Reply {
        r#move: Move,
        /// Null for a fighter's move.
        result: Option<AttackResult>,
        /// Null except for a special attack.
        effect: Option<Effect>,
        damage: u64,
        defeated: bool,
        summary: String,
    }
}

fn attack_messages(it: &world::Attack) -> Vec<String> {
    let (attacker, target, damage) = (&it.advance.name, &it.target_name, it.blow.damage);
    let special = |how| format!("{attacker}'s special attack dealt {damage} to {target}{how}.");
    let blow = match (it.blow.result, it.blow.effect) {
        (_, Some(Effect::SameType)) => special(", who is of the same type"),
        (_, Some(Effect::Resisted)) => special(", who resists it"),
        (_, Some(Effect::Vulnerable)) => special(", who is vulnerable to it"),
        (_, Some(Effect::Neutral)) => special(""),
        (AttackResult::Hit, None) => format!("{attacker} hit {target} for {damage}."),
        (AttackResult::Critical, None) => {
            format!("{attacker} hit {target} critically, for {damage}!")
        }
        (AttackResult::Miss, None) => format!("{attacker} missed {target}."),
    };
    let defeat = it.defeated.then(|| format!("{target} is defeated."));
    [blow].into_iter().chain(defeat).chain(advance_messages(&it.advance, &it.attacker)).collect()
}

impl From<&world::Attack> for Attack {
    fn from(it: &world::Attack) -> Self {
        let messages = attack_messages(it);
        Self {
            result: it.blow.result,
            effect: it.blow.effect,
            damage: it.blow.damage,
            defeated: it.defeated,
            experience_gained: it.advance.experience,
            levels_gained: it.advance.levels_gained,
            just_evolved: it.advance.just_evolved,
            attacker: (&it.attacker).into(),
            target: (&it.target).into(),
            battle: it.battle.as_ref().map(Battle::from),
            reply: None,
            summary: messages.join(" "),
            messages,
        }
    }
}

impl From<&world::Strike> for Strike {
    fn from(it: &world::Strike) -> Self {
        let (attacker, target) = (&it.attacker.name, &it.target.name);
        let defeat = if it.defeated { format!(" {target} is defeated.") } else { String::new() };
        Self {
            damage: it.damage,
            defeated: it.defeated,
            attacker: (&it.attacker).into(),
            target: (&it.target).into(),
            battle: it.battle.as_ref().map(Battle::from),
            reply: None,
            summary: format!("{attacker} struck {target} for {}.{defeat}", it.damage),
        }
    }
}

impl From<&world::Preparation> for Preparation {
    fn from(it: &world::Preparation) -> Self {
        Self {
            fighter: (&it.fighter).into(),
            battle: it.battle.as_ref().map(Battle::from),
            reply: None,
            summary: format!("{} prepared a spell.", it.fighter.name),
        }
    }
}

impl From<&world::Reply> for Reply {
    fn from(it: &world::Reply) -> Self {
        let fighters = |r#move, damage, defeated, summary| Self {
            r#move,
            result: None,
            effect: None,
            damage,
            defeated,
            summary,
        };
        match it {
            world::Reply::Attack(it) => Self {
                r#move: if it.blow.effect.is_some() { Move::SpecialAttack } else { Move::Attack },
                result: Some(it.blow.result),
                effect: it.blow.effect,
                damage: it.blow.damage,
                defeated: it.defeated,
                summary: attack_messages(it).join(" "),
            },
            world::Reply::Strike(it) => {
                fighters(Move::Strike, it.damage, it.defeated, Strike::from(&**it).summary)
            }
            world::Reply::Preparation(it) => {
                fighters(Move::PrepareSpell, 0, false, Preparation::from(&**it).summary)
            }
        }
    }
}

impl From<&Played<world::Attack>> for Attack {
    fn from(played: &Played<world::Attack>) -> Self {
        Self { reply: played.reply.as_ref().map(Reply::from), ..Self::from(&played.made) }
    }
}

impl From<&Played<world::Strike>> for Strike {
    fn from(played: &Played<world::Strike>) -> Self {
        Self { reply: played.reply.as_ref().map(Reply::from), ..Self::from(&played.made) }
    }
}

impl From<&Played<world::Preparation>> for Preparation {
    fn from(played: &Played<world::Preparation>) -> Self {
        Self { reply: played.reply.as_ref().map(Reply::from), ..Self::from(&played.made) }
    }
}
