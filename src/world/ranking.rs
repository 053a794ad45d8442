//! A list sorted by score that finds a rank without scanning every item.

use std::cmp::Reverse;
use std::ops::Bound::{self, Excluded, Included, Unbounded};

use super::{Id, Listing};

/// A sort key in a ranking: highest score first, then oldest.
pub type RankKey = (Reverse<i64>, Id);

/// A chunk splits at this size, and merges with the next at an eighth of it.
const FULL_CHUNK: usize = 64;

/// One sorted list, in chunks so that a change moves little of it.
#[derive(Default)]
pub struct Ranking {
    /// No chunk is empty.
    chunks: Vec<Vec<RankKey>>,
    /// The separator key before each chunk except the first. These are stored separately, so that a
    /// search reads only one chunk.
    borders: Vec<RankKey>,
}

impl PartialEq for Ranking {
    fn eq(&self, other: &Self) -> bool {
        self.from(Unbounded).eq(other.from(Unbounded))
    }
}

impl Ranking {
    pub fn of(sorted: &[RankKey]) -> Self {
        let chunks = Vec::from_iter(sorted.chunks(FULL_CHUNK / 2).map(Vec::from));
        Self { borders: chunks.iter().skip(1).map(|chunk| chunk[0]).collect(), chunks }
    }

    /// The chunk that holds or would hold a key, and the offset within it.
    fn locate(&self, place: RankKey) -> (usize, usize) {
        let chunk = self.borders.partition_point(|border| *border <= place);
        // A chunk is rarely in the CPU cache, so a linear scan beats a binary search.
        let places = self.chunks.get(chunk).into_iter().flatten();
        (chunk, places.take_while(|&&it| it < place).count())
    }

    pub fn enter(&mut self, id: Id, score: i64) {
        if self.chunks.is_empty() {
            self.chunks.push(Vec::new());
        }
        let (chunk, at) = self.locate((Reverse(score), id));
        self.chunks[chunk].insert(at, (Reverse(score), id));
        self.split_if_full(chunk);
    }

    pub fn leave(&mut self, id: Id, score: i64) {
        let (chunk, at) = self.locate((Reverse(score), id));
        let Some(places) = self.chunks.get_mut(chunk) else { return };
        if places.get(at) == Some(&(Reverse(score), id)) {
            places.remove(at);
        }
        let left = places.len();
        if left < FULL_CHUNK / 8 && chunk < self.borders.len() {
            self.borders.remove(chunk);
            let next = self.chunks.remove(chunk + 1);
            self.chunks[chunk].extend(next);
            self.split_if_full(chunk);
        } else if left == 0 {
            self.chunks.pop();
            self.borders.pop();
        }
    }

    fn split_if_full(&mut self, chunk: usize) {
        let places = &mut self.chunks[chunk];
        if places.len() >= FULL_CHUNK {
            let rest = places.split_off(places.len() / 2);
            places.shrink_to_fit();
            self.borders.insert(chunk, rest[0]);
            self.chunks.insert(chunk + 1, rest);
        }
    }

    pub fn rescore(&mut self, id: Id, from: i64, to: i64) {
        if from != to {
            self.leave(id, from);
            self.enter(id, to);
        }
    }

    fn count_before(&self, place: RankKey) -> u64 {
        let (chunk, at) = self.locate(place);
        (self.chunks.iter().take(chunk).map(Vec::len).sum::<usize>() + at) as u64
    }

    /// One more than the number of better scores.
    pub fn rank(&self, score: i64) -> u64 {
        1 + self.count_before((Reverse(score), Id::FIRST))
    }

    pub fn from(&self, start: Bound<RankKey>) -> impl Iterator<Item = RankKey> {
        let (chunk, at) = match start {
            Unbounded => (0, 0),
            Included(place) | Excluded(place) => self.locate(place),
        };
        let rest = self.chunks[chunk..].iter().flatten().skip(at).copied();
        rest.skip_while(move |&place| start == Excluded(place))
    }

    /// Nearest first.
    fn above(&self, place: RankKey) -> impl Iterator<Item = RankKey> {
        let (chunk, at) = self.locate(place);
        let own = self.chunks.get(chunk).map_or(&[][..], |places| &places[..at]);
        self.chunks[..chunk].iter().flatten().chain(own).rev().copied()
    }

    /// Those nearest to a place, above it and below: up to `most` of each.
    pub fn neighbours(&self, place: RankKey, most: usize) -> impl Iterator<Item = RankKey> {
        let below = self.from(Included(place)).take(most);
        self.above(place).take(most).chain(below)
    }

    /// A page from `start` on. `show` is given each one's rank and place.
    pub fn page<T>(
        &self,
        start: Bound<RankKey>,
        limit: usize,
        show: impl Fn(u64, RankKey) -> Option<T>,
    ) -> Listing<T, RankKey> {
        let Some(first @ (Reverse(mut tied_at), _)) = self.from(start).next() else {
            return Listing { items: Vec::new(), next: None };
        };
        let (mut rank, mut passed) = (self.rank(tied_at), self.count_before(first));
        Listing::collect(self.from(start), limit, |&place @ (Reverse(score), _)| {
            passed += 1;
            if score != tied_at {
                (rank, tied_at) = (passed, score);
            }
            show(rank, place)
        })
    }

    /// The first place of a page of `limit` with `middle` in the middle, as far as the ends allow.
    pub fn start_around(&self, middle: RankKey, limit: usize) -> RankKey {
        let from_middle = self.from(Included(middle)).take(limit).count();
        self.above(middle).take((limit / 2).max(limit - from_middle)).last().unwrap_or(middle)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::Luck;
    use crate::world::IdSource;

    fn assert_is(ranking: &Ranking, sorted: &BTreeSet<RankKey>, middle: RankKey) {
        let rank = |score| 1 + sorted.range(..(Reverse(score), Id::FIRST)).count() as u64;
        assert!(ranking.from(Unbounded).eq(sorted.iter().copied()));
        assert!(ranking.above(middle).eq(sorted.range(..middle).rev().copied()));
        assert!(ranking.chunks.len() <= sorted.len().div_ceil(FULL_CHUNK / 8) + 1);
        for start in [Included(middle), Excluded(middle)] {
            let expected = sorted.range((start, Unbounded)).take(150);
            let expected = Vec::from_iter(expected.map(|&place| (rank(place.0.0), place)));
            assert_eq!(ranking.page(start, 150, |rank, place| Some((rank, place))).items, expected);
        }
    }

    #[test]
    fn it_is_a_sorted_list_with_shared_ranks_as_it_fills_shifts_and_empties() {
        let (mut luck, mut ids) = (Luck::seeded(9), IdSource::seeded(9));
        let mut score = || luck.below(200) as i64 - 3;
        let mut all = Vec::from_iter((1..=900).map(|seq| (Reverse(score()), ids.mint(seq))));
        let mut sorted = BTreeSet::from_iter(all[..300].iter().copied());
        let mut ranking = Ranking::of(&Vec::from_iter(sorted.iter().copied()));
        for &(Reverse(score), id) in &all[300..] {
            ranking.enter(id, score);
            sorted.insert((Reverse(score), id));
        }
        for (step, place) in all.iter_mut().enumerate() {
            let (Reverse(from), id) = *place;
            sorted.remove(place);
            *place = (Reverse(score() + 150), id);
            sorted.insert(*place);
            ranking.rescore(id, from, place.0.0);
            if step % 50 == 0 {
                assert_is(&ranking, &sorted, *place);
            }
        }
        for (step, &place) in all.iter().enumerate() {
            ranking.leave(place.1, place.0.0);
            sorted.remove(&place);
            if step % 50 == 49 {
                assert_is(&ranking, &sorted, place);
            }
        }
        assert!(ranking.chunks.is_empty() && ranking.borders.is_empty());
    }
}
