//! How entrants rank, and how equals share prizes.

use super::Format;
use crate::rules::stored;

stored! {
    /// What an entrant has done so far.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct EntrantRecord {
        /// Matches won.
        #[n(0)] pub points: u32,
        #[n(1)] pub played: u32,
        #[n(2)] pub bouts_won: u32,
        /// In a knockout. The champion reaches the round after the last.
        #[n(3)] pub round_reached: u8,
    }
}

impl EntrantRecord {
    pub fn add(&mut self, result: Self) {
        self.points = self.points.saturating_add(result.points);
        self.played = self.played.saturating_add(result.played);
        self.bouts_won = self.bouts_won.saturating_add(result.bouts_won);
    }

    pub fn subtract(&mut self, result: Self) {
        self.points = self.points.saturating_sub(result.points);
        self.played = self.played.saturating_sub(result.played);
        self.bouts_won = self.bouts_won.saturating_sub(result.bouts_won);
    }

    /// The higher ranks first, and equals share a rank.
    pub fn score(self, format: Format) -> i64 {
        let by =
            |first: u32, then: u32| i64::from(first) << 31 | i64::from(then.min(i32::MAX as u32));
        match format {
            Format::Knockout => self.round_reached.into(),
            Format::RoundRobin => by(self.points, self.bouts_won),
            Format::Ladder => by(self.points, (i32::MAX as u32).saturating_sub(self.played)),
        }
    }
}

/// The score of one who has left. It is below that of everyone who stayed.
pub fn without_a_place(score: i64) -> i64 {
    score.saturating_add(i64::MIN)
}

/// What each entrant with a score is due, given all scores, best first. Equals split the prizes of
/// the places that they span, rounded down.
pub fn shares(prizes: &[u64], scores: impl Iterator<Item = i64>) -> Vec<(i64, u64)> {
    let (mut scores, mut prizes, mut shares) = (scores.peekable(), prizes, Vec::new());
    while let Some(score) = scores.next().filter(|_| !prizes.is_empty()) {
        let equals = 1 + std::iter::from_fn(|| scores.next_if_eq(&score)).count();
        let (spanned, rest) = prizes.split_at(equals.min(prizes.len()));
        shares.push((score, spanned.iter().sum::<u64>() / equals as u64));
        prizes = rest;
    }
    shares
}
