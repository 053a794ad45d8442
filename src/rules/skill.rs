//! Skills, and their secret levels.

use std::cmp::Ordering;
use std::fmt;

use super::words;

words! {
    /// What a fight is fought with.
    Skill {
        Spear = "spear",
        UnarmedCombat = "unarmed_combat",
        Mace = "mace",
        Broadsword = "broadsword",
    }
}

/// A write-only level, used to build [`Skills`].
#[derive(Clone, Copy, Default)]
pub struct Level(u8);

impl Level {
    pub const MAX: u8 = 10;

    pub fn new(level: u8) -> Option<Self> {
        (level <= Self::MAX).then_some(Self(level))
    }
}

/// A fighter's four levels. They can be compared and raised, but not shown or serialized.
#[derive(Clone, Copy, Default)]
#[cfg_attr(test, derive(PartialEq))]
pub struct Skills([u8; 4]);

impl Skills {
    /// Levels in the order of [`Skill`], unless one is too high.
    pub fn new(levels: [u8; 4]) -> Option<Self> {
        levels.iter().all(|&level| level <= Level::MAX).then_some(Self(levels))
    }

    pub fn set(&mut self, skill: Skill, level: Level) {
        self.0[skill as usize] = level.0;
    }

    pub fn exceed(&self, budget: u64) -> bool {
        super::exceeds(self.0.iter().map(|&level| u64::from(level)).sum(), budget)
    }

    pub(super) fn compare(&self, other: &Self, skill: Skill) -> Ordering {
        self.0[skill as usize].cmp(&other.0[skill as usize])
    }

    /// A gain that would take the four levels past `total` does not happen.
    pub(super) fn raised(self, skill: Skill, gain: u64, total: u64) -> Self {
        let mut raised = self;
        let level = &mut raised.0[skill as usize];
        *level = u64::from(*level).saturating_add(gain).min(Level::MAX.into()) as u8;
        if raised.exceed(total) { self } else { raised }
    }

    /// The only way to read the levels. `clippy.toml` forbids this call everywhere except in the
    /// code that stores a fighter.
    pub fn reveal_for_storage(&self) -> [u8; 4] {
        self.0
    }
}

impl fmt::Debug for Skills {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Skills(secret)")
    }
}

static_assertions::assert_not_impl_any!(Skills: serde::Serialize, fmt::Display, std::hash::Hash, Ord);
static_assertions::assert_not_impl_any!(Level: serde::Serialize, fmt::Display, fmt::Debug);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debug_output_says_nothing_of_the_levels() {
        assert_eq!(format!("{:#?}", Skills([1, 2, 3, 4])), "Skills(secret)");
    }

    #[test]
    fn a_budget_may_be_met_exactly_and_zero_is_no_budget() {
        let skills = Skills([10, 5, 5, 0]);
        assert_eq!([19, 20, 0].map(|budget| skills.exceed(budget)), [true, false, false]);
    }
}
