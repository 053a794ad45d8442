//! Leaderboards, on which a rank is found without a walk from the top.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{self, Excluded, Included, Unbounded};

use super::{Entity, Id, Listing, Lookup, Party, Ref, Refusal, World};
use crate::rules::words;

words! {
    /// What a leaderboard ranks: fighters by one of three scores, or creatures by experience.
    Board { Rating = "rating", Wealth = "wealth", Wins = "wins", Creatures = "creatures" }
}

impl Board {
    /// The boards that an entity is on, with its score on each.
    pub(super) fn scores(entity: &Entity) -> impl Iterator<Item = (Self, i64)> {
        let scores = match entity {
            _ if entity.role().is_the_houses() => [None; 3],
            Entity::Fighter(it) if !it.benched => [
                Some((Self::Rating, it.fighter.rating.into())),
                Some((Self::Wealth, it.fighter.wealth as i64)),
                Some((Self::Wins, it.fighter.wins as i64)),
            ],
            Entity::Creature(it) if !it.benched => {
                [Some((Self::Creatures, it.figures.experience as i64)), None, None]
            }
            _ => [None; 3],
        };
        scores.into_iter().flatten()
    }
}

/// A spot on a board. Places sort best first, then oldest.
pub type Place = (Reverse<i64>, Id);

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub rank: u64,
    pub score: i64,
    pub who: Ref,
    pub owner: Option<Ref>,
}

/// Which part of a board to show.
#[derive(Clone, Copy)]
pub enum Window {
    Top,
    After(Place),
    Around(Id),
}

/// Scores are counted in bands: single scores, then 2,048 of those, and so on up.
const BAND_BITS: usize = 11;
const BAND_SIZES: usize = 6;

#[derive(Default, PartialEq)]
pub struct Ranking {
    places: BTreeSet<Place>,
    /// How many are in each band, for each size of band.
    bands: [BTreeMap<i64, u64>; BAND_SIZES],
}

impl Ranking {
    pub fn of(mut places: Vec<Place>) -> Self {
        places.sort_unstable();
        let mut bands: [BTreeMap<i64, u64>; BAND_SIZES] = Default::default();
        for tied in places.chunk_by(|one, next| one.0 == next.0) {
            let (Reverse(score), _) = tied[0];
            for (size, counts) in bands.iter_mut().enumerate() {
                *counts.entry(band(size, score)).or_default() += tied.len() as u64;
            }
        }
        Self { places: BTreeSet::from_iter(places), bands }
    }

    pub fn enter(&mut self, id: Id, score: i64) {
        self.places.insert((Reverse(score), id));
        (0..BAND_SIZES).for_each(|size| self.count_in(size, score));
    }

    pub fn leave(&mut self, id: Id, score: i64) {
        self.places.remove(&(Reverse(score), id));
        (0..BAND_SIZES).for_each(|size| self.count_out(size, score));
    }

    pub fn rescore(&mut self, id: Id, from: i64, to: i64) {
        if from == to {
            return;
        }
        self.places.remove(&(Reverse(from), id));
        self.places.insert((Reverse(to), id));
        for size in (0..BAND_SIZES).take_while(|&size| band(size, from) != band(size, to)) {
            self.count_out(size, from);
            self.count_in(size, to);
        }
    }

    fn count_in(&mut self, size: usize, score: i64) {
        *self.bands[size].entry(band(size, score)).or_default() += 1;
    }

    fn count_out(&mut self, size: usize, score: i64) {
        if let Entry::Occupied(mut count) = self.bands[size].entry(band(size, score)) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }

    /// One more than the number of better scores: at each size, the higher bands beside this one.
    pub fn rank(&self, score: i64) -> u64 {
        let better = self.bands.iter().enumerate().flat_map(|(size, counts)| {
            let own = band(size, score);
            let last = if size + 1 == BAND_SIZES { i64::MAX } else { own | ((1 << BAND_BITS) - 1) };
            counts.range((Excluded(own), Included(last))).map(|(_, count)| count)
        });
        1 + better.sum::<u64>()
    }

    pub fn from(&self, start: Bound<Place>) -> impl Iterator<Item = Place> {
        self.places.range((start, Unbounded)).copied()
    }

    /// Those nearest to a place, above it and below: up to `most` of each.
    pub fn neighbours(&self, place: Place, most: usize) -> impl Iterator<Item = Id> {
        let above = self.places.range(..place).rev().take(most);
        above.chain(self.places.range(place..).take(most)).map(|&(_, id)| id)
    }

    /// A page from `start` on. `show` is given each one's rank and place.
    pub fn page<T>(
        &self,
        start: Bound<Place>,
        limit: usize,
        show: impl Fn(u64, Place) -> Option<T>,
    ) -> Listing<T, Place> {
        let mut above: Option<(u64, i64)> = None;
        Listing::collect(self.from(start), limit, |&place @ (Reverse(score), _)| {
            let rank = match above {
                None => self.rank(score),
                Some((rank, same)) if same == score => rank,
                Some((rank, better)) => rank + self.bands[0].get(&better)?,
            };
            above = Some((rank, score));
            show(rank, place)
        })
    }

    /// The first place of a page of `limit` with `middle` in the middle, as far as the ends allow.
    pub fn start_around(&self, middle: Place, limit: usize) -> Place {
        let from_middle = self.places.range(middle..).take(limit).count();
        let above = (limit / 2).max(limit - from_middle);
        self.places.range(..middle).rev().take(above).last().copied().unwrap_or(middle)
    }
}

fn band(size: usize, score: i64) -> i64 {
    score >> (size * BAND_BITS)
}

impl World {
    pub fn leaderboard(
        &self,
        board: Board,
        window: Window,
        limit: usize,
    ) -> Result<Listing<Placing, Place>, Refusal> {
        let ranking = self.index.board(board);
        let start = match window {
            Window::Top => Unbounded,
            Window::After(place) => Excluded(place),
            Window::Around(id) => {
                match board {
                    Board::Creatures => _ = self.named_creature("around", id)?,
                    _ => _ = self.named_fighter("around", id)?,
                }
                let mut scores = self.entity(id).into_iter().flat_map(Board::scores);
                match scores.find(|&(on, _)| on == board) {
                    Some((_, score)) => Included(ranking.start_around((Reverse(score), id), limit)),
                    // It is off the boards, so there is nothing around it.
                    None => return Ok(Listing { items: Vec::new(), next: None }),
                }
            }
        };
        Ok(ranking.page(start, limit, |rank, (Reverse(score), id)| {
            let Party { who, owner } = self.entity(id)?.to_party()?;
            Some(Placing { rank, score, who, owner: owner.map(|id| self.owner(id)) })
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Luck, MAX_TOTAL};
    use crate::world::IdSource;

    #[test]
    fn a_rank_is_one_more_than_the_number_of_better_scores_at_every_magnitude() {
        let (mut luck, mut ids) = (Luck::seeded(9), IdSource::seeded(9));
        let mut score = || (luck.below(MAX_TOTAL) >> luck.below(54)) as i64 - 3;
        let mut ranking = Ranking::default();
        let scores: Vec<_> = (1..600)
            .map(|seq| {
                let (id, from, to) = (ids.mint(seq), score(), score());
                ranking.enter(id, from);
                ranking.rescore(id, from, to);
                to
            })
            .collect();
        for &own in &scores {
            let better = scores.iter().filter(|&&other| other > own).count();
            assert_eq!(ranking.rank(own), better as u64 + 1, "{own}");
        }
    }
}
