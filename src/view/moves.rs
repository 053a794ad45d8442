//! Attacks, strikes and spells, and an `auto` side's reply to them.

use super::creature::advance_messages;
use super::{Battle, Creature, Fighter, View, views};
use crate::rules::{AttackResult, Catalog, Effect, say};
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

fn attack_messages(it: &world::Attack, catalog: &Catalog) -> Vec<String> {
    let (attacker, target, damage) = (&it.advance.name, &it.target_name, it.blow.damage);
    let id = match (it.blow.result, it.blow.effect) {
        (_, Some(Effect::SameType)) => "special-attack-same-type",
        (_, Some(Effect::Resisted)) => "special-attack-resisted",
        (_, Some(Effect::Vulnerable)) => "special-attack-vulnerable",
        (_, Some(Effect::Neutral)) => "special-attack",
        (AttackResult::Hit, None) => "attack-hit",
        (AttackResult::Critical, None) => "attack-critical",
        (AttackResult::Miss, None) => "attack-missed",
    };
    let blow = say!(catalog, id, attacker, target, damage);
    let defeat = it.defeated.then(|| say!(catalog, "target-defeated", target));
    let advance = advance_messages(&it.advance, &it.attacker, catalog);
    [blow].into_iter().chain(defeat).chain(advance).collect()
}

impl View<world::Attack> for Attack {
    fn of(it: &world::Attack, catalog: &Catalog) -> Self {
        let messages = attack_messages(it, catalog);
        Self {
            result: it.blow.result,
            effect: it.blow.effect,
            damage: it.blow.damage,
            defeated: it.defeated,
            experience_gained: it.advance.experience,
            levels_gained: it.advance.levels_gained,
            just_evolved: it.advance.just_evolved,
            attacker: Creature::of(&it.attacker, catalog),
            target: Creature::of(&it.target, catalog),
            battle: it.battle.as_ref().map(|it| Battle::of(it, catalog)),
            reply: None,
            summary: messages.join(" "),
            messages,
        }
    }
}

impl View<world::Strike> for Strike {
    fn of(it: &world::Strike, catalog: &Catalog) -> Self {
        let (attacker, target) = (&it.attacker.name, &it.target.name);
        let mut summary = say!(catalog, "fighter-struck", attacker, target, damage = it.damage);
        if it.defeated {
            summary = summary + " " + &say!(catalog, "target-defeated", target);
        }
        Self {
            damage: it.damage,
            defeated: it.defeated,
            attacker: Fighter::of(&it.attacker, catalog),
            target: Fighter::of(&it.target, catalog),
            battle: it.battle.as_ref().map(|it| Battle::of(it, catalog)),
            reply: None,
            summary,
        }
    }
}

impl View<world::Preparation> for Preparation {
    fn of(it: &world::Preparation, catalog: &Catalog) -> Self {
        Self {
            fighter: Fighter::of(&it.fighter, catalog),
            battle: it.battle.as_ref().map(|it| Battle::of(it, catalog)),
            reply: None,
            summary: say!(catalog, "spell-prepared", name = it.fighter.name),
        }
    }
}

impl View<world::Reply> for Reply {
    fn of(it: &world::Reply, catalog: &Catalog) -> Self {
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
                summary: attack_messages(it, catalog).join(" "),
            },
            world::Reply::Strike(it) => {
                fighters(Move::Strike, it.damage, it.defeated, Strike::of(&**it, catalog).summary)
            }
            world::Reply::Preparation(it) => {
                fighters(Move::PrepareSpell, 0, false, Preparation::of(&**it, catalog).summary)
            }
        }
    }
}

impl View<Played<world::Attack>> for Attack {
    fn of(played: &Played<world::Attack>, catalog: &Catalog) -> Self {
        Self {
            reply: played.reply.as_ref().map(|it| Reply::of(it, catalog)),
            ..Self::of(&played.made, catalog)
        }
    }
}

impl View<Played<world::Strike>> for Strike {
    fn of(played: &Played<world::Strike>, catalog: &Catalog) -> Self {
        Self {
            reply: played.reply.as_ref().map(|it| Reply::of(it, catalog)),
            ..Self::of(&played.made, catalog)
        }
    }
}

impl View<Played<world::Preparation>> for Preparation {
    fn of(played: &Played<world::Preparation>, catalog: &Catalog) -> Self {
        Self {
            reply: played.reply.as_ref().map(|it| Reply::of(it, catalog)),
            ..Self::of(&played.made, catalog)
        }
    }
}
