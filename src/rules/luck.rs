//! The game's random number generator.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha12Rng;

/// A cryptographic generator, so that past rolls say nothing of the next.
///
/// The generator is named and each roll is made here from one 64-bit draw, so a seed gives the
/// same game whatever the version of `rand`.
pub struct Luck(ChaCha12Rng);

impl Luck {
    pub fn from_os() -> Self {
        Self(ChaCha12Rng::from_rng(&mut rand::rng()))
    }

    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha12Rng::seed_from_u64(seed))
    }

    /// A generator of its own, for work whose number of rolls depends on a secret. This one moves
    /// on by the same amount however the fork is used.
    pub fn fork(&mut self) -> Self {
        Self(ChaCha12Rng::from_rng(&mut self.0))
    }

    /// A number from 0 up to, but never reaching, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, chance: f64) -> bool {
        self.fraction() < chance
    }

    pub fn coin(&mut self) -> bool {
        self.chance(0.5)
    }

    /// A whole number less than `count`.
    pub fn below(&mut self, count: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    /// One of `choices`, unless there are none.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u64) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_rolls_in_every_release() {
        let mut luck = Luck::seeded(42);
        assert_eq!([(); 6].map(|()| luck.below(100)), [52, 54, 63, 40, 3, 41]);
    }

    #[test]
    fn a_chance_of_zero_never_comes_and_one_always_does() {
        let mut luck = Luck::seeded(1);
        assert!((0..1000).all(|_| !luck.chance(0.0) && luck.chance(1.0)));
    }
}
