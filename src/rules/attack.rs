//! The damage that one creature's attack does to another.

use super::ruleset::CreatureRules;
use super::tournament::Duelist;
use super::{Catalog, Luck, MAX_TOTAL, words};
use crate::rules::stored;

words! {
    /// How an attack landed.
    AttackResult { Hit = "hit", Critical = "critical", Miss = "miss" }
}

words! {
    /// How a special attack's type met its target's.
    Effect {
        SameType = "same_type",
        Resisted = "resisted",
        Vulnerable = "vulnerable",
        Neutral = "neutral",
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Blow {
        #[n(0)] pub result: AttackResult,
        #[n(1)] pub damage: u64,
        /// Only a special attack has one.
        #[n(2)] pub effect: Option<Effect>,
    }
}

pub fn plain_attack(rules: &CreatureRules, attack: u64, defense: u64, luck: &mut Luck) -> Blow {
    let roll = luck.fraction();
    let (result, times) = if roll < rules.miss_chance {
        (AttackResult::Miss, 0)
    } else if roll < rules.miss_chance + rules.critical_chance {
        (AttackResult::Critical, 2)
    } else {
        (AttackResult::Hit, 1)
    };
    Blow { result, effect: None, damage: (hit(attack, defense) * times).min(MAX_TOTAL) }
}

/// Returns the special attack, if there is one and it beats a plain attack's expected damage.
pub fn better_special(
    rules: &CreatureRules,
    catalog: &Catalog,
    attacker: Duelist,
    target: Duelist,
) -> Option<Blow> {
    let (attack, defense) = (attacker.figures.attack, target.figures.defense);
    let special =
        special_attack(catalog.effect(attacker.element?, target.element), attack, defense);
    (special.damage as f64 > expected_attack_damage(rules, attack, defense)).then_some(special)
}

fn expected_attack_damage(rules: &CreatureRules, attack: u64, defense: u64) -> f64 {
    hit(attack, defense) as f64 * (1.0 - rules.miss_chance + rules.critical_chance)
}

pub fn special_attack(effect: Effect, attack: u64, defense: u64) -> Blow {
    let damage = match effect {
        Effect::SameType => 0,
        Effect::Resisted => attack.saturating_sub(5 * defense),
        Effect::Vulnerable => (5 * attack).saturating_sub(defense).clamp(10, MAX_TOTAL),
        Effect::Neutral => hit(attack, defense),
    };
    Blow { result: AttackResult::Hit, effect: Some(effect), damage }
}

fn hit(attack: u64, defense: u64) -> u64 {
    attack.saturating_sub(defense).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Element, Ruleset};

    #[test]
    fn a_nature_attacker_against_each_type() {
        let targets = [
            Some(Element::TECH),
            Some(Element::DARK),
            Some(Element::NATURE),
            Some(Element::LIGHT),
            None,
        ];
        let against = |attack, defense| {
            targets.map(|target| {
                special_attack(Catalog::classic().effect(Element::NATURE, target), attack, defense)
                    .damage
            })
        };
        assert_eq!(against(15, 25), [50, 0, 0, 1, 1]);
        assert_eq!(against(30, 2), [148, 20, 0, 28, 28]);
        assert_eq!(against(1, 25), [10, 0, 0, 1, 1]);
    }

    #[test]
    fn seven_in_ten_hit_one_is_critical_and_two_miss() {
        let (rules, mut luck) = (Ruleset::classic().creatures, Luck::seeded(5));
        let mut seen = [0_u32; 3];
        for _ in 0..10_000 {
            let blow = plain_attack(&rules, 9, 4, &mut luck);
            assert_eq!(blow.damage, [5, 10, 0][blow.result as usize]);
            seen[blow.result as usize] += 1;
        }
        for (count, expected) in seen.into_iter().zip([7000, 1000, 2000]) {
            assert!(count.abs_diff(expected) < 150, "{seen:?}");
        }
    }
}
