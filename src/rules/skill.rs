//! A fighter's secret skill levels.

use std::cmp::Ordering;
use std::fmt;

use super::catalog::limits::SKILLS;

/// A write-only level, used to build [`Skills`].
#[derive(Clone, Copy, Default)]
pub struct Level(u8);

impl Level {
    pub const MAX: u8 = 10;

    pub fn new(level: u8) -> Option<Self> {
        (level <= Self::MAX).then_some(Self(level))
    }
}

/// A fighter's levels, in the order of `Catalog::skill_order`. They can be compared and raised, but
/// not shown or serialized.
#[derive(Clone, Copy, Default)]
#[cfg_attr(test, derive(PartialEq))]
pub struct Skills([u8; SKILLS]);

impl Skills {
    /// `None` if there are too many levels, or one is too high.
    pub fn new(levels: impl AsRef<[u8]>) -> Option<Self> {
        let (levels, mut all) = (levels.as_ref(), [0; SKILLS]);
        all.get_mut(..levels.len())?.copy_from_slice(levels);
        levels.iter().all(|&level| level <= Level::MAX).then_some(Self(all))
    }

    pub fn set(&mut self, position: usize, level: Level) {
        self.0[position] = level.0;
    }

    pub fn exceed(&self, budget: u64) -> bool {
        super::exceeds(self.0.iter().map(|&level| u64::from(level)).sum(), budget)
    }

    /// Whether it has no level in a skill that a game of `count` skills lacks.
    pub fn fit(&self, count: usize) -> bool {
        self.0.iter().skip(count).all(|&level| level == 0)
    }

    pub(super) fn compare(&self, other: &Self, position: usize) -> Ordering {
        self.0[position].cmp(&other.0[position])
    }

    /// A gain that would take the levels past `total` does not happen.
    pub(super) fn raised(self, position: usize, gain: u64, total: u64) -> Self {
        let mut raised = self;
        let level = &mut raised.0[position];
        *level = u64::from(*level).saturating_add(gain).min(Level::MAX.into()) as u8;
        if raised.exceed(total) { self } else { raised }
    }

    /// The only way to read the levels. `clippy.toml` forbids this call everywhere except in the
    /// code that stores a fighter. Zeros after the fourth level are left off the end.
    pub fn reveal_for_storage(&self) -> &[u8] {
        &self.0[..self.0.iter().rposition(|&level| level > 0).unwrap_or(0).max(3) + 1]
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
        assert_eq!(format!("{:#?}", Skills::new([1, 2, 3, 4]).unwrap()), "Skills(secret)");
    }

    #[test]
    fn a_budget_may_be_met_exactly_and_zero_is_no_budget() {
        let skills = Skills::new([10, 5, 5, 0]).unwrap();
        assert_eq!([19, 20, 0].map(|budget| skills.exceed(budget)), [true, false, false]);
    }
}
