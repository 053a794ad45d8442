//! What a knight brings home.

use super::Luck;
use super::ruleset::TravelRules;

/// The worth of the treasure found on one journey: 0 where there was none.
pub fn treasure(rules: &TravelRules, luck: &mut Luck) -> u64 {
    let found = luck.chance(rules.treasure_chance);
    let worth = rules.treasure_min + luck.below(rules.treasure_max - rules.treasure_min + 1);
    if found { worth } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Ruleset;

    #[test]
    fn half_of_all_journeys_find_1_to_100() {
        let (rules, mut luck) = (Ruleset::classic().travel, Luck::seeded(3));
        let found: Vec<_> =
            (0..4000).map(|_| treasure(&rules, &mut luck)).filter(|&worth| worth > 0).collect();
        assert!((1900..2100).contains(&found.len()), "{}", found.len());
        assert_eq!((found.iter().min(), found.iter().max()), (Some(&1), Some(&100)));
    }
}
