//! Bloom filters that show, without a read, that an idempotency key is new.
//!
//! Each filter covers one generation of receipts, and is dropped when they have expired. A key that
//! matches is looked up in the index, so a false positive only costs time.

use std::ops::Range;

use fastbloom::BloomFilter;

use crate::store::error::Result;
use crate::store::index::recent::RecentTerms;
use crate::store::index::terms::Term;
use crate::store::index::tree::HistoryIndex;
use crate::store::log::transaction::Transaction;

/// With these, a full generation has one false positive in 5,000.
const BITS_FOR_A_KEY: u64 = 20;
const HASHES: u32 = 7;
const SMALLEST_GENERATION: u64 = 8_192;
const LARGEST_GENERATION: u64 = 10_000_000;
/// The capacity of all generations together, which take 75 MB. Past that, the last one is
/// overfilled.
const MOST_KEYS: u64 = 3 * LARGEST_GENERATION;

#[derive(Default)]
pub struct KeyFilter {
    generations: Vec<Generation>,
    /// Every receipt before this number has been added.
    end: u64,
}

struct Generation {
    filter: BloomFilter,
    capacity: u64,
    keys: u64,
    /// The range of its receipts' numbers.
    numbers: Range<u64>,
}

impl KeyFilter {
    /// The range of receipts that may have this term. It is `None` for nearly every new key.
    pub fn candidates(&self, term: Term) -> Option<Range<u64>> {
        let holders = self.generations.iter().filter(|it| it.filter.contains(&term));
        holders.map(|it| it.numbers.clone()).reduce(spanning)
    }

    /// Adds the receipts that any node has stored since the last call.
    pub fn catch_up(&mut self, tx: &mut Transaction, recent: &RecentTerms) -> Result<()> {
        let kept = HistoryIndex::Receipts.kept(&tx.head);
        self.generations.retain(|generation| generation.numbers.end > kept.start);
        let (unseen, live) = (self.end.max(kept.start)..kept.end, kept.end - kept.start);
        HistoryIndex::Receipts
            .each_term(tx, recent, unseen, |number, term| self.add(number, term, live))?;
        self.end = kept.end;
        Ok(())
    }

    /// A new generation has room for as many keys as are `live`, so there are never many.
    fn add(&mut self, number: u64, term: Term, live: u64) {
        let capacity = live.clamp(SMALLEST_GENERATION, LARGEST_GENERATION);
        if self.generations.last().is_none_or(|last| last.keys >= last.capacity)
            && self.capacity() + capacity <= MOST_KEYS
        {
            let bits = (capacity * BITS_FOR_A_KEY) as usize;
            let filter = BloomFilter::with_num_bits(bits).hashes(HASHES);
            self.generations.push(Generation {
                filter,
                capacity,
                keys: 0,
                numbers: number..number,
            });
        }
        if let Some(generation) = self.generations.last_mut() {
            generation.filter.insert(&term);
            generation.keys += 1;
            generation.numbers = spanning(generation.numbers.clone(), number..number + 1);
        }
    }

    fn capacity(&self) -> u64 {
        self.generations.iter().map(|generation| generation.capacity).sum()
    }
}

pub fn spanning(one: Range<u64>, other: Range<u64>) -> Range<u64> {
    one.start.min(other.start)..one.end.max(other.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn term(number: u64) -> Term {
        crc32fast::hash(&number.to_le_bytes())
    }

    fn holds(key_filter: &KeyFilter, number: u64) -> bool {
        key_filter.candidates(term(number)).is_some_and(|numbers| numbers.contains(&number))
    }

    #[test]
    fn it_holds_every_key_and_lets_few_others_through() {
        let mut key_filter = KeyFilter::default();
        (0..40_000).for_each(|number| key_filter.add(number, term(number), number));
        assert_eq!((key_filter.generations.len(), key_filter.capacity()), (4, 65_536));
        assert!((0..40_000).all(|number| holds(&key_filter, number)));
        assert_eq!(key_filter.candidates(term(9_000)), Some(8_192..16_384));
        assert!(
            (40_000..60_000).filter_map(|number| key_filter.candidates(term(number))).count() < 40
        );
    }

    #[test]
    fn past_its_bound_it_grows_no_more_and_still_holds_every_key() {
        let mut key_filter = KeyFilter::default();
        for number in 0..10 {
            key_filter.add(number, term(number), u64::MAX);
            key_filter.generations.iter_mut().for_each(|it| it.keys = it.capacity);
        }
        assert_eq!(key_filter.capacity(), MOST_KEYS);
        assert!((0..10).all(|number| holds(&key_filter, number)));
    }
}
