//! Tournaments: who meets whom, who wins a match, and how they rank and are paid.

mod matches;
pub mod pairing;
mod ranking;
#[cfg(test)]
mod tests;

pub use matches::{BoutResult, DecidedBy, Duelist, best_of_three, duel, single_bout, team_winner};
pub use ranking::{EntrantRecord, shares, without_a_place};

use super::words;

words! {
    /// How a tournament's entrants meet.
    #[schema(as = TournamentFormat)]
    Format { Knockout = "knockout", RoundRobin = "round_robin", Ladder = "ladder" }
}

impl Format {
    /// With fewer, a knockout or a round robin is cancelled at its start.
    pub const FEWEST_ENTRIES: usize = 2;
    /// The most that a knockout or a round robin may come to. With deals, each battle counts.
    pub const MOST_MATCHES: u64 = 20_000;

    /// The number of matches in a tournament that starts with this many entries, in one cycle.
    pub fn matches(self, entries: u64) -> u64 {
        match self {
            Self::Knockout => entries.saturating_sub(1),
            Self::RoundRobin => entries * entries.saturating_sub(1) / 2,
            Self::Ladder => 0,
        }
    }

    pub fn most_entries(self) -> u32 {
        match self {
            Self::Knockout => 1_024,
            Self::RoundRobin => 128,
            Self::Ladder => u32::MAX,
        }
    }
}
