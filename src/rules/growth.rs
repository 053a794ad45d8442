//! A creature's figures, and how experience grows them.

use super::ruleset::{CreatureRules, Growth};
use super::{MAX_TOTAL, add};
use crate::rules::stored;

stored! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Figures {
        #[n(0)] pub level: u64,
        #[n(1)] pub experience: u64,
        #[n(2)] pub max_hit_points: u64,
        #[n(3)] pub attack: u64,
        #[n(4)] pub defense: u64,
        /// The experience earned by defeating this creature.
        #[n(5)] pub experience_value: u64,
    }
}

impl Figures {
    /// What the figures cost against `entry.creature_budget`.
    pub fn cost(&self) -> u64 {
        self.max_hit_points + 3 * self.attack + 3 * self.defense
    }

    /// The total experience that the next level takes, unless this level is the last.
    pub fn next_level_experience(&self, rules: &CreatureRules) -> Option<u64> {
        (self.level < rules.max_level).then(|| {
            let steps = self.level * self.level.saturating_sub(1) / 2;
            (rules.first_level_experience * self.level + rules.experience_step * steps)
                .min(MAX_TOTAL)
        })
    }

    /// Adds experience, and returns the number of levels gained.
    pub fn gain(&mut self, experience: u64, rules: &CreatureRules) -> u64 {
        let before = self.level;
        self.experience = add(self.experience, experience);
        while self.next_level_experience(rules).is_some_and(|needed| self.experience >= needed) {
            self.level += 1;
            let late = self.level >= rules.late_growth_level;
            self.grow(if late { rules.late_growth } else { rules.early_growth });
            self.experience_value = add(self.experience_value, rules.experience_value_step);
        }
        self.level - before
    }

    pub fn grow(&mut self, growth: Growth) {
        self.max_hit_points = add(self.max_hit_points, growth.hit_points);
        self.attack = add(self.attack, growth.attack);
        self.defense = add(self.defense, growth.defense);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Ruleset;

    const NEW: Figures = Figures {
        level: 1,
        experience: 0,
        max_hit_points: 40,
        attack: 5,
        defense: 3,
        experience_value: 70,
    };

    #[test]
    fn experience_brings_levels_and_growth() {
        let rules = Ruleset::classic().creatures;
        for (experience, expected, next) in [
            (199, [1, 40, 5, 3, 70], Some(200)),
            (200, [2, 47, 8, 6, 95], Some(475)),
            (1249, [4, 61, 14, 12, 145], Some(1250)),
            (1250, [5, 68, 17, 15, 170], Some(1750)),
            (4500, [10, 98, 30, 28, 295], Some(5375)),
            (u64::MAX, [1000, 2078, 1020, 1018, 25045], None),
        ] {
            let mut it = NEW;
            assert_eq!(it.gain(experience, &rules), expected[0] - 1);
            let found = [it.level, it.max_hit_points, it.attack, it.defense, it.experience_value];
            assert_eq!((found, it.next_level_experience(&rules)), (expected, next));
        }
    }

    #[test]
    fn many_small_gains_equal_one_large() {
        let rules = Ruleset::classic().creatures;
        let (mut slowly, mut at_once) = (NEW, NEW);
        for _ in 0..700 {
            slowly.gain(10, &rules);
        }
        at_once.gain(7000, &rules);
        assert_eq!(slowly, at_once);
    }
}
